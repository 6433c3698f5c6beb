//! The umpire's screen, and the spectators' scoreboard.

mod board;
mod calls;
mod describe;
mod entry;
mod labels;
mod results;
mod taps;
mod words;

#[cfg(target_arch = "wasm32")]
mod screen;
#[cfg(target_arch = "wasm32")]
pub use screen::{Spectators, Tennis};
