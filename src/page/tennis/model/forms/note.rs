//! The umpire's own words about an incident.

use crate::tennis::umpire::{Incident, MatchError};

#[derive(Default)]
pub struct Note {
    typed: String,
}

impl Note {
    pub fn new(typed: String) -> Self {
        Self { typed }
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// The note on one line, as it is stored.
    pub fn text(&self) -> Result<String, MatchError> {
        let text = self.typed.split_whitespace().collect::<Vec<_>>().join(" ");
        if text.chars().count() <= Incident::MAX_NOTE {
            Ok(text)
        } else {
            Err(MatchError::NoteTooLong)
        }
    }
}
