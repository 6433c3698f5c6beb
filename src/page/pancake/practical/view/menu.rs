//! The menu: the stack to animate, and the teacher's tools.

use super::Controls;
use crate::page::browser::dom::{Dialog, Element, Field, elements};
use crate::page::browser::window;
use crate::page::lang::Lang;
use crate::page::pancake::practical::model::{Command, Practical, TeacherCommand};

elements! {
    pub struct Menu {
        dialog: Dialog = "#menu",
        form: Element = "#menu form",
        stack: Field = "#stack",
        shuffle: Element = "#shuffle",
        for_teacher: Vec<Element> = "[data-teacher]",
        print: Vec<Element> = "[data-print]",
        solution: Element = "#solution",
        class_table: Element = "#class-table",
    }
}

impl Menu {
    pub fn install(&self, controls: &Controls) {
        controls.on_input(&self.stack, |field| Some(Command::TypeStack(field.value())));
        controls.on_click(&self.shuffle, || Command::ShuffleStack);
        controls.on(&self.form, "submit", |_, _| Some(Command::Animate));
        controls.on_click(&self.solution, || Command::Teacher(TeacherCommand::ShowSolution));
        for button in &self.print {
            // The style sheet prints the statement in place of the screen, so nothing has to change.
            controls.on(button, "click", |_, _| {
                _ = window().print();
                None
            });
        }
    }

    pub fn open_at_stack(&self) {
        self.dialog.open();
        self.stack.focus();
    }

    pub fn render(&self, model: &Practical, lang: Lang) {
        self.stack.set_value(model.stack().text());
        self.stack.set_error(model.stack().error(), lang);
        for tool in &self.for_teacher {
            tool.set_shown(!model.is_for_pupil());
        }
        let has_class = !model.bench().class().papers().is_empty();
        self.class_table.set_shown(has_class && !model.is_for_pupil());
    }
}
