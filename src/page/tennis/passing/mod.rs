//! Passing a match from one device to another, as parts that any tennis screen can embed.
//!
//! [`Handover`] gives a match as a QR code, a link and a file. [`Receiver`] takes one in any of
//! those forms. A model keeps each in a field and carries its commands; its view mounts the
//! matching dialog, which brings its own markup and words.

mod caption;
mod model;
#[cfg(target_arch = "wasm32")]
pub mod view;
mod words;

pub use caption::Caption;
pub use model::*;
