//! Numbers and durations, as people type them and as each language writes them.

use std::ops::RangeInclusive;

use super::lang::{Lang, Message};
use super::words;
use crate::excerpt::excerpt;

/// Why a text is not a whole number within a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberError {
    pub fault: NumberFault,
    /// The start of the text.
    pub typed: String,
    pub range: RangeInclusive<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberFault {
    Missing,
    NotANumber,
    OutOfRange,
}

impl Message for NumberError {
    fn text(&self, lang: Lang) -> String {
        let (min, max) = (grouped(lang, *self.range.start()), grouped(lang, *self.range.end()));
        match self.fault {
            NumberFault::Missing => words::number_missing(lang, min, max),
            NumberFault::NotANumber => words::not_a_number(lang, &self.typed, min, max),
            NumberFault::OutOfRange => words::out_of_range(lang, &self.typed, min, max),
        }
    }
}

/// Reads a whole number from a field or a link, as it is typed in `lang`.
pub fn whole_number(
    lang: Lang,
    text: &str,
    range: RangeInclusive<u32>,
) -> Result<u32, NumberError> {
    let text = text.trim();
    let error = |fault| NumberError { fault, typed: excerpt(text), range: range.clone() };
    if text.is_empty() {
        return Err(error(NumberFault::Missing));
    }
    let unsigned = text.strip_prefix(['+', '-', '−']).unwrap_or(text);
    let digits = ungrouped(lang, unsigned).ok_or_else(|| error(NumberFault::NotANumber))?;
    let number = digits.parse().ok().filter(|n| range.contains(n) && !text.starts_with(['-', '−']));
    number.ok_or_else(|| error(NumberFault::OutOfRange))
}

/// The digits of `1000`, `1 000` or, in English, `1,000`.
fn ungrouped(lang: Lang, text: &str) -> Option<String> {
    let mut digits = String::new();
    for group in text.split(|c: char| c.is_whitespace() || (c == ',' && lang == Lang::En)) {
        let fits = if digits.is_empty() { !group.is_empty() } else { group.len() == 3 };
        if !fits || !group.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        digits.push_str(group);
    }
    Some(digits)
}

/// `1,000` or `1 000`.
pub fn grouped(lang: Lang, number: u32) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => {
            let mark = lang.pick(',', '\u{202f}');
            format!("{}{mark}{:03}", grouped(lang, number / 1000), number % 1000)
        }
    }
}

/// A share of 1, to the nearest percent. 0 and 100 are kept for what is exactly so.
pub fn percent(share: f64) -> u32 {
    let rounded = (share * 100.0).round() as u32;
    if share > 0.0 && share < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

/// `0:47`, `12:05` or `1:02:05`.
pub fn stopwatch(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_a_number_as_people_type_it() {
        for text in ["1000", " 1 000 ", "1\u{202f}000", "1,000", "+1000", "01000"] {
            assert_eq!(whole_number(Lang::En, text, 1..=1000), Ok(1000), "{text:?}");
        }
    }

    #[test]
    fn names_what_is_wrong_with_a_number() {
        let check = |lang, text, expected: &str| {
            let message = whole_number(lang, text, 1..=1000).unwrap_err().text(lang);
            assert!(message.starts_with(expected), "{message}");
        };
        check(Lang::En, " ", "Enter a whole number from 1 to 1,000.");
        check(Lang::En, "abc", "“abc” is not a whole number.");
        check(Lang::En, "1 5", "“1 5” is not");
        check(Lang::En, "-", "“-” is not");
        check(Lang::Fr, "1,000", "«\u{a0}1,000\u{a0}» n’est pas");
        check(Lang::En, "5,000", "5,000 is out of range: the limits are 1 and 1,000.");
        check(Lang::En, "-3", "-3 is out of range");
        check(Lang::En, "99999999999", "99999999999 is out of range");
    }

    #[test]
    fn writes_numbers_and_durations() {
        assert_eq!(grouped(Lang::Fr, 1_002_003), "1\u{202f}002\u{202f}003");
        assert_eq!([0.0, 0.001, 0.666, 0.999, 1.0, 1.5].map(percent), [0, 1, 67, 99, 100, 150]);
        assert_eq!([47, 725, 3725].map(stopwatch), ["0:47", "12:05", "1:02:05"]);
    }
}
