//! The records and replays of past games, and their way to the disk.

use std::collections::BTreeMap;

use super::{GAMES, RECORDS, REPLAYS, RETRY_MS, Replays};
use crate::mines::lines::{game_lines, read_record, record_lines};
use crate::mines::{Game, Record, Records};
use crate::page::mines::model::Context;
use crate::page::mines::model::notice::UnreadableCount;
use crate::page::model::{Change, Log, LogEnd, Redraw, StorageError, Timer};

const RETRY: Timer = Timer("store the records again");

#[derive(Default)]
pub struct RecordBook {
    records: Records,
    /// Whether the last read of the records succeeded.
    is_read: bool,
    replays: Replays,
    unreadable: UnreadableCount,
    /// By a number of their own, so that a late answer cannot end a later filing of the same game.
    filings: BTreeMap<u64, Filing>,
    next_number: u64,
}

/// What is still to be written for one game: its record, its replay, and only then the removal of
/// its log.
struct Filing {
    id: String,
    record: Option<Record>,
    /// The game's lines, while they are those of `record` and are worth keeping.
    replay: Option<Vec<String>>,
    erases_log: bool,
    failure: Option<StorageError>,
}

pub enum RecordsEvent {
    Read(Result<Vec<Log>, StorageError>),
    ReadReplays(Result<Vec<LogEnd>, StorageError>),
    /// Replays were erased. If that failed, the next read finds them again.
    Pruned,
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
    ReplayStored,
    LogErased,
}

impl RecordBook {
    pub fn read(cx: &mut Context) {
        RECORDS.read_all(cx, |logs| RecordsEvent::Read(logs).into());
        Replays::read(cx);
    }

    pub fn all(&self) -> &Records {
        &self.records
    }

    pub fn is_read(&self) -> bool {
        self.is_read
    }

    pub fn has_replay(&self, id: &str, record: Record) -> bool {
        self.replays.has(id, record) || self.unstored_replay(id).is_some()
    }

    /// The lines of a replay that is still on its way to the disk.
    pub fn unstored_replay(&self, id: &str) -> Option<&[String]> {
        let mut filings = self.filings.values().rev().filter(|filing| filing.id == id);
        filings.find_map(|filing| filing.replay.as_deref())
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

    /// Keeps a result of `game`, whose log stays.
    pub fn add(&mut self, id: &str, game: &Game, record: Record, cx: &mut Context) {
        self.file(id, game, Some(record), false, cx);
    }

    /// Keeps the result of `game`, if it has one, and then erases its log.
    pub fn retire(&mut self, id: &str, game: &Game, record: Option<Record>, cx: &mut Context) {
        self.file(id, game, record, true, cx);
    }

    pub fn update(&mut self, event: RecordsEvent, cx: &mut Context) -> Redraw {
        match event {
            RecordsEvent::Read(Ok(logs)) => {
                self.load(logs);
                return Redraw::Everything;
            }
            RecordsEvent::ReadReplays(Ok(ends)) => {
                self.replays.load(ends);
                self.replays.prune(&self.records, cx);
                return Redraw::Everything;
            }
            // The records are read again each time that they are shown.
            RecordsEvent::Read(Err(_)) => self.is_read = false,
            RecordsEvent::ReadReplays(Err(_)) | RecordsEvent::Pruned => {}
            RecordsEvent::Filed(number, result) => self.advance(number, result, cx),
            RecordsEvent::Retry => self.retry(cx),
        }
        Redraw::Nothing
    }

    fn load(&mut self, logs: Vec<Log>) {
        self.is_read = true;
        self.unreadable = UnreadableCount::default();
        for Log { id, lines } in logs {
            match read_record(&lines) {
                Ok(record) => self.records.add_stored(&id, record),
                Err(cause) => self.unreadable.add(cause),
            }
        }
    }

    fn file(
        &mut self,
        id: &str,
        game: &Game,
        result: Option<Record>,
        erases_log: bool,
        cx: &mut Context,
    ) {
        let record = result.map(|result| self.records.add(id, result));
        let needs_replay = result.zip(record).is_some_and(|(result, record)| {
            let is_worth_it = record.fits_recent() || record.is_timed_win();
            is_worth_it && record.has_result_of(result) && !self.replays.has(id, record)
        });
        let replay = needs_replay.then(|| game_lines(game));
        let filing = Filing { id: id.to_owned(), record, replay, erases_log, failure: None };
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
                None => {
                    filing.yield_to(&earlier);
                    if let Some(record) = filing.record {
                        self.records.add_stored(&filing.id, record);
                    }
                    self.advance(number, Ok(Step::RecordStands), cx);
                }
            },
            Ok(Step::RecordStands) if filing.replay.is_some() => filing.store_replay(number, cx),
            Ok(Step::ReplayStored) => {
                if let Some((record, _)) = filing.record.zip(filing.replay.take()) {
                    self.replays.note_stored(&filing.id, record);
                    self.replays.prune(&self.records, cx);
                }
                self.advance(number, Ok(Step::RecordStands), cx);
            }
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
        let change = Change::Add { id: self.id.clone(), first: 0, lines: record_lines(record) };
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
        replaces.then(|| Log { id: self.id.clone(), lines: record_lines(record) })
    }

    /// Goes on with the stored record. The replay is dropped unless it ends as that record does.
    fn yield_to(&mut self, earlier: &Log) {
        let earlier = read_record(&earlier.lines).ok();
        if !self.record.zip(earlier).is_some_and(|(own, earlier)| own.has_result_of(earlier)) {
            self.replay = None;
        }
        self.record = earlier.or(self.record);
    }

    fn store_replay(&self, number: u64, cx: &mut Context) {
        let Some((record, log)) = self.record.zip(self.replay.as_ref()) else { return };
        REPLAYS.write(Replays::changes(&self.id, record, log), cx, move |result| {
            RecordsEvent::Filed(number, result.map(|()| Step::ReplayStored)).into()
        });
    }

    fn erase_log(&self, number: u64, cx: &mut Context) {
        GAMES.write(vec![Change::Remove { id: self.id.clone() }], cx, move |result| {
            RecordsEvent::Filed(number, result.map(|()| Step::LogErased)).into()
        });
    }
}
