//! Watches the matches that are stored on this device: those umpired here, and those that a link
//! or a file has brought. The desk takes them in like any other copy.

use std::collections::{BTreeSet, HashMap};

use super::{DayEvent, Follower};
use crate::page::model::{Context, Log, LogEnd, Selection, StorageError, first_id_at};
use crate::page::tennis::model::library::MATCHES;
use crate::tennis::umpire::{Match, record};

/// The sizes of the reads. Each is short, so that no write and no tap waits long behind one.
const ENDS_AT_ONCE: usize = 100;
const LOGS_AT_ONCE: usize = 20;

/// A day may have been begun on another device, whose clock is ahead by up to this much.
const CLOCK_MARGIN_MS: u64 = 24 * 60 * 60 * 1000;

#[derive(Default)]
pub struct Intake {
    /// Where each log ended when it was last read.
    read: HashMap<String, LogEnd>,
    to_read: BTreeSet<String>,
    is_reading: bool,
}

#[derive(Clone, Debug)]
pub enum Event {
    Changed(String),
    /// With the id below which the scan stops.
    Ends(String, Result<Vec<LogEnd>, StorageError>),
    Logs(Result<Vec<Log>, StorageError>),
}

impl Intake {
    pub fn new<M: Follower>(cx: &mut Context<M>) -> Self {
        cx.listen(MATCHES.channel(), |id| Event::Changed(id).command::<M>());
        Self::default()
    }

    /// Has the next scan read every log again.
    pub fn forget(&mut self) {
        self.read.clear();
    }

    /// Looks for changes in the matches that were stored since that time.
    pub fn scan(&self, since: u64, cx: &mut Context<impl Follower>) {
        read_ends(None, first_id_at(since.saturating_sub(CLOCK_MARGIN_MS)), cx);
    }

    /// Gives the matches that have been read. What could not be is tried again by the next scan.
    pub fn update<M: Follower>(&mut self, event: Event, cx: &mut Context<M>) -> Vec<Match> {
        let mut copies = Vec::new();
        match event {
            Event::Changed(id) => _ = self.to_read.insert(id),
            Event::Ends(floor, ends) => self.compare(ends.unwrap_or_default(), floor, cx),
            Event::Logs(logs) => {
                self.is_reading = false;
                for log in logs.unwrap_or_default() {
                    copies.extend(record::read_lines(&log.lines));
                    self.read.insert(log.id.clone(), log.end());
                }
            }
        }
        if !self.is_reading && !self.to_read.is_empty() {
            self.is_reading = true;
            let ids = std::iter::from_fn(|| self.to_read.pop_first()).take(LOGS_AT_ONCE).collect();
            MATCHES.select(Selection::Ids(ids), cx, |logs| Event::Logs(logs).command::<M>());
        }
        copies
    }

    fn compare(&mut self, mut ends: Vec<LogEnd>, floor: String, cx: &mut Context<impl Follower>) {
        ends.retain(|end| end.id >= floor);
        if let Some(last) = ends.get(ENDS_AT_ONCE - 1) {
            read_ends(Some(last.id.clone()), floor, cx);
        }
        let changed = ends.into_iter().filter(|end| self.read.get(&end.id) != Some(end));
        self.to_read.extend(changed.map(|end| end.id));
    }
}

impl Event {
    fn command<M: Follower>(self) -> M::Command {
        DayEvent::from(self).into()
    }
}

fn read_ends<M: Follower>(before: Option<String>, floor: String, cx: &mut Context<M>) {
    MATCHES.read_ends(before, ENDS_AT_ONCE, cx, |ends| Event::Ends(floor, ends).command::<M>());
}
