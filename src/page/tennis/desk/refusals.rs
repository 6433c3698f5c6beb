//! Why an order of play or a backup is refused, in words.

use super::words;
use crate::page::figures::grouped;
use crate::page::lang::{Lang, Message};
use crate::page::tennis::words::name_too_long;
use crate::tennis::championship::order_of_play::{
    Cause, CellError, MAX_MATCHES, MAX_VALUE, OrderOfPlayError,
};
use crate::tennis::championship::record::DayRecordError;
use crate::tennis::umpire::Names;

pub fn day_is_full(lang: Lang) -> String {
    words::day_is_full(lang, grouped(lang, MAX_MATCHES as u32))
}

impl Message for OrderOfPlayError {
    fn text(&self, lang: Lang) -> String {
        let cause = match &self.cause {
            Cause::NoHeader => return words::no_header(lang),
            Cause::Cell(column, error) => {
                return words::in_cell(lang, self.line, column, error.text(lang));
            }
            Cause::NoPlayersColumn(side) => words::no_players_column(lang, side.number()),
            Cause::TwoColumns(first, second) => words::two_columns(lang, first, second),
            Cause::TooManyMatches => day_is_full(lang),
            Cause::TooManyCells => words::too_many_cells(lang),
            Cause::UnclosedQuote => words::unclosed_quote(lang),
        };
        words::on_line(lang, self.line, cause)
    }
}

impl Message for CellError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Date(text) => words::bad_date(lang, text),
            Self::Time(text) => words::bad_time(lang, text),
            Self::Format(text, cause) => words::bad_format(lang, text, cause.text(lang)),
            Self::Value(text) => words::bad_value(lang, text, MAX_VALUE),
            Self::TooLong => name_too_long(lang, Names::MAX_LENGTH),
            Self::NoPlayer => words::no_player(lang),
            Self::TooManyPlayers => words::too_many_players(lang),
            Self::OneAgainstTwo => words::one_against_two(lang),
        }
    }
}

impl Message for DayRecordError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Foreign => words::not_a_day(lang),
            Self::Newer => words::newer_day(lang),
            Self::Damaged => words::damaged_day(lang),
            Self::BadChange(number) => words::bad_change(lang, number),
        }
    }
}
