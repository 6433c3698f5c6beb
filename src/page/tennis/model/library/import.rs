//! Stores the matches of a file, a batch at a time.
//!
//! For each batch, the stored copies of its matches are read, [`StoredCopies`] places each
//! new copy, and one transaction does it all. A match is counted once that has committed.

use std::collections::{HashMap, HashSet};

use super::catalogue::{Catalogue, Listed};
use super::copies::{Placement, StoredCopies};
use super::open::OpenMatches;
use super::{Keeper, MATCHES, Progress};
use crate::page::figures::grouped;
use crate::page::lang::{Lang, Message};
use crate::page::model::{Context, FileError, Log, Selection, StorageError};
use crate::page::tennis::{refusals, words};
use crate::tennis::umpire::record::{Import, RecordError};
use crate::tennis::umpire::{Match, MatchId};

/// A batch ends at either size, so that the page answers taps between two.
const MATCHES_AT_ONCE: usize = 100;
const LINES_AT_ONCE: usize = 2000;

pub struct Importer {
    copies: Import,
    total: usize,
    /// The ids under which the copies of each match are stored.
    stored: HashMap<MatchId, HashSet<String>>,
    batch: Vec<Match>,
    /// What the write that is under way will leave stored.
    written: StoredCopies,
    tally: ImportTally,
}

/// How many matches of a file came to what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportTally {
    pub added: usize,
    /// Of those added, how many stand beside a different log of the same match.
    pub diverged: usize,
    /// They went further than the stored copy, and have replaced it.
    pub updated: usize,
    pub known: usize,
    /// The lines at the end of a damaged log that could not be read.
    pub lines_lost: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    File(FileError),
    Record(RecordError),
    /// With what had been stored by then, if anything.
    Storage(StorageError, Option<ImportTally>),
}

#[derive(Clone, Debug)]
pub enum Event {
    Read(Result<Vec<Log>, StorageError>),
    /// With the tally as it stands if the write has committed.
    Written(ImportTally, Result<(), StorageError>),
}

impl Importer {
    pub fn start(copies: Import, listed: &[Listed], cx: &mut Context<impl Keeper>) -> Self {
        let mut stored: HashMap<_, HashSet<_>> = HashMap::new();
        for listed in listed {
            stored.entry(listed.summary.id).or_default().insert(listed.id.to_owned());
        }
        let lines_lost = copies.loss().map_or(0, |loss| loss.lines);
        let mut importer = Self {
            total: copies.len(),
            copies,
            stored,
            batch: Vec::new(),
            written: StoredCopies::default(),
            tally: ImportTally { lines_lost, ..ImportTally::default() },
        };
        importer.next_batch(cx);
        importer
    }

    pub fn progress(&self) -> Progress {
        let ImportTally { added, updated, known, .. } = self.tally;
        Progress::Importing { done: added + updated + known, total: self.total }
    }

    /// Returns the outcome once the import is over.
    pub fn update(
        &mut self,
        event: Event,
        catalogue: &mut Catalogue,
        open: &mut OpenMatches,
        cx: &mut Context<impl Keeper>,
    ) -> Option<Result<ImportTally, ImportError>> {
        match event {
            Event::Read(Ok(logs)) => self.write_batch(logs, cx),
            Event::Written(tally, Ok(())) => {
                self.tally = tally;
                self.note_written(catalogue, open, cx);
                if self.copies.len() == 0 {
                    return Some(Ok(tally));
                }
                self.next_batch(cx);
            }
            // Another tab has scored one of these matches since it was read.
            Event::Written(_, Err(StorageError::Taken)) => self.read_stored_copies(cx),
            Event::Read(Err(error)) | Event::Written(_, Err(error)) => {
                let stored = Some(self.tally).filter(|tally| tally.added + tally.updated > 0);
                return Some(Err(ImportError::Storage(error, stored)));
            }
        }
        None
    }

    fn next_batch(&mut self, cx: &mut Context<impl Keeper>) {
        self.batch.clear();
        let mut lines = 0;
        while self.batch.len() < MATCHES_AT_ONCE
            && lines < LINES_AT_ONCE
            && let Some(copy) = self.copies.next()
        {
            lines += copy.log().len();
            self.batch.push(copy);
        }
        self.read_stored_copies(cx);
    }

    fn read_stored_copies<M: Keeper>(&self, cx: &mut Context<M>) {
        let ids: HashSet<_> =
            self.batch.iter().filter_map(|copy| self.stored.get(&copy.id())).flatten().collect();
        let selection = Selection::Ids(ids.into_iter().cloned().collect());
        MATCHES.select(selection, cx, |logs| Event::Read(logs).command::<M>());
    }

    fn write_batch<M: Keeper>(&mut self, stored: Vec<Log>, cx: &mut Context<M>) {
        self.written = StoredCopies::new(stored);
        let mut tally = self.tally;
        for copy in &self.batch {
            let (_, placement) = self.written.place(copy, cx);
            match placement {
                Placement::Added | Placement::Diverged => tally.added += 1,
                Placement::Updated => tally.updated += 1,
                Placement::Known | Placement::Behind => tally.known += 1,
            }
            tally.diverged += usize::from(placement == Placement::Diverged);
        }
        let changes = self.written.changes();
        MATCHES.write(changes, cx, move |result| Event::Written(tally, result).command::<M>());
    }

    fn note_written(
        &mut self,
        catalogue: &mut Catalogue,
        open: &mut OpenMatches,
        cx: &mut Context<impl Keeper>,
    ) {
        let written = std::mem::take(&mut self.written);
        for (id, game) in written.changed() {
            self.stored.entry(game.id()).or_default().insert(id.clone());
        }
        written.announce(catalogue, open, cx);
    }
}

impl Event {
    fn command<M: Keeper>(self) -> M::Command {
        super::Event::Import(self).command::<M>()
    }
}

impl Message for ImportTally {
    fn text(&self, lang: Lang) -> String {
        let count = |count: usize| grouped(lang, count as u32);
        let sentences = [
            Some(words::imported(lang, count(self.added), count(self.known))),
            (self.updated > 0).then(|| words::updated(lang, count(self.updated))),
            (self.diverged > 0).then(|| words::diverged(lang, count(self.diverged))),
            (self.lines_lost > 0).then(|| words::lines_lost(lang, count(self.lines_lost))),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl Message for ImportError {
    fn text(&self, lang: Lang) -> String {
        match *self {
            Self::File(error) => words::not_imported(lang, error.text(lang)),
            Self::Record(error) => words::not_imported(lang, error.text(lang)),
            Self::Storage(error, stored) => {
                let cause = refusals::storage_cause(lang, error);
                match stored {
                    Some(tally) => words::import_stopped(lang, cause, tally.text(lang)),
                    None => words::not_imported(lang, cause),
                }
            }
        }
    }
}
