//! A dot and a word that say whether a screen is live.

use crate::page::browser::dom::{Element, elements};
use crate::page::lang::Lang;
use crate::page::tennis::live::connection::{Connection, Status};
use crate::page::tennis::live::words;

elements! {
    pub struct Indicator {
        pub root: Element = ":scope",
        pub word: Element = "span",
    }
}

impl Indicator {
    /// It is hidden where there is no connection.
    pub fn render(&self, connection: Option<&Connection>, lang: Lang) {
        self.root.set_shown(connection.is_some());
        if let Some(connection) = connection {
            self.root.set_flag("data-live", connection.status() == Status::Live);
            self.word.set_text(&connection.status().label(lang));
            self.root.set_attribute("title", &dropped(connection, lang));
        }
    }
}

pub fn dropped(connection: &Connection, lang: Lang) -> String {
    match connection.dropped() {
        0 => String::new(),
        count => words::dropped(lang, count),
    }
}
