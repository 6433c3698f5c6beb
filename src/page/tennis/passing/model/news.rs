//! What an umpire is told once a match that was received is stored.

use crate::page::lang::{Lang, Message};
use crate::page::tennis::model::library::{AfterReceipt, Placement};
use crate::page::tennis::passing::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReceiptNews {
    KeptForLater,
    HadLaterCopy,
    Diverged,
}

impl ReceiptNews {
    /// There is none when the match simply opens.
    pub fn of(then: AfterReceipt, placement: Placement) -> Option<Self> {
        match (placement, then) {
            (Placement::Diverged, _) => Some(Self::Diverged),
            (Placement::Behind, _) => Some(Self::HadLaterCopy),
            (_, AfterReceipt::Stay) => Some(Self::KeptForLater),
            (_, AfterReceipt::Open) => None,
        }
    }
}

impl Message for ReceiptNews {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::KeptForLater => words::kept_for_later(lang),
            Self::HadLaterCopy => words::had_later_copy(lang),
            Self::Diverged => words::diverged(lang),
        }
    }
}
