//! The home screen: one large entry for each activity.

mod model;
mod words;

#[cfg(target_arch = "wasm32")]
mod first_paint;
#[cfg(target_arch = "wasm32")]
mod view;
#[cfg(target_arch = "wasm32")]
pub use view::HomeView;
