//! The menu leaves out whatever the toolbars offer, which depends on the screen's size and on the game.

use super::Controls;
use crate::page::browser::dom::{Dialog, Element, elements};

elements! {
    pub struct Menu {
        dialog: Dialog = "#m-menu",
        opener: Element = "[data-open='#m-menu']",
        items: Vec<Element> = "#m-menu [data-do]",
        in_toolbars: Vec<Element> = ":is(.m-bar, .m-foot) [data-do]",
    }
}

impl Menu {
    pub fn install(&self, controls: &Controls) {
        let menu = self.clone();
        controls.on(&self.opener, "click", move |_, _| {
            menu.mark_repeats();
            None
        });
    }

    /// Measuring costs a layout, so it waits for the menu to be open.
    pub fn render(&self) {
        if self.dialog.is_open() {
            self.mark_repeats();
        }
    }

    fn mark_repeats(&self) {
        let in_view = self.in_toolbars.iter().filter(|button| button.raw().offset_width() > 0);
        let offered: Vec<_> = in_view.map(|button| button.attribute("data-do")).collect();
        for item in &self.items {
            item.set_flag("data-repeat", offered.contains(&item.attribute("data-do")));
        }
    }
}
