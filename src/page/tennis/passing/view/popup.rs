//! A dialog that opens and closes as its [`Popup`] does.

use std::cell::Cell;

use crate::page::browser::dom::{Dialog, Element};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::model::Model;
use crate::page::tennis::passing::{Popup, words};

pub struct PopupDialog {
    dialog: Dialog,
    openings: Cell<usize>,
}

impl PopupDialog {
    /// Adds the dialog of `markup` to `screen`. It sends `close` when anything but the model closes it.
    pub fn mount<M: Model>(
        markup: &'static str,
        screen: &Element,
        controls: &Controls<M>,
        close: fn() -> M::Command,
    ) -> Self {
        let dialog: Dialog = Element::from_markup(markup).find("dialog");
        _ = screen.raw().append_child(dialog.raw());
        let closed = dialog.clone();
        // The event comes late, and a link may have opened the dialog again by then.
        controls.on(&*dialog, "close", move |_, _| (!closed.is_open()).then(close));
        Self { dialog, openings: Cell::new(0) }
    }

    pub fn root(&self) -> Element {
        Element::clone(&self.dialog)
    }

    /// Fills the dialog with `fill` if it is open, and returns whether it has just opened.
    pub fn render<T>(&self, popup: &Popup<T>, lang: Lang, fill: impl FnOnce(&T)) -> bool {
        let Some(content) = popup.content() else {
            self.dialog.close();
            return false;
        };
        self.dialog.translate(words::LABELS, lang);
        fill(content);
        let is_new = self.openings.replace(popup.openings()) != popup.openings();
        if is_new {
            self.dialog.open();
        }
        is_new
    }
}
