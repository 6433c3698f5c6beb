//! A match as its set-up and its log. Undo and redo are entries too, so the log only ever grows.

use thiserror::Error;

use super::course::{Course, Failure};
use super::{Entry, Event, Incident, MatchId, Names, Relation, Revision, Setup, State};
use crate::tennis::StandingError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    setup: Setup,
    log: Vec<Entry>,
    /// Indices into `log`: the entries that stand, and those that redo would bring back.
    standing: Vec<usize>,
    undone: Vec<usize>,
    revision: Option<Revision>,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MatchError {
    #[error("the match is over")]
    Over,
    #[error("a match that has started cannot be a walkover")]
    Started,
    #[error("a match holds at most {} events", Match::MAX_EVENTS)]
    Full,
    #[error("a match holds at most {} entries, undo and redo included", Match::MAX_ENTRIES)]
    TooManyEntries,
    #[error("there is nothing to undo or redo")]
    NothingToUndo,
    #[error("a name has at most {} characters", Names::MAX_LENGTH)]
    NameTooLong,
    #[error("a note has at most {} characters", Incident::MAX_NOTE)]
    NoteTooLong,
    #[error("the incident cannot concern that side")]
    WrongSide,
    #[error("the toss comes before the first ball")]
    TossTooLate,
    #[error("there is no such point to amend")]
    NoSuchPoint,
    #[error("a later point would change its server or its winner, or fall after the end")]
    ChangesLaterPoints,
    #[error("the score does not fit that format")]
    FormatDisagrees,
    #[error("a match cannot end before it starts")]
    EndsBeforeStart,
    #[error(transparent)]
    Standing(#[from] StandingError),
}

impl Match {
    /// The most events that stand. An early end may pass either limit, so that a match can
    /// always be ended.
    pub const MAX_EVENTS: usize = 10_000;
    /// The most entries, with undo, redo and what they took back.
    pub const MAX_ENTRIES: usize = 50_000;

    /// Whether `log` respects [`Match::MAX_ENTRIES`].
    pub fn is_within_length(log: &[Entry]) -> bool {
        match log.get(Self::MAX_ENTRIES..) {
            None | Some([]) => true,
            Some([Entry(_, last)]) => last.is_early_end(),
            Some(_) => false,
        }
    }

    pub fn new(mut setup: Setup) -> Result<Self, MatchError> {
        if !setup.names.fit() {
            return Err(MatchError::NameTooLong);
        }
        if setup.id.is_none() && !setup.is_of_version_1() {
            setup.id = Some(MatchId::derived_from(&setup));
        }
        let state = State::new(&setup, setup.format);
        Ok(Self {
            setup,
            log: Vec::new(),
            standing: Vec::new(),
            undone: Vec::new(),
            revision: None,
            state,
        })
    }

    /// Takes up a stored log, in one pass however many undos it holds. An error comes with the
    /// number of its entry, from 1; the set-up is 0.
    pub fn from_log(setup: Setup, log: Vec<Entry>) -> Result<Self, (usize, MatchError)> {
        let mut game = Self::new(setup).map_err(|error| (0, error))?;
        for (number, Entry(at, event)) in (1..).zip(log) {
            let entry = game.stamp(at, event);
            game.has_room_for(&entry.1)
                .and_then(|()| game.append(entry))
                .map_err(|error| (number, error))?;
        }
        game.state = game.replay(&game.standing)?;
        // What redo would bring back has to be playable as well.
        if !game.undone.is_empty() {
            let redone = game.standing.iter().chain(game.undone.iter().rev());
            game.replay(&redone.copied().collect::<Vec<_>>())?;
        }
        Ok(game)
    }

    /// Records `event` at the time `now`, or changes nothing. A match of version 1 moves to
    /// version 2 with the first event that needs it, and has a new head from then on.
    pub fn play(&mut self, now: u64, event: Event) -> Result<(), MatchError> {
        let entry = self.stamp(now, event);
        if self.log.len() >= Self::MAX_ENTRIES && !entry.1.is_early_end() {
            return Err(MatchError::TooManyEntries);
        }
        self.has_room_for(&entry.1)?;
        if matches!(entry.1, Event::Undo | Event::Redo) || entry.1.rewrites_the_past() {
            self.state = self.replay_with(&entry)?;
        } else {
            self.state.apply(entry.0, &entry.1)?;
        }
        self.append(entry)?;
        self.follow_revision();
        Ok(())
    }

    /// Takes the desk's `revision`, unless it has a later one. A match of version 1 moves to
    /// version 2 for it.
    pub fn revise(&mut self, revision: Revision) -> Result<(), MatchError> {
        if !revision.fits() {
            return Err(MatchError::NameTooLong);
        }
        if revision.is_later_than(self.revision()) {
            self.setup.id = Some(self.id());
            self.revision = Some(revision);
            self.follow_revision();
        }
        Ok(())
    }

    /// Takes the revision of `other`, a copy of this match, if that is the later one.
    pub fn revise_like(&mut self, other: &Self) {
        if let Some(revision) = other.revision() {
            // It has been accepted once already.
            _ = self.revise(revision.clone());
        }
    }

    /// A revision that changes nothing, to be edited. It is later than the last, whatever `now` is.
    pub fn next_revision(&self, now: u64) -> Revision {
        let last = self.revision();
        Revision {
            at: last.map_or(now, |last| now.max(last.at + 1)),
            seen: self.log.len(),
            names: self.state.names.clone(),
            date: last.and_then(|last| last.date),
            time: last.and_then(|last| last.time),
            category: last.map(|last| last.category.clone()).unwrap_or_default(),
        }
    }

    /// Where the match would stand after `event`.
    pub fn preview(&self, now: u64, event: Event) -> Result<State, MatchError> {
        self.replay_with(&self.stamp(now, event))
    }

    /// The entries that record `event`. After undos back to a wrong point, they include those that
    /// were undone only in passing and still hold: a change of name, a warning, a suspension.
    pub fn entries_for(&self, now: u64, event: Event) -> Vec<Entry> {
        let mut undone = self.undone.iter().rev().map(|&index| &self.log[index]);
        let wrong_point = undone.next().filter(|entry| entry.1.is_play());
        let mut entries: Vec<_> =
            undone.filter(|entry| entry.1.stands_apart_from_score()).cloned().collect();
        match wrong_point.filter(|_| !entries.is_empty()) {
            Some(wrong) if event.is_play() => entries.insert(0, Entry(wrong.0, event)),
            Some(_) if !matches!(event, Event::Undo | Event::Redo) => {
                entries.push(Entry(now, event));
            }
            _ => entries = vec![Entry(now, event)],
        }
        entries
    }

    /// This match with the entries that another tab recorded without knowing its latest ones.
    /// There is none if an entry cannot be played here, or if an undo or a redo would act on an
    /// event other than the one that was meant.
    pub fn followed_by(&self, unsaved: &[Entry]) -> Option<Self> {
        let mut merged = self.clone();
        for Entry(at, event) in unsaved {
            let target = match event {
                Event::Undo => merged.standing.last(),
                Event::Redo => merged.undone.last(),
                _ => None,
            };
            // An amendment names its point by a position, which the other entries have shifted.
            if target.is_some_and(|&index| index < self.log.len())
                || matches!(event, Event::Amend(_))
            {
                return None;
            }
            merged.play(*at, event.clone()).ok()?;
        }
        Some(merged)
    }

    pub fn id(&self) -> MatchId {
        self.setup.id.unwrap_or_else(|| MatchId::derived_from(&self.setup))
    }

    /// For a match that began in version 1, the entries that version could hold: all of them, or
    /// those before the move.
    pub fn version_1_entries(&self) -> Option<&[Entry]> {
        let count = self.log.iter().take_while(|entry| entry.1.is_of_version_1()).count();
        self.setup.id.is_none_or(MatchId::is_derived).then(|| &self.log[..count])
    }

    /// How this copy stands to `other`. There is no relation between different matches.
    pub fn relation_to(&self, other: &Self) -> Option<Relation> {
        let head = |game: &Self| Setup { id: None, ..game.setup.clone() };
        (self.id() == other.id()).then(|| {
            if head(self) == head(other) {
                Relation::of(&self.log, &other.log)
            } else {
                Relation::Diverges
            }
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// A match that no desk has handed out has none.
    pub fn revision(&self) -> Option<&Revision> {
        self.revision.as_ref()
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Everything that was recorded, undos and redos included.
    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn last_time(&self) -> u64 {
        self.log.last().map_or(self.setup.created, |entry| entry.0)
    }

    /// The time of the last entry that stands, before which no new one can be dated.
    pub fn earliest_next_time(&self) -> u64 {
        self.standing.last().map_or(self.setup.created, |&index| self.log[index].0)
    }

    pub fn to_undo(&self) -> Option<&Event> {
        self.standing.last().map(|&index| &self.log[index].1)
    }

    pub fn to_redo(&self) -> Option<&Event> {
        self.undone.last().map(|&index| &self.log[index].1)
    }

    /// The log without undo, redo and what they took back.
    pub fn standing_entries(&self) -> impl Iterator<Item = &Entry> {
        self.standing.iter().map(|&index| &self.log[index])
    }

    /// Calls `visit` with the time and the event of each entry that stands, as corrected since, and
    /// with the state just before it.
    pub fn retrace(&self, visit: impl FnMut(u64, &Event, &State)) {
        // These entries were all accepted once already.
        _ = Course::new(&self.setup, self.standing_entries()).and_then(|course| course.play(visit));
    }

    /// Whatever is done to the device's clock, time runs backward only where it is corrected.
    fn stamp(&self, now: u64, event: Event) -> Entry {
        let earliest = if matches!(event, Event::Times(_)) { 0 } else { self.earliest_next_time() };
        Entry(now.max(earliest), event)
    }

    fn follow_revision(&mut self) {
        if let Some(revision) = &self.revision {
            let standing = self.standing.iter().map(|&index| (index, &self.log[index]));
            self.state.names = revision.names_after(&self.setup, standing);
        }
    }

    fn has_room_for(&self, event: &Event) -> Result<(), MatchError> {
        let added = if *event == Event::Redo { self.to_redo() } else { Some(event) };
        let is_exempt = added.is_some_and(|event| *event == Event::Undo || event.is_early_end());
        let full = self.standing.len() >= Self::MAX_EVENTS && !is_exempt;
        if full { Err(MatchError::Full) } else { Ok(()) }
    }

    fn append(&mut self, entry: Entry) -> Result<(), MatchError> {
        if let Event::Times(times) = entry.1 {
            times.check(entry.0)?;
        }
        if self.setup.id.is_none() && !entry.1.is_of_version_1() {
            self.setup.id = Some(self.id());
        }
        match entry.1 {
            Event::Undo => self.undone.push(self.standing.pop().ok_or(MatchError::NothingToUndo)?),
            Event::Redo => self.standing.push(self.undone.pop().ok_or(MatchError::NothingToUndo)?),
            _ => {
                self.standing.push(self.log.len());
                self.undone.clear();
            }
        }
        self.log.push(entry);
        Ok(())
    }

    /// The state after the entries at those indices. An error comes with its entry's number.
    fn replay(&self, indices: &[usize]) -> Result<State, (usize, MatchError)> {
        let played = self.play_through(indices.iter().map(|&index| &self.log[index]));
        played.map_err(|(position, error)| (indices[position] + 1, error))
    }

    /// The state that `entry` would lead to, played from the start.
    fn replay_with(&self, entry: &Entry) -> Result<State, MatchError> {
        let (kept, added) = match entry.1 {
            Event::Undo => (self.standing.len().checked_sub(1), None),
            Event::Redo => {
                let redone = self.undone.last().map(|&index| &self.log[index]);
                (redone.and(Some(self.standing.len())), redone)
            }
            _ => (Some(self.standing.len()), Some(entry)),
        };
        let kept = self.standing_entries().take(kept.ok_or(MatchError::NothingToUndo)?);
        let played = self.play_through(kept.chain(added)).map_err(|(_, error)| error);
        match entry.1 {
            Event::Amend(amendment) => {
                let state = played.map_err(|error| match error {
                    MatchError::NoSuchPoint => error,
                    _ => MatchError::ChangesLaterPoints,
                })?;
                amendment.check(&self.state.games, &state.games).map(|()| state)
            }
            Event::Rules(ref correction) => {
                let state = played.map_err(|_| MatchError::FormatDisagrees)?;
                correction.check(&self.state, &state).map(|()| state)
            }
            Event::Times(times) => times.check(entry.0).and(played),
            _ => played,
        }
    }

    fn play_through<'a>(
        &'a self,
        entries: impl Iterator<Item = &'a Entry>,
    ) -> Result<State, Failure> {
        Course::new(&self.setup, entries)?.play(|_, _, _| {})
    }
}

#[cfg(test)]
pub(crate) mod tests;
