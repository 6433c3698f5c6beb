//! The form for the day's name and its default rules.

use crate::tennis::championship::order_of_play::{CellError, read_format};
use crate::tennis::championship::{DaySettings, tidy};
use crate::tennis::umpire::Rules;

#[derive(Default)]
pub struct SettingsForm {
    /// In the format of singles, and in that of doubles.
    errors: [Option<CellError>; 2],
}

#[derive(Clone, Debug)]
pub struct SettingsInput {
    pub name: String,
    /// Of singles, and of doubles.
    pub formats: [String; 2],
    pub rules: Rules,
}

impl SettingsForm {
    pub fn errors(&self) -> &[Option<CellError>; 2] {
        &self.errors
    }

    pub(super) fn submit(&mut self, input: &SettingsInput) -> Option<DaySettings> {
        let formats = input.formats.each_ref().map(|text| read_format(text));
        self.errors = formats.clone().map(Result::err);
        let [Ok(singles), Ok(doubles)] = formats else { return None };
        Some(DaySettings { name: tidy(&input.name), singles, doubles, rules: input.rules })
    }
}
