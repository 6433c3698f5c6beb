//! The moves of past games.
//!
//! A replay is stored as two lines: the game's whole log, then its record. The last lines of the
//! shelf thus tell which records have a replay, without a single move being read.

use std::collections::HashMap;

use super::{REPLAYS, RecordsEvent};
use crate::mines::{Line, Record, Records};
use crate::page::mines::model::Context;
use crate::page::model::{Change, Log, LogEnd};

/// Which replays are stored.
#[derive(Default)]
pub struct Replays {
    /// The record's line of each, by the game's id.
    stored: HashMap<String, String>,
}

impl Replays {
    pub fn read(cx: &mut Context) {
        REPLAYS.read_ends(None, usize::MAX, cx, |ends| RecordsEvent::ReadReplays(ends).into());
    }

    /// The changes that store `log` as the replay of `record`.
    pub fn changes(id: &str, record: Record, log: &[String]) -> Vec<Change> {
        Change::replace(Log { id: id.to_owned(), lines: vec![log.join("\n"), record.to_line()] })
    }

    /// The game's log in a `stored` replay. It is empty unless that is the replay of `record`.
    pub fn unpack(stored: &Log, record: Record) -> Vec<String> {
        match &stored.lines[..] {
            [log, line] if *line == record.to_line() => log.lines().map(str::to_owned).collect(),
            _ => Vec::new(),
        }
    }

    pub fn load(&mut self, ends: Vec<LogEnd>) {
        self.stored = ends.into_iter().map(|end| (end.id, end.line)).collect();
    }

    /// A replay is no longer that of its game once a win has replaced the record.
    pub fn has(&self, id: &str, record: Record) -> bool {
        self.stored.get(id).is_some_and(|line| *line == record.to_line())
    }

    pub fn note_stored(&mut self, id: &str, record: Record) {
        self.stored.insert(id.to_owned(), record.to_line());
    }

    /// Erases the replays that later or faster games have pushed out. Records that this tab has
    /// not read could only push out more, so it never erases one too many.
    pub fn prune(&mut self, records: &Records, cx: &mut Context) {
        let kept = records.worth_a_replay();
        let is_out = |id: &String| records.get(id).is_some() && !kept.contains(id.as_str());
        let out = self.stored.extract_if(|id, _| is_out(id));
        let changes: Vec<_> = out.map(|(id, _)| Change::Remove { id }).collect();
        if !changes.is_empty() {
            REPLAYS.write(changes, cx, |_| RecordsEvent::Pruned.into());
        }
    }
}
