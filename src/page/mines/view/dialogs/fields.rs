//! The inputs that show a [`Form`].

use crate::page::browser::dom::Field;
use crate::page::lang::Lang;
use crate::page::mines::model::Command;
use crate::page::mines::model::dialogs::{Entry, Form};
use crate::page::mines::view::Controls;

pub struct Fields<'a>(pub Vec<(Entry, &'a Field)>);

impl Fields<'_> {
    /// Sends what `edit` makes of each change to a field.
    pub fn install(&self, controls: &Controls, edit: fn(Entry, String) -> Command) {
        for &(entry, field) in &self.0 {
            controls.on_input(field, move |field| Some(edit(entry, field.value())));
        }
    }

    pub fn render(&self, form: &Form, lang: Lang) {
        for &(entry, field) in &self.0 {
            field.set_value(form.text(entry));
            field.set_error(form.error(entry), lang);
        }
    }

    pub fn focus(&self, entry: Entry) {
        if let Some((_, field)) = self.0.iter().find(|(other, _)| *other == entry) {
            field.focus();
        }
    }
}
