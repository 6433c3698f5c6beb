//! What the desk prints: a slip a match, and a sheet a tie.

mod model;
mod slip;
#[cfg(test)]
mod tests;
mod tie_sheet;
mod words;

#[cfg(target_arch = "wasm32")]
mod view;

pub use model::{ChooseBatch, Printing};
#[cfg(target_arch = "wasm32")]
pub use view::PrintingPage;
