//! A match as its set-up and its log. Undo and redo are entries too, so the log only ever grows.

use thiserror::Error;

use super::{Entry, Event, MatchId, Names, Relation, Setup, State};
use crate::tennis::StandingError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    setup: Setup,
    log: Vec<Entry>,
    /// Indices into `log`: the entries that stand, and those that redo would bring back.
    standing: Vec<usize>,
    undone: Vec<usize>,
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
    #[error(transparent)]
    Standing(#[from] StandingError),
}

impl Match {
    /// The most events that stand. An [`Event::End`] may pass either limit, so that a match can
    /// always be ended.
    pub const MAX_EVENTS: usize = 10_000;
    /// The most entries, with undo, redo and what they took back.
    pub const MAX_ENTRIES: usize = 50_000;

    /// Whether `log` respects [`Match::MAX_ENTRIES`].
    pub fn is_within_length(log: &[Entry]) -> bool {
        matches!(log.get(Self::MAX_ENTRIES..), None | Some([] | [Entry(_, Event::End(_))]))
    }

    pub fn new(setup: Setup) -> Result<Self, MatchError> {
        if !setup.names.fit() {
            return Err(MatchError::NameTooLong);
        }
        let state = State::new(&setup);
        Ok(Self { setup, log: Vec::new(), standing: Vec::new(), undone: Vec::new(), state })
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
        // What redo would bring back has to be playable as well.
        let mut state = game.replay()?;
        game.state = state.clone();
        game.apply_all(&mut state, game.undone.iter().rev())?;
        Ok(game)
    }

