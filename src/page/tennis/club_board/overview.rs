//! What the board shows of a day. It holds no log, and nothing that spectators should not see.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::panel::{Panel, Status};
use super::words;
use crate::page::lang::Lang;
use crate::page::tennis::describe;
use crate::tennis::championship::{Date, Day, Row, Stage, key};
use crate::tennis::umpire::Names;

/// How long a result stays on its court before the next match takes its place.
pub const RESULT_MS: u64 = 10 * 60_000;

const NEXT_MATCHES: usize = 6;

#[derive(Default)]
pub struct Overview {
    pub name: String,
    pub ties: Vec<TieScore>,
    /// In the order of the courts' numbers.
    pub courts: Vec<Panel>,
    /// The first matches to play that no court shows.
    pub next: Vec<Panel>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct TieScore {
    pub teams: [String; 2],
    pub points: [u32; 2],
    pub category: String,
    /// Whether the referee has yet to say which version of one of its matches counts.
    #[serde(default, rename = "provisional")]
    pub is_provisional: bool,
}

/// The matches of one court.
#[derive(Default)]
struct Court<'a> {
    in_play: Vec<&'a Row>,
    next: Option<&'a Row>,
    last: Option<&'a Row>,
}

impl Overview {
    /// A day of several dates shows those of `today` alone, if it has any.
    pub fn of(day: &Day, now: u64, today: Option<Date>) -> Self {
        let has_today = today.is_some() && day.rows().any(|row| row.plan().date == today);
        let is_shown = |date: Option<Date>| !has_today || date.is_none() || date == today;
        let rows_at = |stage| {
            let rows = day.rows_at(stage).into_iter();
            rows.filter(move |row| stage == Stage::OnCourt || is_shown(row.plan().date))
        };

        let mut courts = BTreeMap::<_, Court>::new();
        for row in [Stage::OnCourt, Stage::ToPlay, Stage::Finished].into_iter().flat_map(rows_at) {
            courts.entry(court_order(row.names())).or_default().add(row);
        }
        let shown: Vec<_> = courts.into_values().flat_map(|court| court.shown(now)).collect();
        let shown_ids: HashSet<_> = shown.iter().map(|row| row.id()).collect();
        let next = rows_at(Stage::ToPlay).filter(|row| !shown_ids.contains(&row.id()));

        let ties = day.ties().into_iter().filter(|tie| is_shown(tie.date)).map(|tie| TieScore {
            teams: tie.teams.map(str::to_owned),
            points: tie.points(),
            category: tie.category.to_owned(),
            is_provisional: tie.is_in_doubt(),
        });
        Self {
            name: day.settings().name.clone(),
            ties: ties.collect(),
            courts: shown.into_iter().map(Panel::of).collect(),
            next: next.take(NEXT_MATCHES).map(Panel::of).collect(),
        }
    }

    /// For a screen reader, which must not be interrupted at each point of each court.
    pub fn status(&self, lang: Lang) -> String {
        let is_on_court =
            |panel: &&Panel| matches!(panel.status, Status::Called | Status::InPlay(_));
        let mut sentences =
            vec![words::in_play(lang, self.courts.iter().filter(is_on_court).count())];
        for TieScore { teams: [one, two], points: [first, second], .. } in &self.ties {
            sentences.push(words::tie_score(lang, one, first, two, second));
        }
        sentences.join(" ")
    }
}

impl<'a> Court<'a> {
    /// The rows of each stage come in the order of play.
    fn add(&mut self, row: &'a Row) {
        match row.stage() {
            Stage::OnCourt => self.in_play.push(row),
            Stage::ToPlay => self.next = self.next.or(Some(row)),
            Stage::Finished => self.last = Some(row),
        }
    }

    /// Two matches seem to share a court while the first one's result is on its way to the desk.
    fn shown(self, now: u64) -> Vec<&'a Row> {
        if !self.in_play.is_empty() {
            return self.in_play;
        }
        let is_recent = |row: &&Row| row.scored_at().is_some_and(|at| now < at + RESULT_MS);
        Vec::from_iter(self.last.filter(is_recent).or(self.next).or(self.last))
    }
}

/// "Central" comes before "Court 2", then "Court 10", and last the matches that have no court.
pub fn court_order(names: &Names) -> (bool, String, usize, String) {
    let court = key(&describe::court(names));
    let (word, number) =
        court.split_at(court.find(|c: char| c.is_numeric()).unwrap_or(court.len()));
    (court.is_empty(), word.to_owned(), number.len(), number.to_owned())
}
