//! The menu's field for `i`, the argument of a part that runs alone.

use super::setup::Setup;
use crate::page::figures::{NumberError, whole_number};
use crate::page::lang::Lang;

pub struct ArgumentField {
    text: String,
    error: Option<NumberError>,
}

impl ArgumentField {
    pub fn of(setup: &Setup) -> Self {
        Self { text: setup.i.to_string(), error: None }
    }

    /// Returns the index of the stack that `text` gives, if it gives one.
    pub fn type_text(&mut self, text: String, setup: &Setup, lang: Lang) -> Option<usize> {
        let index = whole_number(lang, &text, 0..=setup.bottom() as u32);
        *self = Self { text, error: index.clone().err() };
        index.ok().map(|index| index as usize)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn error(&self) -> Option<&NumberError> {
        self.error.as_ref()
    }
}
