//! Why something that was typed, tapped or imported is refused, in words.

use super::words;
use crate::page::figures::grouped;
use crate::page::lang::{Lang, Message};
use crate::page::model::StorageError;
use crate::page::words::{not_a_number, out_of_range};
use crate::tennis::umpire::record::RecordError;
use crate::tennis::umpire::{Incident, Match, MatchError, Names};
use crate::tennis::{FormatError, Standing, StandingError, TypedScoreError};

/// For a failure other than one to save, which [`StorageError`]'s own message tells.
pub fn storage_cause(lang: Lang, error: StorageError) -> String {
    match error {
        StorageError::Full => words::cause_full(lang),
        StorageError::Newer => words::cause_newer(lang),
        StorageError::Taken | StorageError::Headless => words::cause_other_tab(lang),
        StorageError::Blocked => words::cause_blocked(lang),
    }
}

impl Message for FormatError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Syntax => words::bad_code(lang),
            Self::Sets => words::bad_sets(lang),
            Self::Games => words::bad_games(lang),
            Self::TieBreakPoints => words::bad_tie_break_points(lang),
            Self::TieBreakAt { earliest } => words::bad_tie_break_at(lang, earliest),
            Self::Timed => words::timed_set(lang),
            Self::OtherSport => words::other_sport(lang),
        }
    }
}

impl Message for TypedScoreError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NotANumber(typed) => not_a_number(lang, typed, 0, Standing::MAX),
            Self::OutOfRange(typed) => out_of_range(lang, typed, 0, Standing::MAX),
            Self::Call(typed) => words::bad_call(lang, typed),
            Self::Impossible(cause) => cause.text(lang),
        }
    }
}

impl Message for StandingError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Games(set) => words::bad_set(lang, set),
            Self::Unfinished(set) => words::unfinished_set(lang, set),
            Self::AfterTheEnd(set) => words::after_the_end(lang, set),
            Self::Points => words::bad_points(lang),
        }
    }
}

impl Message for MatchError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Over => words::match_over(lang),
            Self::Started => words::already_started(lang),
            Self::Full => words::log_full(lang, grouped(lang, Match::MAX_EVENTS as u32)),
            Self::TooManyEntries => {
                words::too_many_entries(lang, grouped(lang, Match::MAX_ENTRIES as u32))
            }
            Self::NothingToUndo => words::nothing_to_undo(lang),
            Self::NameTooLong => words::name_too_long(lang, Names::MAX_LENGTH),
            Self::NoteTooLong => words::note_too_long(lang, Incident::MAX_NOTE),
            Self::WrongSide => words::wrong_side(lang),
            Self::TossTooLate => words::toss_too_late(lang),
            Self::NoSuchPoint => words::no_such_point(lang),
            Self::ChangesLaterPoints => words::changes_later_points(lang),
            Self::FormatDisagrees => words::format_disagrees(lang),
            Self::EndsBeforeStart => words::ends_before_start(lang),
            Self::Standing(cause) => cause.text(lang),
        }
    }
}

impl Message for RecordError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Foreign => words::foreign(lang),
            Self::Newer => words::newer(lang),
            Self::Damaged { line, column } => words::damaged(lang, line, column),
            Self::Unknown { number, entry: 0 } => words::damaged_setup(lang, number),
            Self::Unknown { number, entry } => {
                words::impossible(lang, number, entry, words::unknown_entry(lang))
            }
            Self::Impossible { number, entry, cause } => {
                words::impossible(lang, number, entry, cause.text(lang))
            }
        }
    }
}