    /// Records `event` at the time `now`, or changes nothing.
    pub fn play(&mut self, now: u64, event: Event) -> Result<(), MatchError> {
        let entry = self.stamp(now, event);
        if self.log.len() >= Self::MAX_ENTRIES && !matches!(entry.1, Event::End(_)) {
            return Err(MatchError::TooManyEntries);
        }
        self.has_room_for(&entry.1)?;
        if matches!(entry.1, Event::Undo | Event::Redo) {
            self.append(entry)?;
            self.state = self.replay().map_err(|(_, error)| error)?;
            return Ok(());
        }
        self.state.apply(&entry)?;
        self.append(entry)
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
            if target.is_some_and(|&index| index < self.log.len()) {
                return None;
            }
            merged.play(*at, event.clone()).ok()?;
        }
        Some(merged)
    }

    pub fn id(&self) -> MatchId {
        MatchId::derived_from(&self.setup)
    }

    /// How this copy stands to `other`. There is no relation between different matches.
    pub fn relation_to(&self, other: &Self) -> Option<Relation> {
        (self.setup == other.setup).then(|| Relation::of(&self.log, &other.log))
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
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

    /// Calls `visit` with each entry that stands, and the state just before it.
    pub fn retrace(&self, mut visit: impl FnMut(&Entry, &State)) {
        let mut state = State::new(&self.setup);
        for entry in self.standing_entries() {
            visit(entry, &state);
            // These entries were all accepted once already.
            _ = state.apply(entry);
        }
    }

    /// Time never runs backward in a log, whatever is done to the device's clock.
    fn stamp(&self, now: u64, event: Event) -> Entry {
        Entry(now.max(self.last_time()), event)
    }

    fn has_room_for(&self, event: &Event) -> Result<(), MatchError> {
        let added = if *event == Event::Redo { self.to_redo() } else { Some(event) };
        let is_exempt = matches!(added, Some(Event::Undo | Event::End(_)));
        let full = self.standing.len() >= Self::MAX_EVENTS && !is_exempt;
        if full { Err(MatchError::Full) } else { Ok(()) }
    }

    fn append(&mut self, entry: Entry) -> Result<(), MatchError> {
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

    fn replay(&self) -> Result<State, (usize, MatchError)> {
        let mut state = State::new(&self.setup);
        self.apply_all(&mut state, self.standing.iter()).map(|()| state)
    }

    fn apply_all<'a>(
        &self,
        state: &mut State,
        indices: impl Iterator<Item = &'a usize>,
    ) -> Result<(), (usize, MatchError)> {
        for &index in indices {
            state.apply(&self.log[index]).map_err(|error| (index + 1, error))?;
        }
        Ok(())
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::tennis::Player::{self, One, Two};
    use crate::tennis::score::tests::winners;
    use crate::tennis::umpire::{Ending, Offence, Pause, Penalty, Seat, Violation};
    use crate::tennis::{PRESETS, Standing};

    /// Ann (and Amy) against Bob (and Ben), after the points of `script`.
    pub fn umpired(code: &str, doubles: bool, script: &str) -> Match {
        let players = [["Ann", "Amy"], ["Bob", "Ben"]].map(|pair| pair.map(str::to_owned));
        let names = Names { players, court: String::new() };
        let format = code.parse().unwrap();
        let setup = Setup { created: 0, format, doubles, names, first_server: One, on_left: One };
        let mut game = Match::new(setup).unwrap();
        winners(script).into_iter().for_each(|winner| game.play(0, Event::Point(winner)).unwrap());
        game
    }

    pub fn violation(offender: Player, penalty: Penalty) -> Event {
        Event::Violation(Violation { offender, offence: Offence::Unstated, penalty })
    }

    /// Mostly points, with every other kind of event among them.
    pub fn events() -> impl Strategy<Value = Vec<Event>> {
        use Event::*;
        let seat = Seat { side: Two, partner: true };
        let standing = Standing { sets: vec![[2, 2]], points: [1, 3] };
        let names = Names { court: "=\"Court\"\n№ 1".into(), ..Names::default() };
        let penalties = [Penalty::Warning, Penalty::Point, Penalty::ThreePoints, Penalty::Game];
        let mut others =
            vec![Ace, Fault, Fault, Let, Replay, Suspend, Resume, Undo, Undo, Redo, SwapEnds];
        others.extend([
            OtherServer,
            OtherReceiver,
            Server(seat),
            Pause(self::Pause::Medical),
            Rename(names.into()),
        ]);
        others.extend(penalties.map(|penalty| violation(One, penalty)));
        let rare = vec![SetScore(standing.into(), seat), End(Ending::Retirement(Two))];
        let event = prop_oneof![400 => select(vec![Point(One), Point(Two)]), 100 => select(others), 1 => select(rare)];
        proptest::collection::vec(event, 0..300)
    }

    #[test]
    fn undo_uses_none_of_the_events_allowed() {
        let mut game = umpired("SET1-S:6", false, &"12".repeat(Match::MAX_EVENTS / 2));
        assert_eq!(game.play(0, Event::Point(One)), Err(MatchError::Full));
        assert_eq!([Event::Undo, Event::Point(One)].map(|event| game.play(0, event)), [Ok(()); 2]);
        assert_eq!(game.state().score.games(), [1, 0]);
    }

    #[test]
    fn a_match_at_its_limit_of_events_can_be_ended() {
        let mut game = umpired("SET1-S:6", false, &"12".repeat(Match::MAX_EVENTS / 2));
        for event in [Event::End(Ending::Stopped(None)), Event::Undo, Event::Redo] {
            game.play(0, event).unwrap();
        }
        assert!(game.state().is_over());
        assert_eq!(game.play(0, Event::End(Ending::Stopped(None))), Err(MatchError::Over));
        assert_eq!(Match::from_log(game.setup.clone(), game.log.clone()), Ok(game));
    }

    #[test]
    fn unsaved_entries_follow_unless_they_would_undo_the_other_tab() {
        use Event::{Point, Redo, Undo};
        let merge = |theirs: &Match, ours: &[Event]| {
            let ours: Vec<_> = ours.iter().map(|event| Entry(0, event.clone())).collect();
            theirs.followed_by(&ours).map(|merged| merged.state().score.points())
        };
        let mut theirs = umpired("SET1-S:6", false, "11");
        assert_eq!(merge(&theirs, &[]), Some([2, 0]));
        assert_eq!(merge(&theirs, &[Point(One), Point(Two)]), Some([3, 1]));
        assert_eq!(merge(&theirs, &[Point(Two), Undo, Redo]), Some([2, 1]));
        assert_eq!(merge(&theirs, &[Point(Two), Undo, Undo]), None);
        theirs.play(0, Undo).unwrap();
        assert_eq!(merge(&theirs, &[Redo]), None);
        theirs.play(0, Event::End(Ending::Retirement(One))).unwrap();
        assert_eq!(merge(&theirs, &[Point(Two)]), None);
    }

    #[test]
    fn a_log_whose_redo_is_impossible_is_refused() {
        let log = [Event::End(Ending::Walkover(One)), Event::Ace, Event::Undo]
            .map(|event| Entry(0, event));
        let setup = umpired("SET1-S:6", false, "").setup().clone();
        assert_eq!(Match::from_log(setup, log.into()), Err((2, MatchError::Over)));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(8))]

        #[test]
        fn undo_and_redo_restore_the_whole_state(events in events(), doubles: bool) {
            for (code, _) in PRESETS {
                let mut game = umpired(code, doubles, "");
                for (now, event) in (0..).step_by(700).zip(&events) {
                    let before = game.state().clone();
                    if game.play(now, event.clone()).is_err() {
                        prop_assert_eq!(game.state(), &before);
                    } else if *event != Event::Undo {
                        let after = game.state().clone();
                        game.play(now, Event::Undo).unwrap();
                        prop_assert_eq!(game.state(), &before);
                        game.play(now, Event::Redo).unwrap();
                        prop_assert_eq!(game.state(), &after);
                    }
                }
            }
        }
    }
}
