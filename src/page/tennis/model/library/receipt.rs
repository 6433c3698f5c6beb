//! Stores one match that another device has passed, by the rule of an import, and opens it.

use super::catalogue::{Catalogue, Listed};
use super::copies::{Placement, StoredCopies};
use super::open::OpenMatches;
use super::{Keeper, MATCHES, Report};
use crate::page::model::{Context, Log, Selection, StorageError};
use crate::tennis::umpire::Match;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterReceipt {
    Open,
    /// Stay with the match in play.
    Stay,
}

pub struct Receipt {
    game: Match,
    then: AfterReceipt,
    /// The ids under which copies of the match are stored.
    ids: Vec<String>,
    stored: StoredCopies,
}

#[derive(Clone, Debug)]
pub enum Event {
    Read(Result<Vec<Log>, StorageError>),
    /// With the id of the log that holds the match.
    Written(String, Placement, Result<(), StorageError>),
}

impl Receipt {
    pub fn start(
        game: Match,
        then: AfterReceipt,
        listed: &[Listed],
        cx: &mut Context<impl Keeper>,
    ) -> Self {
        let match_id = game.id();
        let copies = listed.iter().filter(|listed| listed.summary.id == match_id);
        let ids = copies.map(|listed| listed.id.to_owned()).collect();
        let receipt = Self { game, then, ids, stored: StoredCopies::default() };
        receipt.read_stored_copies(cx);
        receipt
    }

    /// Returns its report once it is over.
    pub fn update<M: Keeper>(
        &mut self,
        event: Event,
        catalogue: &mut Catalogue,
        open: &mut OpenMatches,
        cx: &mut Context<M>,
    ) -> Option<Report> {
        match event {
            Event::Read(Ok(logs)) if open.failure().is_none() => {
                self.stored = StoredCopies::new(logs);
                let (id, placement) = self.stored.place(&self.game, cx);
                MATCHES.write(self.stored.changes(), cx, move |result| {
                    Event::Written(id, placement, result).command::<M>()
                });
                None
            }
            // Another tab has scored the match since it was read.
            Event::Written(_, _, Err(StorageError::Taken)) => {
                self.read_stored_copies(cx);
                None
            }
            Event::Written(id, placement, Ok(())) => {
                self.stored.announce(catalogue, open, cx);
                if let (AfterReceipt::Open, Some((log, game))) = (self.then, self.stored.take(id)) {
                    open.resume(log, game, cx);
                }
                Some(Report::Received(self.then, placement))
            }
            // The match has to be umpired all the same, under the warning that it is not saved.
            Event::Read(_) | Event::Written(_, _, Err(_)) => {
                let id = open.hold(self.game.clone(), cx);
                if self.then == AfterReceipt::Open {
                    open.show(&id, cx);
                }
                Some(Report::Received(self.then, Placement::Added))
            }
        }
    }

    fn read_stored_copies<M: Keeper>(&self, cx: &mut Context<M>) {
        let selection = Selection::Ids(self.ids.clone());
        MATCHES.select(selection, cx, |logs| Event::Read(logs).command::<M>());
    }
}

impl Event {
    fn command<M: Keeper>(self) -> M::Command {
        super::Event::Receipt(self).command::<M>()
    }
}
