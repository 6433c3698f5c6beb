//! Reads one match from its cells, be they a row of a table or the fields of a form.

use thiserror::Error;

use super::Column;
use crate::excerpt::excerpt;
use crate::tennis::championship::calendar::DateOrder;
use crate::tennis::championship::text::{key, tidy};
use crate::tennis::championship::{Date, ScheduledMatch, Side, TimeOfDay};
use crate::tennis::umpire::Names;
use crate::tennis::{Format, FormatError, PRESETS, Player};

/// The most points that a match can be worth.
pub const MAX_VALUE: u32 = 99;

/// What is wrong with a cell. A string is the start of its text.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum CellError {
    #[error("“{0}” is not a date such as 14/01/2027 or 2027-01-14")]
    Date(String),
    #[error("“{0}” is not a time such as 9h30, 09:30 or 2:00 PM")]
    Time(String),
    #[error("“{0}” is neither an FFT format from 1 to 7 nor a code: {1}")]
    Format(String, FormatError),
    #[error("“{0}” is not a whole number of points from 0 to {MAX_VALUE}")]
    Value(String),
    #[error("a name has at most {} characters", Names::MAX_LENGTH)]
    TooLong,
    #[error("no player is named")]
    NoPlayer,
    #[error("a side has one player or two")]
    TooManyPlayers,
    #[error("one player cannot meet a pair; join a pair’s names with /")]
    OneAgainstTwo,
}

/// `cell` gives the text of each column, which is empty where there is none.
pub fn read_match<'a>(
    cell: impl Fn(Column) -> &'a str,
    order: DateOrder,
) -> Result<ScheduledMatch, (Column, CellError)> {
    let cells = Cells(&|column| tidy(cell(column)));
    let side = |side| {
        let players = cells.read(Column::Players(side), players)?;
        Ok(Side { team: cells.read(Column::Team(side), name)?, players })
    };
    let sides = [side(Player::One)?, side(Player::Two)?];
    if let Some(pair) = Player::leading(sides.each_ref().map(|side| side.players.len() as u32)) {
        return Err((Column::Players(pair.other()), CellError::OneAgainstTwo));
    }
    Ok(ScheduledMatch {
        date: cells.read_if_given(Column::Date, |text| date(text, order))?,
        time: cells.read_if_given(Column::Time, time)?.flatten(),
        court: cells.read(Column::Court, name)?,
        category: cells.read(Column::Category, name)?,
        event: cells.read(Column::Event, name)?,
        umpire: cells.read(Column::Umpire, name)?,
        format: cells.read_if_given(Column::Format, read_format)?,
        value: cells.read_if_given(Column::Value, value)?.unwrap_or(1),
        sides,
    })
}

struct Cells<'a>(&'a dyn Fn(Column) -> String);

impl Cells<'_> {
    fn read<T>(
        &self,
        column: Column,
        read: impl Fn(&str) -> Result<T, CellError>,
    ) -> Result<T, (Column, CellError)> {
        read(&self.0(column)).map_err(|error| (column, error))
    }

    fn read_if_given<T>(
        &self,
        column: Column,
        read: impl Fn(&str) -> Result<T, CellError>,
    ) -> Result<Option<T>, (Column, CellError)> {
        let is_blank = |text: &str| matches!(text, "" | "-" | "–" | "—");
        self.read(column, |text| (!is_blank(text)).then(|| read(text)).transpose())
    }
}

fn name(text: &str) -> Result<String, CellError> {
    let fits = text.chars().nth(Names::MAX_LENGTH).is_none();
    if fits { Ok(text.to_owned()) } else { Err(CellError::TooLong) }
}

fn players(text: &str) -> Result<Vec<String>, CellError> {
    let mut names = Vec::new();
    for part in text.split(['/', '&', '+']) {
        let words: Vec<_> = part.split_whitespace().collect();
        let is_and = |word: &&str| ["et", "and"].iter().any(|and| word.eq_ignore_ascii_case(and));
        for words in words.split(is_and).filter(|words| !words.is_empty()) {
            names.push(name(&words.join(" "))?);
        }
    }
    match names.len() {
        0 => Err(CellError::NoPlayer),
        1 | 2 => Ok(names),
        _ => Err(CellError::TooManyPlayers),
    }
}

fn date(text: &str, order: DateOrder) -> Result<Date, CellError> {
    let date = Date::read(text, order).or_else(|| Date::read(text, order.other()));
    date.ok_or_else(|| CellError::Date(excerpt(text)))
}

/// A match that follows another on its court has no time.
fn time(text: &str) -> Result<Option<TimeOfDay>, CellError> {
    if matches!(key(text).as_str(), "asuivre" | "followedby" | "tofollow") {
        return Ok(None);
    }
    TimeOfDay::read(text).map(Some).ok_or_else(|| CellError::Time(excerpt(text)))
}

/// Reads a code, or the name or FFT number of a usual format.
fn read_format(text: &str) -> Result<Format, CellError> {
    let lower = text.to_lowercase();
    let bare = ["format", "fft", "n°"].iter().fold(lower, |text, word| text.replace(word, ""));
    let wanted = whole_number(&bare).map_or_else(|| key(text), |number| format!("fft{number}"));
    let preset = PRESETS.iter().find(|(_, name)| !name.is_empty() && key(name) == wanted);
    let code = preset.map_or(text, |(code, _)| code);
    code.parse().map_err(|cause| CellError::Format(excerpt(text), cause))
}

fn value(text: &str) -> Result<u32, CellError> {
    let lower = text.to_lowercase();
    let units = ["points", "point", "pts", "pt"];
    let bare = units.iter().find_map(|unit| lower.strip_suffix(unit)).unwrap_or(&lower);
    let value = whole_number(bare).filter(|&value| value <= MAX_VALUE);
    value.ok_or_else(|| CellError::Value(excerpt(text)))
}

/// A spreadsheet may show 2 as `2.0` or `2,00`. Three zeros could be thousands.
fn whole_number(text: &str) -> Option<u32> {
    let (whole, decimals) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
    whole.parse().ok().filter(|_| matches!(decimals, "" | "0" | "00"))
}
