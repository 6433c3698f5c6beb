//! Narrows the list to a tie, or to what the referee is looking for.

use std::collections::HashSet;

use crate::page::tennis::describe;
use crate::tennis::championship::{Day, Row, Stage, Tie, key};
use crate::tennis::umpire::MatchId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    search: String,
    /// A match of the chosen tie.
    tie: Option<MatchId>,
}

impl Filter {
    pub fn search(&self) -> &str {
        &self.search
    }

    pub fn is_on(&self, tie: &Tie) -> bool {
        tie.matches.iter().any(|played| Some(played.row.id()) == self.tie)
    }

    /// The rows of `stage` to show. One that awaits the referee is never hidden.
    pub fn rows<'a>(&self, day: &'a Day, stage: Stage) -> Vec<&'a Row> {
        let tie = self.tie.and_then(|_| day.ties().into_iter().find(|tie| self.is_on(tie)));
        let in_tie: Option<HashSet<_>> =
            tie.map(|tie| tie.matches.iter().map(|played| played.row.id()).collect());
        let mut rows = day.rows_at(stage);
        rows.retain(|row| {
            row.versions().question().is_some()
                || (in_tie.as_ref().is_none_or(|ids| ids.contains(&row.id())) && self.finds(row))
        });
        rows
    }

    pub(super) fn set_search(&mut self, search: String) {
        self.search = search;
    }

    pub(super) fn toggle_tie(&mut self, id: MatchId) {
        self.tie = (self.tie != Some(id)).then_some(id);
    }

    fn finds(&self, row: &Row) -> bool {
        let (wanted, names) = (key(&self.search), row.names());
        let others = [&describe::court(names), &names.event, &names.umpire, &row.plan().category];
        let mut texts = names.players.iter().flatten().chain(&names.teams).chain(others);
        wanted.is_empty() || texts.any(|text| key(text).contains(&wanted))
    }
}
