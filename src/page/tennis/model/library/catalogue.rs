//! A summary of every stored match, so that the list reads no log that it has seen before.
//!
//! Summaries are derived, and scoring never writes one. A scan compares each with the last line of
//! its log, from the latest log down, and makes anew those that are missing or stale.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::card::{Card, Damage};
use super::open::OpenMatches;
use super::{Keeper, MATCHES};
use crate::page::model::{Change, Context, Log, LogEnd, Saving, Selection, Shelf, StorageError};
use crate::tennis::umpire::{MatchId, Summary};

/// One [`Card`] a match, under the id of its log.
pub const SUMMARIES: Shelf = Shelf("tennis.summaries");

/// The sizes of a scan's reads. Each is short, so that no write and no tap waits long behind one.
const ENDS_AT_ONCE: usize = 100;
const LOGS_AT_ONCE: usize = 20;

#[derive(Default)]
pub struct Catalogue {
    cards: BTreeMap<String, Card>,
    has_read_summaries: bool,
    knows_latest: bool,
    /// While there is one, exactly one of its reads is unanswered.
    scan: Option<Scan>,
    failure: Option<StorageError>,
}

#[derive(Default)]
struct Scan {
    /// The logs from this id up have been compared with their cards.
    reached: Option<String>,
    has_reached_earliest: bool,
    /// The logs to read, the latest first.
    stale: Vec<String>,
    batches_read: usize,
    order: Option<Order>,
}

/// What a scan does once its read is answered, rather than go on.
#[derive(Clone, Copy)]
enum Order {
    Restart,
    Stop,
}

#[derive(Clone, Debug)]
pub enum Event {
    Summaries(Result<Vec<Log>, StorageError>),
    Ends(Result<Vec<LogEnd>, StorageError>),
    Logs(Result<Vec<Log>, StorageError>),
    /// A failure costs only time: the next scan finds the summary missing or stale.
    Written,
}

/// A match in the list.
pub struct Listed<'a> {
    pub id: &'a str,
    pub summary: Cow<'a, Summary>,
    /// Whether another log of the same match is kept too.
    pub has_other_versions: bool,
    pub is_unsaved: bool,
}

impl Catalogue {
    /// Whether the cards of the latest logs are up to date.
    pub fn knows_latest(&self) -> bool {
        self.knows_latest
    }

    pub fn is_scanning(&self) -> bool {
        self.scan.is_some()
    }

    /// Whether the scan has more logs to read than it can at once.
    pub fn is_rebuilding(&self) -> bool {
        self.scan.as_ref().is_some_and(|scan| scan.batches_read > 1)
    }

    /// Why the last scan did not end.
    pub fn failure(&self) -> Option<StorageError> {
        self.failure
    }

    /// The stored matches and the open ones, the latest first. The log that a match left behind
    /// when it moved to version 2 is not among them, unless it has been scored since.
    pub fn list<'a>(&'a self, open: &'a OpenMatches) -> Vec<Listed<'a>> {
        let mut summaries: HashMap<&str, Cow<Summary>> = (self.cards.iter())
            .filter_map(|(id, card)| {
                Some((id.as_str(), Cow::Borrowed(card.content.as_ref().ok()?)))
            })
            .collect();
        for (id, game) in open.iter() {
            let is_card_behind =
                summaries.get(id).is_none_or(|card| card.entries < game.log().len());
            if is_card_behind || open.get_unsaved(id).is_some() {
                summaries.insert(id, Cow::Owned(Summary::of(game)));
            }
        }
        let moved = summaries.values().filter(|summary| summary.has_left_version_1());
        let left_behind: HashSet<_> =
            moved.map(|summary| (summary.id, summary.version_1_end)).collect();
        summaries.retain(|_, summary| {
            summary.has_left_version_1()
                || !left_behind.contains(&(summary.id, summary.version_1_end))
        });
        let mut versions: HashMap<MatchId, usize> = HashMap::new();
        for summary in summaries.values() {
            *versions.entry(summary.id).or_default() += 1;
        }
        let listed = summaries.into_iter().map(|(id, summary)| Listed {
            id,
            has_other_versions: versions[&summary.id] > 1,
            is_unsaved: matches!(open.saving(id), Saving::Failed(_) | Saving::Removed),
            summary,
        });
        let mut listed: Vec<_> = listed.collect();
        listed.sort_unstable_by_key(|listed| Reverse((listed.summary.created, listed.id)));
        listed
    }

    /// The logs that the match of that id left behind when it moved to version 2.
    pub fn left_behind_by(&self, id: &str, open: &OpenMatches) -> Vec<String> {
        let listed = self.list(open);
        let Some(moved) =
            listed.iter().find(|listed| listed.id == id && !listed.has_other_versions)
        else {
            return Vec::new();
        };
        let is_copy =
            |card: &Card| card.content.as_ref().is_ok_and(|old| old.id == moved.summary.id);
        let copies = self.cards.iter().filter(|&(other, card)| other != id && is_copy(card));
        copies.map(|(other, _)| other.clone()).collect()
    }

