//! The state of the umpire's screen and of the spectators' board.

mod absences;
mod announcer;
mod clock;
mod command;
mod court;
mod feed;
pub mod forms;
pub mod library;
mod notice;
pub mod settings;
pub mod spectators;
mod taps;
#[cfg(test)]
mod tests;
mod umpire;

pub use command::{Command, ViewEffect};
pub use court::{Button, Input};
pub use notice::{Notice, Shortcoming};
pub use taps::Touch;
pub use umpire::{Page, Umpire};
