//! A day at the desk, and the changes that make it.

use std::collections::HashSet;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::order_of_play::{MAX_MATCHES, MAX_VALUE};
use super::text::key;
use super::{Choice, Date, PaperResult, Row, ScheduledMatch, Stage, Tie};
use crate::tennis::umpire::{
    Arrival, END_OF_TIME, Entry, Match, MatchError, MatchId, Rules, Setup, code,
};
use crate::tennis::{Format, Player};

#[derive(Clone, Debug)]
pub struct Day {
    head: DayHead,
    settings: DaySettings,
    /// In the order in which they were added.
    rows: IndexMap<MatchId, Row>,
    /// Rows that are out of the day keep all that they had, so that they can come back.
    removed: HashSet<MatchId>,
}

/// What never changes in a day, and is the same in its backups.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayHead {
    pub id: String,
    /// In milliseconds since 1970.
    pub created: u64,
}

/// A day's name, and the rules of the matches that state none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DaySettings {
    pub name: String,
    #[serde(with = "code")]
    pub singles: Format,
    #[serde(with = "code")]
    pub doubles: Format,
    pub rules: Rules,
}

/// One entry of a day's log. Times are milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    #[serde(rename = "settings")]
    Settings(DaySettings),
    /// Adds the matches whose ids are new, and edits the others.
    #[serde(rename = "schedule")]
    Schedule { at: u64, matches: Vec<(MatchId, ScheduledMatch)> },
    #[serde(rename = "remove")]
    Remove(MatchId),
    #[serde(rename = "restore")]
    Restore(MatchId),
    /// The players went on court at that time, or have not after all.
    #[serde(rename = "call")]
    Call(MatchId, Option<u64>),
    /// A log that neither extends a kept one nor is extended by one.
    #[serde(rename = "copy")]
    Copy { setup: Box<Setup>, log: Vec<Entry> },
    /// The further entries of the match's log of that place.
    #[serde(rename = "extend")]
    Extend(MatchId, usize, Vec<Entry>),
    /// Enters a result from paper, or withdraws it.
    #[serde(rename = "paper")]
    Paper(MatchId, Option<Box<PaperResult>>),
    /// The referee says which version counts.
    #[serde(rename = "choose")]
    Choose(MatchId, Choice),
}

/// Why a change cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayError {
    Full,
    NoSuchMatch,
    /// A time or a number of points is past its limit.
    OutOfRange,
    Match(MatchError),
}

/// What can be read.
impl Day {
    pub fn head(&self) -> &DayHead {
        &self.head
    }

    pub fn settings(&self) -> &DaySettings {
        &self.settings
    }

    /// In the order in which they were added.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|(id, _)| !self.removed.contains(id)).map(|(_, row)| row)
    }

    /// The rows of `stage`, by date and time. Without those, they keep the order of their sheet.
    pub fn rows_at(&self, stage: Stage) -> Vec<&Row> {
        let mut last_start = (None, None);
        let timed = self.rows().map(|row| {
            let ScheduledMatch { date, time, .. } = *row.plan();
            last_start = (date.or(last_start.0), time.or(last_start.1));
            (last_start, row)
        });
        let mut timed: Vec<_> = timed.filter(|(_, row)| row.stage() == stage).collect();
        timed.sort_by_key(|&(start, _)| start);
        timed.into_iter().map(|(_, row)| row).collect()
    }

    pub fn row(&self, id: MatchId) -> Option<&Row> {
        self.rows.get(&id).filter(|_| !self.removed.contains(&id))
    }

    pub fn row_count(&self) -> usize {
        self.rows.len() - self.removed.len()
    }

    pub fn is_full(&self) -> bool {
        self.check_room(1).is_err()
    }

    pub fn ties(&self) -> Vec<Tie<'_>> {
        Tie::all_of(self)
    }

    /// The date of its matches, if those that have one agree.
    pub fn date(&self) -> Option<Date> {
        let mut dates = self.rows().filter_map(|row| row.plan().date);
        dates.next().filter(|&first| dates.all(|date| date == first))
    }

    /// What takes in `copy`. There is nothing if the desk holds all of it, or has no such match.
    pub fn change_for(&self, copy: &Match) -> Option<Change> {
        let versions = self.row(copy.id())?.versions();
        match versions.arrival_of(copy) {
            Arrival::Known => None,
            Arrival::Extends(place) => {
                let further = copy.log().get(versions.log(place)?.log().len()..)?;
                Some(Change::Extend(copy.id(), place, further.to_vec()))
            }
            Arrival::New | Arrival::Diverges => {
                Some(Change::Copy { setup: copy.setup().clone().into(), log: copy.log().to_vec() })
            }
        }
    }

    /// What gives a row to a match that was set up elsewhere, or whose row was removed.
    pub fn change_to_admit(&self, copy: &Match, at: u64) -> Change {
        if self.rows.contains_key(&copy.id()) {
            return Change::Restore(copy.id());
        }
        let (state, revision) = (copy.state(), copy.next_revision(at));
        let plan = ScheduledMatch {
            date: revision.date,
            time: revision.time,
            category: revision.category,
            format: Some(state.score.format()),
            ..ScheduledMatch::between(&state.names, state.doubles)
        };
        Change::Schedule { at: revision.at, matches: vec![(copy.id(), plan)] }
    }

    /// `change` was made to `other`, another tab's form of this day, whose logs may have other
    /// places. A choice is dropped, since the referee made it without knowing what is here.
    pub fn change_like(&self, change: Change, other: &Self) -> Option<Change> {
        match change {
            Change::Copy { setup, log } => self.change_for(&Match::from_log(*setup, log).ok()?),
            Change::Extend(id, place, _) => {
                self.change_for(other.rows.get(&id)?.versions().log(place)?)
            }
            Change::Choose(..) => None,
            change => Some(change),
        }
    }
}

