//! The dates and times of an order of play, which belong to no time zone.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::text::key;

/// A day of the calendar. It displays as `2027-01-14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date {
    pub(crate) year: u32,
    pub(crate) month: u32,
    pub(crate) day: u32,
}

/// A time to the minute. It displays as `09:30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TimeOfDay {
    pub(crate) hour: u32,
    pub(crate) minute: u32,
}

/// How to read `01/02/2027`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// Each month in English and in French, as [`key`] spells it.
const MONTHS: [[&str; 2]; 12] = [
    ["january", "janvier"],
    ["february", "fevrier"],
    ["march", "mars"],
    ["april", "avril"],
    ["may", "mai"],
    ["june", "juin"],
    ["july", "juillet"],
    ["august", "aout"],
    ["september", "septembre"],
    ["october", "octobre"],
    ["november", "novembre"],
    ["december", "decembre"],
];

impl Date {
    pub(crate) fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => return None,
        };
        let exists = (1900..=2999).contains(&year) && (1..=days).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// Reads `2027-01-14`, `14/01/27` or `jeudi 14 janvier 2027`. `order` applies only where the
    /// day and the month are both numbers, and come before the year.
    pub(crate) fn read(text: &str, order: DateOrder) -> Option<Self> {
        let (numbers, words) = numbers_and_words(text)?;
        let full = |year| if year < 100 { 2000 + year } else { year };
        // Some programs write a date as its midnight.
        let (date, time) = numbers.split_at(numbers.len().min(3));
        match (date, order) {
            _ if time.iter().any(|&number| number > 0) => None,
            (&[day, year], _) => {
                // In « mar. 12 janv. », the first word is Tuesday and not March.
                let month = words.iter().rev().find_map(|word| month_named(word))?;
                Self::new(full(year), month, day)
            }
            (&[year, month, day], _) if year >= 100 => Self::new(year, month, day),
            (&[day, month, year], DateOrder::DayFirst)
            | (&[month, day, year], DateOrder::MonthFirst) => Self::new(full(year), month, day),
            _ => None,
        }
    }
}

impl DateOrder {
    pub fn other(self) -> Self {
        match self {
            Self::DayFirst => Self::MonthFirst,
            Self::MonthFirst => Self::DayFirst,
        }
    }
}

impl TimeOfDay {
    /// Reads `9h30`, `9 h`, `09:30`, `09:30:00`, `9.30` or `2:00 PM`.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let text: String = text.to_lowercase().split_whitespace().collect();
        let (clock, suffix) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
        let (hour, minute) = match *clock.split([':', 'h', '.']).collect::<Vec<_>>() {
            [hour] => (hour, "00"),
            // A spreadsheet's own number for a time is a fraction of a day.
            ["0", _] if clock.contains('.') => return None,
            [hour, minute] => (hour, minute),
            [hour, minute, seconds] if digits(seconds)? < 60 => (hour, minute),
            _ => return None,
        };
        let hour = match (digits(hour)?, key(suffix).as_str()) {
            (hour @ 1..=12, "am") => hour % 12,
            (hour @ 1..=12, "pm") => hour % 12 + 12,
            (hour @ 0..24, "" | "h" | "heure" | "heures") => hour,
            (hour @ 0..24, "min") if clock.contains('h') => hour,
            _ => return None,
        };
        let minute = digits(minute).filter(|&number| number < 60 && minute.len() == 2)?;
        Some(Self { hour, minute })
    }
}

fn digits(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

fn numbers_and_words(text: &str) -> Option<(Vec<u32>, Vec<String>)> {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty());
    Some((numbers.map(digits).collect::<Option<_>>()?, words.map(key).collect()))
}

/// The number of the only month whose name starts with `word`.
fn month_named(word: &str) -> Option<u32> {
    let mut months = (1..)
        .zip(MONTHS)
        .filter(|(_, names)| word.len() >= 3 && names.iter().any(|name| name.starts_with(word)));
    let (number, _) = months.next()?;
    months.next().is_none().then_some(number)
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.hour, self.minute)
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl From<TimeOfDay> for String {
    fn from(time: TimeOfDay) -> Self {
        time.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text, DateOrder::DayFirst).ok_or("not a date")
    }
}

impl TryFrom<String> for TimeOfDay {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::read(&text).ok_or("not a time of day")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_reads_however_it_is_written() {
        let read = |text| Date::read(text, DateOrder::DayFirst).map(String::from);
        for text in [
            "12/01/2027",
            "12.1.27",
            "2027-01-12",
            "2027/01/12",
            "2027-01-12 00:00:00",
            "mar. 12/01/2027",
            "mar. 12 janv. 2027",
            "Tuesday, January 12th, 2027",
            "12-Jan-27",
        ] {
            assert_eq!(read(text).as_deref(), Some("2027-01-12"), "{text}");
        }
        assert_eq!(read("29 février 2028").as_deref(), Some("2028-02-29"));
        for text in ["29/02/2027", "12/01", "jeudi", "46399", "12 jui 2027", "12/01/2027 9:30"] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn a_time_reads_however_it_is_written() {
        let read = |text| TimeOfDay::read(text).map(String::from);
        for (texts, time) in [
            (&["9h30", "9 H 30", "09:30", "09:30:00", "9.30", "9:30 a.m."][..], "09:30"),
            (&["14 h", "14", "2:00\u{202f}PM", "2pm", "2:00:00 PM", "14 heures"], "14:00"),
            (&["12:15 AM", "0h15"], "00:15"),
            (&["12:15 PM", "12h15min"], "12:15"),
        ] {
            for text in texts {
                assert_eq!(read(text).as_deref(), Some(time), "{text}");
            }
        }
        for text in ["25:00", "9:60", "9.5", "0.40", "930", "14:00 PM", "9h-10h", "+9", "noon"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
