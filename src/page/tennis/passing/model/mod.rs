//! The state of the dialogs that pass a match.

mod exchange;
mod handover;
pub mod link;
mod news;
mod popup;
mod receiver;
mod refusal;
#[cfg(test)]
mod tests;

pub use exchange::{Exchange, ExchangeCommand};
pub use handover::{Handover, HandoverCommand};
pub use news::ReceiptNews;
pub use popup::Popup;
pub use receiver::{Reading, Receiver, ReceiverCommand};
pub use refusal::Refusal;
