//! The umpire's screen, and the spectators' scoreboard.

mod badges;
mod board;
mod calls;
mod describe;
mod labels;
mod model;
mod refusals;
mod results;
mod sheet;
mod words;

#[cfg(target_arch = "wasm32")]
mod view;
#[cfg(target_arch = "wasm32")]
pub use view::{SpectatorsView, UmpireView};
