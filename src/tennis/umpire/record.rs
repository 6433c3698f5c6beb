//! Matches as text: the stored lines of one, and the exported file of many (docs/storage.md).

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Entry, Match, MatchError, Setup};

const VERSION: u64 = 1;
const KIND: &str = "flip-set-mine/tennis";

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

#[derive(Serialize)]
struct File<'a> {
    kind: &'static str,
    version: u64,
    matches: Vec<Record<&'a Setup, &'a [Entry]>>,
}

/// A file whose fields are still text, since their shape depends on its kind and its version.
#[derive(Deserialize)]
struct UnreadFile<'a> {
    #[serde(borrow)]
    kind: Option<&'a RawValue>,
    version: Option<&'a RawValue>,
    matches: Option<&'a RawValue>,
}

#[derive(Serialize, Deserialize)]
struct Record<S, L> {
    setup: S,
    log: L,
}

/// The lines to store: a file of this match with an empty log, then one [`line`] an entry.
pub fn lines(game: &Match) -> Vec<String> {
    let head = file(vec![Record { setup: game.setup(), log: &[] }]);
    std::iter::once(head).chain(game.log().iter().map(line)).collect()
}

pub fn line(entry: &Entry) -> String {
    to_json(entry)
}

pub fn read_lines(lines: &[String]) -> Result<Match, RecordError> {
    let (head, entries) = lines.split_first().ok_or(RecordError::Foreign)?;
    let head = import(head)?.pop().ok_or(RecordError::Foreign)?;
    replay(1, head.setup().clone(), entries.iter().map(String::as_str))
}

pub fn read_line(line: &str) -> Option<Entry> {
    serde_json::from_str(line).ok()
}

pub fn export(matches: &[&Match]) -> String {
    let records = matches.iter().map(|game| Record { setup: game.setup(), log: game.log() });
    file(records.collect()) + "\n"
}

/// Every match of an exported file, or none.
pub fn import(text: &str) -> Result<Vec<Match>, RecordError> {
    let text = text.trim_start_matches('\u{feff}');
    if !text.trim_start().starts_with('{') {
        return Err(RecordError::Foreign);
    }
    let file: UnreadFile = serde_json::from_str(text).map_err(|error| damage(text, &error))?;
    let kind: Option<String> = file.kind.and_then(read);
    let records: Option<Vec<&RawValue>> = match (kind.as_deref(), file.version.and_then(read)) {
        (Some(KIND), Some(VERSION)) => file.matches.and_then(read),
        (Some(KIND), Some(VERSION..)) => return Err(RecordError::Newer),
        _ => None,
    };
    let read_match = |(number, record)| {
        let Record::<Setup, Vec<&RawValue>> { setup, log } =
            read(record).ok_or(RecordError::Unknown { number, entry: 0 })?;
        replay(number, setup, log.into_iter().map(RawValue::get))
    };
    (1..).zip(records.ok_or(RecordError::Foreign)?).map(read_match).collect()
}

fn file(matches: Vec<Record<&Setup, &[Entry]>>) -> String {
    to_json(&File { kind: KIND, version: VERSION, matches })
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record has no map, so it always has a JSON form")
}

fn read<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Option<T> {
    serde_json::from_str(json.get()).ok()
}

fn replay<'a>(
    number: usize,
    setup: Setup,
    lines: impl Iterator<Item = &'a str>,
) -> Result<Match, RecordError> {
    let read_entry = |(entry, line)| read_line(line).ok_or(RecordError::Unknown { number, entry });
    let log = (1..).zip(lines).map(read_entry).collect::<Result<_, _>>()?;
    Match::from_log(setup, log).map_err(|(entry, cause)| RecordError::Impossible {
        number,
        entry,
        cause,
    })
}

/// Says where `text` stops being JSON. serde counts columns in bytes, and an editor in characters.
fn damage(text: &str, error: &serde_json::Error) -> RecordError {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    let column = line.char_indices().take_while(|&(byte, _)| byte < error.column()).count();
    RecordError::Damaged { line: error.line(), column: column.max(1) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tennis::PRESETS;
    use crate::tennis::umpire::log::tests::{events, umpired};

    const EXPORTED: &str = include_str!("../../../tests/fixtures/tennis-export-v1.json");
    const STORED: &str = include_str!("../../../tests/fixtures/tennis-stored-v1.jsonl");

    #[test]
    fn the_samples_of_version_1_are_written_back_byte_for_byte() {
        let matches = import(EXPORTED).unwrap();
        assert_eq!(export(&matches.iter().collect::<Vec<_>>()), EXPORTED);
        let stored: Vec<_> = STORED.lines().map(str::to_owned).collect();
        assert_eq!(lines(&read_lines(&stored).unwrap()), stored);
    }

    #[test]
    fn every_stored_name_keeps_its_spelling() {
        let plain = "ace fault let replay suspend resume other-server other-receiver swap-ends \
                     undo redo";
        let offences = "unstated delay ball-abuse racket-abuse obscenity verbal-abuse \
                        physical-abuse coaching unsportsmanlike";
        let violation = r#"{"violation":{"offender":"2","offence":"?","penalty":"game"}}"#;
        let penalty = r#"{"violation":{"offender":"1","offence":"delay","penalty":"?"}}"#;
        for (shape, words) in [
            (r#""?""#, plain),
            (violation, offences),
            (penalty, "warning point three-points game default"),
            (r#"{"pause":"?"}"#, "warm-up changeover set-break medical"),
            (r#"{"end":{"?":"1"}}"#, "retirement walkover default stopped"),
            (r#"{"end":{"stopped":?}}"#, "null"),
            (r#"{"server":{"side":"2","partner":?}}"#, "true false"),
            (r#"{"rename":{"players":[["?",""],["",""]],"court":""}}"#, r#"Zoé \"\n"#),
            (
                r#"{"set-score":[{"sets":[[6,4]],"points":[3,1]},{"side":"?","partner":false}]}"#,
                "1",
            ),
        ] {
            for word in words.split(' ') {
                let stored = format!("[7,{}]", shape.replace('?', word));
                assert_eq!(read_line(&stored).as_ref().map(line), Some(stored));
            }
        }
    }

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
                RecordError::Damaged { line: 2, column: 100_000 },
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
