//! The dialog that adds a match or edits one.

use super::format::FormatList;
use crate::page::browser::dom::{Dialog, Element, Field, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::desk::model::{Command, Desk, FormatField};
use crate::page::tennis::desk::words;
use crate::tennis::Player::{One, Two};
use crate::tennis::championship::order_of_play::Column;

/// In the order of the markup's inputs.
const COLUMNS: [Column; 11] = [
    Column::Players(One),
    Column::Players(Two),
    Column::Team(One),
    Column::Team(Two),
    Column::Category,
    Column::Event,
    Column::Value,
    Column::Date,
    Column::Time,
    Column::Court,
    Column::Umpire,
];

elements! {
    pub struct MatchDialog {
        dialog: Dialog = ":scope",
        title: Element = "h2",
        form: Element = "form",
        inputs: Vec<Field> = "input",
        format: FormatList = "#cell-format-list",
        format_group: Element = "#cell-format",
        slip_note: Element = "#slip-note",
    }
}

impl MatchDialog {
    pub fn listen(&self, controls: &Controls<Desk>) {
        self.format.listen(FormatField::Match, controls);
        let dialog = self.clone();
        controls.on(&self.form, "submit", move |_, _| {
            let cells = dialog.fields().map(|(column, input)| (column, input.value()));
            Some(Command::SubmitMatch(cells.collect()))
        });
    }

    pub fn open(&self, model: &Desk, lang: Lang) {
        let form = model.match_form();
        let row = form.id().and_then(|id| model.day()?.row(id));
        let title = if row.is_some() { words::edit_match(lang) } else { words::add_match(lang) };
        self.title.set_text(&title);
        for (column, input) in self.fields() {
            input.set_value(form.start(column));
        }
        // Once there is a score, the format is the umpire's to correct.
        self.format_group.set_shown(row.is_none_or(|row| row.score().is_none()));
        self.slip_note.set_shown(row.is_some_and(|row| row.winner().is_none()));
        self.dialog.open();
        self.render(model, lang);
        self.focus(COLUMNS[0]);
    }

    pub fn render(&self, model: &Desk, lang: Lang) {
        if !self.dialog.is_open() {
            return;
        }
        self.format.render(FormatField::Match, model.formats(), lang);
        for (column, input) in self.fields() {
            input.set_error(model.match_form().error_in(column), lang);
        }
    }

    pub fn focus(&self, wanted: Column) {
        if let Some((_, input)) = self.fields().find(|(column, _)| *column == wanted) {
            input.focus();
        }
    }

    fn fields(&self) -> impl Iterator<Item = (Column, &Field)> {
        COLUMNS.into_iter().zip(&self.inputs)
    }
}
