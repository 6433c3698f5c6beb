//! Reads a file one match at a time, so that memory stays of the order of the file's size.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::file::{File, Record};
use super::{Loss, RecordError, Recovered, replay_until_damage};
use crate::tennis::umpire::{Entry, Match, MatchError, Setup};

/// A file whose every match has been checked. As an iterator, it builds them one at a time.
#[derive(Debug)]
pub struct Import {
    text: String,
    /// Where each match that is still to come stands in `text`.
    records: std::vec::IntoIter<Range<usize>>,
    /// The one match of a saved log, which has no record.
    recovered: Option<Match>,
    loss: Option<Loss>,
}

impl Import {
    /// Takes an exported file, which must be whole, or the saved copy of a stored log, which is
    /// read up to its first bad line.
    pub fn new(text: String) -> Result<Self, RecordError> {
        let file = File::read(&text)?;
        let (mut records, mut recovered, mut loss) = (Vec::new(), None, None);
        if let Some(saved) = read_saved_log(&file) {
            let saved = saved?;
            recovered = Some(saved.game);
            loss = saved.loss;
        } else {
            file.check_end()?;
            records = check_records(&text, file.matches)?;
        }
        Ok(Self { text, records: records.into_iter(), recovered, loss })
    }

    /// What a saved log has lost to damage.
    pub fn loss(&self) -> Option<Loss> {
        self.loss
    }
}

impl Iterator for Import {
    type Item = Match;

    fn next(&mut self) -> Option<Match> {
        self.recovered.take().or_else(|| read_match(0, &self.text[self.records.next()?]).ok())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.records.len() + usize::from(self.recovered.is_some());
        (left, Some(left))
    }
}

impl ExactSizeIterator for Import {}

/// There is none unless `file` is the first line of a stored log, and more lines follow it.
fn read_saved_log(file: &File) -> Option<Result<Recovered, RecordError>> {
    let mut lines = file.rest().lines();
    let setup = file.lone_setup().ok().filter(|_| lines.next().map(str::trim) == Some(""))?;
    // A blank line among the others stands for lines that are missing, so it is not skipped.
    if lines.clone().count() > Match::MAX_ENTRIES + 1 {
        return Some(Err(too_long(1)));
    }
    Some(replay_until_damage(&setup, lines))
}

/// Reads every item of `matches`, a slice of `text`, and returns where each stands in `text`.
fn check_records(text: &str, matches: &str) -> Result<Vec<Range<usize>>, RecordError> {
    let (mut records, mut outcome) = (Vec::new(), Ok(()));
    read_items(matches, |record: &RawValue| {
        let start = record.get().as_ptr().addr() - text.as_ptr().addr();
        records.push(start..start + record.get().len());
        outcome = read_match(records.len(), record.get()).map(drop);
        outcome.is_ok()
    });
    outcome.map(|()| records)
}

fn read_match(number: usize, json: &str) -> Result<Match, RecordError> {
    let record: Record<Setup, &RawValue> =
        serde_json::from_str(json).map_err(|_| RecordError::Unknown { number, entry: 0 })?;
    let mut log: Vec<Entry> = Vec::new();
    let is_whole = read_items(record.log.get(), |entry| {
        log.push(entry);
        Match::is_within_length(&log)
    });
    if !Match::is_within_length(&log) {
        return Err(too_long(number));
    }
    if !is_whole {
        return Err(RecordError::Unknown { number, entry: log.len() + 1 });
    }
    let impossible = |(entry, cause)| RecordError::Impossible { number, entry, cause };
    let mut game = Match::from_log(record.setup, log).map_err(impossible)?;
    if let Some(revision) = record.revision {
        game.revise(revision).map_err(|cause| impossible((0, cause)))?;
    }
    Ok(game)
}

fn too_long(number: usize) -> RecordError {
    let (entry, cause) = (Match::MAX_ENTRIES + 1, MatchError::TooManyEntries);
    RecordError::Impossible { number, entry, cause }
}

/// Hands `take` each item of a JSON array for as long as it returns true, and tells whether that
/// was all of them. Reading into a `Vec` would find a limit passed only after holding every item.
fn read_items<'a, T: Deserialize<'a>>(json: &'a str, take: impl FnMut(T) -> bool) -> bool {
    struct Items<T, F>(F, PhantomData<T>);

    impl<'a, T: Deserialize<'a>, F: FnMut(T) -> bool> Visitor<'a> for Items<T, F> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an array")
        }

        fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
            while items.next_element()?.is_some_and(&mut self.0) {}
            Ok(())
        }
    }

    serde_json::Deserializer::from_str(json).deserialize_seq(Items(take, PhantomData)).is_ok()
}
