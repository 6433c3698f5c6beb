//! Dates and times of day.

use crate::page::lang::Lang;

/// A moment in the device's time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    pub year: u32,
    pub month: u32,
    pub day: u32,
    pub hour: u32,
    pub minute: u32,
}

impl LocalTime {
    /// In English, the one order that every country reads alike.
    pub fn date(self, lang: Lang) -> String {
        let Self { year, month, day, .. } = self;
        lang.pick(format!("{year}-{month:02}-{day:02}"), format!("{day:02}/{month:02}/{year}"))
    }

    pub fn time(self) -> String {
        format!("{:02}:{:02}", self.hour, self.minute)
    }
}
