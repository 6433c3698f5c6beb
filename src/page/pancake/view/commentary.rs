//! What the class reads beside the stack, and what a screen reader is told.

use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::lang::{Lang, Message};
use crate::page::pancake::model::Classroom;
use crate::page::pancake::model::narration::Counter;
use crate::page::pancake::model::setup::joined;
use crate::page::pancake::words;

/// The sizes of type that the style sheet has for the sentence, the largest first.
const TYPE_SIZES: [&str; 6] = ["xl", "l", "m", "s", "xs", "xxs"];

elements! {
    pub struct Commentary {
        status: Element = "#status",
        room: Element = "#narration",
        /// The style sheet stresses every second phrase.
        sentence: Rows<Element> = ("#sentence", "#phrase"),
        counters: Vec<CounterElements> = "#counters p",
    }

    pub struct CounterElements {
        figure: Element = "b",
        caption: Element = "span",
    }
}

impl CounterElements {
    pub fn show(&self, counter: &Counter) {
        self.figure.set_text(&counter.figure);
        self.caption.set_text(&counter.caption);
    }
}

impl Commentary {
    pub fn render(&self, model: &Classroom, lang: Lang) {
        let narration = model.narration();
        let counters = narration.counters(lang).into_iter().flatten();
        for (elements, counter) in self.counters.iter().zip(counters) {
            elements.show(&counter);
        }
        self.render_status(model, lang);
        self.render_sentence(&narration.text(lang));
    }

    fn render_status(&self, model: &Classroom, lang: Lang) {
        // A screen reader could not keep up with the playback.
        let live = if model.playback().is_running() { "off" } else { "polite" };
        self.status.set_attribute("aria-live", live);
        let stack = words::stack_is(lang, joined(&model.lesson().stack(), ", "));
        self.status.set_text(&(model.status().text(lang).replace('*', "") + &stack));
    }

    /// Writes `text` as large as its card allows.
    fn render_sentence(&self, text: &str) {
        self.sentence.fill(text.split('*').collect::<Vec<_>>(), Element::set_text);
        let (sentence, room) = (self.sentence.raw(), self.room.raw());
        for size in TYPE_SIZES {
            self.sentence.set_attribute("data-size", size);
            if sentence.offset_height() <= room.offset_height()
                && sentence.scroll_width() <= room.offset_width()
            {
                break;
            }
        }
    }
}
