//! The analysis of a position from elsewhere: pasted, opened or painted.

mod model;
mod status;
mod words;

pub use model::hand_over;

#[cfg(target_arch = "wasm32")]
mod view;
#[cfg(target_arch = "wasm32")]
pub use view::AnalysisView;
