//! The field for `i`, which shows while a part runs alone.

use super::Controls;
use crate::page::browser::dom::{Element, Field, elements};
use crate::page::lang::Lang;
use crate::page::pancake::model::argument::ArgumentCommand;
use crate::page::pancake::model::{Classroom, Command};
use crate::pancake::trace::Part;

elements! {
    pub struct ArgumentForm {
        form: Element = ":scope",
        field: Field = "#i",
    }
}

impl ArgumentForm {
    pub fn install(&self, controls: &Controls) {
        controls.on_input(&self.field, |field| {
            Some(Command::Argument(ArgumentCommand::Type(field.value())))
        });
        for kind in ["change", "submit"] {
            controls.on(&self.form, kind, |_, _| Some(Command::Argument(ArgumentCommand::Submit)));
        }
    }

    pub fn render(&self, model: &Classroom, lang: Lang) {
        self.form.set_shown(model.lesson().setup().part() != Part::Sort);
        self.field.set_value(model.argument().text());
        self.field.set_error(model.argument().error(), lang);
    }

    pub fn leave(&self) {
        _ = self.field.raw().blur();
    }
}
