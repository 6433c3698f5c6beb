//! Tennis: the exercise's one-set match, the [`Score`] of a match in any [`Format`], and the
//! matches of an [order of play](parse_order_of_play).

pub(crate) mod championship;
mod exercise;
mod format;
pub(crate) mod pass;
mod player;
mod score;
mod standing;
pub(crate) mod umpire;

pub use championship::order_of_play::{OrderOfPlayError, parse_order_of_play};
pub use championship::{Date, ScheduledMatch, Side, TimeOfDay};
pub use exercise::{Points, is_match_over, next_points, play_game};
pub use format::{Format, FormatError};
pub(crate) use format::{PRESETS, SetRule, TieBreak};
pub use player::Player;
pub use score::{Prize, Score, SetScore};
pub(crate) use standing::{Standing, StandingError, TypedScoreError};
