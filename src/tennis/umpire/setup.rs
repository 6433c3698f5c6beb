//! What is known before the first point.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::clock;
use crate::tennis::{Format, Player};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// When the match was set up, in milliseconds since 1970.
    #[serde(deserialize_with = "clock::read_time")]
    pub created: u64,
    #[serde(serialize_with = "write_code", deserialize_with = "read_code")]
    pub format: Format,
    pub doubles: bool,
    pub names: Names,
    pub first_server: Player,
    /// Who starts on the umpire's left.
    pub on_left: Player,
}

/// The names of the players and of the court, any of which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names {
    /// For each side, the player and, in doubles, the partner.
    pub players: [[String; 2]; 2],
    pub court: String,
}

impl Names {
    /// The most characters in a name.
    pub const MAX_LENGTH: usize = 60;

    pub(super) fn fit(&self) -> bool {
        let mut all = self.players.iter().flatten().chain([&self.court]);
        all.all(|name| name.chars().count() <= Self::MAX_LENGTH)
    }
}

fn write_code<S: Serializer>(format: &Format, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(format)
}

fn read_code<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Format, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}
