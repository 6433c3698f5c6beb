//! Where games are stored. A game is a log: a line for its set-up, then a line for each move.

use serde::{Deserialize, Serialize};

use super::effect::Effect;
use super::{Context, Model};
use crate::page::lang::{Lang, Message};
use crate::page::words;

/// The stored logs of one kind. Reads and writes happen in the order in which they are asked for.
///
/// A log that is being played goes through [`Journals`](super::Journals) instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shelf(pub &'static str);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    pub id: String,
    /// An empty line stands for lines that are missing or are not text.
    pub lines: Vec<String>,
}

/// Which logs of a shelf to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection {
    /// In the order of their ids.
    All,
    /// In this order, less those that are not stored.
    Ids(Vec<String>),
    /// The one with the greatest id.
    Last,
}

/// Where a log ends. Logs only grow, so this tells whether one has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogEnd {
    pub id: String,
    /// The number of the last line.
    pub number: usize,
    pub line: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Adds lines from number `first` on, and never over a stored line.
    Add {
        id: String,
        first: usize,
        lines: Vec<String>,
    },
    Remove {
        id: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
    /// A later release has changed the database.
    Newer,
    /// A line that was to be added is already there, so nothing was written.
    Taken,
    /// The lines were added, but to a log whose line 0 has been removed.
    Headless,
}

impl Shelf {
    /// Reads one log, which has no line if there is none of that id.
    pub fn read<M: Model>(
        self,
        id: &str,
        cx: &mut Context<M>,
        then: impl FnOnce(Result<Log, StorageError>) -> M::Command + 'static,
    ) {
        let empty = Log { id: id.to_owned(), lines: Vec::new() };
        self.select(Selection::Ids(vec![id.to_owned()]), cx, |found| {
            then(found.map(|mut logs| logs.pop().unwrap_or(empty)))
        });
    }

    /// Reads every log, in the order of their ids.
    pub fn read_all<M: Model>(
        self,
        cx: &mut Context<M>,
        then: impl FnOnce(Result<Vec<Log>, StorageError>) -> M::Command + 'static,
    ) {
        self.select(Selection::All, cx, then);
    }

    /// Reads the selected logs, and no line of any other.
    pub fn select<M: Model>(
        self,
        selection: Selection,
        cx: &mut Context<M>,
        then: impl FnOnce(Result<Vec<Log>, StorageError>) -> M::Command + 'static,
    ) {
        cx.push(Effect::Read { shelf: self, selection, then: Box::new(then) });
    }

    /// Reads the last line of up to `count` logs, from the greatest id down. With `before`, it
    /// starts below that id.
    pub fn read_ends<M: Model>(
        self,
        before: Option<String>,
        count: usize,
        cx: &mut Context<M>,
        then: impl FnOnce(Result<Vec<LogEnd>, StorageError>) -> M::Command + 'static,
    ) {
        cx.push(Effect::ReadEnds { shelf: self, before, count, then: Box::new(then) });
    }

    /// Makes all of `changes` or none. By the time of a successful answer they are on the disk, and
    /// the id of each changed log has been posted on the [channel](Self::channel).
    pub fn write<M: Model>(
        self,
        changes: Vec<Change>,
        cx: &mut Context<M>,
        then: impl FnOnce(Result<(), StorageError>) -> M::Command + 'static,
    ) {
        cx.push(Effect::Write { shelf: self, changes, then: Box::new(then) });
    }

    /// Where other tabs learn which logs have changed.
    pub fn channel(self) -> &'static str {
        self.0
    }
}

impl Change {
    /// The changes that put `log` in the place of whatever has its id.
    pub fn replace(Log { id, lines }: Log) -> Vec<Self> {
        vec![Self::Remove { id: id.clone() }, Self::Add { id, first: 0, lines }]
    }

    pub fn id(&self) -> &str {
        match self {
            Self::Add { id, .. } | Self::Remove { id } => id,
        }
    }
}

impl Log {
    pub fn end(&self) -> LogEnd {
        LogEnd {
            id: self.id.clone(),
            number: self.lines.len().saturating_sub(1),
            line: self.lines.last().cloned().unwrap_or_default(),
        }
    }

    /// Gathers stored lines, given by id and number and in that order, into their logs.
    pub fn gather(stored: impl IntoIterator<Item = (String, Option<usize>, String)>) -> Vec<Self> {
        let mut logs: Vec<Self> = Vec::new();
        let mut expected = Some(0);
        for (id, number, line) in stored {
            let mut log = logs.pop_if(|log| log.id == id).unwrap_or_else(|| {
                expected = Some(0);
                Self { id, lines: Vec::new() }
            });
            if number.is_none() || number != expected {
                log.lines.push(String::new());
            }
            log.lines.push(line);
            logs.push(log);
            expected = number.and_then(|number| number.checked_add(1));
        }
        logs
    }
}

impl Message for StorageError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Blocked | Self::Taken | Self::Headless => words::storage_blocked(lang),
            Self::Full => words::storage_full(lang),
            Self::Newer => words::storage_newer(lang),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_in_the_numbers_becomes_one_empty_line() {
        let stored = [("a", 0), ("a", 1), ("a", 4), ("b", 1)];
        let logs = Log::gather(stored.map(|(id, n)| (id.into(), Some(n), format!("{id}{n}"))));
        let lines: Vec<_> = logs.iter().map(|log| log.lines.join(",")).collect();
        assert_eq!(lines, ["a0,a1,,a4", ",b1"]);
    }
}
