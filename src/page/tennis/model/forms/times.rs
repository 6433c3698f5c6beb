//! The form that corrects when a match began and ended.

use crate::tennis::umpire::{Event, Match, MatchError, State, Times};

/// A time is absent while its field is only partly filled in.
pub struct TimesForm {
    started: Option<u64>,
    ended: Option<u64>,
    is_over: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum TimesEdit {
    Started(Option<u64>),
    Ended(Option<u64>),
}

impl TimesForm {
    pub fn new(state: &State) -> Self {
        Self { started: state.started, ended: state.ended, is_over: state.is_over() }
    }

    pub fn started(&self) -> Option<u64> {
        self.started
    }

    pub fn ended(&self) -> Option<u64> {
        self.ended
    }

    pub fn edit(&mut self, edit: TimesEdit) {
        match edit {
            TimesEdit::Started(time) => self.started = time,
            TimesEdit::Ended(time) => self.ended = time,
        }
    }

    pub fn event(&self) -> Option<Event> {
        let ended = if self.is_over { Some(self.ended?) } else { None };
        Some(Event::Times(Times { started: self.started?, ended }))
    }

    /// The time played once the correction is made.
    pub fn seconds_played(&self, game: &Match, wall_ms: u64) -> Option<Result<u32, MatchError>> {
        Some(game.preview(wall_ms, self.event()?).map(|state| state.clock.seconds(wall_ms)))
    }
}
