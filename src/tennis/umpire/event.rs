//! What the umpire can record.

use serde::{Deserialize, Serialize};

use super::{
    Amendment, Happening, Incident, Names, RulesCorrection, ScoreCorrection, Seat,
    ServerCorrection, SuspensionReason, Times, Toss, Violation, clock,
};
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
    /// Version 1's code violation, which names only the side.
    #[serde(rename = "violation")]
    Violation(Violation),
    #[serde(rename = "pause")]
    Pause(Pause),
    /// A suspension with no stated reason.
    #[serde(rename = "suspend")]
    Suspend,
    #[serde(rename = "resume")]
    Resume,
    /// Version 1's early end, which names only the side.
    #[serde(rename = "end")]
    End(Ending),
    /// In doubles, the serving pair's other player serves.
    #[serde(rename = "other-server")]
    OtherServer,
    /// In doubles, the receiving pair swap courts.
    #[serde(rename = "other-receiver")]
    OtherReceiver,
    /// Version 1's correction of who serves the next point.
    #[serde(rename = "server")]
    Server(Seat),
    /// Corrects which player is at which end.
    #[serde(rename = "swap-ends")]
    SwapEnds,
    /// Corrects the names.
    #[serde(rename = "rename")]
    Rename(Box<Names>),
    /// Version 1's correction of the score, and of who serves the next point.
    #[serde(rename = "set-score")]
    SetScore(Box<Standing>, Seat),
    /// Takes back the last event that stands.
    #[serde(rename = "undo")]
    Undo,
    /// Brings back the last event taken back.
    #[serde(rename = "redo")]
    Redo,

    // Version 2 added these.
    #[serde(rename = "toss")]
    Toss(Toss),
    #[serde(rename = "incident")]
    Incident(Box<Incident>),
    #[serde(rename = "amend")]
    Amend(Amendment),
    #[serde(rename = "correct-score")]
    CorrectScore(Box<ScoreCorrection>),
    #[serde(rename = "correct-server")]
    CorrectServer(ServerCorrection),
    #[serde(rename = "correct-rules")]
    Rules(Box<RulesCorrection>),
    #[serde(rename = "correct-times")]
    Times(Times),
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
    #[serde(rename = "toilet")]
    Toilet,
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

    /// The incident that it records, in whichever version.
    pub fn incident(&self) -> Option<Incident> {
        let what = match self {
            Self::Incident(incident) => return Some(Incident::clone(incident)),
            Self::Violation(violation) => Happening::Code(*violation),
            Self::Pause(Pause::Medical) => Happening::Medical,
            Self::Suspend => Happening::Suspension(SuspensionReason::Other),
            Self::End(ending) => Happening::End(*ending),
            _ => return None,
        };
        Some(what.into())
    }

    pub(super) fn point_for(winner: Player) -> &'static Self {
        match winner {
            Player::One => &Self::Point(Player::One),
            Player::Two => &Self::Point(Player::Two),
        }
    }

    pub(super) fn is_early_end(&self) -> bool {
        match self {
            Self::Incident(incident) => matches!(incident.what, Happening::End(_)),
            _ => matches!(self, Self::End(_)),
        }
    }

    /// Whether it changes how the entries before it read.
    pub(super) fn rewrites_the_past(&self) -> bool {
        matches!(self, Self::Amend(_) | Self::Rules(_) | Self::Times(_))
    }

    /// Whether it is true whoever won the points around it.
    pub(super) fn stands_apart_from_score(&self) -> bool {
        match self.incident() {
            Some(incident) => !incident.what.changes_score(),
            None => matches!(self, Self::Rename(_) | Self::Rules(_) | Self::Resume),
        }
    }

    /// Whether the first release can read it.
    pub(super) fn is_of_version_1(&self) -> bool {
        match self {
            Self::Rename(names) => names.are_of_version_1(),
            Self::Pause(Pause::Toilet)
            | Self::Toss(_)
            | Self::Incident(_)
            | Self::Amend(_)
            | Self::CorrectScore(_)
            | Self::CorrectServer(_)
            | Self::Rules(_)
            | Self::Times(_) => false,
            _ => true,
        }
    }
}

impl From<Incident> for Event {
    fn from(incident: Incident) -> Self {
        Self::Incident(incident.into())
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
