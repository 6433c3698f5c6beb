//! Writes matches to files that are each small enough to import.

use serde_json::value::{RawValue, to_raw_value};

use super::file::{self, Record};
use crate::tennis::umpire::{Entry, Match};

/// The most that a part holds of matches. With the text around them, it stays under 20 MB.
const ROOM: usize = 20_000_000 - 100;

/// An export in the making. It takes one match at a time, and holds one part at most.
#[derive(Default)]
pub struct Export {
    records: Vec<Box<RawValue>>,
    bytes: usize,
    version: u32,
}

impl Export {
    /// Adds a match. If it does not fit, it starts a new part, and the full one is returned.
    pub fn add(&mut self, game: &Match) -> Option<String> {
        let record = importable_record(game);
        let bytes = record.get().len() + ",".len();
        let full = (self.bytes + bytes > ROOM).then(|| std::mem::take(self).finish());
        self.bytes += bytes;
        self.version = self.version.max(file::version_of(game.setup()));
        self.records.push(record);
        full
    }

    /// The last part.
    pub fn finish(self) -> String {
        file::write(self.version.max(1), &self.records) + "\n"
    }
}

/// A log that no import would take whole leaves out what was undone. The events that stand fit.
fn importable_record(game: &Match) -> Box<RawValue> {
    let write = |log: Vec<&Entry>| {
        to_raw_value(&Record { setup: game.setup(), revision: game.revision().cloned(), log })
            .expect("a record has no map, so it always has a JSON form")
    };
    let whole = Match::is_within_length(game.log()).then(|| write(game.log().iter().collect()));
    whole
        .filter(|record| record.get().len() < ROOM)
        .unwrap_or_else(|| write(game.standing_entries().collect()))
}
