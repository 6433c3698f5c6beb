//! The menu, with the argument of a part that runs alone and the switch to Python.

use super::Controls;
use crate::page::browser::dom::{Dialog, Element, Field, elements};
use crate::page::lang::Lang;
use crate::page::pancake::model::setup::PartChoice;
use crate::page::pancake::model::{Classroom, Command, MenuCommand};

elements! {
    pub struct Menu {
        opener: Element = "[data-open='#menu']",
        dialog: Dialog = "#menu",
        argument_form: Element = "#argument",
        argument: Field = "#i",
        python: Element = "#python",
    }
}

impl Menu {
    pub fn install(&self, controls: &Controls) {
        controls.on_click(&self.opener, || Command::Menu(MenuCommand::Open));
        controls.on_input(&self.argument, |field| {
            Some(Command::Menu(MenuCommand::TypeArgument(field.value())))
        });
        controls.on(&self.argument_form, "submit", |_, _| {
            Some(Command::Menu(MenuCommand::SubmitArgument))
        });
        let python = self.python.clone();
        controls.on_click(&self.python, move || {
            Command::Menu(MenuCommand::ShowPython(python.is_checked()))
        });
    }

    pub fn render(&self, model: &Classroom, lang: Lang) {
        self.argument_form.set_shown(model.lesson().setup().part != PartChoice::WholeSort);
        self.argument.set_value(model.argument().text());
        self.argument.set_error(model.argument().error(), lang);
        self.python.set_checked(model.shows_python());
    }

    pub fn close(&self) {
        self.dialog.close();
    }
}
