//! The pancake screen: a lesson in four modes, given from a projector.

mod labels;
mod layout;
mod lesson;
mod link;
mod motion;
mod narration;
mod scene;
mod search;
mod setup;
mod sheet;
mod words;

#[cfg(target_arch = "wasm32")]
mod screen;
#[cfg(target_arch = "wasm32")]
pub use screen::Classroom;
