//! Matches as text: the stored lines of one, and the exported file of many (docs/storage.md).

use hifijson::SliceLexer;
use hifijson::token::Lex;

use super::schema::{self, Json, field, items};
use super::{Entry, Match, MatchError, Setup};

const VERSION: u64 = 1;
const KIND: &str = "flip-set-mine/tennis";

/// Deeper than any file of matches, and far from the end of the call stack.
const MAX_DEPTH: usize = 32;

/// Lines, columns, matches and entries count from 1. Entry 0 is a match's set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// Not a file of matches at all.
    Foreign,
    /// Written by a later release.
    Newer,
    /// Cut short, or no longer JSON from there on.
    Damaged { line: usize, column: usize },
    /// That entry of that match means nothing.
    Unknown { number: usize, entry: usize },
    /// That entry of that match could not have happened.
    Impossible { number: usize, entry: usize, cause: MatchError },
}

/// The lines to store: a file of this match with an empty log, then one [`line`] an entry.
pub fn lines(game: &Match) -> Vec<String> {
    let head = file(&[record(game.setup(), &[])]);
    std::iter::once(head).chain(game.log().iter().map(line)).collect()
}

pub fn line(entry: &Entry) -> String {
    schema::write_entry(entry)
}

pub fn read_lines(lines: &[String]) -> Result<Match, RecordError> {
    let (head, entries) = lines.split_first().ok_or(RecordError::Foreign)?;
    let head = import(head)?.pop().ok_or(RecordError::Foreign)?;
    replay(1, Some(head.setup().clone()), &mut entries.iter().map(|line| read_line(line)))
}

pub fn read_line(line: &str) -> Option<Entry> {
    schema::read_entry(&parse(line).ok()?)
}

pub fn export(matches: &[&Match]) -> String {
    let records: Vec<_> = matches.iter().map(|game| record(game.setup(), game.log())).collect();
    file(&records) + "\n"
}

/// Every match of an exported file, or none.
pub fn import(text: &str) -> Result<Vec<Match>, RecordError> {
    let text = text.trim_start_matches('\u{feff}');
    if !text.trim_start().starts_with('{') {
        return Err(RecordError::Foreign);
    }
    let file = parse(text)?;
    let kind = field(&file, "kind").and_then(schema::text);
    let records = match (kind, field(&file, "version").and_then(schema::number)) {
        (Some(KIND), Some(VERSION)) => field(&file, "matches").and_then(items),
        (Some(KIND), Some(VERSION..)) => return Err(RecordError::Newer),
        _ => None,
    };
    let mut matches = Vec::new();
    for (number, record) in (1..).zip(records.ok_or(RecordError::Foreign)?) {
        let log = field(record, "log").and_then(items);
        let setup = log.and(field(record, "setup")).and_then(schema::read_setup);
        matches.push(replay(
            number,
            setup,
            &mut log.unwrap_or_default().iter().map(schema::read_entry),
        )?);
    }
    Ok(matches)
}

fn file(records: &[String]) -> String {
    format!(r#"{{"kind":"{KIND}","version":{VERSION},"matches":[{}]}}"#, records.join(","))
}

fn record(setup: &Setup, log: &[Entry]) -> String {
    let log: Vec<_> = log.iter().map(line).collect();
    format!(r#"{{"setup":{},"log":[{}]}}"#, schema::write_setup(setup), log.join(","))
}

fn replay(
    number: usize,
    setup: Option<Setup>,
    entries: &mut dyn Iterator<Item = Option<Entry>>,
) -> Result<Match, RecordError> {
    let setup = setup.ok_or(RecordError::Unknown { number, entry: 0 })?;
    let mut log = Vec::new();
    for entry in entries {
        log.push(entry.ok_or(RecordError::Unknown { number, entry: log.len() + 1 })?);
    }
    Match::from_log(setup, log).map_err(|(entry, cause)| RecordError::Impossible {
        number,
        entry,
        cause,
    })
}

fn parse(text: &str) -> Result<Json<'_>, RecordError> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    let json = lexer.exactly_one(Lex::ws_peek, |next, lexer| {
        hifijson::value::parse_bounded(MAX_DEPTH, next, lexer)
    });
    json.map_err(|_| {
        let read = text.get(..text.len() - lexer.as_slice().len()).unwrap_or(text);
        let column = read.chars().rev().take_while(|&c| c != '\n').count();
        RecordError::Damaged { line: read.split('\n').count(), column: column.max(1) }
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tennis::PRESETS;
    use crate::tennis::umpire::log::tests::{events, umpired};

    #[test]
    fn a_file_reads_the_same_however_it_was_saved_again() {
        let game = umpired("SET3-S:6/TB7", true, "AB 12");
        let value = export(&[&game, &game]).replace(',', " ,\n\t").replace("Ann", "\\u0041nn");
        let indented = format!("\u{feff}\r\n{value}\r\n\r\n").replace('\n', "\r\n");
        assert_eq!(import(&indented), Ok(vec![game.clone(), game]));
    }

    #[test]
    fn a_wrong_file_names_its_cause() {
        let good = export(&[&umpired("SET1-S:1/TB2@0", false, "11")]);
        let extra = good.replace("]]}", "],[0,\"ace\"]]}");
        for (text, error) in [
            ("name;score", RecordError::Foreign),
            ("{\"version\": 1}", RecordError::Foreign),
            (
                &good.replace("\"version\":1", "\"version\":2").replace("setup", "other"),
                RecordError::Newer,
            ),
            (&good[..70], RecordError::Damaged { line: 1, column: 70 }),
            (
                &format!("{{\"a\":\n{}", "[".repeat(100_000)),
                RecordError::Damaged { line: 2, column: 31 },
            ),
            (&good.replace("point", "goal"), RecordError::Unknown { number: 1, entry: 1 }),
            (&good.replace("SET1", "SET2"), RecordError::Unknown { number: 1, entry: 0 }),
            (&extra, RecordError::Impossible { number: 1, entry: 3, cause: MatchError::Over }),
        ] {
            assert_eq!(import(text), Err(error), "{text}");
        }
    }

    #[test]
    fn a_damaged_stored_line_is_found() {
        let mut lines = lines(&umpired("SET1-S:6", false, "121"));
        lines[2].clear();
        assert_eq!(read_lines(&lines), Err(RecordError::Unknown { number: 1, entry: 2 }));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(16))]

        #[test]
        fn save_then_load_gives_the_same_match(events in events(), doubles: bool) {
            for (code, _) in PRESETS {
                let mut game = umpired(code, doubles, "");
                (0..).step_by(700).zip(&events).for_each(|(now, event)| _ = game.play(now, event.clone()));
                prop_assert_eq!(read_lines(&lines(&game)), Ok(game.clone()));
                prop_assert_eq!(import(&export(&[&game])), Ok(vec![game]));
            }
        }
    }
}
