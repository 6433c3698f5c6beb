//! Keeps one log stored as it grows: in order, behind the user's moves, and beside other tabs.
//!
//! Tabs share storage with no lock. A line is only ever added under its number, so the second tab
//! to claim a number fails, reads what the first one wrote, and plays its own moves after those.

use std::ops::Range;

use super::shelf::{Change, Log, StorageError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    /// Every line is on the disk.
    Done,
    Pending,
    /// The lines are kept in memory, and are tried again.
    Failed(StorageError),
    /// The stored log was removed by another tab or with the site's data. The next line stores it anew.
    Removed,
}

/// Another tab wrote first, and the journal now holds what is `stored`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overtaken {
    pub stored: Log,
    /// This tab's lines that were not stored. They are for the model to play and append again.
    pub unsaved: Vec<String>,
}

/// What a journal needs from the disk next.
pub(super) enum Request {
    Read,
    Write { numbers: Range<usize>, changes: Vec<Change> },
}

pub(super) struct Journal {
    log: Log,
    /// How many lines are known to be stored.
    saved: usize,
    /// How many lines are stored or on their way.
    sent: usize,
    /// The lines past `saved` that this tab has stored, or may have. Only those can be told from
    /// another tab's equal lines, such as the same point scored in the same millisecond.
    claimed: Vec<Range<usize>>,
    unanswered: usize,
    stored: Stored,
    failure: Option<StorageError>,
    waits_to_retry: bool,
}

/// What is known of the stored log, besides the lines that this tab has written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stored {
    AsExpected,
    /// Another tab may have changed it.
    Doubtful,
    Removed,
    /// It was removed, and then got this tab's latest lines alone.
    Headless,
}

impl Journal {
    /// Goes on with `log`, of which the first `saved` lines are stored.
    pub fn new(log: Log, saved: usize) -> Self {
        Self {
            log,
            saved,
            sent: saved,
            claimed: Vec::new(),
            unanswered: 0,
            stored: Stored::AsExpected,
            failure: None,
            waits_to_retry: false,
        }
    }

    /// Goes on with `log`, of which any part may be stored already.
    pub fn inherited(log: Log) -> Self {
        let everything = 0..log.lines.len();
        Self { claimed: vec![everything], stored: Stored::Doubtful, ..Self::new(log, 0) }
    }

    pub fn id(&self) -> &str {
        &self.log.id
    }

    pub fn lines(&self) -> &[String] {
        &self.log.lines
    }

    pub fn saving(&self) -> Saving {
        match self.failure {
            Some(error) if self.has_unsaved() => Saving::Failed(error),
            None if self.has_unsaved() => Saving::Pending,
            _ if self.stored == Stored::Removed => Saving::Removed,
            _ => Saving::Done,
        }
    }

    pub fn append(&mut self, line: String) {
        self.log.lines.push(line);
        self.retry();
    }

    pub fn store_if_removed(&mut self) {
        if self.stored == Stored::Removed {
            *self = Self { unanswered: self.unanswered, ..Self::inherited(self.log.clone()) };
        }
    }

    pub fn waits_to_retry(&self) -> bool {
        self.waits_to_retry
    }

    pub fn retry(&mut self) {
        self.waits_to_retry = false;
    }

    /// Has the stored log read again, since another tab may have changed it.
    pub fn doubt(&mut self) {
        if self.stored != Stored::Headless {
            self.stored = Stored::Doubtful;
        }
        self.retry();
    }

