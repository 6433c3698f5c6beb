//! Speaks the umpire's calls, if that is switched on.

use super::settings::{BALL_CHANGES, SPEAK};
use crate::page::model::{Context, Model};
use crate::page::tennis::calls;
use crate::tennis::umpire::{Event, State};

#[derive(Default)]
pub struct Announcer {
    /// The start of the last pause for which "Time" was due.
    time_called: Option<u64>,
}

impl Announcer {
    /// Corrections, undo and redo are made in silence.
    pub fn announces(event: &Event) -> bool {
        event.is_play()
            || matches!(event, Event::Violation(_) | Event::End(_) | Event::Suspend | Event::Resume)
    }

    pub fn say_call(state: &State, cx: &mut Context<impl Model>) {
        if cx.get(&SPEAK) {
            let call = calls::call(cx.env.lang, state, cx.get(&BALL_CHANGES));
            cx.speak(calls::for_speech(&call));
        }
    }

    /// Says "Time" once for each pause.
    pub fn say_time_if_due(&mut self, state: &State, now: u64, cx: &mut Context<impl Model>) {
        if let Some(timer) = state.timer.filter(|timer| timer.is_time(now))
            && self.time_called.replace(timer.since) != Some(timer.since)
            && cx.get(&SPEAK)
        {
            cx.speak(calls::time(cx.env.lang));
        }
    }
}
