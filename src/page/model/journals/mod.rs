//! The logs of a shelf that are being played in this tab.

use std::collections::BTreeMap;
use std::ops::Range;

use super::journal::{Journal, Overtaken, Request, Saving};
use super::shelf::{Log, Shelf, StorageError};
use super::{Context, Model, PageEvent, Timer};

/// How long a failed read or write waits for its next try, unless a new line comes first.
const RETRY_MS: u32 = 2000;

/// Keeps logs stored as they grow. Its model passes it every [`JournalEvent`] and [`PageEvent`].
pub struct Journals {
    shelf: Shelf,
    /// Each has a number of its own, so that a late answer cannot reach a later one of the same id.
    open: BTreeMap<u64, Journal>,
    next_number: u64,
    is_closing: bool,
}

/// An answer for [`Journals::update`]. Models only carry it.
#[derive(Clone, Debug)]
pub struct JournalEvent(Event);

#[derive(Clone, Debug)]
enum Event {
    Read(u64, Result<Log, StorageError>),
    Written(u64, Range<usize>, Result<(), StorageError>),
    ChangedElsewhere { id: String },
    Retry,
}

impl Journals {
    pub fn new<M: Model<Command: From<JournalEvent>>>(shelf: Shelf, cx: &mut Context<M>) -> Self {
        cx.listen(shelf.channel(), |id| JournalEvent(Event::ChangedElsewhere { id }).into());
        Self { shelf, open: BTreeMap::new(), next_number: 0, is_closing: false }
    }

    /// Goes on with a log that was read from the shelf.
    pub fn resume(&mut self, log: Log) {
        let saved = log.lines.len();
        self.insert(Journal::new(log, saved));
    }

    /// Stores a log that is not on the shelf yet, and goes on with it.
    pub fn create<M: Model<Command: From<JournalEvent>>>(&mut self, log: Log, cx: &mut Context<M>) {
        self.insert(Journal::new(log, 0));
        self.send_requests(cx);
    }

    /// Goes on with a log that the page held before a reload, and stores what is missing of it.
    pub fn inherit<M: Model<Command: From<JournalEvent>>>(
        &mut self,
        log: Log,
        cx: &mut Context<M>,
    ) {
        self.insert(Journal::inherited(log));
        self.send_requests(cx);
    }

    /// Stores anew the logs that were [removed](Saving::Removed), without waiting for a line.
    pub fn store_removed<M: Model<Command: From<JournalEvent>>>(&mut self, cx: &mut Context<M>) {
        self.open.values_mut().for_each(Journal::store_if_removed);
        self.send_requests(cx);
    }

    /// Looks for lines that this tab has added to a log without going through its journal.
    pub fn read_again<M: Model<Command: From<JournalEvent>>>(
        &mut self,
        id: &str,
        cx: &mut Context<M>,
    ) {
        if let Some(journal) = self.open.values_mut().find(|journal| journal.id() == id) {
            journal.doubt();
            self.send_requests(cx);
        }
    }

    pub fn append<M: Model<Command: From<JournalEvent>>>(
        &mut self,
        id: &str,
        line: String,
        cx: &mut Context<M>,
    ) {
        if let Some(journal) = self.open.values_mut().find(|journal| journal.id() == id) {
            journal.append(line);
        }
        self.send_requests(cx);
    }

    /// Stops following a log. Those of its lines that have not left yet are dropped.
    pub fn close(&mut self, id: &str) {
        self.open.retain(|_, journal| journal.id() != id);
    }

    /// `None` if no log of that id is open.
    pub fn saving(&self, id: &str) -> Option<Saving> {
        self.open.values().find(|journal| journal.id() == id).map(Journal::saving)
    }

    /// The lines of that log, stored or not.
    pub fn lines(&self, id: &str) -> Option<&[String]> {
        self.open.values().find(|journal| journal.id() == id).map(Journal::lines)
    }

    /// Why any of the logs is not stored.
    pub fn failure(&self) -> Option<StorageError> {
        self.open.values().find_map(|journal| match journal.saving() {
            Saving::Failed(error) => Some(error),
            _ => None,
        })
    }

    #[must_use = "the unsaved lines are lost unless they are appended again"]
    pub fn update<M: Model<Command: From<JournalEvent>>>(
        &mut self,
        JournalEvent(event): JournalEvent,
        cx: &mut Context<M>,
    ) -> Option<Overtaken> {
        let mut overtaken = None;
        match event {
            Event::Read(number, result) => overtaken = self.open.get_mut(&number)?.read(result),
            Event::Written(number, lines, result) => {
                self.open.get_mut(&number)?.written(lines, result);
            }
            Event::ChangedElsewhere { id } => {
                self.open.values_mut().find(|journal| journal.id() == id)?.doubt();
            }
            Event::Retry => self.open.values_mut().for_each(Journal::retry),
        }
        self.send_requests(cx);
        if self.open.values().any(Journal::waits_to_retry) {
            cx.start_timer(Timer(self.shelf.0), RETRY_MS, JournalEvent(Event::Retry).into());
        }
        overtaken
    }

    pub fn follow_page<M: Model<Command: From<JournalEvent>>>(
        &mut self,
        event: &PageEvent,
        cx: &mut Context<M>,
    ) {
        match event {
            PageEvent::Closing => self.is_closing = true,
            // A tab in the background may be frozen, and miss what the others post.
            PageEvent::Shown | PageEvent::StorageClosed => {
                self.is_closing = false;
                self.open.values_mut().for_each(Journal::doubt);
            }
            PageEvent::Entered(_) | PageEvent::Left | PageEvent::Hidden => {}
        }
        self.send_requests(cx);
    }

    fn insert(&mut self, journal: Journal) {
        self.close(journal.id());
        self.open.insert(self.next_number, journal);
        self.next_number += 1;
    }

    fn send_requests<M: Model<Command: From<JournalEvent>>>(&mut self, cx: &mut Context<M>) {
        for (&number, journal) in &mut self.open {
            while let Some(request) = journal.next_request(self.is_closing) {
                match request {
                    Request::Read => self.shelf.read(journal.id(), cx, move |result| {
                        JournalEvent(Event::Read(number, result)).into()
                    }),
                    Request::Write { numbers, changes } => {
                        self.shelf.write(changes, cx, move |result| {
                            JournalEvent(Event::Written(number, numbers, result)).into()
                        });
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
