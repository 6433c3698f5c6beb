//! The club-house board: every court, the ties and what is next, for a TV or a phone.

mod model;
mod overview;
mod panel;
#[cfg(test)]
mod tests;
mod words;

#[cfg(test)]
pub use model::ClubBoard;
pub use model::today;
pub use overview::{Overview, RESULT_MS, TieScore, court_order};
pub use panel::{Panel, Play, Status};

#[cfg(target_arch = "wasm32")]
mod view;
#[cfg(target_arch = "wasm32")]
pub use view::ClubBoardView;
