//! A finished game, played again from its moves.

use super::review::ReviewCommand;
use crate::mines::{Cell, Game, Move};
use crate::page::mines::model::Context;
use crate::page::model::Timer;

const NEXT_MOVE: Timer = Timer("replay's next move");

/// Longer thoughts are cut to this.
const LONGEST_WAIT_MS: u32 = 1500;

pub struct Replay {
    steps: Vec<Move>,
    game: Game,
    is_playing: bool,
    speed: Speed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Half,
    Normal,
    Double,
    Fourfold,
}

impl Replay {
    /// Starts paused, before the first move of `whole`.
    pub(super) fn new(whole: &Game) -> Self {
        let game = Game::new(whole.setup().clone());
        Self { steps: whole.steps().collect(), game, is_playing: false, speed: Speed::Normal }
    }

    /// The game as far as it has been replayed.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many steps have been replayed.
    pub fn step(&self) -> usize {
        self.game.moves().len()
    }

    pub fn last_step(&self) -> usize {
        self.steps.len()
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn last_cell(&self) -> Option<Cell> {
        self.game.moves().last()?.action.cell()
    }

    pub(super) fn pause(&mut self) {
        self.is_playing = false;
    }

    pub(super) fn change_speed(&mut self) {
        self.speed = match self.speed {
            Speed::Half => Speed::Normal,
            Speed::Normal => Speed::Double,
            Speed::Double => Speed::Fourfold,
            Speed::Fourfold => Speed::Half,
        };
    }

    /// Shows the next move, and waits for the one after it as long as the player did. From the end,
    /// it starts again.
    pub(super) fn play(&mut self, cx: &mut Context) {
        self.seek(if self.step() == self.last_step() { 1 } else { self.step() + 1 });
        if let Some(next) = self.steps.get(self.step()) {
            let wait = (next.ms - self.game.ms()).min(LONGEST_WAIT_MS);
            let wait = match self.speed {
                Speed::Half => wait * 2,
                Speed::Normal => wait,
                Speed::Double => wait / 2,
                Speed::Fourfold => wait / 4,
            };
            cx.start_timer(NEXT_MOVE, wait, ReviewCommand::NextMove.into());
            self.is_playing = true;
        }
    }

    /// Pauses after `step` steps. Going back starts from the set-up.
    pub(super) fn seek(&mut self, step: usize) {
        if step < self.step() {
            self.game = Game::new(self.game.setup().clone());
        }
        for &played in self.steps.iter().take(step).skip(self.step()) {
            self.game.play(played);
        }
        self.pause();
    }
}
