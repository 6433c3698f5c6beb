//! Reads and writes the HTML under one element. Text only ever enters as text nodes.
//!
//! Methods take a CSS selector; the empty one is the view's own element. A selector that matches
//! nothing is a mistake in the code, and panics.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlDialogElement, HtmlElement, HtmlTemplateElement, NodeList};

use super::document;
use crate::page::lang::{Label, Lang};

#[derive(Clone)]
pub struct View(HtmlElement);

/// The nearest element at or above the target of `event` that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<View> {
    let target: Element = event.target()?.dyn_into().ok()?;
    Some(View(target.closest(selector).ok()??.unchecked_into()))
}

/// Finding elements.
impl View {
    /// The whole document; `None` in Node or in a worker.
    pub fn of_page() -> Option<Self> {
        Some(Self(web_sys::window()?.document()?.document_element()?.unchecked_into()))
    }

    /// Parses a screen's own markup, never a user's text.
    pub fn from_markup(markup: &'static str) -> Self {
        let root = document().create_element("div").unwrap_throw();
        root.set_inner_html(markup);
        Self(root.unchecked_into())
    }

    pub fn element(&self) -> &HtmlElement {
        &self.0
    }

    pub fn find(&self, selector: &str) -> Option<Self> {
        if selector.is_empty() {
            return Some(self.clone());
        }
        Some(Self(self.0.query_selector(selector).ok()??.unchecked_into()))
    }

    pub fn part(&self, selector: &str) -> Self {
        self.find(selector).unwrap_or_else(|| panic!("the page has lost its {selector}"))
    }

    pub fn get(&self, selector: &str) -> HtmlElement {
        self.part(selector).0
    }

    pub fn all(&self, selector: &str) -> Vec<Self> {
        views(self.0.query_selector_all(selector))
    }

    /// An attribute of the view's own element.
    pub fn data(&self, attribute: &str) -> Option<String> {
        self.0.get_attribute(attribute)
    }
}

/// Showing state. What is already right is left alone, or screen readers would repeat it.
impl View {
    pub fn text(&self, selector: &str, text: &str) {
        let element = self.get(selector);
        if element.text_content().as_deref() != Some(text) {
            element.set_text_content(Some(text));
        }
    }

    pub fn attribute(&self, selector: &str, name: &str, value: &str) {
        let element = self.get(selector);
        if element.get_attribute(name).as_deref() != Some(value) {
            _ = element.set_attribute(name, value);
        }
    }

    /// Adds or removes an attribute that has no value.
    pub fn toggle(&self, selector: &str, name: &str, on: bool) {
        _ = self.get(selector).toggle_attribute_with_force(name, on);
    }

    pub fn reveal(&self, selector: &str, shown: bool) {
        self.toggle(selector, "hidden", !shown);
    }

    pub fn enable(&self, selector: &str, enabled: bool) {
        self.toggle(selector, "disabled", !enabled);
    }

    pub fn focus(&self, selector: &str) {
        _ = self.get(selector).focus();
    }

    /// Gives `list` exactly `count` copies of the `<template>` at `template`, and returns them to
    /// be filled. Rows that are already there are reused, so they keep the focus.
    pub fn rows(&self, list: &str, template: &str, count: usize) -> Vec<Self> {
        let (list, template) = (self.part(list), self.get(template));
        let model = template.unchecked_into::<HtmlTemplateElement>().content();
        let present = list.all(":scope > *");
        present.iter().skip(count).for_each(|row| row.0.remove());
        for _ in present.len()..count {
            _ = model.clone_node_with_deep(true).and_then(|row| list.0.append_child(&row));
        }
        list.all(":scope > *")
    }

    /// Writes the labels that the markup names, in its templates too.
    pub fn translate(&self, labels: &[Label], lang: Lang) {
        const NAMED: &str = "[data-word], [data-label], [data-hint]";
        let mut named = self.all(NAMED);
        for template in self.all("template") {
            let content = template.0.unchecked_into::<HtmlTemplateElement>().content();
            named.extend(views(content.query_selector_all(NAMED)));
        }
        for view in named {
            let label = |attribute| lang.label(labels, &view.data(attribute)?);
            if let Some(text) = label("data-word") {
                view.text("", &text);
            }
            if let Some(text) = label("data-hint") {
                view.attribute("", "placeholder", &text);
            }
            if let Some(text) = label("data-label") {
                view.attribute("", "aria-label", &text);
                if view.0.matches("a, button") == Ok(true) {
                    view.attribute("", "title", &text);
                }
            }
        }
    }
}

/// Forms.
impl View {
    /// Of an input, a text area or a select.
    pub fn value(&self, selector: &str) -> String {
        self.property(selector, "value").as_string().unwrap_or_default()
    }

    pub fn set_value(&self, selector: &str, value: &str) {
        _ = Reflect::set(&self.get(selector), &"value".into(), &value.into());
    }

    pub fn is_checked(&self, selector: &str) -> bool {
        self.property(selector, "checked").is_truthy()
    }

    pub fn check(&self, selector: &str, checked: bool) {
        _ = Reflect::set(&self.get(selector), &"checked".into(), &checked.into());
    }

    /// The value of the checked radio button of that name.
    pub fn choice(&self, name: &str) -> String {
        self.find(&format!("[name={name}]:checked"))
            .map(|radio| radio.value(""))
            .unwrap_or_default()
    }

    /// Checks the radio button of that name and value, and no other.
    pub fn choose(&self, name: &str, value: &str) {
        for radio in self.all(&format!("[name={name}]")) {
            radio.check("", radio.value("") == value);
        }
    }

    /// Shows the message of `result` beside `field`, in the element that its `aria-describedby`
    /// names first, or clears it.
    pub fn validate<T>(&self, field: &str, result: Result<T, String>) -> Option<T> {
        self.complain(field, result.as_ref().err().map_or("", String::as_str));
        result.ok()
    }

    /// [`View::validate`] with the message alone; an empty one means that all is well.
    pub fn complain(&self, field: &str, message: &str) {
        self.attribute(field, "aria-invalid", if message.is_empty() { "false" } else { "true" });
        let ids = self.part(field).data("aria-describedby").unwrap_or_default();
        self.text(&format!("#{}", ids.split(' ').next().unwrap_or_default()), message);
    }

    fn property(&self, selector: &str, name: &str) -> JsValue {
        Reflect::get(&self.get(selector), &name.into()).unwrap_or_default()
    }
}

/// Dialogs: one at a time.
impl View {
    pub fn open(&self, dialog: &str) {
        self.close_dialogs();
        _ = self.get(dialog).unchecked_into::<HtmlDialogElement>().show_modal();
    }

    pub fn close_dialogs(&self) {
        self.all("dialog[open]").iter().for_each(Self::close_dialog);
    }

    /// Closes the dialog that this view is.
    pub fn close_dialog(&self) {
        self.0.unchecked_ref::<HtmlDialogElement>().close();
    }
}

fn views(list: Result<NodeList, JsValue>) -> Vec<View> {
    let Ok(list) = list else { return Vec::new() };
    (0..list.length()).filter_map(|k| list.get(k)).map(|node| View(node.unchecked_into())).collect()
}
