//! The pancake screen: a lesson in five modes, given from a projector.

mod bug_words;
mod labels;
mod link_labels;
mod model;
mod practical;
mod words;

#[cfg(target_arch = "wasm32")]
mod view;
#[cfg(target_arch = "wasm32")]
pub use {practical::PracticalView, view::ClassroomView};
