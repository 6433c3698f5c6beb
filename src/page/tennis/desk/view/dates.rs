//! Dates in words, so that nobody takes a day for a month.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::page::browser::locale;
use crate::page::lang::Lang;
use crate::tennis::championship::{Date, DateOrder};

/// It remembers each spelling, since the browser is slow to give one and a sheet has few dates.
#[derive(Default)]
pub struct Dates(RefCell<HashMap<(Date, &'static str), String>>);

impl Dates {
    pub fn spell(&self, date: Option<Date>, lang: Lang) -> String {
        let Some(date) = date else { return String::new() };
        let spell = || locale::spell_date(lang, &date.to_string());
        self.0.borrow_mut().entry((date, lang.tag())).or_insert_with(spell).clone()
    }

    /// Spells each of a list's dates in turn, unless it repeats the one before.
    pub fn headings(&self, lang: Lang) -> impl FnMut(Option<Date>) -> String {
        let mut last = None;
        move |date| {
            let is_new = std::mem::replace(&mut last, date) != date;
            self.spell(date.filter(|_| is_new), lang)
        }
    }
}

pub fn usual_order() -> DateOrder {
    if locale::writes_month_first() { DateOrder::MonthFirst } else { DateOrder::DayFirst }
}
