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

    /// The start of a name, from a user's `title`. Only letters and digits are safe on every system.
    pub fn stem_from(title: &str) -> String {
        /// File systems allow 255 bytes in a name, and a character takes up to four.
        const LENGTH: usize = 45;
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<Vec<_>>().join("-").chars().take(LENGTH).collect()
    }
    /// Browsers add ".txt" to a plain text of an unknown extension, but not to this type.
    pub const ANY_TYPE: &str = "application/octet-stream";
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
