//! The menu, with the switch to Python and the warning of a long worksheet.

use super::Controls;
use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::lang::Lang;
use crate::page::pancake::model::worksheet::length_warning;
use crate::page::pancake::model::{Classroom, Command, MenuCommand};

elements! {
    pub struct Menu {
        opener: Element = "[data-open='#menu']",
        dialog: Dialog = "#menu",
        paper_warning: Element = "#paper",
        python: Element = "#python",
        practical: Element = "#practical",
    }
}

impl Menu {
    pub fn install(&self, controls: &Controls) {
        controls.on_click(&self.opener, || Command::Menu(MenuCommand::Open));
        let python = self.python.clone();
        controls.on_click(&self.python, move || {
            Command::Menu(MenuCommand::ShowPython(python.is_checked()))
        });
    }

    pub fn render(&self, model: &Classroom, lang: Lang) {
        let warning = length_warning(lang, &model.lesson().setup().stack);
        self.paper_warning.set_text(&warning.unwrap_or_default());
        self.python.set_checked(model.shows_python());
        self.practical.set_attribute("href", &model.practical_link());
    }

    pub fn close(&self) {
        self.dialog.close();
    }
}
