//! Shows the umpire's screen and the spectators' board.

mod alerts;
mod court;
mod dialogs;
mod format;
mod list;
mod menu;
mod names;
mod scoreboard;
mod select;
mod setup;
mod sheet;
mod spectators;
mod umpire;

pub use spectators::SpectatorsView;
pub use umpire::UmpireView;

use crate::page::browser::dom::Element;

/// Parses `markup` under the class that the tennis style sheets are scoped to.
fn root_of(markup: &'static str) -> Element {
    let root = Element::from_markup(markup);
    root.set_attribute("class", "tennis");
    root
}
