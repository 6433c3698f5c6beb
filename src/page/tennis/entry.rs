//! Reads what the umpire types or imports. Each error is the message to show beside its cause.

use super::words;
use crate::page::lang::Lang;
use crate::page::{self, figures};
use crate::tennis::umpire::record::RecordError;
use crate::tennis::umpire::{Match, MatchError, Names};
use crate::tennis::{Format, FormatError, Score, Standing, StandingError, TypedScoreError};

/// Without the spaces and line ends that a paste brings along.
pub fn name(lang: Lang, typed: &str) -> Result<String, String> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0..=Names::MAX_LENGTH => Ok(name),
        _ => Err(refusal(lang, MatchError::NameTooLong)),
    }
}

pub fn format(lang: Lang, code: &str) -> Result<Format, String> {
    code.parse().map_err(|error| match error {
        FormatError::Syntax => words::bad_code(lang),
        FormatError::Sets => words::bad_sets(lang),
        FormatError::Games => words::bad_games(lang),
        FormatError::TieBreakPoints => words::bad_tie_break_points(lang),
        FormatError::TieBreakAt { earliest } => words::bad_tie_break_at(lang, earliest),
    })
}

/// A score for the match that stands at `score`. An empty field is 0.
pub fn standing(
    lang: Lang,
    score: &Score,
    sets: &[[String; 2]],
    points: &[String; 2],
) -> Result<Standing, String> {
    let max = Standing::MAX;
    Standing::read(score, sets, points).map_err(|error| match error {
        TypedScoreError::NotANumber(typed) => page::words::not_a_number(lang, typed, 0, max),
        TypedScoreError::OutOfRange(typed) => page::words::out_of_range(lang, typed, 0, max),
        TypedScoreError::Call(typed) => words::bad_call(lang, typed),
        TypedScoreError::Impossible(cause) => refusal(lang, cause.into()),
    })
}

pub fn refusal(lang: Lang, error: MatchError) -> String {
    match error {
        MatchError::Over => words::match_over(lang),
        MatchError::Started => words::already_started(lang),
        MatchError::Full => words::log_full(lang, figures::grouped(lang, Match::MAX_EVENTS as u32)),
        MatchError::TooManyEntries => {
            words::too_many_entries(lang, figures::grouped(lang, Match::MAX_ENTRIES as u32))
        }
        MatchError::NothingToUndo => words::nothing_to_undo(lang),
        MatchError::NameTooLong => words::name_too_long(lang, Names::MAX_LENGTH),
        MatchError::Standing(StandingError::Games(set)) => words::bad_set(lang, set),
        MatchError::Standing(StandingError::Unfinished(set)) => words::unfinished_set(lang, set),
        MatchError::Standing(StandingError::AfterTheEnd(set)) => words::after_the_end(lang, set),
        MatchError::Standing(StandingError::Points) => words::bad_points(lang),
    }
}

pub fn unreadable(lang: Lang, error: RecordError) -> String {
    match error {
        RecordError::Foreign => words::foreign(lang),
        RecordError::Newer => words::newer(lang),
        RecordError::Damaged { line, column } => words::damaged(lang, line, column),
        RecordError::Unknown { number, entry: 0 } => words::damaged_setup(lang, number),
        RecordError::Unknown { number, entry } => {
            words::impossible(lang, number, entry, words::unknown_entry(lang))
        }
        RecordError::Impossible { number, entry, cause } => {
            words::impossible(lang, number, entry, refusal(lang, cause))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tennis::umpire::log::tests::umpired;

    fn read(games: [&str; 2], points: [&str; 2]) -> Result<[u32; 2], String> {
        let game = umpired("SET3-S:6/TB7", false, "");
        let (sets, points) = ([games.map(str::to_owned)], points.map(str::to_owned));
        standing(Lang::En, &game.state().score, &sets, &points).map(|standing| standing.points)
    }

    #[test]
    fn points_are_calls_in_a_game_and_numbers_in_a_tie_break() {
        assert_eq!(read([" 3", ""], ["40", " av "]), Ok([3, 4]));
        assert_eq!(read(["6", "6"], ["15", "14"]), Ok([15, 14]));
        for (games, points, message) in [
            (["3", "2"], ["20", ""], "“20” is not"),
            (["3", "2"], ["A", "A"], "A game in play cannot"),
            (["3", "2"], ["A", "15"], "A game in play cannot"),
            (["six", "2"], ["", ""], "“six” is not"),
            (["7", "2"], ["", ""], "Set 1 cannot"),
        ] {
            assert!(read(games, points).unwrap_err().starts_with(message), "{games:?} {points:?}");
        }
    }

    #[test]
    fn a_name_is_tidied_and_counted_in_characters() {
        assert_eq!(name(Lang::En, " Zoé \t Ré\r\n"), Ok("Zoé Ré".into()));
        assert_eq!([60, 61].map(|n| name(Lang::En, &"é".repeat(n)).is_ok()), [true, false]);
    }
}
