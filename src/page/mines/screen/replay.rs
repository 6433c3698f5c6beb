//! A finished game, played again from its moves.

use gloo_timers::callback::Timeout;

use super::Minesweeper;
use crate::mines::{Cell, Game};

/// Longer thoughts are cut to this.
const LONGEST_WAIT_MS: u32 = 1500;

pub struct Replay {
    pub game: Game,
    /// While it plays.
    pub next: Option<Timeout>,
}

impl Replay {
    pub fn last_cell(&self) -> Option<Cell> {
        self.game.moves().last()?.action.cell()
    }
}

impl Minesweeper {
    /// Starts, pauses or goes on.
    pub(super) fn toggle_replay(&mut self) {
        if self.replay.as_mut().is_some_and(|replay| replay.next.take().is_some()) {
            return;
        }
        if self.shown().moves().len() == self.game.moves().len() {
            self.seek(0);
        }
        self.replay_next();
    }

    pub(super) fn scrub(&mut self) {
        self.seek(self.view().value("#m-scrub").parse().unwrap_or(0));
    }

    fn replay_next(&mut self) {
        let done = self.shown().moves().len() + 1;
        self.seek(done);
        if let (Some(replay), Some(next)) = (&mut self.replay, self.game.moves().get(done)) {
            let wait = (next.ms - replay.game.ms()).min(LONGEST_WAIT_MS);
            replay.next = Some(self.host.after(wait, Self::replay_next));
        }
    }

    /// Pauses after `count` moves. Going back starts from the set-up.
    fn seek(&mut self, count: usize) {
        let earlier = self.replay.take().map(|r| r.game).filter(|game| game.moves().len() <= count);
        let mut game = earlier.unwrap_or_else(|| Game::new(self.game.setup().clone()));
        for &played in self.game.moves().iter().take(count).skip(game.moves().len()) {
            game.play(played);
        }
        let replay = self.replay.insert(Replay { game, next: None });
        if let Some(cell) = replay.last_cell() {
            self.camera.reveal(cell);
        }
    }
}
