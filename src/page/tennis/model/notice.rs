//! What the umpire's screen has to tell.

use super::library::ImportTally;
use crate::page::lang::{Lang, Message};
use crate::page::model::{CopyOutcome, StorageError};
use crate::page::tennis::passing::ReceiptNews;
use crate::page::tennis::{refusals, words};
use crate::tennis::umpire::MatchError;
use crate::tennis::umpire::record::RecordError;

/// It stays until it is dismissed, the page changes or an event is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(MatchError),
    /// Another tab scored at the same time, and the entries of both are kept.
    Merged,
    /// Another tab's entries and this tab's cannot be put together, so each has its own match.
    Forked,
    Unreadable(RecordError),
    /// The match that was asked for has been deleted in another tab.
    Gone,
    NotRead(StorageError),
    NotDeleted(StorageError),
    NotRestored(StorageError),
    /// The unsaved points would not outlast a reload.
    NotReloaded,
    Imported(ImportTally),
    Received(ReceiptNews),
    ExportedInParts(usize),
    Copy(CopyOutcome),
    Device(Shortcoming),
}

/// What an umpire should know of this device before the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcoming {
    Insecure,
    MaySleep,
}

impl Message for Notice {
    fn text(&self, lang: Lang) -> String {
        let cause = |error| refusals::storage_cause(lang, error);
        match *self {
            Self::Refused(error) => error.text(lang),
            Self::Merged => words::tabs_merged(lang),
            Self::Forked => words::tabs_forked(lang),
            Self::Unreadable(error) => words::see_matches(lang, error.text(lang)),
            Self::Gone => words::gone(lang),
            Self::NotRead(error) => words::not_read(lang, cause(error)),
            Self::NotDeleted(error) => words::not_deleted(lang, cause(error)),
            Self::NotRestored(error) => words::not_restored(lang, cause(error)),
            Self::NotReloaded => words::not_reloaded(lang),
            Self::Imported(tally) => tally.text(lang),
            Self::Received(news) => news.text(lang),
            Self::ExportedInParts(parts) => words::exported_in_parts(lang, parts),
            Self::Copy(outcome) => outcome.text(lang),
            Self::Device(shortcoming) => shortcoming.text(lang),
        }
    }
}

impl Message for Shortcoming {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Insecure => words::insecure(lang),
            Self::MaySleep => words::may_sleep(lang),
        }
    }
}