    pub fn damaged(&self) -> impl Iterator<Item = (&str, &Damage)> {
        self.cards.iter().filter_map(|(id, card)| Some((id.as_str(), card.content.as_ref().err()?)))
    }

    pub fn doubt_latest(&mut self) {
        self.knows_latest = false;
    }

    /// Brings every card up to date with what is stored from this moment on.
    pub fn scan(&mut self, cx: &mut Context<impl Keeper>) {
        match &mut self.scan {
            Some(scan) => scan.order = Some(Order::Restart),
            None => self.continue_scan(Scan::default(), cx),
        }
    }

    pub fn stop_scan(&mut self) {
        if let Some(scan) = &mut self.scan {
            scan.order = Some(Order::Stop);
        }
    }

    pub fn update(&mut self, event: Event, cx: &mut Context<impl Keeper>) {
        let Some(mut scan) = self.scan.take_if(|_| !matches!(event, Event::Written)) else {
            return;
        };
        let outcome = match event {
            Event::Summaries(logs) => logs.map(|logs| self.load(&logs)),
            Event::Ends(ends) => ends.map(|ends| self.compare(&ends, &mut scan, cx)),
            Event::Logs(logs) => logs.map(|logs| self.take_in(&logs, cx)),
            Event::Written => Ok(()),
        };
        self.failure = outcome.err();
        match scan.order {
            Some(Order::Restart) => self.continue_scan(Scan::default(), cx),
            Some(Order::Stop) => {}
            None if self.failure.is_some() => self.knows_latest = true,
            None => self.continue_scan(scan, cx),
        }
    }

    /// Makes and stores the cards of logs that have just been read or written.
    pub fn take_in(&mut self, logs: &[Log], cx: &mut Context<impl Keeper>) {
        let mut changes = Vec::new();
        for log in logs {
            let card = Card::of(log);
            changes.push(Change::Remove { id: log.id.clone() });
            if let Some(line) = card.to_line() {
                changes.push(Change::Add { id: log.id.clone(), first: 0, lines: vec![line] });
            }
            self.cards.insert(log.id.clone(), card);
        }
        write(changes, cx);
    }

    /// Removes the cards of logs that are no longer stored.
    pub fn forget(&mut self, ids: &[String], cx: &mut Context<impl Keeper>) {
        for id in ids {
            self.cards.remove(id);
        }
        write(ids.iter().map(|id| Change::Remove { id: id.clone() }).collect(), cx);
    }

    fn load(&mut self, stored: &[Log]) {
        self.has_read_summaries = true;
        for card in stored.iter().filter_map(|log| Card::from_line(log.lines.first()?)) {
            self.cards.entry(card.end.id.clone()).or_insert(card);
        }
    }

    /// Checks the cards against the next `ends` of the scan, which come from the greatest id down.
    fn compare(&mut self, ends: &[LogEnd], scan: &mut Scan, cx: &mut Context<impl Keeper>) {
        scan.has_reached_earliest = ends.len() < ENDS_AT_ONCE;
        let lowest = ends.last().filter(|_| !scan.has_reached_earliest).map(|end| end.id.clone());
        let lowest = lowest.unwrap_or_default();
        let covered = self.cards.range(lowest.clone()..).map(|(id, _)| id);
        let covered = covered.take_while(|&id| scan.reached.as_ref().is_none_or(|top| id < top));
        let gone: Vec<_> =
            covered.filter(|&id| ends.iter().all(|end| end.id != *id)).cloned().collect();
        self.forget(&gone, cx);

        let is_stale = |end: &&LogEnd| self.cards.get(&end.id).is_none_or(|card| card.end != **end);
        scan.stale = ends.iter().filter(is_stale).map(|end| end.id.clone()).collect();
        scan.reached = Some(lowest);
    }

    fn continue_scan<M: Keeper>(&mut self, mut scan: Scan, cx: &mut Context<M>) {
        self.knows_latest |=
            scan.reached.is_some() && (scan.stale.is_empty() || scan.batches_read > 0);
        if !self.has_read_summaries {
            SUMMARIES.read_all(cx, |logs| Event::Summaries(logs).command::<M>());
        } else if !scan.stale.is_empty() {
            let ids = scan.stale.drain(..LOGS_AT_ONCE.min(scan.stale.len())).collect();
            scan.batches_read += 1;
            MATCHES.select(Selection::Ids(ids), cx, |logs| Event::Logs(logs).command::<M>());
        } else if !scan.has_reached_earliest {
            let before = scan.reached.clone();
            MATCHES.read_ends(before, ENDS_AT_ONCE, cx, |ends| Event::Ends(ends).command::<M>());
        } else {
            return;
        }
        self.scan = Some(scan);
    }
}

impl Event {
    fn command<M: Keeper>(self) -> M::Command {
        super::Event::Catalogue(self).command::<M>()
    }
}

fn write<M: Keeper>(changes: Vec<Change>, cx: &mut Context<M>) {
    if !changes.is_empty() {
        SUMMARIES.write(changes, cx, |_| Event::Written.command::<M>());
    }
}
