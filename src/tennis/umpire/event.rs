//! What the umpire can record.

use super::{Names, Seat, Violation};
use crate::tennis::{Player, Standing};

/// An event and its time, in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry(pub u64, pub Event);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Point(Player),
    Ace,
    /// The second in a row gives the receiver the point.
    Fault,
    /// The same serve again.
    Let,
    /// The whole point again, from the first serve.
    Replay,
    Violation(Violation),
    Pause(Pause),
    Suspend,
    Resume,
    End(Ending),
    /// In doubles, the serving pair's other player serves.
    OtherServer,
    /// In doubles, the receiving pair swap courts.
    OtherReceiver,
    /// Correction: who serves the next point.
    Server(Seat),
    /// Correction: the players are at each other's end.
    SwapEnds,
    /// Correction.
    Rename(Box<Names>),
    /// Correction: the score, and who serves the next point.
    SetScore(Box<Standing>, Seat),
    /// Takes back the last event that stands.
    Undo,
    /// Brings back the last event taken back.
    Redo,
}

/// A timed break in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    WarmUp,
    Changeover,
    SetBreak,
    Medical,
}

/// How a match ends short of its last point. The player named is the one who loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Retirement(Player),
    Walkover(Player),
    Default(Player),
    /// On time, or for the weather; maybe with no winner.
    Stopped(Option<Player>),
}

impl Event {
    /// Whether a ball was struck.
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Point(_) | Self::Ace | Self::Fault | Self::Let | Self::Replay)
    }
}

impl Pause {
    pub const ALL: [Self; 4] = [Self::WarmUp, Self::Changeover, Self::SetBreak, Self::Medical];
}

impl Ending {
    pub fn loser(self) -> Option<Player> {
        match self {
            Self::Retirement(loser) | Self::Walkover(loser) | Self::Default(loser) => Some(loser),
            Self::Stopped(loser) => loser,
        }
    }
}
