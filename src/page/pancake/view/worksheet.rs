//! The page that is printed in place of the screen.

use super::Controls;
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::browser::window;
use crate::page::lang::Lang;
use crate::page::pancake::model::handout::HandoutCommand;
use crate::page::pancake::model::worksheet::{Printout, Worksheet};
use crate::page::pancake::model::{Classroom, Command};

elements! {
    pub struct WorksheetPage {
        print_blank: Element = "#print-worksheet",
        print_key: Element = "#print-key",
        pupil_name: Element = "#pupil",
        key_title: Element = "#key",
        headings: Rows<Element> = ("thead tr", "#worksheet-heading"),
        rows: Rows<Row> = ("tbody", "#worksheet-row"),
        note: Element = "#ties",
    }

    struct Row {
        cells: Rows<Element> = (":scope", "#worksheet-cell"),
    }
}

impl WorksheetPage {
    pub fn install(&self, controls: &Controls) {
        let print = |printout| Command::Handout(HandoutCommand::Print(printout));
        controls.on_click(&self.print_blank, move || print(Printout::Blank));
        controls.on_click(&self.print_key, move || print(Printout::AnswerKey));
        controls.on(&window(), "beforeprint", |_, _| {
            Some(Command::Handout(HandoutCommand::PrintingStarts))
        });
        controls.on(&window(), "afterprint", |_, _| {
            Some(Command::Handout(HandoutCommand::PrintingEnded))
        });
    }

    pub fn fill(&self, model: &Classroom, lang: Lang) {
        let printout = model.handout().printout();
        let worksheet = Worksheet::new(lang, &model.lesson().setup().stack, printout);
        self.pupil_name.set_shown(printout == Printout::Blank);
        self.key_title.set_shown(printout == Printout::AnswerKey);
        self.headings.fill(&worksheet.headings, |cell, text| cell.set_text(text));
        self.rows.fill(&worksheet.rows, |row, texts| {
            row.cells.fill(texts, |cell, text| cell.set_text(text));
        });
        self.note.set_text(&worksheet.note);
    }
}

/// Opens the browser's print dialog. Where printing is forbidden, nothing happens.
pub fn print() {
    _ = window().print();
}
