//! Says which match a dialog is about.

use crate::page::browser::dom::{Element, elements};
use crate::page::lang::Lang;
use crate::page::tennis::passing::Caption;
use crate::tennis::umpire::Match;

elements! {
    pub struct CaptionLines {
        sides: Vec<Element> = "strong span",
        occasion: Element = ".note",
        standing: Element = ".standing",
    }
}

impl CaptionLines {
    pub fn render(&self, game: &Match, lang: Lang) {
        let caption = Caption::of(game, lang);
        for (element, side) in self.sides.iter().zip(&caption.sides) {
            element.set_text(side);
        }
        self.occasion.set_text(&caption.occasion);
        self.standing.set_text(&caption.standing);
    }
}
