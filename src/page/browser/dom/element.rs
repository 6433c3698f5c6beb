//! Any element. Setters leave alone what is already right, or screen readers would repeat it.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement, HtmlTemplateElement, NodeList};

use super::Find;
use crate::page::browser::document;
use crate::page::lang::{Label, Lang, Message};

#[derive(Clone, PartialEq)]
pub struct Element(HtmlElement);

/// Finding elements.
impl Element {
    /// The whole document, which Node and workers do not have.
    pub fn page() -> Option<Self> {
        Some(Self::wrap(web_sys::window()?.document()?.document_element()?))
    }

    /// Parses a screen's own markup, never a user's text.
    pub fn from_markup(markup: &'static str) -> Self {
        let root = document().create_element("div").unwrap_throw();
        root.set_inner_html(markup);
        Self::wrap(root)
    }

    /// Puts `markup`, which several forms share, in the place of each match of `selector`.
    pub fn fill_slots(&self, selector: &'static str, markup: &'static str) {
        for slot in self.find::<Vec<Self>>(selector) {
            slot.raw().set_outer_html(markup);
        }
    }

    /// The nearest element at or above the target of `event` that matches `selector`.
    pub fn closest(event: &Event, selector: &str) -> Option<Self> {
        let target: web_sys::Element = event.target()?.dyn_into().ok()?;
        target.closest(selector).ok()?.map(Self::wrap)
    }

    /// Looks under this element. A selector that matches nothing is a mistake in the code, and panics.
    pub fn find<T: Find>(&self, selector: T::Selector) -> T {
        T::find(self, selector)
    }

    pub fn first(&self, selector: &str) -> Option<Self> {
        self.0.query_selector(selector).ok()?.map(Self::wrap)
    }

    /// Whether `event` happened at or under this element.
    pub fn holds(&self, event: &Event) -> bool {
        self.0.contains(event.target().as_ref().and_then(JsCast::dyn_ref))
    }

    /// For what this type has no method for.
    pub fn raw(&self) -> &HtmlElement {
        &self.0
    }

    pub fn wrap(node: impl JsCast) -> Self {
        Self(node.unchecked_into())
    }

    pub(super) fn all(&self, selector: &str) -> impl Iterator<Item = Self> + use<> {
        listed(self.0.query_selector_all(selector))
    }

    /// The top of this element's tree, which is not in the document while a screen is mounted.
    pub(super) fn top(&self) -> Self {
        Self::wrap(self.0.get_root_node())
    }
}

/// Showing state.
impl Element {
    pub fn text(&self) -> String {
        self.0.text_content().unwrap_or_default()
    }

    pub fn set_text(&self, text: &str) {
        if self.text() != text {
            self.0.set_text_content(Some(text));
        }
    }

    /// Words `message`, or leaves the element empty.
    pub fn set_message(&self, message: Option<&impl Message>, lang: Lang) {
        self.set_text(&message.map(|message| message.text(lang)).unwrap_or_default());
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        self.0.get_attribute(name)
    }

    pub fn set_attribute(&self, name: &str, value: &str) {
        if self.attribute(name).as_deref() != Some(value) {
            _ = self.0.set_attribute(name, value);
        }
    }

    /// Adds or removes an attribute that has no value.
    pub fn set_flag(&self, name: &str, on: bool) {
        _ = self.0.toggle_attribute_with_force(name, on);
    }

    pub fn set_shown(&self, shown: bool) {
        self.set_flag("hidden", !shown);
    }

    pub fn set_enabled(&self, enabled: bool) {
        self.set_flag("disabled", !enabled);
    }

    pub fn set_pressed(&self, pressed: bool) {
        self.set_attribute("aria-pressed", &pressed.to_string());
    }

    pub fn focus(&self) {
        _ = self.0.focus();
    }

    /// Scrolls no further than it takes.
    pub fn scroll_into_view(&self) {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        self.raw().scroll_into_view_with_scroll_into_view_options(&options);
    }

    pub fn has_focus(&self) -> bool {
        document().active_element().as_ref() == Some(&self.0)
    }

    /// Writes the labels that the markup names, in its templates too.
    pub fn translate(&self, labels: &[Label], lang: Lang) {
        const NAMED: &str = "[data-word], [data-label], [data-hint]";
        let in_templates = self.all("template").flat_map(|template| {
            let content = template.0.unchecked_into::<HtmlTemplateElement>().content();
            listed(content.query_selector_all(NAMED))
        });
        for element in self.all(NAMED).chain(in_templates) {
            let label = |attribute| lang.label(labels, &element.attribute(attribute)?);
            if let Some(text) = label("data-word") {
                element.set_text(&text);
            }
            if let Some(text) = label("data-hint") {
                element.set_attribute("placeholder", &text);
            }
            if let Some(text) = label("data-label") {
                element.set_attribute("aria-label", &text);
                if element.0.matches("a, button") == Ok(true) {
                    element.set_attribute("title", &text);
                }
            }
        }
    }
}

/// Inputs, text areas, selects and buttons, which share these properties but no interface.
impl Element {
    pub fn value(&self) -> String {
        self.property("value").as_string().unwrap_or_default()
    }

    pub fn set_value(&self, value: &str) {
        // Writing the same text again would move the caret.
        if self.value() != value {
            _ = Reflect::set(&self.0, &"value".into(), &value.into());
        }
    }

    pub fn is_checked(&self) -> bool {
        self.property("checked").is_truthy()
    }

    pub fn set_checked(&self, checked: bool) {
        _ = Reflect::set(&self.0, &"checked".into(), &checked.into());
    }

    fn property(&self, name: &str) -> JsValue {
        Reflect::get(&self.0, &name.into()).unwrap_or_default()
    }
}

impl AsRef<EventTarget> for Element {
    fn as_ref(&self) -> &EventTarget {
        &self.0
    }
}

fn listed(list: Result<NodeList, JsValue>) -> impl Iterator<Item = Element> {
    let nodes = list.into_iter().flat_map(|list| (0..).map_while(move |index| list.get(index)));
    nodes.map(Element::wrap)
}
