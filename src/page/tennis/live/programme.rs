//! What the desk tells the boards besides the scores, and how a board puts the two together.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::message::Source;
use super::scoreline::{Scoreline, is_a_name};
use crate::page::tennis::club_board::{Overview, RESULT_MS, TieScore, court_order};
use crate::tennis::championship::order_of_play::MAX_MATCHES;
use crate::tennis::umpire::MatchId;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Programme {
    pub name: String,
    pub ties: Vec<TieScore>,
    /// A match whose court is sending its score has none here.
    pub courts: Vec<Billing>,
    pub next: Vec<Billing>,
    /// The copies that do not count.
    pub ignore: BTreeSet<Source>,
    /// The matches whose device is away, and whose score the broker has lost.
    #[serde(default)]
    pub silent: BTreeSet<MatchId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Billing {
    #[serde(rename = "match")]
    pub id: MatchId,
    #[serde(flatten)]
    pub line: Scoreline,
}

impl Programme {
    pub fn fits(&self) -> bool {
        let ties = self.ties.iter().flat_map(|tie| tie.teams.iter().chain([&tie.category]));
        ties.chain([&self.name]).all(|name| is_a_name(name))
            && self.courts.iter().chain(&self.next).all(|billing| billing.line.fits())
            && self.ties.len().max(self.courts.len() + self.next.len()) <= MAX_MATCHES
    }

    /// `live` has the furthest score of each match. It needs no desk: a match that the programme
    /// does not list takes its place on its court all the same.
    pub fn overview(&self, mut live: BTreeMap<MatchId, &Scoreline>, now: u64) -> Overview {
        let mut update = |Billing { id, line }: &Billing| {
            // Once a result is at the desk, only the referee changes it.
            let further =
                live.remove(id).filter(|new| !line.is_over() && new.events >= line.events);
            let line = further.map_or_else(|| line.clone(), |new| new.clone().with_names_of(line));
            Billing { id: *id, line }
        };
        let billed: Vec<_> = self.courts.iter().map(&mut update).collect();
        let (next, begun): (Vec<_>, Vec<_>) = (self.next.iter().map(&mut update))
            .partition(|Billing { line, .. }| !line.is_on_court() && !line.is_over());
        let unlisted = live.into_iter().map(|(id, line)| Billing { id, line: line.clone() });

        let mut courts = BTreeMap::<_, Vec<_>>::new();
        for billing in billed.into_iter().chain(begun).chain(unlisted) {
            courts.entry(court_order(&billing.line.names())).or_default().push(billing);
        }
        let shown = courts.into_values().flat_map(|matches| shown_of(matches, now));
        let panel = |Billing { id, line }| line.panel(id);
        Overview {
            name: self.name.clone(),
            ties: self.ties.clone(),
            courts: shown.map(panel).collect(),
            next: next.into_iter().map(panel).collect(),
        }
    }
}

/// Of one court's matches: those in play, else a recent result, else the next, else the last.
fn shown_of(matches: Vec<Billing>, now: u64) -> Vec<Billing> {
    let (in_play, others): (Vec<_>, Vec<_>) =
        matches.into_iter().partition(|billing| billing.line.is_on_court());
    if !in_play.is_empty() {
        return in_play;
    }
    let rank = |Billing { line, .. }: &Billing| {
        (line.is_over() && now < line.at + RESULT_MS, !line.is_over(), line.at)
    };
    Vec::from_iter(others.into_iter().max_by_key(rank))
}
