//! Shows the umpire's screen and the spectators' board.

mod alerts;
mod countdown;
mod court;
mod dialogs;
mod format;
mod list;
mod menu;
mod names;
mod rules;
mod scoreboard;
mod scorecard;
mod select;
mod setup;
mod spectators;
mod umpire;

pub use format::{FormatDialog, format_options};
pub use rules::RulesInputs;
pub use select::set_options;
pub use spectators::SpectatorsView;
pub use umpire::UmpireView;

use crate::page::browser::dom::Element;

/// Parses `markup` under the class that the tennis style sheets are scoped to.
pub(super) fn root_of(markup: &'static str) -> Element {
    let root = Element::from_markup(markup);
    root.fill_slots("[data-rule-fields]", include_str!("../rule_fields.html"));
    root.set_attribute("class", "tennis");
    root
}
