//! Matches as text: the stored lines of one, and the exported file of many (docs/storage.md).

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Entry, Match, MatchError, Setup};

const VERSION: u32 = 1;
const KIND: &str = "flip-set-mine/tennis";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// Not a file of matches at all.
    Foreign,
    /// Written by a later release.
    Newer,
    /// Cut short or altered there. Both count from 1.
    Damaged { line: usize, column: usize },
    /// Well formed, but that entry of that match could not have happened. Both count from 1.
    Impossible { number: usize, entry: usize, cause: MatchError },
}

/// The first stored line of a match has this same shape, with one match and an empty log.
#[derive(Serialize, Deserialize)]
struct File {
    kind: String,
    version: u32,
    matches: Vec<Record>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    setup: Setup,
    log: Vec<Entry>,
}

/// What every version starts with.
#[derive(Deserialize)]
struct Label {
    kind: Option<String>,
    version: Option<u32>,
}

/// The lines to store: the set-up, then one [`line`] an entry.
pub fn lines(game: &Match) -> Vec<String> {
    let head = file(vec![Record { setup: game.setup().clone(), log: Vec::new() }]);
    std::iter::once(head).chain(game.log().iter().map(line)).collect()
}

pub fn line(entry: &Entry) -> String {
    json(entry)
}

pub fn read_lines(lines: &[String]) -> Result<Match, RecordError> {
    let (head, entries) = lines.split_first().ok_or(RecordError::Foreign)?;
    let mut record = records(head)?.pop().ok_or(RecordError::Foreign)?;
    for (skipped, line) in (1..).zip(entries) {
        record.log.push(parse(line, skipped)?);
    }
    replay(1, record)
}

pub fn read_line(line: &str) -> Option<Entry> {
    parse(line, 0).ok()
}

pub fn export(matches: &[&Match]) -> String {
    let record = |game: &&Match| Record { setup: game.setup().clone(), log: game.log().to_vec() };
    file(matches.iter().map(record).collect()) + "\n"
}

/// Every match of an exported file, or none.
pub fn import(text: &str) -> Result<Vec<Match>, RecordError> {
    (1..).zip(records(text)?).map(|(number, record)| replay(number, record)).collect()
}

fn file(matches: Vec<Record>) -> String {
    json(&File { kind: KIND.into(), version: VERSION, matches })
}

fn records(text: &str) -> Result<Vec<Record>, RecordError> {
    let text = text.trim_start_matches('\u{feff}');
    if !text.trim_start().starts_with('{') {
        return Err(RecordError::Foreign);
    }
    let label: Label = parse(text, 0)?;
    match (label.kind.as_deref(), label.version) {
        (Some(KIND), Some(VERSION)) => Ok(parse::<File>(text, 0)?.matches),
        (Some(KIND), Some(VERSION..)) => Err(RecordError::Newer),
        _ => Err(RecordError::Foreign),
    }
}

fn replay(number: usize, Record { setup, log }: Record) -> Result<Match, RecordError> {
    Match::from_log(setup, log).map_err(|(entry, cause)| RecordError::Impossible {
        number,
        entry,
        cause,
    })
}

fn json(value: &impl Serialize) -> String {
    // These types have no map and no fallible field, which is all that could fail.
    serde_json::to_string(value).unwrap_or_default()
}

/// Reads a text that stands after `skipped` lines.
fn parse<T: DeserializeOwned>(text: &str, skipped: usize) -> Result<T, RecordError> {
    serde_json::from_str(text).map_err(|error| RecordError::Damaged {
        line: skipped + error.line(),
        column: error.column(),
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
        let value: serde_json::Value = serde_json::from_str(&export(&[&game, &game])).unwrap();
        let indented = format!("\u{feff}\r\n{value:#}\r\n\r\n").replace('\n', "\r\n");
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
            (&extra, RecordError::Impossible { number: 1, entry: 3, cause: MatchError::Over }),
        ] {
            assert_eq!(import(text), Err(error), "{text}");
        }
    }

    #[test]
    fn a_damaged_stored_line_is_found() {
        let mut lines = lines(&umpired("SET1-S:6", false, "121"));
        lines[2].clear();
        assert_eq!(read_lines(&lines), Err(RecordError::Damaged { line: 3, column: 0 }));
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
