//! The text of a program: the file to fill in, the solution, and what users open.

use std::rc::Rc;

use super::words;
use crate::page::lang::{Lang, Message};
use crate::page::model::FileError;

pub const MAX_KILOBYTES: usize = 100;

/// The three functions, correct. They stand in for the pupil's other two while one is checked.
pub const FUNCTIONS: &str = include_str!("python/solution.py");

/// Where the blank file has a function's body.
const GAP: &str = "    ...\n";

/// A program within the limit of size, whose lines end with `\n`. Clones share their text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source(Rc<str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceError {
    TooLong,
    NotText,
    Unreadable,
}

impl Source {
    /// No larger file can hold a program: UTF-16 and Windows' line ends each double the size at most.
    pub const MAX_FILE_BYTES: usize = 4 * MAX_KILOBYTES * 1024 + 2;

    pub fn new(text: &str) -> Result<Self, SourceError> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if text.contains('\0') {
            Err(SourceError::NotText)
        } else if text.len() > MAX_KILOBYTES * 1024 {
            Err(SourceError::TooLong)
        } else {
            Ok(Self(text.into()))
        }
    }

    pub fn of_file(text: Result<String, FileError>) -> Result<Self, SourceError> {
        match text {
            Ok(text) => Self::new(&text),
            Err(FileError::TooLarge) => Err(SourceError::TooLong),
            Err(FileError::Unreadable) => Err(SourceError::Unreadable),
        }
    }

    /// The file that pupils fill in.
    pub fn blank(lang: Lang) -> Self {
        let text =
            lang.pick(include_str!("python/blank_en.py"), include_str!("python/blank_fr.py"));
        Self(text.into())
    }

    /// The blank file, filled in.
    pub fn solution(lang: Lang) -> Self {
        let functions = FUNCTIONS.split("\n\n\n").filter_map(|function| function.split_once('\n'));
        let text = functions.fold(Self::blank(lang).text().to_owned(), |text, (_, body)| {
            text.replacen(GAP, &format!("{}\n", body.trim_end()), 1)
        });
        Self(text.into())
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// The line of that number, from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.0.lines().nth(number.checked_sub(1)? as usize)
    }
}

impl Message for SourceError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::TooLong => words::too_long(lang, MAX_KILOBYTES),
            Self::NotText => words::not_text(lang),
            Self::Unreadable => FileError::Unreadable.text(lang),
        }
    }
}
