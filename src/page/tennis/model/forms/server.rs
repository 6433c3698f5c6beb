//! The form that corrects who serves.

use crate::tennis::umpire::{Event, Seat, ServerCorrection, Since, State};

pub struct ServerForm {
    recorded: Seat,
    server: Seat,
    since: Option<Since>,
}

#[derive(Clone, Copy, Debug)]
pub enum ServerEdit {
    Server(Seat),
    Since(Since),
}

impl ServerForm {
    pub fn new(state: &State) -> Self {
        Self { recorded: state.server(), server: state.server(), since: None }
    }

    pub fn server(&self) -> Seat {
        self.server
    }

    /// The sides take turns, so a wrong side has usually been wrong all along. A pair may have
    /// changed its order with the set.
    pub fn since(&self) -> Since {
        let usual = if self.server.side == self.recorded.side { Since::Game } else { Since::Start };
        self.since.unwrap_or(usual)
    }

    pub fn edit(&mut self, edit: ServerEdit) {
        match edit {
            ServerEdit::Server(seat) => self.server = seat,
            ServerEdit::Since(since) => self.since = Some(since),
        }
    }

    pub fn event(&self) -> Option<Event> {
        let correction = ServerCorrection { server: self.server, since: self.since() };
        (self.server != self.recorded).then_some(Event::CorrectServer(correction))
    }
}
