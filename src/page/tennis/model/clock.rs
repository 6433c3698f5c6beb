//! The time of a match, and the tick that shows it.

use crate::page::model::{Context, Model, Timer};
use crate::tennis::umpire::Match;

const TICK: Timer = Timer("tick");

/// A step forward that is longer than this may be a wrong date rather than time passing.
const LEAP_MS: u64 = 60_000;

/// A match's time. When the device's clock is set back, it goes on from where it was, unless that
/// only undoes a leap forward during which nothing was recorded.
#[derive(Clone, Copy, Default)]
pub struct MatchClock {
    /// When the match that it follows was created.
    created: u64,
    /// The time of the last entry that stands.
    recorded: u64,
    latest: u64,
    before_leap: Option<u64>,
    /// How far the device's clock has been set back.
    lag: u64,
}

impl MatchClock {
    pub fn now(mut self, game: &Match, wall_ms: u64) -> u64 {
        self.follow(game, wall_ms);
        self.latest
    }

    /// Notes the time, against which the next reading for `game` is judged.
    pub fn follow(&mut self, game: &Match, wall_ms: u64) {
        let (created, recorded) = (game.setup().created, game.earliest_next_time());
        // An undo or a correction can take a wrong time out of the record.
        if self.created != created || recorded + LEAP_MS < self.recorded {
            *self = Self { created, latest: wall_ms, ..Self::default() };
        }
        self.recorded = recorded;

        let reading = wall_ms + self.lag;
        if reading > self.latest + LEAP_MS {
            self.before_leap.get_or_insert(self.latest);
        }
        let kept = if reading < self.latest { self.before_leap.take() } else { None };
        self.latest = reading.max(recorded).max(kept.unwrap_or(self.latest));
        self.lag = self.latest - wall_ms;
    }
}

/// Sends a command once a second while a clock shows.
#[derive(Default)]
pub struct Ticker {
    is_waiting: bool,
}

impl Ticker {
    /// To be called when the tick arrives.
    pub fn ticked(&mut self) {
        self.is_waiting = false;
    }

    pub fn run_if<M: Model>(&mut self, runs: bool, tick: M::Command, cx: &mut Context<M>) {
        if runs && !self.is_waiting {
            // Just past each whole second, so that delays do not add up and skip one.
            cx.start_timer(TICK, 1010 - (cx.env.wall_ms % 1000) as u32, tick);
        } else if !runs && self.is_waiting {
            cx.stop_timer(TICK);
        }
        self.is_waiting = runs;
    }
}
