//! The Minesweeper screen.

mod analysis;
mod explanation;
mod history;
mod labels;
mod model;
mod narration;
mod status;
mod words;

#[cfg(target_arch = "wasm32")]
mod view;
#[cfg(target_arch = "wasm32")]
pub use analysis::AnalysisView;
#[cfg(target_arch = "wasm32")]
pub use view::MinesView;
