//! The matches on this device.
//!
//! [`OpenMatches`] holds the few that this tab plays or shows, and scoring needs nothing else.
//! [`Library`] lists, deletes, imports and exports them all, from summaries and in batches.

mod bin;
mod card;
mod catalogue;
mod copies;
mod export;
mod import;
mod open;
mod receipt;

use std::collections::VecDeque;

use self::bin::Bin;
pub use self::card::Damage;
use self::catalogue::Catalogue;
pub use self::catalogue::Listed;
pub use self::copies::Placement;
use self::export::Exporter;
use self::import::Importer;
pub use self::import::{ImportError, ImportTally};
pub use self::open::{OpenMatches, Unsaved, read_current};
pub use self::receipt::AfterReceipt;
use self::receipt::Receipt;
use super::notice::Notice;
use crate::page::figures::grouped;
use crate::page::lang::{Lang, Message};
use crate::page::model::{Context, FileError, JournalEvent, Log, Model, Shelf, StorageError};
use crate::page::tennis::words;
use crate::tennis::umpire::record::{self, Import};
use crate::tennis::umpire::{Match, Summary};

/// One log a match.
pub const MATCHES: Shelf = Shelf("tennis");

/// How many more matches the list shows at a time.
const PAGE_LENGTH: usize = 50;

/// A model that keeps matches, and carries the answers of storage back here.
pub trait Keeper: Model<Command: From<JournalEvent> + From<Answer>> {}

impl<M: Model<Command: From<JournalEvent> + From<Answer>>> Keeper for M {}

/// What the user asks for. A string is the id under which a match is stored.
#[derive(Clone, Debug)]
pub enum Request {
    ShowMore,
    Open(String),
    Delete(String),
    Undelete,
    /// Saves the lines of a log that cannot be opened, as they are.
    SaveCopy(String),
    /// Adds what can be read of a damaged log as a match of its own.
    Recover(String),
    Import(Result<String, FileError>),
    /// Stores a match that another device has passed.
    Receive(Box<Match>, AfterReceipt),
    ExportShown,
    ExportUnsaved,
    ExportAll,
    ExportResults,
}

/// An answer for [`Library::answer`]. Models only carry it.
#[derive(Clone, Debug)]
pub struct Answer(Event);

#[derive(Clone, Debug)]
enum Event {
    Read(Purpose, Result<Log, StorageError>),
    Catalogue(catalogue::Event),
    Bin(bin::Event),
    Import(import::Event),
    Receipt(receipt::Event),
    Export(Result<Vec<Log>, StorageError>),
}

/// Why a log was read.
#[derive(Clone, Copy, Debug)]
enum Purpose {
    Open,
    SaveCopy,
    Recover,
}

/// What the screen has to act on.
#[derive(Clone, Copy)]
pub enum Report {
    /// The match that was asked for is now the shown one.
    Opened,
    Deleted,
    ImportBegan,
    Received(AfterReceipt, Placement),
    Notice(Notice),
}

/// Work that takes long enough to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Reading,
    Importing { done: usize, total: usize },
    Exporting { done: usize, total: usize },
}

/// Work that needs every stored match to be known, and so waits for the catalogue.
enum Task {
    Import(Box<Import>),
    Receive(Box<Match>, AfterReceipt),
    ExportAll,
    ExportResults,
}

enum Transfer {
    Import(Box<Importer>),
    Receipt(Box<Receipt>),
    Export(Exporter),
}

#[derive(Default)]
pub struct Library {
    catalogue: Catalogue,
    bin: Bin,
    extra_pages: usize,
    waiting: VecDeque<Task>,
    running: Option<Transfer>,
    import_error: Option<ImportError>,
}

/// What the view reads.
impl Library {
    /// Every match that can be opened, the latest first. `None` until the latest ones are known.
    pub fn matches<'a>(&'a self, open: &'a OpenMatches) -> Option<Vec<Listed<'a>>> {
        self.catalogue.knows_latest().then(|| {
            let mut matches = self.catalogue.list(open);
            matches.retain(|listed| !self.bin.is_removing(listed.id));
            matches
        })
    }

    /// How many of [`Library::matches`] to show.
    pub fn rows_wanted(&self) -> usize {
        (1 + self.extra_pages) * PAGE_LENGTH
    }

    /// The logs that cannot be opened, by id. Nothing ever writes to them.
    pub fn damaged(&self) -> Vec<(&str, &Damage)> {
        self.catalogue.damaged().filter(|(id, _)| !self.bin.is_removing(id)).collect()
    }

