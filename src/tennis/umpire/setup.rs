//! What is known before the first point.

use serde::{Deserialize, Serialize};

use super::{BallChanges, Ladder, MatchId, clock};
use crate::tennis::{Format, Player};

/// What version 2 added is left out of the JSON where it is absent, so that a set-up of version 1
/// is written back as it was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// A match of version 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<MatchId>,
    /// When the match was set up, in milliseconds since 1970.
    #[serde(deserialize_with = "clock::read_time")]
    pub created: u64,
    #[serde(with = "code")]
    pub format: Format,
    pub doubles: bool,
    pub names: Names,
    pub first_server: Player,
    /// Who starts on the umpire's left.
    pub on_left: Player,
    /// A match that began in version 1 has none, and follows the device's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
}

/// The rules of a match besides its format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub balls: BallChanges,
    pub ladder: Ladder,
    /// In a tie-break, the players change ends after the first point, then every four.
    pub coman: bool,
    /// Each pair names its woman first. On a deciding point, the receiver is of the server's sex.
    pub mixed: bool,
}

/// The names of the people and of the occasion, any of which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names {
    /// For each side, the player and, in doubles, the partner.
    pub players: [[String; 2]; 2],
    pub court: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub event: String,
    #[serde(default, skip_serializing_if = "are_empty")]
    pub teams: [String; 2],
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub umpire: String,
}

impl Setup {
    /// Whether version 1 could hold it all.
    pub fn is_of_version_1(&self) -> bool {
        self.id.is_none()
            && self.rules.is_none()
            && self.names.are_of_version_1()
            && !self.format.has_no_ad_tie_break()
    }
}

impl Names {
    /// The most characters in a name.
    pub const MAX_LENGTH: usize = 60;

    pub(super) fn fit(&self) -> bool {
        self.all().all(|name| name.chars().count() <= Self::MAX_LENGTH)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &String> {
        let Self { players, court, event, teams, umpire } = self;
        players.iter().flatten().chain(teams).chain([court, event, umpire])
    }

    /// In the order of [`Names::all`].
    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let Self { players, court, event, teams, umpire } = self;
        players.iter_mut().flatten().chain(teams).chain([court, event, umpire])
    }

    pub(super) fn are_of_version_1(&self) -> bool {
        self.event.is_empty() && self.umpire.is_empty() && are_empty(&self.teams)
    }
}

fn are_empty(names: &[String; 2]) -> bool {
    names.iter().all(String::is_empty)
}

/// A format is stored as its code.
pub(crate) mod code {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::tennis::Format;

    pub fn serialize<S: Serializer>(format: &Format, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(format)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Format, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
