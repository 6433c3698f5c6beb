//! Places the copies that arrive among those that are stored, and works out what to write.

use std::collections::BTreeMap;

use super::Keeper;
use super::catalogue::Catalogue;
use super::open::OpenMatches;
use crate::page::model::{Change, Context, Log};
use crate::tennis::umpire::{Arrival, Match, Relation, record};

/// Some stored matches by id, as they will stand once the changes are written.
#[derive(Default)]
pub struct StoredCopies {
    copies: BTreeMap<String, StoredCopy>,
    changes: Vec<Change>,
}

struct StoredCopy {
    lines: Vec<String>,
    game: Match,
}

/// What came of a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Added,
    /// It was added beside a different log of the same match.
    Diverged,
    /// It had further entries, or a later revision.
    Updated,
    Known,
    /// The stored copy goes further.
    Behind,
}

impl StoredCopies {
    /// A damaged log is left out, so that nothing is ever added to it.
    pub fn new(logs: Vec<Log>) -> Self {
        let read = |Log { id, lines }| {
            let game = record::read_lines(&lines).ok()?;
            Some((id, StoredCopy { lines, game }))
        };
        Self { copies: logs.into_iter().filter_map(read).collect(), changes: Vec::new() }
    }

    pub fn changes(&self) -> Vec<Change> {
        self.changes.clone()
    }

    pub fn take(&mut self, id: String) -> Option<(Log, Match)> {
        let StoredCopy { lines, game } = self.copies.remove(&id)?;
        Some((Log { id, lines }, game))
    }

    /// The copies that the changes add or add to.
    pub fn changed(&self) -> impl Iterator<Item = (&String, &Match)> {
        self.games().filter(|(id, _)| self.changes.iter().any(|change| change.id() == *id))
    }

    /// Returns the id of the log that holds `copy` from then on.
    pub fn place(&mut self, copy: &Match, cx: &mut Context<impl Keeper>) -> (String, Placement) {
        let holder = match Arrival::of(copy, self.games()) {
            Arrival::New => return (self.add(copy.clone(), cx), Placement::Added),
            Arrival::Extends(id) => Some(id.clone()),
            Arrival::Known => self.furthest(|kept| {
                matches!(copy.relation_to(kept), Some(Relation::Same | Relation::IsExtended))
            }),
            // An unplayed slip differs only by its set-up, and gives way to play or to a later slip.
            Arrival::Diverges if copy.log().is_empty() => self.furthest(|kept| {
                let is_outdated =
                    kept.revision().is_some_and(|its| its.is_later_than(copy.revision()));
                kept.id() == copy.id() && (is_outdated || !kept.log().is_empty())
            }),
            Arrival::Diverges => None,
        };
        match holder {
            Some(id) => self.merge(id, copy, cx),
            None => self.add_version(copy, cx),
        }
    }

    /// Tells the list and the open matches, once the changes are written.
    pub fn announce(
        &self,
        catalogue: &mut Catalogue,
        open: &mut OpenMatches,
        cx: &mut Context<impl Keeper>,
    ) {
        let mut logs = Vec::new();
        for (id, _) in self.changed() {
            open.read_again(id, cx);
            logs.push(Log { id: id.clone(), lines: self.copies[id].lines.clone() });
        }
        catalogue.take_in(&logs, cx);
        for change in &self.changes {
            if let Change::Remove { id } = change {
                open.close(id, cx);
                catalogue.forget(std::slice::from_ref(id), cx);
            }
        }
    }

    fn games(&self) -> impl Iterator<Item = (&String, &Match)> {
        self.copies.iter().map(|(id, copy)| (id, &copy.game))
    }

    /// Of two logs of one length, that of version 2 is the one that goes on.
    fn furthest(&self, is_eligible: impl Fn(&Match) -> bool) -> Option<String> {
        let eligible = self.games().filter(|(_, game)| is_eligible(game));
        let (id, _) = eligible.max_by_key(|(_, game)| (game.log().len(), game.setup().id))?;
        Some(id.clone())
    }

    fn merge(
        &mut self,
        id: String,
        copy: &Match,
        cx: &mut Context<impl Keeper>,
    ) -> (String, Placement) {
        let old = self.copies[&id].game.clone();
        let mut merged = if copy.log().len() > old.log().len() { copy } else { &old }.clone();
        merged.revise_like(&old);
        merged.revise_like(copy);
        let placement = match copy.log().len() {
            _ if merged != old => Placement::Updated,
            entries if (1..old.log().len()).contains(&entries) => Placement::Behind,
            _ => Placement::Known,
        };
        if merged.setup() == old.setup() {
            self.extend(&id, merged);
            return (id, placement);
        }
        // The old log gets what version 1 can hold, and the list then hides it.
        let entries = merged.version_1_entries().unwrap_or_default().to_vec();
        if let Ok(longer) = Match::from_log(old.setup().clone(), entries) {
            self.extend(&id, longer);
        }
        (self.add(merged, cx), placement)
    }

    /// Adds `copy` beside the other logs of its match, in the place of any unplayed slip.
    fn add_version(&mut self, copy: &Match, cx: &mut Context<impl Keeper>) -> (String, Placement) {
        let is_slip = |_: &String, kept: &mut StoredCopy| {
            kept.game.id() == copy.id() && kept.game.log().is_empty()
        };
        let slips = self.copies.extract_if(.., is_slip);
        self.changes.extend(slips.map(|(id, _)| Change::Remove { id }));
        let has_rival = self.games().any(|(_, kept)| kept.id() == copy.id());
        let placement = if has_rival { Placement::Diverged } else { Placement::Updated };
        (self.add(copy.clone(), cx), placement)
    }

    fn add(&mut self, game: Match, cx: &mut Context<impl Keeper>) -> String {
        let (id, lines) = (cx.new_id(), record::lines(&game));
        self.changes.push(Change::Add { id: id.clone(), first: 0, lines: lines.clone() });
        self.copies.insert(id.clone(), StoredCopy { lines, game });
        id
    }

    fn extend(&mut self, id: &str, later: Match) {
        let Some(stored) = self.copies.get_mut(id) else { return };
        let (first, lines) = (stored.lines.len(), record::further_lines(&stored.game, &later));
        if !lines.is_empty() {
            self.changes.push(Change::Add { id: id.to_owned(), first, lines: lines.clone() });
            stored.lines.extend(lines);
            stored.game = later;
        }
    }
}
