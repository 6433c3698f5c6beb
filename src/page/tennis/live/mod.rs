//! Live scores, through an MQTT broker (docs/live.md).
//!
//! Each of three screens keeps one part: [`LiveCourt`] sends an umpire's matches, [`LiveDesk`] takes
//! them in and sends the programme, and [`Audience`] follows both for a board. None connects until
//! a person has asked for it.

mod access;
mod audience;
mod check;
mod command;
mod connection;
mod court;
mod desk;
mod form;
mod message;
mod programme;
mod scoreline;
mod station;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
pub mod view;
pub mod words;

pub use access::Access;
pub use audience::Audience;
pub use command::LiveCommand;
pub use court::LiveCourt;
pub use desk::LiveDesk;
