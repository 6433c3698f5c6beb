//! An input that can be wrong, with the place beside it where its error shows.

use std::ops::Deref;

use super::Element;
use crate::page::lang::{Lang, Message};

/// The error shows in the element that the input's `aria-describedby` names first.
#[derive(Clone)]
pub struct Field {
    input: Element,
    error: Element,
}

impl Field {
    pub fn set_error(&self, error: Option<&impl Message>, lang: Lang) {
        self.input.set_attribute("aria-invalid", &error.is_some().to_string());
        self.error.set_message(error, lang);
    }
}

impl From<Element> for Field {
    fn from(input: Element) -> Self {
        let described_by = input.attribute("aria-describedby").unwrap_or_default();
        let selector = format!("#{}", described_by.split(' ').next().unwrap_or_default());
        let error = input.top().first(&selector).expect("a field names the place of its error");
        Self { input, error }
    }
}

impl Deref for Field {
    type Target = Element;

    fn deref(&self) -> &Element {
        &self.input
    }
}
