//! Files that the user saves or picks.

use crate::page::lang::{Lang, Message};
use crate::page::words;

/// A text to hand to the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub mime: &'static str,
    pub text: String,
}

impl File {
    /// The size of the largest file that the page opens.
    pub const MAX_MEGABYTES: u32 = 20;
}

/// Why a file that the user picked has no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

impl Message for FileError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => words::file_too_large(lang, File::MAX_MEGABYTES),
            Self::Unreadable => words::file_unreadable(lang),
        }
    }
}
