//! Modal dialogs, of which one is open at a time.

use std::ops::Deref;

use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::Element;

#[derive(Clone)]
pub struct Dialog(Element);

impl Dialog {
    pub fn open(&self) {
        Self::close_all_in(&self.0.top());
        _ = self.dialog().show_modal();
    }

    pub fn close(&self) {
        self.dialog().close();
    }

    pub fn is_open(&self) -> bool {
        self.dialog().open()
    }

    pub fn is_any_open_in(root: &Element) -> bool {
        root.first("dialog[open]").is_some()
    }

    pub fn close_all_in(root: &Element) {
        root.find::<Vec<Self>>("dialog[open]").iter().for_each(Self::close);
    }

    fn dialog(&self) -> &HtmlDialogElement {
        self.0.raw().unchecked_ref()
    }
}

impl From<Element> for Dialog {
    fn from(element: Element) -> Self {
        Self(element)
    }
}

impl Deref for Dialog {
    type Target = Element;

    fn deref(&self) -> &Element {
        &self.0
    }
}