    /// The deletion that can be undone next, with the match's summary if it was readable.
    pub fn last_deleted(&self) -> Option<Option<&Summary>> {
        self.bin.last()
    }

    /// Why the list may lack stored matches.
    pub fn failure(&self) -> Option<StorageError> {
        self.catalogue.failure()
    }

    pub fn import_error(&self) -> Option<&ImportError> {
        self.import_error.as_ref()
    }

    pub fn progress(&self) -> Option<Progress> {
        match &self.running {
            Some(Transfer::Import(importer)) => Some(importer.progress()),
            Some(Transfer::Export(exporter)) => Some(exporter.progress()),
            Some(Transfer::Receipt(_)) => None,
            None => (self.catalogue.is_rebuilding() || !self.waiting.is_empty())
                .then_some(Progress::Reading),
        }
    }
}

impl Library {
    pub fn enter_list(&mut self, cx: &mut Context<impl Keeper>) {
        self.extra_pages = 0;
        self.import_error = None;
        self.catalogue.doubt_latest();
        self.refresh(cx);
    }

    /// Looks for what other tabs have stored.
    pub fn refresh(&mut self, cx: &mut Context<impl Keeper>) {
        self.catalogue.scan(cx);
    }

    /// Leaves storage to the match in play, unless an import or an export has been asked for.
    pub fn leave_list(&mut self) {
        if self.waiting.is_empty() {
            self.catalogue.stop_scan();
        }
    }

    pub fn request(
        &mut self,
        request: Request,
        open: &mut OpenMatches,
        cx: &mut Context<impl Keeper>,
    ) -> Option<Report> {
        match request {
            Request::ShowMore => self.extra_pages += 1,
            Request::Open(id) if open.get(&id).is_some() => {
                open.show(&id, cx);
                return Some(Report::Opened);
            }
            Request::Open(id) => read(&id, Purpose::Open, cx),
            Request::Delete(id) => {
                let left_behind = self.catalogue.left_behind_by(&id, open);
                self.bin.delete(id, left_behind, cx);
            }
            Request::Undelete => match self.bin.take_last_if_rivalled(&self.catalogue, open) {
                Some(log) => return Some(self.import(Ok(log.lines.join("\n")), cx)),
                None => self.bin.restore_last(cx),
            },
            Request::SaveCopy(id) => read(&id, Purpose::SaveCopy, cx),
            Request::Recover(id) => read(&id, Purpose::Recover, cx),
            Request::Import(text) => return Some(self.import(text, cx)),
            Request::Receive(game, then) => self.enqueue(Task::Receive(game, then), cx),
            Request::ExportShown => export::save_matches(open.shown().as_slice(), cx),
            Request::ExportUnsaved => export::save_matches(&open.unsaved_matches(), cx),
            Request::ExportAll => self.enqueue(Task::ExportAll, cx),
            Request::ExportResults => self.enqueue(Task::ExportResults, cx),
        }
        None
    }

    pub fn answer(
        &mut self,
        Answer(event): Answer,
        open: &mut OpenMatches,
        cx: &mut Context<impl Keeper>,
    ) -> Option<Report> {
        let report = match event {
            Event::Read(_, Err(error)) => Some(Report::Notice(Notice::NotRead(error))),
            Event::Read(purpose, Ok(log)) => self.use_log(purpose, log, open, cx),
            Event::Catalogue(event) => {
                self.catalogue.update(event, cx);
                None
            }
            Event::Bin(event) => {
                self.import_error = None;
                self.bin.update(event, &mut self.catalogue, open, cx)
            }
            Event::Import(event) => self.continue_import(event, open, cx),
            Event::Receipt(event) => self.continue_receipt(event, open, cx),
            Event::Export(logs) => self.continue_export(logs, open, cx),
        };
        self.start_waiting_tasks(open, cx);
        report
    }

    fn use_log(
        &mut self,
        purpose: Purpose,
        log: Log,
        open: &mut OpenMatches,
        cx: &mut Context<impl Keeper>,
    ) -> Option<Report> {
        if log.lines.is_empty() {
            self.catalogue.forget(&[log.id], cx);
            return Some(Report::Notice(Notice::Gone));
        }
        match purpose {
            Purpose::Open => match record::read_lines(&log.lines) {
                Ok(game) => {
                    open.resume(log, game, cx);
                    Some(Report::Opened)
                }
                Err(error) => {
                    self.catalogue.take_in(&[log], cx);
                    Some(Report::Notice(Notice::Unreadable(error)))
                }
            },
            Purpose::SaveCopy => {
                export::save_lines(&log, cx);
                None
            }
            Purpose::Recover => Some(self.import(Ok(log.lines.join("\n")), cx)),
        }
    }

