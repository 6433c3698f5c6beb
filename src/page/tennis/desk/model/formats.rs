//! The formats that are chosen in the desk's forms, from a list or in the dialog for any other.

use super::{Desk, Panel, ViewEffect};
use crate::page::model::Context;
use crate::page::tennis::model::forms::{FormatEdit, FormatForm};
use crate::tennis::Format;
use crate::tennis::championship::DaySettings;

pub struct Formats {
    pub singles: Format,
    pub doubles: Format,
    /// With none, the match takes the day's.
    pub of_match: Option<Format>,
    other: FormatForm,
    /// The field that `other` is for.
    field: FormatField,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatField {
    Singles,
    Doubles,
    Match,
}

#[derive(Clone, Debug)]
pub enum FormatCommand {
    Choose(FormatField, Format),
    /// The match takes the day's format.
    FollowDay,
    OpenOther(FormatField),
    EditOther(FormatEdit),
    UseOther,
}

impl Formats {
    pub(super) fn new(day: &DaySettings, of_match: Option<Format>) -> Self {
        let (singles, doubles) = (day.singles, day.doubles);
        Self {
            singles,
            doubles,
            of_match,
            other: FormatForm::new(singles),
            field: FormatField::Singles,
        }
    }

    pub fn chosen(&self, field: FormatField) -> Option<Format> {
        match field {
            FormatField::Singles => Some(self.singles),
            FormatField::Doubles => Some(self.doubles),
            FormatField::Match => self.of_match,
        }
    }

    pub fn other(&self) -> &FormatForm {
        &self.other
    }

    pub(super) fn update(&mut self, command: FormatCommand, cx: &mut Context<Desk>) {
        match command {
            FormatCommand::Choose(field, format) => self.choose(field, format),
            FormatCommand::FollowDay => self.of_match = None,
            FormatCommand::OpenOther(field) => {
                self.other = FormatForm::new(self.chosen(field).unwrap_or(self.singles));
                self.field = field;
                cx.tell_view(ViewEffect::Open(Panel::Format));
            }
            FormatCommand::EditOther(edit) => self.other.edit(edit),
            FormatCommand::UseOther => {
                if let Ok(format) = self.other.format() {
                    self.choose(self.field, format);
                    cx.tell_view(ViewEffect::CloseFormatDialog);
                }
            }
        }
    }

    fn choose(&mut self, field: FormatField, format: Format) {
        match field {
            FormatField::Singles => self.singles = format,
            FormatField::Doubles => self.doubles = format,
            FormatField::Match => self.of_match = Some(format),
        }
    }
}
