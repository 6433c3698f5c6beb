//! The typed numbers that make a level, each with its error.

use std::collections::HashMap;

use crate::mines::{Chance, Mines, Size};
use crate::page::figures::NumberError;
use crate::page::lang::Lang;
use crate::page::mines::model::numbers;

/// A field of a form, in the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Entry {
    Rows,
    Cols,
    Mines,
    Chance,
}

pub struct Form {
    texts: HashMap<Entry, String>,
    errors: HashMap<Entry, NumberError>,
}

impl Form {
    pub fn new<const N: usize>(numbers: [(Entry, usize); N]) -> Self {
        let texts = numbers.into_iter().map(|(entry, number)| (entry, number.to_string()));
        Self { texts: texts.collect(), errors: HashMap::new() }
    }

    pub fn text(&self, entry: Entry) -> &str {
        self.texts.get(&entry).map_or("", String::as_str)
    }

    pub fn error(&self, entry: Entry) -> Option<&NumberError> {
        self.errors.get(&entry)
    }

    pub(super) fn first_mistake(&self) -> Option<Entry> {
        self.errors.keys().min().copied()
    }

    pub fn edit(&mut self, entry: Entry, text: String) {
        self.texts.insert(entry, text);
        self.errors.remove(&entry);
        // The limit on the mines depends on the size.
        if matches!(entry, Entry::Rows | Entry::Cols) {
            self.errors.remove(&Entry::Mines);
        }
    }

    pub(super) fn clear_errors(&mut self) {
        self.errors.clear();
    }

    pub fn read_size(&mut self, most: usize, lang: Lang) -> Option<Size> {
        let rows = self.read(Entry::Rows, |text| numbers::side(lang, text, most));
        let cols = self.read(Entry::Cols, |text| numbers::side(lang, text, most));
        Size::new(rows?, cols?).ok()
    }

    pub(super) fn read_count(&mut self, size: Size, lang: Lang) -> Option<Mines> {
        self.read(Entry::Mines, |text| numbers::count(lang, text, size))
    }

    pub(super) fn read_chance(&mut self, lang: Lang) -> Option<Chance> {
        self.read(Entry::Chance, |text| numbers::chance(lang, text))
    }

    fn read<T>(
        &mut self,
        entry: Entry,
        parse: impl FnOnce(&str) -> Result<T, NumberError>,
    ) -> Option<T> {
        match parse(self.text(entry)) {
            Ok(value) => Some(value),
            Err(error) => {
                self.errors.insert(entry, error);
                None
            }
        }
    }
}