    fn import(&mut self, text: Result<String, FileError>, cx: &mut Context<impl Keeper>) -> Report {
        let checked = text.map_err(ImportError::File);
        match checked.and_then(|text| Import::new(text).map_err(ImportError::Record)) {
            Ok(copies) => {
                self.import_error = None;
                self.enqueue(Task::Import(copies.into()), cx);
            }
            Err(error) => self.import_error = Some(error),
        }
        Report::ImportBegan
    }

    fn enqueue(&mut self, task: Task, cx: &mut Context<impl Keeper>) {
        self.waiting.push_back(task);
        self.refresh(cx);
    }

    fn start_waiting_tasks(&mut self, open: &OpenMatches, cx: &mut Context<impl Keeper>) {
        while self.running.is_none()
            && !self.catalogue.is_scanning()
            && let Some(task) = self.waiting.pop_front()
        {
            let mut earliest_first = self.catalogue.list(open);
            earliest_first.reverse();
            match task {
                // Copies are compared with what is stored, so all of that has to be known.
                Task::Import(copies) => match self.failure().or(open.failure()) {
                    Some(error) => {
                        self.import_error = Some(ImportError::Storage(error, None));
                    }
                    None => {
                        let importer = Importer::start(*copies, &earliest_first, cx);
                        self.running = Some(Transfer::Import(importer.into()));
                    }
                },
                Task::Receive(game, then) => {
                    let receipt = Receipt::start(*game, then, &earliest_first, cx);
                    self.running = Some(Transfer::Receipt(receipt.into()));
                }
                Task::ExportAll => {
                    self.running =
                        Some(Transfer::Export(Exporter::start(&earliest_first, open, cx)));
                }
                Task::ExportResults => export::save_results(&earliest_first, cx),
            }
        }
    }

    fn continue_import(
        &mut self,
        event: import::Event,
        open: &mut OpenMatches,
        cx: &mut Context<impl Keeper>,
    ) -> Option<Report> {
        let Some(Transfer::Import(importer)) = &mut self.running else { return None };
        let outcome = importer.update(event, &mut self.catalogue, open, cx)?;
        self.running = None;
        self.import_error = outcome.err();
        outcome.ok().map(|tally| Report::Notice(Notice::Imported(tally)))
    }

    fn continue_receipt(
        &mut self,
        event: receipt::Event,
        open: &mut OpenMatches,
        cx: &mut Context<impl Keeper>,
    ) -> Option<Report> {
        let Some(Transfer::Receipt(receipt)) = &mut self.running else { return None };
        let report = receipt.update(event, &mut self.catalogue, open, cx)?;
        self.running = None;
        Some(report)
    }

    fn continue_export(
        &mut self,
        logs: Result<Vec<Log>, StorageError>,
        open: &OpenMatches,
        cx: &mut Context<impl Keeper>,
    ) -> Option<Report> {
        let Some(Transfer::Export(exporter)) = &mut self.running else { return None };
        let outcome = match logs {
            Ok(logs) => Ok(exporter.add(logs, &mut self.catalogue, open, cx)?),
            Err(error) => Err(error),
        };
        self.running = None;
        match outcome {
            Ok(1) => None,
            Ok(parts) => Some(Report::Notice(Notice::ExportedInParts(parts))),
            Err(error) => Some(Report::Notice(Notice::NotRead(error))),
        }
    }
}

impl Event {
    fn command<M: Keeper>(self) -> M::Command {
        Answer(self).into()
    }
}

fn read<M: Keeper>(id: &str, purpose: Purpose, cx: &mut Context<M>) {
    MATCHES.read(id, cx, move |log| Event::Read(purpose, log).command::<M>());
}

impl Message for Progress {
    fn text(&self, lang: Lang) -> String {
        let count = |count: usize| grouped(lang, count as u32);
        match *self {
            Self::Reading => words::reading(lang),
            Self::Importing { done, total } => words::importing(lang, count(done), count(total)),
            Self::Exporting { done, total } => words::exporting(lang, count(done), count(total)),
        }
    }
}
