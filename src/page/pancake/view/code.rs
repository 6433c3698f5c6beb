//! The algorithm, in pseudo-code or in Python, with its running lines marked.

use super::listed_in;
use crate::page::browser::dom::{Element, elements};
use crate::page::pancake::model::Classroom;
use crate::page::pancake::model::code::{CodeLine, Listing};
use crate::page::pancake::model::setup::Stride;
use crate::pancake::trace::Part;

elements! {
    pub struct CodeCard {
        card: Element = ":scope",
        listings: Vec<ListingElement> = "[data-listing]",
        lines: Vec<LineElement> = "[data-line]",
    }
}

/// One listing can stand for several calls, as Python's reversal does.
#[derive(Clone)]
struct ListingElement(Element, Vec<Listing>);

#[derive(Clone)]
struct LineElement(Element, CodeLine);

impl CodeCard {
    pub fn render(&self, model: &Classroom) {
        let Some(position) = model.narration().code_position() else { return };
        let setup = model.lesson().setup();
        let shows_calls = setup.part() == Part::Sort && setup.stride() == Stride::Detail;
        self.card.set_flag("data-python", model.shows_python());
        self.card.set_flag("data-riddle", position.keeps_formula_back);
        self.card.set_flag("data-nested", shows_calls);
        for ListingElement(element, listings) in &self.listings {
            element.set_shown(listings.iter().any(|&listing| position.shows(listing)));
        }
        for LineElement(element, line) in &self.lines {
            let current = if position.is_running(*line) { "step" } else { "false" };
            element.set_attribute("aria-current", current);
        }
    }
}

impl From<Element> for ListingElement {
    fn from(element: Element) -> Self {
        let listings = listed_in(&element, "data-listing");
        Self(element, listings)
    }
}

impl From<Element> for LineElement {
    fn from(element: Element) -> Self {
        let line = listed_in(&element, "data-line")[0];
        Self(element, line)
    }
}
