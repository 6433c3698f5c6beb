//! A finished game, played again from its moves.

use super::RoundCommand;
use crate::mines::{Cell, Game};
use crate::page::mines::model::Context;
use crate::page::model::Timer;

const NEXT_MOVE: Timer = Timer("replay's next move");

/// Longer thoughts are cut to this.
const LONGEST_WAIT_MS: u32 = 1500;

pub struct Replay {
    game: Game,
    is_playing: bool,
}

impl Replay {
    /// Starts paused, before the first move of `whole`.
    pub(super) fn new(whole: &Game) -> Self {
        Self { game: Game::new(whole.setup().clone()), is_playing: false }
    }

    /// The game as far as it has been replayed.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn last_cell(&self) -> Option<Cell> {
        self.game.moves().last()?.action.cell()
    }

    /// Pauses or goes on. From the end, it starts again.
    pub(super) fn toggle(&mut self, whole: &Game, cx: &mut Context) {
        if std::mem::take(&mut self.is_playing) {
            return;
        }
        if self.game.moves().len() == whole.moves().len() {
            self.seek(0, whole);
        }
        self.step(whole, cx);
    }

    /// Shows the next move, and waits for the one after it as long as the player did.
    pub(super) fn step(&mut self, whole: &Game, cx: &mut Context) {
        let count = self.game.moves().len() + 1;
        self.seek(count, whole);
        if let Some(next) = whole.moves().get(count) {
            let wait = (next.ms - self.game.ms()).min(LONGEST_WAIT_MS);
            cx.start_timer(NEXT_MOVE, wait, RoundCommand::ReplayStep.into());
            self.is_playing = true;
        }
    }

    /// Pauses after `count` moves. Going back starts from the set-up.
    pub(super) fn seek(&mut self, count: usize, whole: &Game) {
        if count < self.game.moves().len() {
            *self = Self::new(whole);
        }
        for &played in whole.moves().iter().take(count).skip(self.game.moves().len()) {
            self.game.play(played);
        }
        self.is_playing = false;
    }
}
