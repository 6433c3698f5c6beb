//! The card for the toss, the ends and the pairs' orders.

use crate::tennis::Player;
use crate::tennis::umpire::{Event, Orders, Pause, Seat, State, Toss, TossChoice};

pub struct TossForm {
    winner: Option<Player>,
    choice: Option<TossChoice>,
    first_server: Player,
    on_left: Player,
    orders: Orders,
    warms_up: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum TossEdit {
    Winner(Player),
    Choice(TossChoice),
    FirstServer(Player),
    OnLeft(Player),
    /// That person is the first of their pair to serve.
    ServesFirst(Seat),
    InRightCourt(Seat),
    WarmsUp(bool),
}

impl TossForm {
    pub fn new(state: &State) -> Self {
        Self {
            winner: state.toss.map(|toss| toss.winner),
            choice: state.toss.map(|toss| toss.choice),
            first_server: state.score.server(),
            on_left: state.on_left,
            orders: state.orders,
            warms_up: state.timer.is_none(),
        }
    }

    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    pub fn choice(&self) -> Option<TossChoice> {
        self.choice
    }

    /// Who serves first, where the winner's choice has settled it.
    pub fn settled_server(&self) -> Option<Player> {
        self.choice?.first_server(self.winner?)
    }

    pub fn first_server(&self) -> Player {
        self.settled_server().unwrap_or(self.first_server)
    }

    pub fn on_left(&self) -> Player {
        self.on_left
    }

    pub fn orders(&self) -> Orders {
        self.orders
    }

    pub fn warms_up(&self) -> bool {
        self.warms_up
    }

    pub fn edit(&mut self, edit: TossEdit) {
        match edit {
            TossEdit::Winner(side) => self.winner = Some(side),
            TossEdit::Choice(choice) => self.choice = Some(choice),
            TossEdit::FirstServer(side) => self.first_server = side,
            TossEdit::OnLeft(side) => self.on_left = side,
            TossEdit::ServesFirst(seat) => {
                self.orders.partner_serves_first[seat.side] = seat.partner;
            }
            TossEdit::InRightCourt(seat) => {
                self.orders.partner_in_right_court[seat.side] = seat.partner;
            }
            TossEdit::WarmsUp(warms_up) => self.warms_up = warms_up,
        }
    }

    pub fn events(&self, state: &State) -> Option<Vec<Event>> {
        let toss = Toss {
            winner: self.winner?,
            choice: self.choice?,
            first_server: self.first_server(),
            on_left: self.on_left,
            orders: self.orders,
        };
        let as_it_stands = |known: Toss| Toss {
            first_server: state.score.server(),
            on_left: state.on_left,
            orders: state.orders,
            ..known
        };
        let toss = (state.toss.map(as_it_stands) != Some(toss)).then_some(Event::Toss(toss));
        Some(toss.into_iter().chain(self.warms_up.then_some(Event::Pause(Pause::WarmUp))).collect())
    }
}
