//! One line of an order of play.

use serde::{Deserialize, Serialize};

use super::order_of_play::Column;
use super::text::key;
use super::{Date, TimeOfDay};
use crate::tennis::umpire::Names;
use crate::tennis::{Format, Player};

/// A match as an order of play announces it. A text that is not given is empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ScheduledMatch {
    /// The day on which it is played.
    pub date: Option<Date>,
    /// When it is due to begin.
    pub time: Option<TimeOfDay>,
    /// The court's number or name.
    pub court: String,
    /// It tells two ties of the same teams apart, such as the women's and the men's.
    pub category: String,
    /// Its place in the tie, such as "Singles 1".
    pub event: String,
    /// The umpire's name.
    pub umpire: String,
    /// There is none if the day's default applies.
    #[serde(with = "format_code")]
    pub format: Option<Format>,
    /// The points that its winner brings to the tie.
    pub value: u32,
    /// Player 1's side, then player 2's.
    pub sides: [Side; 2],
}

/// Who plays on one side of the net.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Side {
    /// The team, club or university.
    pub team: String,
    /// One name, or two in doubles.
    pub players: Vec<String>,
}

impl ScheduledMatch {
    /// A match that is worth one point, and has no date, time, category or format.
    pub(crate) fn between(names: &Names, doubles: bool) -> Self {
        let side = |side: Player| Side {
            team: names.teams[side].clone(),
            players: names.players[side][..1 + usize::from(doubles)].to_vec(),
        };
        Self {
            date: None,
            time: None,
            court: names.court.clone(),
            category: String::new(),
            event: names.event.clone(),
            umpire: names.umpire.clone(),
            format: None,
            value: 1,
            sides: Player::BOTH.map(side),
        }
    }

    /// The text that an order of play would hold for it in `column`.
    pub(crate) fn cell(&self, column: Column) -> String {
        match column {
            Column::Date => self.date.map(String::from).unwrap_or_default(),
            Column::Time => self.time.map(String::from).unwrap_or_default(),
            Column::Court => self.court.clone(),
            Column::Category => self.category.clone(),
            Column::Event => self.event.clone(),
            Column::Team(side) => self.sides[side].team.clone(),
            Column::Players(side) => self.sides[side].players.join(" / "),
            Column::Format => self.format.map(|format| format.to_string()).unwrap_or_default(),
            Column::Value => self.value.to_string(),
            Column::Umpire => self.umpire.clone(),
        }
    }

    pub(crate) fn is_doubles(&self) -> bool {
        self.sides[0].players.len() > 1
    }

    pub(crate) fn names(&self) -> Names {
        let pair = |side: &Side| [0, 1].map(|k| side.players.get(k).cloned().unwrap_or_default());
        Names {
            players: self.sides.each_ref().map(pair),
            court: self.court.clone(),
            event: self.event.clone(),
            teams: self.sides.each_ref().map(|side| side.team.clone()),
            umpire: self.umpire.clone(),
        }
    }
}

impl Side {
    /// Its players, whatever their spelling and their order.
    pub(super) fn player_keys(&self) -> Vec<String> {
        let mut keys: Vec<_> = self.players.iter().map(|name| key(name)).collect();
        keys.sort();
        keys
    }
}

mod format_code {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use crate::tennis::Format;

    pub fn serialize<S: Serializer>(format: &Option<Format>, to: S) -> Result<S::Ok, S::Error> {
        format.map(|format| format.to_string()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Format>, D::Error> {
        let code = Option::<String>::deserialize(from)?;
        code.map(|code| code.parse().map_err(de::Error::custom)).transpose()
    }
}
