//! What the umpire can record.

use serde::{Deserialize, Serialize};

use super::{Names, Seat, Violation, clock};
use crate::tennis::{Player, Standing};

/// An event and its time, in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry(#[serde(deserialize_with = "clock::read_time")] pub u64, pub Event);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    #[serde(rename = "point")]
    Point(Player),
    #[serde(rename = "ace")]
    Ace,
    /// A second fault in a row gives the receiver the point.
    #[serde(rename = "fault")]
    Fault,
    /// The same serve is played again.
    #[serde(rename = "let")]
    Let,
    /// The whole point is played again, from the first serve.
    #[serde(rename = "replay")]
    Replay,
    #[serde(rename = "violation")]
    Violation(Violation),
    #[serde(rename = "pause")]
    Pause(Pause),
    #[serde(rename = "suspend")]
    Suspend,
    #[serde(rename = "resume")]
    Resume,
    #[serde(rename = "end")]
    End(Ending),
    /// In doubles, the serving pair's other player serves.
    #[serde(rename = "other-server")]
    OtherServer,
    /// In doubles, the receiving pair swap courts.
    #[serde(rename = "other-receiver")]
    OtherReceiver,
    /// Corrects who serves the next point.
    #[serde(rename = "server")]
    Server(Seat),
    /// Corrects which player is at which end.
    #[serde(rename = "swap-ends")]
    SwapEnds,
    /// Corrects the names.
    #[serde(rename = "rename")]
    Rename(Box<Names>),
    /// Corrects the score, and who serves the next point.
    #[serde(rename = "set-score")]
    SetScore(Box<Standing>, Seat),
    /// Takes back the last event that stands.
    #[serde(rename = "undo")]
    Undo,
    /// Brings back the last event taken back.
    #[serde(rename = "redo")]
    Redo,
}

/// A timed break in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pause {
    #[serde(rename = "warm-up")]
    WarmUp,
    #[serde(rename = "changeover")]
    Changeover,
    #[serde(rename = "set-break")]
    SetBreak,
    #[serde(rename = "medical")]
    Medical,
}

/// How a match ends short of its last point. The player named is the one who loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    #[serde(rename = "retirement")]
    Retirement(Player),
    #[serde(rename = "walkover")]
    Walkover(Player),
    #[serde(rename = "default")]
    Default(Player),
    /// Play was stopped for lack of time or for the weather, and there may be no loser.
    #[serde(rename = "stopped")]
    Stopped(Option<Player>),
}

impl Event {
    /// Whether a ball was struck.
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Point(_) | Self::Ace | Self::Fault | Self::Let | Self::Replay)
    }
}

impl Ending {
    pub fn loser(self) -> Option<Player> {
        match self {
            Self::Retirement(loser) | Self::Walkover(loser) | Self::Default(loser) => Some(loser),
            Self::Stopped(loser) => loser,
        }
    }
}
