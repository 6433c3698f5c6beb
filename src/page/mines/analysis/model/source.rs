//! A position that comes as a text.

use crate::mines::{Field, ParseError, Sketch, Visible, solver_takes};
use crate::page::lang::{Lang, Message};
use crate::page::mines::analysis::words;
use crate::page::mines::{self, narration};
use crate::page::model::FileError;

#[derive(Debug, PartialEq, Eq)]
pub enum SourceError {
    File(FileError),
    Text(ParseError),
    TooLarge,
    /// The text shows where the mines are.
    WholeBoard,
}

pub fn read(text: Result<String, FileError>) -> Result<Sketch, SourceError> {
    let text = text.map_err(SourceError::File)?;
    match text.parse::<Sketch>() {
        Ok(sketch) if solver_takes(sketch.size()) => Ok(sketch),
        Ok(_) => Err(SourceError::TooLarge),
        Err(_) if text.parse::<Field>().is_ok() => Err(SourceError::WholeBoard),
        Err(error) => Err(SourceError::Text(error)),
    }
}

impl Message for SourceError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.text(lang),
            Self::Text(error) => narration::parse_error(lang, error),
            Self::TooLarge => mines::words::solver_limit(lang),
            Self::WholeBoard => words::whole_board(lang),
        }
    }
}
