//! What happens besides play: to whom, and with the umpire's note.

use serde::{Deserialize, Serialize};

use super::{Ending, MatchError, Penalty, Seat, TimePenalty, TimeViolation, Violation};
use crate::tennis::Player;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Incident {
    pub what: Happening,
    /// There is none where it concerns a whole side or nobody, and in a log of version 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<Seat>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    #[serde(rename = "code-violation")]
    Code(Violation),
    #[serde(rename = "time-violation")]
    Time(TimeViolation),
    #[serde(rename = "medical")]
    Medical,
    #[serde(rename = "toilet")]
    Toilet,
    #[serde(rename = "suspension")]
    Suspension(SuspensionReason),
    #[serde(rename = "end")]
    End(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SuspensionReason {
    #[serde(rename = "rain")]
    Rain,
    #[serde(rename = "darkness")]
    Darkness,
    #[serde(rename = "other")]
    Other,
}

impl Incident {
    /// The most characters in a note.
    pub const MAX_NOTE: usize = 500;

    pub(super) fn check(&self) -> Result<(), MatchError> {
        if self.note.chars().count() > Self::MAX_NOTE {
            return Err(MatchError::NoteTooLong);
        }
        match (self.player, self.what.side()) {
            (Some(player), Some(side)) if player.side != side => Err(MatchError::WrongSide),
            _ => Ok(()),
        }
    }
}

impl From<Happening> for Incident {
    fn from(what: Happening) -> Self {
        Self { what, player: None, note: String::new() }
    }
}

impl Happening {
    /// The side that is penalised, or that gives up the match.
    pub fn side(self) -> Option<Player> {
        match self {
            Self::Code(Violation { offender, .. }) | Self::Time(TimeViolation { offender, .. }) => {
                Some(offender)
            }
            Self::End(Ending::Stopped(_)) | Self::Medical | Self::Toilet | Self::Suspension(_) => {
                None
            }
            Self::End(ending) => ending.loser(),
        }
    }

    pub(super) fn changes_score(self) -> bool {
        match self {
            Self::Code(violation) => violation.penalty != Penalty::Warning,
            Self::Time(violation) => violation.penalty != TimePenalty::Warning,
            Self::End(_) => true,
            Self::Medical | Self::Toilet | Self::Suspension(_) => false,
        }
    }
}
