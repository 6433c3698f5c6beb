//! The dialog in which a stack is typed or picked, and previewed.

use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::pile::Pile;
use super::{Controls, listed_in};
use crate::page::browser::canvas::Canvas;
use crate::page::browser::dom::{Dialog, Element, Field, elements};
use crate::page::browser::keyboard;
use crate::page::lang::Lang;
use crate::page::pancake::model::Command;
use crate::page::pancake::model::chooser::{Chooser, ChooserCommand, ChooserEffect};
use crate::page::pancake::model::layout::Layout;
use crate::page::pancake::words;

elements! {
    pub struct ChooserDialog {
        opener: Element = "#choose",
        dialog: Dialog = "#chooser",
        form: Element = "#chooser form",
        sizes: Field = "#sizes",
        sizes_count: Element = "#sizes-count",
        count: Field = "#count",
        presets: Vec<Element> = "[data-preset]",
        preview: Canvas = "#preview",
    }
}

impl ChooserDialog {
    pub fn install(&self, controls: &Controls) {
        controls.on_click(&self.opener, || Command::OpenChooser);
        controls.on_input(&self.sizes, |field| {
            Some(Command::Chooser(ChooserCommand::TypeSizes(field.value())))
        });
        controls.on_input(&self.count, |field| {
            Some(Command::Chooser(ChooserCommand::TypeCount(field.value())))
        });
        for button in &self.presets {
            let preset = listed_in(button, "data-preset")[0];
            controls.on_click(button, move || Command::Chooser(ChooserCommand::Pick(preset)));
        }
        controls.on(&self.form, "submit", |_, _| Some(Command::Chooser(ChooserCommand::Submit)));
        // The field is a text area so that a pasted column keeps its lines, but Enter still submits.
        controls.on(&*self.sizes, "keydown", |_, event| {
            keyboard::key(event).filter(|key| key.name == "Enter" && !key.shift)?;
            event.prevent_default();
            Some(Command::Chooser(ChooserCommand::Submit))
        });
    }

    pub fn render(&self, chooser: &Chooser, lang: Lang) {
        self.sizes.set_value(chooser.sizes());
        self.sizes.set_error(chooser.stack().err(), lang);
        let pancakes = chooser.stack().map(|stack| words::pancakes(lang, stack.len()));
        self.sizes_count.set_text(&pancakes.unwrap_or_default());
        self.count.set_value(chooser.count());
        self.count.set_error(chooser.count_error(), lang);
    }

    pub fn perform(&self, effect: ChooserEffect) {
        match effect {
            ChooserEffect::Open => {
                self.dialog.open();
                self.sizes.focus();
                self.sizes.raw().unchecked_ref::<HtmlTextAreaElement>().select();
            }
            ChooserEffect::Close => self.dialog.close(),
            ChooserEffect::FocusSizes => self.sizes.focus(),
            ChooserEffect::FocusCount => self.count.focus(),
        }
    }

    pub fn draw_preview(&self, chooser: &Chooser) {
        if let Some(pen) = self.preview.clear()
            && let Some(scene) = chooser.preview()
        {
            Pile::new(&pen, &Layout::bare(pen.area, scene.stack.len()), &scene, 0.0).draw();
        }
    }
}
