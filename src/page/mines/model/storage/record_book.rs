//! The records of past games, and their way to the disk.

use std::collections::BTreeMap;

use super::{GAMES, RECORDS, RETRY_MS};
use crate::mines::lines::read_record;
use crate::mines::{Line, Record, Records};
use crate::page::mines::model::Context;
use crate::page::mines::model::notice::UnreadableCount;
use crate::page::model::{Change, Log, Redraw, StorageError, Timer};

const RETRY: Timer = Timer("store the records again");

#[derive(Default)]
pub struct RecordBook {
    records: Records,
    unreadable: UnreadableCount,
    /// By a number of their own, so that a late answer cannot end a later filing of the same game.
    filings: BTreeMap<u64, Filing>,
    next_number: u64,
}

/// What is still to be written for one game: its record, and only then the removal of its log.
struct Filing {
    id: String,
    record: Option<Record>,
    erases_log: bool,
    failure: Option<StorageError>,
}

pub enum RecordsEvent {
    Read(Result<Vec<Log>, StorageError>),
    /// A step of the filing of that number has ended.
    Filed(u64, Result<Step, StorageError>),
    Retry,
}

/// Where a filing has got to.
pub enum Step {
    /// The game already has a stored record.
    FoundEarlier,
    ReadEarlier(Log),
    RecordStands,
    LogErased,
}

impl RecordBook {
    pub fn read(cx: &mut Context) {
        RECORDS.read_all(cx, |logs| RecordsEvent::Read(logs).into());
    }

    pub fn all(&self) -> &Records {
        &self.records
    }

    pub fn unreadable(&self) -> UnreadableCount {
        self.unreadable
    }

    pub fn failure(&self) -> Option<StorageError> {
        self.filings.values().find_map(|filing| filing.failure)
    }

    /// Whether the log of the game `id` is about to be erased.
    pub fn is_retiring(&self, id: &str) -> bool {
        self.filings.values().any(|filing| filing.erases_log && filing.id == id)
    }

    /// Keeps a result of the game `id`, whose log stays.
    pub fn add(&mut self, id: &str, record: Record, cx: &mut Context) {
        self.file(id, Some(record), false, cx);
    }

    /// Keeps the result of the game `id`, if it has one, and then erases its log.
    pub fn retire(&mut self, id: &str, record: Option<Record>, cx: &mut Context) {
        self.file(id, record, true, cx);
    }

    pub fn update(&mut self, event: RecordsEvent, cx: &mut Context) -> Redraw {
        match event {
            RecordsEvent::Read(Ok(logs)) => {
                self.load(logs);
                return Redraw::Everything;
            }
            // The records are read again each time that they are shown.
            RecordsEvent::Read(Err(_)) => {}
            RecordsEvent::Filed(number, result) => self.advance(number, result, cx),
            RecordsEvent::Retry => self.retry(cx),
        }
        Redraw::Nothing
    }

    fn load(&mut self, logs: Vec<Log>) {
        self.unreadable = UnreadableCount::default();
        for Log { id, lines } in logs {
            match read_record(&lines) {
                Ok(record) => self.records.add_stored(&id, record),
                Err(cause) => self.unreadable.add(cause),
            }
        }
    }

    fn file(&mut self, id: &str, record: Option<Record>, erases_log: bool, cx: &mut Context) {
        let record = record.map(|record| self.records.add(id, record));
        let filing = Filing { id: id.to_owned(), record, erases_log, failure: None };
        filing.start(self.next_number, cx);
        self.filings.insert(self.next_number, filing);
        self.next_number += 1;
    }

    /// Only the oldest failure is tried again, since a refusing browser would refuse them all.
    fn retry(&self, cx: &mut Context) {
        let mut filings = self.filings.iter();
        if let Some((&number, filing)) = filings.find(|(_, filing)| filing.failure.is_some()) {
            filing.start(number, cx);
        }
    }

    fn advance(&mut self, number: u64, result: Result<Step, StorageError>, cx: &mut Context) {
        let Some(filing) = self.filings.get_mut(&number) else { return };
        match result {
            Ok(Step::FoundEarlier) => RECORDS.read(&filing.id, cx, move |log| {
                RecordsEvent::Filed(number, log.map(Step::ReadEarlier)).into()
            }),
            Ok(Step::ReadEarlier(earlier)) => match filing.replacement_for(&earlier) {
                Some(log) => RECORDS.write(Change::replace(log), cx, move |result| {
                    RecordsEvent::Filed(number, result.map(|()| Step::RecordStands)).into()
                }),
                None => self.advance(number, Ok(Step::RecordStands), cx),
            },
            Ok(Step::RecordStands) if filing.erases_log => filing.erase_log(number, cx),
            Ok(Step::RecordStands | Step::LogErased) => {
                if self.filings.remove(&number).is_some_and(|done| done.failure.is_some()) {
                    self.retry(cx);
                }
            }
            Err(error) => {
                filing.failure = Some(error);
                cx.start_timer(RETRY, RETRY_MS, RecordsEvent::Retry.into());
            }
        }
    }
}

impl Filing {
    /// A filing can be started again after any of its steps.
    fn start(&self, number: u64, cx: &mut Context) {
        let Some(record) = self.record else { return self.erase_log(number, cx) };
        let change = Change::Add { id: self.id.clone(), first: 0, lines: vec![record.to_line()] };
        RECORDS.write(vec![change], cx, move |result| {
            let step = match result {
                Ok(()) => Ok(Step::RecordStands),
                Err(StorageError::Taken) => Ok(Step::FoundEarlier),
                Err(error) => Err(error),
            };
            RecordsEvent::Filed(number, step).into()
        });
    }

    /// The log to store instead of `earlier`, unless that one stands. One that cannot be read does.
    fn replacement_for(&self, earlier: &Log) -> Option<Log> {
        let record = self.record?;
        let replaces = read_record(&earlier.lines).is_ok_and(|earlier| record.replaces(earlier));
        replaces.then(|| Log { id: self.id.clone(), lines: vec![record.to_line()] })
    }

    fn erase_log(&self, number: u64, cx: &mut Context) {
        GAMES.write(vec![Change::Remove { id: self.id.clone() }], cx, move |result| {
            RecordsEvent::Filed(number, result.map(|()| Step::LogErased)).into()
        });
    }
}
