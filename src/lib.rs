//! Three engines, and the web page that draws them.
//!
//! - [`pancake`]: sorting a stack by flips.
//! - [`tennis`]: match formats and scoring.
//! - [`mines`]: Minesweeper fields.
//!
//! The engines are plain Rust: they read no clock, draw no random number of their own and know
//! nothing of the browser or of one another. Each began as a French programming exercise, whose
//! function names are search aliases here (try `tri_crepes`).
//!
//! On wasm32, the default feature `web` adds the page and the JavaScript exports. Set
//! `default-features = false` to get the engines alone.

// Off the web nothing calls the parts of the engines that only the page uses. The wasm32 lint
// run is the one that finds dead code.
#![cfg_attr(not(all(feature = "web", target_arch = "wasm32")), allow(dead_code, unused_imports))]

pub mod mines;
pub mod pancake;
pub mod tennis;

#[cfg(all(feature = "web", target_arch = "wasm32"))]
mod api;
mod excerpt;
#[cfg(all(feature = "web", any(target_arch = "wasm32", test)))]
mod page;
#[cfg(test)]
mod testing;
