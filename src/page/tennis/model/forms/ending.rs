//! The form for a match that ends early.

use strum::EnumString;

use crate::tennis::Player;
use crate::tennis::umpire::{Ending, State};

pub struct EndingForm {
    reason: Reason,
    who: Option<Who>,
}

#[derive(Clone, Copy, Debug)]
pub enum EndingEdit {
    Reason(Reason),
    Who(Who),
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

/// The winner of a match that is stopped, and the loser of any other.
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
        Self { reason, who: None }
    }

    pub fn reason(&self) -> Reason {
        self.reason
    }

    pub fn who(&self) -> Option<Who> {
        self.who
    }

    pub fn edit(&mut self, edit: EndingEdit) {
        match edit {
            EndingEdit::Reason(reason) => {
                // An answer to "Who retires?" must not stand for one to "Who wins?".
                if (reason == Reason::Stopped) != (self.reason == Reason::Stopped) {
                    self.who = None;
                }
                self.reason = reason;
            }
            EndingEdit::Who(who) => self.who = Some(who),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        let player = match self.who? {
            Who::One => Some(Player::One),
            Who::Two => Some(Player::Two),
            Who::Nobody => None,
        };
        Some(match self.reason {
            Reason::Retirement => Ending::Retirement(player?),
            Reason::Walkover => Ending::Walkover(player?),
            Reason::Default => Ending::Default(player?),
            Reason::Stopped => Ending::Stopped(player.map(Player::other)),
        })
    }
}
