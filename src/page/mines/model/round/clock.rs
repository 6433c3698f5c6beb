//! The game's clock.

use super::RoundCommand;
use crate::page::mines::model::{Context, ViewEffect};
use crate::page::model::Timer;

const TICK: Timer = Timer("tick");

/// A tick waits at least this long after a press.
const PRESS_MS: u32 = 250;

#[derive(Default)]
pub struct Clock {
    /// While it runs, the moment at which it would have shown 0.
    zero: Option<f64>,
}

impl Clock {
    /// `None` while it is stopped.
    pub fn ms(&self, now: f64) -> Option<u32> {
        self.zero.map(|zero| (now - zero) as u32)
    }

    pub fn start(&mut self, ms: u32, cx: &mut Context) {
        self.zero = Some(cx.env.monotonic_ms - f64::from(ms));
        plan_tick(until_next_second(ms), cx);
    }

    /// Returns what it showed, if it was running.
    pub fn stop(&mut self, now: f64) -> Option<u32> {
        std::mem::take(self).ms(now)
    }

    pub fn tick(&self, cx: &mut Context) {
        if let Some(ms) = self.ms(cx.env.monotonic_ms) {
            cx.tell_view(ViewEffect::ShowTime);
            plan_tick(until_next_second(ms), cx);
        }
    }

    /// Laying out new digits would hold up the answer to a click, which writes them anyway.
    pub fn put_off_tick(&self, cx: &mut Context) {
        if self.ms(cx.env.monotonic_ms).is_some_and(|ms| until_next_second(ms) < PRESS_MS) {
            plan_tick(PRESS_MS, cx);
        }
    }
}

fn until_next_second(ms: u32) -> u32 {
    1000 - ms % 1000
}

fn plan_tick(ms: u32, cx: &mut Context) {
    cx.start_timer(TICK, ms, RoundCommand::Tick.into());
}
