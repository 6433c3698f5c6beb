//! Deletes matches, and keeps their lines until the page is closed so that they can come back.

use std::collections::HashMap;

use super::card::Card;
use super::catalogue::Catalogue;
use super::open::OpenMatches;
use super::{Keeper, MATCHES, Report};
use crate::page::model::{Change, Context, Log, StorageError};
use crate::page::tennis::model::notice::Notice;
use crate::tennis::umpire::{Summary, record};

#[derive(Default)]
pub struct Bin {
    /// The removals that have not committed yet, each with its log's lines once they are read.
    removing: HashMap<String, Vec<String>>,
    /// The latest last.
    deleted: Vec<Deleted>,
}

#[derive(Clone, Debug)]
pub struct Deleted {
    log: Log,
    summary: Option<Summary>,
    was_playing: bool,
    /// How many other versions of the match stayed on the device.
    versions_left: usize,
}

#[derive(Clone, Debug)]
pub enum Event {
    Read(Result<Log, StorageError>),
    /// With the logs that went along with it.
    Removed(String, Result<Vec<String>, StorageError>),
    Restored(Box<Deleted>, Result<(), StorageError>),
}

impl Bin {
    pub fn is_removing(&self, id: &str) -> bool {
        self.removing.contains_key(id)
    }

    pub fn last(&self) -> Option<Option<&Summary>> {
        self.deleted.last().map(|deleted| deleted.summary.as_ref())
    }

    /// The logs in `left_behind` hold nothing that the match does not, so they go for good.
    pub fn delete<M: Keeper>(&mut self, id: String, left_behind: Vec<String>, cx: &mut Context<M>) {
        if self.is_removing(&id) {
            return;
        }
        self.removing.insert(id.clone(), Vec::new());
        // The log is read just before it goes, since another tab may have played on.
        MATCHES.read(&id, cx, |log| Event::Read(log).command::<M>());
        let changes = left_behind.iter().chain([&id]).map(|id| Change::Remove { id: id.clone() });
        MATCHES.write(changes.collect(), cx, |result| {
            Event::Removed(id, result.map(|()| left_behind)).command::<M>()
        });
    }

    /// Takes out the last deleted log, if another copy of its match has arrived since. Only an import
    /// can bring that one back without doubling the match.
    pub fn take_last_if_rivalled(
        &mut self,
        catalogue: &Catalogue,
        open: &OpenMatches,
    ) -> Option<Log> {
        let is_rivalled = |deleted: &mut Deleted| {
            versions_of(deleted.summary.as_ref(), catalogue, open) > deleted.versions_left
        };
        self.deleted.pop_if(is_rivalled).map(|deleted| deleted.log)
    }

    pub fn restore_last<M: Keeper>(&mut self, cx: &mut Context<M>) {
        let Some(deleted) = self.deleted.pop() else { return };
        let Log { id, lines } = deleted.log.clone();
        MATCHES.write(vec![Change::Add { id, first: 0, lines }], cx, |result| {
            Event::Restored(deleted.into(), result).command::<M>()
        });
    }

    pub fn update(
        &mut self,
        event: Event,
        catalogue: &mut Catalogue,
        open: &mut OpenMatches,
        cx: &mut Context<impl Keeper>,
    ) -> Option<Report> {
        match event {
            Event::Read(log) => {
                let log = log.ok()?;
                *self.removing.get_mut(&log.id)? = log.lines;
                None
            }
            Event::Removed(id, Ok(left_behind)) => {
                catalogue.forget(&left_behind, cx);
                let stored = self.removing.remove(&id)?;
                let lines = open.get_unsaved(&id).map_or(stored, record::lines);
                let was_playing = open.is_playing(&id);
                open.close(&id, cx);
                catalogue.forget(std::slice::from_ref(&id), cx);
                if lines.is_empty() {
                    return Some(Report::Notice(Notice::Gone));
                }
                let log = Log { id, lines };
                let summary = Card::of(&log).content.ok();
                let versions_left = versions_of(summary.as_ref(), catalogue, open);
                self.deleted.push(Deleted { log, summary, was_playing, versions_left });
                Some(Report::Deleted)
            }
            Event::Removed(id, Err(error)) => {
                self.removing.remove(&id);
                Some(Report::Notice(Notice::NotDeleted(error)))
            }
            Event::Restored(deleted, result @ (Ok(()) | Err(StorageError::Taken))) => {
                let Deleted { log, was_playing, .. } = *deleted;
                let id = log.id.clone();
                catalogue.take_in(std::slice::from_ref(&log), cx);
                if was_playing {
                    open.resume_if_idle(log, cx);
                }
                // A tab that was still scoring the match has stored it anew, with more points.
                if result.is_err() {
                    open.read_again(&id, cx);
                    catalogue.scan(cx);
                }
                None
            }
            Event::Restored(deleted, Err(error)) => {
                self.deleted.push(*deleted);
                Some(Report::Notice(Notice::NotRestored(error)))
            }
        }
    }
}

fn versions_of(summary: Option<&Summary>, catalogue: &Catalogue, open: &OpenMatches) -> usize {
    let id = summary.map(|summary| summary.id);
    catalogue.list(open).iter().filter(|listed| Some(listed.summary.id) == id).count()
}

impl Event {
    fn command<M: Keeper>(self) -> M::Command {
        super::Event::Bin(self).command::<M>()
    }
}