    /// One request runs at a time, or a line could land after another tab's while an earlier line
    /// failed. A page that `is_closing` will not see an answer, so its lines leave without one.
    pub fn next_request(&mut self, is_closing: bool) -> Option<Request> {
        let end = self.log.lines.len();
        let request = match self.stored {
            _ if self.waits_to_retry => return None,
            _ if self.unanswered > 0 => {
                let leaves_now = is_closing && self.failure.is_none() && self.sent < end;
                leaves_now.then(|| self.add_from(self.sent))?
            }
            Stored::Headless => {
                self.sent = end;
                Request::Write { numbers: 0..end, changes: Change::replace(self.log.clone()) }
            }
            Stored::Doubtful => {
                self.stored = Stored::AsExpected;
                Request::Read
            }
            _ if !self.has_unsaved() => return None,
            // The whole log leaves at once, since a closing page would store only its last lines.
            Stored::Removed => {
                self.claimed.push(0..self.saved);
                self.saved = 0;
                self.add_from(0)
            }
            Stored::AsExpected => self.add_from(self.saved),
        };
        self.unanswered += 1;
        Some(request)
    }

    /// Takes the answer to a [`Request::Write`].
    pub fn written(&mut self, numbers: Range<usize>, result: Result<(), StorageError>) {
        match result {
            Ok(()) if numbers.start <= self.saved => {
                self.saved = self.saved.max(numbers.end);
                self.failure = None;
                if self.stored != Stored::Doubtful {
                    self.stored = Stored::AsExpected;
                }
            }
            Ok(()) => {
                self.claimed.push(numbers);
                self.doubt();
            }
            Err(StorageError::Taken) => self.doubt(),
            Err(StorageError::Headless) => self.stored = Stored::Headless,
            Err(error) => {
                // A connection can be lost after the commit, and before the answer.
                if error == StorageError::Blocked && !self.claimed.contains(&numbers) {
                    self.claimed.push(numbers);
                }
                self.fail(error);
            }
        }
        self.count_answer();
    }

    /// Takes the answer to a [`Request::Read`].
    pub fn read(&mut self, result: Result<Log, StorageError>) -> Option<Overtaken> {
        let mut overtaken = None;
        match result {
            // Lines have left since it was read.
            Ok(_) if self.unanswered > 1 => self.doubt(),
            // Lines are missing, so the next number is unknown.
            Ok(stored) if stored.lines.iter().any(String::is_empty) => {
                self.fail(StorageError::Taken);
            }
            Ok(stored) if stored.lines.is_empty() && self.saved > 0 => {
                if self.stored == Stored::AsExpected {
                    self.stored = Stored::Removed;
                }
            }
            Ok(stored) => overtaken = self.compare(stored),
            // The doubt remains: while the site's data is being cleared, the database does not open.
            Err(error) => {
                self.doubt();
                self.fail(error);
                self.waits_to_retry = true;
            }
        }
        self.count_answer();
        overtaken
    }

    fn compare(&mut self, stored: Log) -> Option<Overtaken> {
        let lines = &self.log.lines;
        let is_stored = |&number: &usize| {
            let is_ours = number < self.saved || self.claimed.iter().any(|c| c.contains(&number));
            is_ours && stored.lines.get(number) == lines.get(number)
        };
        let common = (0..lines.len()).take_while(is_stored).count();
        let unsaved = (common..lines.len()).filter(|number| !is_stored(number));
        let unsaved = unsaved.map(|number| lines[number].clone()).collect();
        self.saved = stored.lines.len();
        self.claimed.clear();
        (common < stored.lines.len()).then(|| {
            self.log = stored.clone();
            self.failure = None;
            Overtaken { stored, unsaved }
        })
    }

    fn has_unsaved(&self) -> bool {
        self.saved < self.log.lines.len()
    }

    fn add_from(&mut self, first: usize) -> Request {
        let Log { id, lines } = &self.log;
        self.sent = lines.len();
        let change = Change::Add { id: id.clone(), first, lines: lines[first..].to_vec() };
        Request::Write { numbers: first..lines.len(), changes: vec![change] }
    }

    fn fail(&mut self, error: StorageError) {
        if self.has_unsaved() {
            self.failure = Some(error);
            self.waits_to_retry = true;
        }
    }

    fn count_answer(&mut self) {
        self.unanswered -= 1;
        if self.unanswered == 0 {
            self.sent = self.saved;
        }
    }
}
