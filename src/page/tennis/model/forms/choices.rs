//! The values of the radio buttons that several forms have.

use std::str::FromStr;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde::de::value::Error;
use strum::{EnumString, ParseError};

use crate::tennis::Player;
use crate::tennis::umpire::{BallChanges, Ladder, Seat, Since, SuspensionReason, TossChoice};

/// How the markup names each person.
pub const SEATS: [(&str, Seat); 4] = [
    ("1a", Seat { side: Player::One, partner: false }),
    ("1b", Seat { side: Player::One, partner: true }),
    ("2a", Seat { side: Player::Two, partner: false }),
    ("2b", Seat { side: Player::Two, partner: true }),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub enum Kind {
    #[strum(serialize = "singles")]
    Singles,
    #[strum(serialize = "doubles")]
    Doubles,
    #[strum(serialize = "mixed")]
    Mixed,
}

/// A player as the markup names it, which is no part of [`Player`]'s public interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side(pub Player);

impl FromStr for Side {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text {
            "1" => Ok(Self(Player::One)),
            "2" => Ok(Self(Player::Two)),
            _ => Err(ParseError::VariantNotFound),
        }
    }
}

impl FromStr for Seat {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = SEATS.into_iter().find(|(name, _)| *name == text);
        named.map(|(_, seat)| seat).ok_or(ParseError::VariantNotFound)
    }
}

/// The markup names these values as they are stored.
macro_rules! named_as_stored {
    ($($kind:ty),*) => {$(
        impl FromStr for $kind {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                Self::deserialize(text.into_deserializer())
            }
        }
    )*};
}

named_as_stored!(BallChanges, Ladder, Since, SuspensionReason, TossChoice);
