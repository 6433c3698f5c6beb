//! The field for `i`, the argument of a part that runs alone.

use super::setup::Setup;
use crate::page::figures::{NumberError, whole_number};
use crate::page::lang::Lang;

pub struct ArgumentField {
    text: String,
    error: Option<NumberError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ArgumentCommand {
    /// The field holds this text, which may be only the start of a number.
    Type(String),
    /// The user has pressed Enter, or left the field.
    Submit,
}

impl ArgumentField {
    pub fn of(setup: &Setup) -> Self {
        Self { text: setup.i.to_string(), error: None }
    }

    /// Returns an index of the stack, once the user has settled on one.
    pub fn update(&mut self, command: ArgumentCommand, setup: &Setup, lang: Lang) -> Option<usize> {
        match command {
            ArgumentCommand::Type(text) => *self = Self { text, error: None },
            ArgumentCommand::Submit => {
                match whole_number(lang, &self.text, 0..=setup.bottom() as u32) {
                    Ok(index) => return Some(index as usize),
                    Err(error) => self.error = Some(error),
                }
            }
        }
        None
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn error(&self) -> Option<&NumberError> {
        self.error.as_ref()
    }
}
