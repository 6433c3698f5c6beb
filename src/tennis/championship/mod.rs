//! A championship day: its order of play, what the desk knows of each match, and the team ties.
//!
//! Like a match, a [`Day`] is a head and a log that only grows, of [`Change`]s.

mod calendar;
mod day;
pub(crate) mod order_of_play;
mod paper;
pub mod record;
pub mod reload;
mod row;
mod scheduled;
#[cfg(test)]
pub(crate) mod tests;
mod text;
mod tie;
mod versions;

pub use calendar::{Date, DateOrder, TimeOfDay};
pub use day::{Change, Day, DayError, DayHead, DaySettings};
pub use paper::{PaperError, PaperResult, WrittenResult};
pub use row::{Row, Stage};
pub use scheduled::{ScheduledMatch, Side};
pub use text::{key, tidy};
pub use tie::{Tie, TieMatch};
pub use versions::{Choice, Question, Version, Versions};
