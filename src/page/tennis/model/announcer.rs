//! Speaks the umpire's calls, if that is switched on, and signals "Time".

use super::settings::{self, SPEAK};
use super::{Umpire, ViewEffect};
use crate::page::model::{Context, Model};
use crate::page::tennis::calls;
use crate::page::tennis::countdown::{Countdown, Stage};
use crate::tennis::umpire::{Event, Pause, State, Timer};

#[derive(Default)]
pub struct Announcer {
    /// How far the last pause has been announced.
    reached: Option<(Timer, Stage)>,
    /// The pause whose countdown the umpire has put away.
    dismissed: Option<Timer>,
}

impl Announcer {
    /// Corrections, undo and redo are made in silence.
    pub fn announces(event: &Event) -> bool {
        event.is_play() || event.incident().is_some() || *event == Event::Resume
    }

    pub fn say_call(state: &State, cx: &mut Context<impl Model>) {
        if cx.get(&SPEAK) {
            let call = calls::call(cx.env.lang, state, settings::rules_of(state, &cx.env).balls);
            cx.speak(calls::for_speech(&call));
        }
    }

    pub fn countdown(&self, state: &State, now: u64) -> Option<Countdown> {
        Countdown::of(state, now).filter(|countdown| self.dismissed != Some(countdown.timer()))
    }

    pub fn dismiss_countdown(&mut self, state: &State) {
        self.dismissed = state.timer;
    }

    /// Announces each stage of a pause once, as it is reached.
    pub fn follow_pause(&mut self, state: &State, now: u64, cx: &mut Context<Umpire>) {
        let Some(countdown) = self.countdown(state, now) else { return };
        let (timer, stage) = (countdown.timer(), countdown.stage());
        let before = self.reached.replace((timer, stage)).filter(|(earlier, _)| *earlier == timer);
        let before = before.map(|(_, stage)| stage);
        if before >= Some(stage) {
            return;
        }
        let is_time = stage >= Stage::Time && before < Some(Stage::Time);
        if is_time {
            cx.tell_view(ViewEffect::Vibrate);
        }
        if (is_time || timer.pause == Pause::WarmUp)
            && cx.get(&SPEAK)
            && let Some(call) = countdown.call(cx.env.lang, state)
        {
            cx.speak(calls::for_speech(&call));
        }
    }
}
