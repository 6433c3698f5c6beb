//! The file that carries records and replays to another device: see docs/storage.md.

use serde::{Deserialize, Serialize};

use super::lines::{Unreadable, read_record, recover_game};
use super::{Line, Record};

const KIND: &str = "flip-set-mine/mines";
const VERSION: u32 = 1;

/// Ids become keys in the database. Those of this app have 20 characters.
const LONGEST_ID: usize = 64;

/// A game that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    pub id: String,
    pub record: Record,
    /// Its set-up and its moves. It is empty where only the record is kept.
    pub log: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HistoryError {
    NotAHistory,
    /// A later release wrote it.
    Newer,
    /// The file is cut short or malformed at this line.
    Syntax {
        line: usize,
    },
    /// The game of this number, counted from 1, cannot be read.
    Game {
        number: usize,
    },
}

#[derive(Deserialize)]
struct Head {
    kind: String,
    version: u32,
}

#[derive(Deserialize)]
struct Body {
    games: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    id: String,
    record: String,
    #[serde(default, skip_serializing_if = "is_first_turn")]
    turn: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    log: Vec<String>,
}

/// Gives one file, or several if that keeps each within `most_bytes`. A damaged log is left out,
/// since it would make the import refuse the whole file.
pub(crate) fn export(games: impl IntoIterator<Item = PastGame>, most_bytes: usize) -> Vec<String> {
    const TAIL: &str = "\n]}\n";
    let head = format!(r#"{{"kind":"{KIND}","version":{VERSION},"games":["#);
    let (mut files, mut file) = (Vec::new(), head.clone());
    for PastGame { id, record, mut log } in games {
        if check_log(&log, record).is_err() {
            log.clear();
        }
        let entry = Entry { id, record: record.to_line(), turn: record.turn, log };
        let entry = serde_json::to_string(&entry).expect("texts and numbers are valid JSON");
        let mut separator = if file == head { "\n" } else { ",\n" };
        if file != head && file.len() + separator.len() + entry.len() + TAIL.len() > most_bytes {
            files.push(std::mem::replace(&mut file, head.clone()) + TAIL);
            separator = "\n";
        }
        file.extend([separator, &entry]);
    }
    files.push(file + TAIL);
    files
}

/// Reads every game of a file, or none.
pub(crate) fn import(text: &str) -> Result<Vec<PastGame>, HistoryError> {
    let text = text.trim_start_matches('\u{feff}');
    let malformed = |error: serde_json::Error| {
        if text.contains(KIND) {
            HistoryError::Syntax { line: error.line() }
        } else {
            HistoryError::NotAHistory
        }
    };
    let head: Head = serde_json::from_str(text).map_err(malformed)?;
    if head.kind != KIND {
        return Err(HistoryError::NotAHistory);
    }
    if head.version > VERSION {
        return Err(HistoryError::Newer);
    }
    let Body { games } = serde_json::from_str(text).map_err(malformed)?;
    let read = |(number, entry): (usize, Entry)| {
        entry.read().map_err(|cause| match cause {
            Unreadable::Newer => HistoryError::Newer,
            Unreadable::Damaged => HistoryError::Game { number },
        })
    };
    (1..).zip(games).map(read).collect()
}

impl Entry {
    fn read(self) -> Result<PastGame, Unreadable> {
        let Self { id, record, turn, log } = self;
        if !(1..=LONGEST_ID).contains(&id.len()) {
            return Err(Unreadable::Damaged);
        }
        let record = Record { turn, ..read_record(&[record])? };
        check_log(&log, record)?;
        Ok(PastGame { id, record, log })
    }
}

/// A log is good if it is absent, or plays to its end on a board of the record's level.
fn check_log(log: &[String], record: Record) -> Result<(), Unreadable> {
    if log.is_empty() {
        return Ok(());
    }
    let recovered = recover_game(log)?;
    let is_good = recovered.lost_lines == 0 && recovered.game.setup().level == record.level;
    if is_good { Ok(()) } else { Err(Unreadable::Damaged) }
}

fn is_first_turn(turn: &u32) -> bool {
    *turn == 0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::game::tests::games;
    use crate::mines::lines::game_lines;

    const SAMPLE: &str = include_str!("../../tests/fixtures/mines-history-1.json");

    #[test]
    fn the_sample_opens_and_is_written_alike() {
        let games = import(SAMPLE).unwrap();
        let facts = |game: &PastGame| (game.record.ms, game.record.turn, game.log.len());
        let facts: Vec<_> = games.iter().map(facts).collect();
        assert_eq!(facts, [(83_412, 0, 0), (900, 0, 3), (4100, 1, 6)]);
        assert_eq!(export(games, usize::MAX), [SAMPLE]);
    }

    #[test]
    fn a_file_is_read_however_an_editor_saved_it() {
        let value: serde_json::Value = serde_json::from_str(SAMPLE).unwrap();
        assert_eq!(import(&format!("\u{feff}{value:#}").replace('\n', "\r\n")), import(SAMPLE));
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        for (text, error) in [
            (String::new(), HistoryError::NotAHistory),
            ("Date,Time\n".into(), HistoryError::NotAHistory),
            (SAMPLE.replace("/mines", "/tennis"), HistoryError::NotAHistory),
            (SAMPLE.replace(r#""version":1"#, r#""version":2"#), HistoryError::Newer),
            (SAMPLE.replace("1 16 30", "7 16 30"), HistoryError::Newer),
            (SAMPLE[..SAMPLE.len() - 20].into(), HistoryError::Syntax { line: 4 }),
            (SAMPLE.replace("won 83412", "won"), HistoryError::Game { number: 1 }),
            (SAMPLE.replace("dig 3,3", "dig 9,3"), HistoryError::Game { number: 3 }),
        ] {
            assert_eq!(import(&text), Err(error), "{text}");
        }
    }

    #[test]
    fn a_damaged_log_leaves_its_record_to_be_exported() {
        let mut games = import(SAMPLE).unwrap();
        games[1].log[1] = "0 d".into();
        let again = import(&export(games.clone(), usize::MAX)[0]).unwrap();
        games[1].log.clear();
        assert_eq!(again, games);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]

        #[test]
        fn the_parts_stay_within_their_size_and_import_whole(
            played in proptest::collection::vec(games(), 0..12),
            most_bytes in 1500..4000_usize,
        ) {
            let games: Vec<_> = (0..).zip(&played).map(|(turn, game)| PastGame {
                id: format!("game {turn}"),
                record: Record { turn, ..game.record(7).0 },
                log: game_lines(game),
            }).collect();
            let parts = export(games.clone(), most_bytes);
            prop_assert!(parts.iter().all(|part| part.len() <= most_bytes));
            let again: Vec<_> = parts.iter().flat_map(|part| import(part).unwrap()).collect();
            prop_assert_eq!(again, games);
        }
    }
}
