//! Reads an order of play: a table of matches, pasted from a spreadsheet or saved as CSV.

mod cells;
mod column;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;

use thiserror::Error;

pub use self::cells::{CellError, MAX_VALUE, read_match};
pub use self::column::Column;
use self::table::{Row, Table};
use super::calendar::DateOrder;
use super::{Date, ScheduledMatch};
use crate::tennis::Player;

/// The most matches in an order of play.
pub const MAX_MATCHES: usize = 1000;

/// Reads the matches of a table whose cells are separated by tabs, semicolons or commas.
///
/// Its header names the columns, in French or in English and in any order. Only the players are
/// required. Where a date's day and month could be swapped, the day comes first.
///
/// ```
/// # use flip_set_mine::tennis::parse_order_of_play;
/// let matches = parse_order_of_play("Heure;Joueur 1;Joueur 2\n9h30;Ann / Amy;Bea et Bo")?;
/// assert_eq!(matches[0].time.map(|time| time.to_string()), Some("09:30".into()));
/// assert_eq!(matches[0].sides[1].players, ["Bea", "Bo"]);
/// # Ok::<(), flip_set_mine::tennis::OrderOfPlayError>(())
/// ```
///
/// # Errors
///
/// The first row that cannot be read, a missing header, or more than 1,000 matches.
pub fn parse_order_of_play(text: &str) -> Result<Vec<ScheduledMatch>, OrderOfPlayError> {
    let OrderOfPlay { matches, refused, .. } = OrderOfPlay::read(text, DateOrder::DayFirst)?;
    match refused.into_iter().next() {
        Some(error) => Err(error),
        None => Ok(matches.into_iter().map(|(_, scheduled)| scheduled).collect()),
    }
}

/// Everything that a table holds, its bad rows included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OrderOfPlay {
    /// Each with the number of its line.
    pub matches: Vec<(usize, ScheduledMatch)>,
    pub refused: Vec<OrderOfPlayError>,
    /// The headers of the columns that were not read.
    pub ignored: Vec<String>,
    /// The columns that it does not have.
    pub absent: Vec<Column>,
}

/// Why a text is not an order of play. It displays the line, the column and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct OrderOfPlayError {
    pub(crate) line: usize,
    pub(crate) cause: Cause,
}

/// A string is a header, as the table spells it.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Cause {
    #[error("no header names the columns “Player 1” and “Player 2”")]
    NoHeader,
    #[error("the header has no column “Player {}”", .0.number())]
    NoPlayersColumn(Player),
    #[error("the columns “{0}” and “{1}” mean the same")]
    TwoColumns(String, String),
    #[error("an order of play holds at most 1,000 matches")]
    TooManyMatches,
    #[error("the row has more cells than the header; quote any cell that holds the separator")]
    TooManyCells,
    #[error("a quote opens and is never closed")]
    UnclosedQuote,
    #[error("{1}")]
    Cell(String, CellError),
}

impl OrderOfPlay {
    /// `usual` is the order of a date's day and month, unless the table's own dates rule it out.
    pub fn read(text: &str, usual: DateOrder) -> Result<Self, OrderOfPlayError> {
        let table = Table::read(text)?;
        let order = date_order(&table, usual);
        let (mut matches, mut refused) = (Vec::new(), Vec::new());
        for row in &table.rows {
            match read_row(&table, row, order) {
                Ok(scheduled) => matches.push((row.line, scheduled)),
                Err(error) => refused.push(error),
            }
        }
        Ok(Self { matches, refused, ignored: table.ignored(), absent: table.absent() })
    }
}

fn read_row(
    table: &Table,
    row: &Row,
    order: DateOrder,
) -> Result<ScheduledMatch, OrderOfPlayError> {
    table.check_shape(row)?;
    read_match(|column| table.cell(row, column), order).map_err(|(column, error)| {
        OrderOfPlayError::at(row.line, Cause::Cell(table.title(column), error))
    })
}

fn date_order(table: &Table, usual: DateOrder) -> DateOrder {
    let is_needed = |order: DateOrder| {
        let mut dates = table.rows.iter().map(|row| table.cell(row, Column::Date));
        dates.any(|date| {
            Date::read(date, order).is_some() && Date::read(date, order.other()).is_none()
        })
    };
    if is_needed(usual.other()) && !is_needed(usual) { usual.other() } else { usual }
}

impl OrderOfPlayError {
    fn at(line: usize, cause: Cause) -> Self {
        Self { line, cause }
    }
}

impl fmt::Display for OrderOfPlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Cell(column, error) => {
                write!(f, "line {}, column “{column}”: {error}", self.line)
            }
            cause => write!(f, "line {}: {cause}", self.line),
        }
    }
}
