//! Tennis: the exercise's one-set match, and the [`Score`] of a match in any [`Format`].

mod exercise;
mod format;
mod player;
mod score;
mod standing;
pub(crate) mod umpire;

pub use exercise::{Points, is_match_over, next_points, play_game};
pub use format::{Format, FormatError};
pub(crate) use format::{PRESETS, SetRule, TieBreak};
pub use player::Player;
pub use score::{Prize, Score, SetScore};
pub(crate) use standing::{Standing, StandingError, TypedScoreError};
