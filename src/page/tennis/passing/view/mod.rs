//! The dialogs that pass a match. Each adds its markup to the screen that mounts it.

mod caption;
mod code_cycle;
mod exchange;
mod handover;
mod popup;
mod receiver;

pub use code_cycle::{CodeCycle, full_link};
pub use exchange::ExchangeDialogs;
pub use handover::HandoverDialog;
pub use receiver::ReceiverDialog;
