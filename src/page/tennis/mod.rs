//! The umpire's screen, and the spectators' scoreboard.

mod badges;
mod board;
mod calls;
mod club_board;
mod countdown;
mod describe;
mod desk;
mod format_labels;
mod labels;
mod live;
mod model;
mod passing;
mod refusals;
mod results;
mod scorecard;
mod words;

#[cfg(target_arch = "wasm32")]
mod view;
#[cfg(target_arch = "wasm32")]
pub use club_board::ClubBoardView;
#[cfg(target_arch = "wasm32")]
pub use desk::DeskView;
#[cfg(target_arch = "wasm32")]
pub use view::{SpectatorsView, UmpireView};
