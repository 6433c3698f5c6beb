//! The pancake screen: a lesson in four modes, given from a projector.

mod labels;
mod model;
mod words;

#[cfg(target_arch = "wasm32")]
mod view;
#[cfg(target_arch = "wasm32")]
pub use view::ClassroomView;
