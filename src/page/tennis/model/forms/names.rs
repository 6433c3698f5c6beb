//! The fields for the names of the people and of the occasion.

use std::str::FromStr;

use strum::ParseError;

use super::choices::SEATS;
use crate::tennis::Player;
use crate::tennis::umpire::{MatchError, Names, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameField {
    Person(Seat),
    Court,
    Event,
    Team(Player),
    Umpire,
}

pub struct NamesForm {
    typed: Names,
    /// The fields that were refused, and have not changed since.
    too_long: Vec<NameField>,
}

/// How the markup names the fields that are not a person's.
const OTHERS: [(&str, NameField); 5] = [
    ("court", NameField::Court),
    ("event", NameField::Event),
    ("team-1", NameField::Team(Player::One)),
    ("team-2", NameField::Team(Player::Two)),
    ("umpire", NameField::Umpire),
];

impl FromStr for NameField {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let other = OTHERS.into_iter().find(|(name, _)| *name == text);
        other.map_or_else(|| text.parse().map(Self::Person), |(_, field)| Ok(field))
    }
}

impl NameField {
    pub fn all() -> impl Iterator<Item = Self> {
        SEATS.into_iter().map(|(_, seat)| Self::Person(seat)).chain(OTHERS.map(|(_, field)| field))
    }

    fn is_partner(self) -> bool {
        matches!(self, Self::Person(Seat { partner: true, .. }))
    }

    fn place_in(self, names: &mut Names) -> &mut String {
        match self {
            Self::Person(seat) => &mut names.players[seat.side][usize::from(seat.partner)],
            Self::Court => &mut names.court,
            Self::Event => &mut names.event,
            Self::Team(side) => &mut names.teams[side],
            Self::Umpire => &mut names.umpire,
        }
    }
}

impl NamesForm {
    pub fn new(typed: Names) -> Self {
        Self { typed, too_long: Vec::new() }
    }

    pub fn typed(&self, field: NameField) -> &str {
        match field {
            NameField::Person(seat) => &self.typed.players[seat.side][usize::from(seat.partner)],
            NameField::Court => &self.typed.court,
            NameField::Event => &self.typed.event,
            NameField::Team(side) => &self.typed.teams[side],
            NameField::Umpire => &self.typed.umpire,
        }
    }

    pub fn error(&self, field: NameField) -> Option<MatchError> {
        self.too_long.contains(&field).then_some(MatchError::NameTooLong)
    }

    pub fn edit(&mut self, field: NameField, text: String) {
        *field.place_in(&mut self.typed) = text;
        self.too_long.retain(|&other| other != field);
    }

    /// The names without the spaces and line ends that a paste brings along.
    pub fn tidied(&self, doubles: bool) -> Names {
        let mut names = Names::default();
        for field in NameField::all().filter(|field| doubles || !field.is_partner()) {
            let words: Vec<_> = self.typed(field).split_whitespace().collect();
            *field.place_in(&mut names) = words.join(" ");
        }
        names
    }

    /// The names, or the first field that is wrong.
    pub fn submit(&mut self, doubles: bool) -> Result<Names, NameField> {
        let mut names = self.tidied(doubles);
        self.too_long = NameField::all()
            .filter(|field| field.place_in(&mut names).chars().count() > Names::MAX_LENGTH)
            .collect();
        self.too_long.first().map_or(Ok(names), |&field| Err(field))
    }
}
