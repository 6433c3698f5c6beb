//! The referee's desk, and the day that it shares with the club-house board.

mod current_day;
mod files;
mod intake;
mod labels;
pub(super) mod model;
mod printing;
mod refusals;
#[cfg(target_arch = "wasm32")]
mod view;
pub mod wording;
mod words;

pub use current_day::{CurrentDay, DayEvent, Follower};
#[cfg(target_arch = "wasm32")]
pub use view::DeskView;
