//! The time of a match, and the tick that shows it.

use crate::page::model::{Context, Model, Timer};
use crate::tennis::umpire::Match;

const TICK: Timer = Timer("tick");

/// A time that never runs backward: when the device's clock is set back, a match's time goes on
/// from where it was.
#[derive(Clone, Copy, Default)]
pub struct MatchClock {
    /// When the match that it follows was created.
    created: u64,
    latest: u64,
    /// How far the device's clock has been set back.
    lag: u64,
}

impl MatchClock {
    pub fn now(mut self, game: &Match, wall_ms: u64) -> u64 {
        self.follow(game, wall_ms);
        self.latest
    }

    /// Notes the time, so that no later reading for `game` is earlier.
    pub fn follow(&mut self, game: &Match, wall_ms: u64) {
        let created = game.setup().created;
        if self.created != created {
            *self = Self { created, ..Self::default() };
        }
        let earliest = self.latest.max(game.last_time());
        self.lag = self.lag.max(earliest.saturating_sub(wall_ms));
        self.latest = wall_ms + self.lag;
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
