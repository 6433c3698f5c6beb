//! The dialogs that show part of the model. Only the one that is open is rendered.

mod custom;
mod exchange;
mod fields;
mod hand;
mod history;
mod lesson;
mod records;

use custom::CustomDialog;
use exchange::ExchangeDialog;
use hand::HandDialog;
use lesson::LessonDialog;
use records::RecordsDialog;
use strum::IntoEnumIterator;

use super::Controls;
use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::mines::model::Minesweeper;
use crate::page::mines::model::dialogs::{DialogCommand, DialogName, Entry};
use crate::page::model::Env;

elements! {
    pub struct DialogViews {
        custom: CustomDialog = "#m-custom",
        records: RecordsDialog = "#m-records",
        exchange: ExchangeDialog = "#m-exchange",
        lesson: LessonDialog = "#m-lesson",
        hand: HandDialog = "#m-hand",
    }
}

impl DialogViews {
    pub fn mount(root: Element, controls: &Controls) -> Self {
        let views = Self::from(root);
        views.custom.install(controls);
        views.records.install(controls);
        views.exchange.install(controls);
        views.lesson.install(controls);
        views.hand.install(controls);
        views
    }

    pub fn render(&self, model: &Minesweeper, env: &Env) {
        if let Some(name) = self.open_one() {
            self.render_one(name, model, env);
        }
    }

    pub fn open(&self, name: DialogName, model: &Minesweeper, env: &Env) {
        self.render_one(name, model, env);
        self.dialog(name).open();
    }

    pub fn focus(&self, name: DialogName, entry: Entry) {
        match name {
            DialogName::Custom => self.custom.fields().focus(entry),
            DialogName::Lesson => self.lesson.fields().focus(entry),
            DialogName::Records | DialogName::Exchange | DialogName::Hand => {}
        }
    }

    pub fn draw(&self, model: &Minesweeper) {
        match self.open_one() {
            Some(DialogName::Records) => self.records.draw(model),
            Some(DialogName::Lesson) => self.lesson.draw(model),
            _ => {}
        }
    }

    fn open_one(&self) -> Option<DialogName> {
        DialogName::iter().find(|&name| self.dialog(name).is_open())
    }

    fn dialog(&self, name: DialogName) -> &Dialog {
        match name {
            DialogName::Custom => &self.custom.dialog,
            DialogName::Records => &self.records.dialog,
            DialogName::Exchange => &self.exchange.dialog,
            DialogName::Lesson => &self.lesson.dialog,
            DialogName::Hand => &self.hand.dialog,
        }
    }

    fn render_one(&self, name: DialogName, model: &Minesweeper, env: &Env) {
        match name {
            DialogName::Custom => self.custom.render(model.dialogs().custom(), env.lang),
            DialogName::Records => self.records.render(model, env.lang),
            DialogName::Exchange => self.exchange.render(model, env.lang),
            DialogName::Lesson => self.lesson.render(model, env.lang),
            DialogName::Hand => self.hand.render(model, env),
        }
    }
}

/// Makes `button` copy what `field` holds.
fn install_copy(button: &Element, field: &Element, controls: &Controls) {
    let field = field.clone();
    controls.on_click(button, move || DialogCommand::Copy(field.value()).into());
}
