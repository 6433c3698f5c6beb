//! The Minesweeper screen.

mod advice;
mod camera;
mod glide;
mod labels;
mod link;
mod look;
mod mouse;
mod narration;
mod touch;
mod words;

#[cfg(target_arch = "wasm32")]
mod screen;
#[cfg(target_arch = "wasm32")]
pub use screen::Minesweeper;
