//! The user's own program, stored as it is typed.

use serde::{Deserialize, Serialize};

use super::{Command, Context};
use crate::page::lang::Lang;
use crate::page::model::{Change, Log, Saving, Selection, Shelf, StorageError, Timer};
use crate::page::pancake::practical::source::Source;

pub const PROGRAMS: Shelf = Shelf("pancakes.program");

const VERSION: u32 = 1;
const RETRY: Timer = Timer("store again");
const RETRY_MS: u32 = 2000;

/// The one line of a stored program.
#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    source: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DraftCommand {
    /// Another tab may have stored a later text.
    Doubt,
    Read(Result<Vec<Log>, StorageError>),
    /// The answer to the write of that revision.
    Written(u64, Result<(), StorageError>),
    Retry,
}

#[derive(Default)]
pub struct Draft {
    /// `None` while the blank file is untouched, which then follows the page's language.
    source: Option<Source>,
    /// A log that could not be read is left alone, and the text gets a later id.
    id: Option<String>,
    is_loaded: bool,
    is_stored_unreadable: bool,
    /// Counts the changes. The next two are the latest that has left, and that is on the disk.
    revision: u64,
    sent: u64,
    stored: u64,
    failure: Option<StorageError>,
}

impl Draft {
    pub fn load(cx: &mut Context) -> Self {
        cx.listen(PROGRAMS.channel(), |_| Command::Draft(DraftCommand::Doubt));
        read(cx);
        Self::default()
    }

    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    pub fn is_stored_unreadable(&self) -> bool {
        self.is_stored_unreadable
    }

    pub fn source(&self, lang: Lang) -> Source {
        self.source.clone().unwrap_or_else(|| Source::blank(lang))
    }

    /// `None` while there is nothing to store.
    pub fn saving(&self) -> Option<Saving> {
        self.source.as_ref().map(|_| match self.failure {
            Some(error) => Saving::Failed(error),
            None if self.stored < self.revision => Saving::Pending,
            None => Saving::Done,
        })
    }

    /// One write runs at a time, and the latest text follows it.
    pub fn set(&mut self, source: Source, cx: &mut Context) {
        self.source = Some(source);
        self.is_stored_unreadable = false;
        self.revision += 1;
        if self.sent == self.stored {
            self.flush(cx);
        }
    }

    /// Sends the latest text without waiting for an earlier write, as a closing page must.
    pub fn flush(&mut self, cx: &mut Context) {
        let Some(source) = self.source.as_ref().filter(|_| self.sent < self.revision) else {
            return;
        };
        let stored = Stored { version: VERSION, source: source.text().to_owned() };
        let log = Log {
            id: self.id.get_or_insert_with(|| cx.new_id()).clone(),
            lines: vec![serde_json::to_string(&stored).unwrap_or_default()],
        };
        self.sent = self.revision;
        let revision = self.revision;
        PROGRAMS.write(Change::replace(log), cx, move |result| {
            Command::Draft(DraftCommand::Written(revision, result))
        });
    }

    /// Stores the text anew, after the site's data was cleared.
    pub fn store_again(&mut self, cx: &mut Context) {
        if let Some(source) = self.source.clone() {
            self.set(source, cx);
        }
    }

    pub fn update(&mut self, command: DraftCommand, cx: &mut Context) {
        match command {
            DraftCommand::Doubt => read(cx),
            DraftCommand::Read(logs) => {
                self.is_loaded = true;
                // What this tab has typed since is later than anything that is stored.
                if let Some(log) = logs.unwrap_or_default().pop()
                    && self.stored == self.revision
                {
                    self.adopt(log);
                }
            }
            DraftCommand::Written(revision, Ok(())) => {
                self.stored = revision;
                self.failure = None;
                self.flush(cx);
            }
            DraftCommand::Written(_, Err(error)) => {
                self.sent = self.stored;
                self.failure = Some(error);
                cx.start_timer(RETRY, RETRY_MS, Command::Draft(DraftCommand::Retry));
            }
            DraftCommand::Retry => self.flush(cx),
        }
    }

    fn adopt(&mut self, log: Log) {
        let stored = log.lines.first().and_then(|line| serde_json::from_str::<Stored>(line).ok());
        let stored = stored.filter(|stored| stored.version == VERSION);
        let source = stored.and_then(|stored| Source::new(&stored.source).ok());
        self.is_stored_unreadable = source.is_none();
        self.id = source.is_some().then_some(log.id);
        self.source = source.or(self.source.take());
    }
}

fn read(cx: &mut Context) {
    PROGRAMS.select(Selection::Last, cx, |logs| Command::Draft(DraftCommand::Read(logs)));
}
