//! Play: a pupil's own flips, and the hints.

use super::{Arrival, Lesson};
use crate::pancake::stacks::{challenge, is_solved};

/// So many flips of the largest stack still fit in a QR code.
pub const MAX_FLIPS: usize = 500;

#[derive(Default)]
pub struct Game {
    pub flips: Vec<usize>,
    pub hints: usize,
    /// Whether the first flips came in a link, which does not say how they were found.
    pub linked: bool,
    /// Whether a hint was asked for since the last flip.
    pub hinting: bool,
    /// A whole solution that starts with flips which the pupil made off the shortest path.
    pub detour: Vec<usize>,
}

impl Lesson {
    pub fn is_solved(&self) -> bool {
        is_solved(&self.stack(), self.setup.variant())
    }

    /// Solved unaided, in a number of flips that is proved to be the least.
    pub fn is_perfect(&self) -> bool {
        let least = self.best.as_ref().map(|best| best.at_least);
        let unaided = self.game.hints == 0 && !self.game.linked;
        self.is_solved() && unaided && least == Some(self.game.flips.len())
    }

    pub fn flip(&mut self, last: usize) {
        if !self.is_solved() && self.game.flips.len() < MAX_FLIPS {
            self.game.flips.push(last);
            (self.game.hinting, self.arrival) = (false, Arrival::Flip(last));
        }
    }

    pub fn undo(&mut self) {
        if let Some(last) = self.game.flips.pop() {
            (self.game.hinting, self.arrival) = (false, Arrival::Flip(last));
        }
    }

    pub fn ask_hint(&mut self) {
        if !self.game.hinting && !self.is_solved() {
            self.game.hints += 1;
            self.game.hinting = true;
        }
        self.cursor = None;
    }

    /// Asks for a hint, or plays the one that is shown.
    pub(super) fn follow_hint(&mut self) {
        match self.hint() {
            Some(last) => self.flip(last),
            None => self.ask_hint(),
        }
    }

    pub fn hint(&self) -> Option<usize> {
        self.way_out()?.first().copied().filter(|_| self.game.hinting)
    }

    /// The flips that remain of a known solution, if the pupil is still on one.
    pub fn way_out(&self) -> Option<&[usize]> {
        let played = self.game.flips.as_slice();
        self.best.as_ref()?.flips.strip_prefix(played).or(self.game.detour.strip_prefix(played))
    }

    /// Which challenge this stack is, if it is one.
    pub fn rung(&self) -> Option<usize> {
        let mut ladder = (0..).map_while(|rung| challenge(rung, self.setup.variant()));
        ladder.position(|stack| stack == self.setup.stack)
    }
}
