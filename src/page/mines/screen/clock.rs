//! The game's clock, which runs exactly while the board of a game in progress is in view.

use gloo_timers::callback::Interval;

use super::Minesweeper;
use crate::mines::{Action, Move, State};
use crate::page::browser::view::View;
use crate::page::browser::{clock, display};
use crate::page::figures::stopwatch;

const TICK_MS: u32 = 250;

/// While it runs: the time at which it would have shown 0, and what moves its digits.
#[derive(Default)]
pub struct Clock(Option<(f64, Interval)>);

impl Clock {
    pub fn ms(&self) -> Option<u32> {
        self.0.as_ref().map(|(zero, _)| since(*zero))
    }

    pub fn stop(&mut self) {
        self.0 = None;
    }

    fn start(&mut self, view: View, ms: u32) {
        let zero = clock::monotonic() - f64::from(ms);
        self.0 = Some((zero, tick(view, zero)));
    }

    /// A tick's frame would hold up the answer to a click, which writes the digits anyway.
    pub fn put_off_tick(&mut self, view: &View) {
        if let Some((zero, ticks)) = &mut self.0 {
            *ticks = tick(view.clone(), *zero);
        }
    }
}

/// The ticks go straight to the HTML: through the host, each would cost a frame.
fn tick(view: View, zero: f64) -> Interval {
    Interval::new(TICK_MS, move || write(&view, since(zero)))
}

fn since(zero: f64) -> u32 {
    (clock::monotonic() - zero) as u32
}

fn write(view: &View, ms: u32) {
    view.text("#m-clock", &stopwatch(ms / 1000));
}

impl Minesweeper {
    pub(super) fn keep_time(&mut self, away: bool) {
        let playing = self.game.state() == State::Playing;
        match (self.clock.ms(), playing && !away) {
            (None, true) => self.clock.start(self.view().clone(), self.game.ms()),
            (Some(ms), false) => {
                self.clock.stop();
                self.commit(Move { ms, action: Action::Pause });
            }
            _ => {}
        }
        if away {
            self.helper.stop_watching();
            self.painter.forget();
        }
    }

    pub(super) fn show_clock(&self, away: bool) {
        let paused = self.game.state() == State::Playing && away;
        self.view().toggle("#m", "data-paused", paused);
        write(self.view(), self.clock.ms().unwrap_or(self.shown().ms()));
    }

    pub(super) fn is_away(&self) -> bool {
        display::is_hidden() || !self.host.is_shown()
    }
}
