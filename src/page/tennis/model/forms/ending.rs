//! The form for a match that ends early.

use strum::EnumString;

use super::note::Note;
use crate::tennis::Player;
use crate::tennis::umpire::{Ending, Happening, Incident, Seat, State};

pub struct EndingForm {
    reason: Reason,
    who: Option<Who>,
    player: Option<Seat>,
    note: Note,
}

#[derive(Clone, Debug)]
pub enum EndingEdit {
    Reason(Reason),
    Who(Who),
    Player(Seat),
    Note(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub enum Reason {
    #[strum(serialize = "retirement")]
    Retirement,
    #[strum(serialize = "walkover")]
    Walkover,
    #[strum(serialize = "default")]
    Default,
    #[strum(serialize = "stopped")]
    Stopped,
}

/// The winner of a match that is stopped, or the side that does not play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub enum Who {
    #[strum(serialize = "1")]
    One,
    #[strum(serialize = "2")]
    Two,
    #[strum(serialize = "0")]
    Nobody,
}

impl EndingForm {
    pub fn new(state: &State) -> Self {
        let reason = if state.started.is_some() { Reason::Retirement } else { Reason::Walkover };
        Self { reason, who: None, player: None, note: Note::default() }
    }

    pub fn reason(&self) -> Reason {
        self.reason
    }

    pub fn who(&self) -> Option<Who> {
        self.who
    }

    pub fn player(&self) -> Option<Seat> {
        self.player
    }

    pub fn note(&self) -> &Note {
        &self.note
    }

    /// Whether the end is one person's doing, rather than a side's.
    pub fn names_a_player(&self) -> bool {
        matches!(self.reason, Reason::Retirement | Reason::Default)
    }

    pub fn edit(&mut self, edit: EndingEdit) {
        match edit {
            EndingEdit::Reason(reason) => {
                // An answer to "Who does not play?" must not stand for one to "Who wins?".
                if (reason == Reason::Stopped) != (self.reason == Reason::Stopped) {
                    self.who = None;
                }
                self.reason = reason;
            }
            EndingEdit::Who(who) => self.who = Some(who),
            EndingEdit::Player(player) => self.player = Some(player),
            EndingEdit::Note(text) => self.note = Note::new(text),
        }
    }

    pub fn incident(&self) -> Option<Incident> {
        let ending = match self.reason {
            Reason::Retirement => Ending::Retirement(self.player?.side),
            Reason::Default => Ending::Default(self.player?.side),
            Reason::Walkover => Ending::Walkover(self.who?.side()?),
            Reason::Stopped => Ending::Stopped(self.who?.side().map(Player::other)),
        };
        let player = self.player.filter(|_| self.names_a_player());
        Some(Incident { what: Happening::End(ending), player, note: self.note.text().ok()? })
    }
}

impl Who {
    fn side(self) -> Option<Player> {
        match self {
            Self::One => Some(Player::One),
            Self::Two => Some(Player::Two),
            Self::Nobody => None,
        }
    }
}
