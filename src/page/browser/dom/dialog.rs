//! Modal dialogs. Opening one usually closes the others.

use std::ops::Deref;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, MouseEvent};

use super::Element;

#[derive(Clone)]
pub struct Dialog(Element);

impl Dialog {
    pub fn open(&self) {
        Self::close_all_in(&self.0.top());
        self.open_above();
    }

    /// For a step within another dialog's form, to which closing this one returns.
    pub fn open_above(&self) {
        _ = self.dialog().show_modal();
    }

    pub fn close(&self) {
        self.dialog().close();
    }

    pub fn is_open(&self) -> bool {
        self.dialog().open()
    }

    /// The dialog that matches `selector`, if `event` is a pointer's and fell on its backdrop.
    pub fn with_backdrop_under(event: &Event, selector: &str) -> Option<Self> {
        let (dialog, pointer) =
            (Element::closest(event, selector)?, event.dyn_ref::<MouseEvent>()?);
        let (x, y) = (f64::from(pointer.client_x()), f64::from(pointer.client_y()));
        let bounds = dialog.raw().get_bounding_client_rect();
        let is_inside = (bounds.left()..=bounds.right()).contains(&x)
            && (bounds.top()..=bounds.bottom()).contains(&y);
        let is_on_backdrop = !is_inside && event.target().as_ref() == Some(dialog.as_ref());
        is_on_backdrop.then_some(Self(dialog))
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
