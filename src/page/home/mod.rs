//! The home screen: one large entry for each activity.

mod words;

#[cfg(target_arch = "wasm32")]
mod first_paint;
#[cfg(target_arch = "wasm32")]
mod screen;
#[cfg(target_arch = "wasm32")]
pub use screen::Home;
