//! The large countdown of a pause, for the umpire and for the spectators.

use crate::page::browser::dom::{Element, elements};
use crate::page::lang::Lang;
use crate::page::tennis::countdown::{Countdown, Stage};

elements! {
    pub struct CountdownPanel {
        root: Element = ":scope",
        caption: Element = "span",
        figures: Element = "b",
    }
}

impl CountdownPanel {
    pub fn render(&self, countdown: Option<Countdown>, lang: Lang) {
        self.root.set_shown(countdown.is_some());
        let Some(countdown) = countdown else { return };
        self.caption.set_text(&countdown.caption(lang));
        self.figures.set_text(&countdown.figures());
        let stage = match countdown.stage() {
            Stage::Time => "time",
            Stage::Overrun => "overrun",
            _ => "running",
        };
        self.root.set_attribute("data-stage", stage);
    }
}
