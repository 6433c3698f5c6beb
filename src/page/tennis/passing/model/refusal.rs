//! Why no match was received, in words.

use crate::page::figures::grouped;
use crate::page::lang::{Lang, Message};
use crate::page::model::{CameraError, FileError};
use crate::page::tennis::passing::words;
use crate::tennis::pass::{self, PassError};
use crate::tennis::umpire::record::RecordError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    Code(PassError),
    SeveralLinks,
    File(FileError),
    Record(RecordError),
    /// A file holds that many matches.
    NotOneMatch(usize),
}

impl From<PassError> for Refusal {
    fn from(error: PassError) -> Self {
        Self::Code(error)
    }
}

impl Message for Refusal {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::Empty => words::nothing_pasted(lang),
            Self::Code(PassError::Foreign) => words::foreign(lang),
            Self::Code(PassError::Newer) => words::newer(lang),
            Self::Code(PassError::Damaged) => words::damaged(lang),
            Self::Code(PassError::TooLarge) => {
                words::too_large(lang, grouped(lang, pass::MAX_LENGTH as u32))
            }
            Self::Code(PassError::Impossible(cause)) => words::impossible(lang, cause.text(lang)),
            Self::SeveralLinks => words::several_links(lang),
            Self::File(error) => error.text(lang),
            Self::Record(error) => error.text(lang),
            Self::NotOneMatch(count) => words::not_one_match(lang, grouped(lang, count as u32)),
        }
    }
}

impl Message for CameraError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Insecure => words::camera_insecure(lang),
            Self::Refused => words::camera_refused(lang),
            Self::Missing => words::camera_missing(lang),
            Self::Failed => words::camera_failed(lang),
        }
    }
}