impl Day {
    pub fn new(head: DayHead) -> Self {
        Self::with_settings(head, DaySettings::default())
    }

    pub fn with_settings(head: DayHead, settings: DaySettings) -> Self {
        Self { head, settings, rows: IndexMap::new(), removed: HashSet::new() }
    }

    /// A day that is full is left as it was. Other failures come only of a damaged log, and may
    /// leave part of the change made.
    pub fn apply(&mut self, change: Change) -> Result<(), DayError> {
        match change {
            Change::Settings(settings) => {
                self.settings = settings;
                for row in self.rows.values_mut().filter(|row| row.stage() == Stage::ToPlay) {
                    row.follow_rules(&self.settings)?;
                }
            }
            Change::Schedule { at, matches } => {
                self.check_room(
                    matches.iter().filter(|(id, _)| !self.rows.contains_key(id)).count(),
                )?;
                for (id, plan) in matches {
                    self.schedule(id, plan, at)?;
                }
            }
            Change::Remove(id) => {
                self.row_mut(id)?;
                self.removed.insert(id);
            }
            Change::Restore(id) => {
                self.check_room(usize::from(self.removed.contains(&id)))?;
                self.removed.remove(&id);
            }
            Change::Call(_, Some(END_OF_TIME..)) => return Err(DayError::OutOfRange),
            Change::Call(id, at) => self.row_mut(id)?.call(at),
            Change::Copy { setup, log } => {
                let game = Match::from_log(*setup, log).map_err(|(_, cause)| cause)?;
                self.row_mut(game.id())?.versions_mut().add_log(game);
            }
            Change::Extend(id, place, entries) => {
                self.row_mut(id)?.versions_mut().extend_log(place, &entries)?;
            }
            Change::Paper(id, paper) => {
                self.row_mut(id)?.versions_mut().set_paper(paper.map(|paper| *paper));
            }
            Change::Choose(id, choice) => self.row_mut(id)?.versions_mut().choose(choice),
        }
        Ok(())
    }

    fn schedule(&mut self, id: MatchId, plan: ScheduledMatch, at: u64) -> Result<(), DayError> {
        if at >= END_OF_TIME || plan.value > MAX_VALUE {
            return Err(DayError::OutOfRange);
        }
        if let Some(row) = self.rows.get_mut(&id) {
            row.replan(plan, at)?;
            return Ok(row.follow_rules(&self.settings)?);
        }
        let setup = Setup {
            id: Some(id),
            created: at,
            format: self.settings.format_of(&plan),
            doubles: plan.is_doubles(),
            names: plan.names(),
            first_server: Player::One,
            on_left: Player::One,
            rules: Some(self.settings.rules_of(&plan)),
        };
        self.rows.insert(id, Row::new(setup, plan, at)?);
        Ok(())
    }

    fn check_room(&self, added: usize) -> Result<(), DayError> {
        if self.row_count() + added <= MAX_MATCHES { Ok(()) } else { Err(DayError::Full) }
    }

    fn row_mut(&mut self, id: MatchId) -> Result<&mut Row, DayError> {
        self.rows.get_mut(&id).ok_or(DayError::NoSuchMatch)
    }
}

impl DaySettings {
    pub fn format_of(&self, plan: &ScheduledMatch) -> Format {
        plan.format.unwrap_or(if plan.is_doubles() { self.doubles } else { self.singles })
    }

    /// Doubles are mixed where their event or their category says so.
    pub fn rules_of(&self, plan: &ScheduledMatch) -> Rules {
        let says_mixed = [&plan.event, &plan.category]
            .map(|text| key(text))
            .iter()
            .any(|key| key.contains("mixte") || key.contains("mixed"));
        Rules { mixed: plan.is_doubles() && says_mixed, ..self.rules }
    }
}

/// A stored day depends on these values until its settings are first changed.
impl Default for DaySettings {
    fn default() -> Self {
        let format = "SET3-S:6/TB7-F:TB10".parse().unwrap_or_default();
        Self { name: String::new(), singles: format, doubles: format, rules: Rules::default() }
    }
}

impl From<MatchError> for DayError {
    fn from(error: MatchError) -> Self {
        Self::Match(error)
    }
}
