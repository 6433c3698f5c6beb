//! The result of a game.

use crate::mines::{Game, Record, Records, State};
use crate::page::model::{Env, SECOND_TAP_MS};

/// Worked out once, when a game ends.
pub struct Ending {
    pub record: Record,
    /// The 3BV of the whole board.
    pub bbbv: u32,
    pub is_best: bool,
    ended_at: f64,
}

impl Ending {
    pub(super) fn new(game: &Game, earlier: &Records, env: &Env) -> Self {
        let (record, bbbv) = game.record(minute(env));
        Self { record, bbbv, is_best: earlier.is_best(record), ended_at: env.monotonic_ms }
    }

    /// Whether a tap at `now` was meant for the game.
    /// A quick player has one on its way when a game ends.
    pub(super) fn is_fresh(&self, now: f64) -> bool {
        now - self.ended_at < SECOND_TAP_MS
    }
}

/// What is kept of a game that goes no further. One that never began leaves nothing.
pub fn final_record(game: &Game, env: &Env) -> Option<Record> {
    (game.state() != State::Ready).then(|| game.record(minute(env)).0)
}

fn minute(env: &Env) -> u32 {
    (env.wall_ms / 60_000) as u32
}
