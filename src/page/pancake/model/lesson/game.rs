//! Play: a pupil's own flips, and the hints.

use crate::page::pancake::model::setup::Setup;
use crate::pancake::stacks::{flipped, is_solved};
use crate::pancake::{Solution, Variant};

/// So many flips of the largest stack still fit in a QR code.
pub const MAX_FLIPS: usize = 500;

#[derive(Default)]
pub struct Game {
    start: Vec<i32>,
    variant: Variant,
    flips: Vec<usize>,
    /// The flip that was just made or undone.
    latest_flip: Option<usize>,
    /// Whether the first flips came in a link, which does not say how they were found.
    is_linked: bool,
    hints: usize,
    /// Whether a hint was asked for since the last flip.
    wants_hint: bool,
    /// A whole solution that starts with flips which the pupil made off the shortest path.
    detour: Vec<usize>,
}

impl Game {
    pub fn new(setup: &Setup) -> Self {
        Self { start: setup.start(), variant: setup.variant(), ..Self::default() }
    }

    pub fn linked(setup: &Setup, flips: Vec<usize>) -> Self {
        Self { is_linked: !flips.is_empty(), flips, ..Self::new(setup) }
    }

    /// Goes on with `old`, without showing its latest flip a second time.
    pub fn resume(&mut self, old: Self) {
        *self = Self { latest_flip: None, ..old };
    }

    pub fn flip(&mut self, last: usize) {
        if !self.is_solved() && self.flips.len() < MAX_FLIPS {
            self.flips.push(last);
            self.latest_flip = Some(last);
            self.wants_hint = false;
        }
    }

    pub fn undo(&mut self) {
        if let Some(last) = self.flips.pop() {
            self.latest_flip = Some(last);
            self.wants_hint = false;
        }
    }

    pub fn ask_for_hint(&mut self) {
        if !self.wants_hint && !self.is_solved() {
            self.hints += 1;
            self.wants_hint = true;
        }
    }

    pub fn learn_way_out(&mut self, flips: &[usize]) {
        self.detour = [&self.flips, flips].concat();
    }

    pub fn stack(&self) -> Vec<i32> {
        flipped(&self.start, &self.flips, self.variant)
    }

    pub fn flips(&self) -> &[usize] {
        &self.flips
    }

    pub fn latest_flip(&self) -> Option<usize> {
        self.latest_flip
    }

    pub fn hints(&self) -> usize {
        self.hints
    }

    pub fn wants_hint(&self) -> bool {
        self.wants_hint
    }

    pub fn is_solved(&self) -> bool {
        is_solved(&self.stack(), self.variant)
    }

    /// Whether it is solved unaided, in a number of flips that is proved to be the least.
    pub fn is_perfect(&self, shortest: &Solution) -> bool {
        let is_unaided = self.hints == 0 && !self.is_linked;
        is_unaided && self.flips.len() == shortest.at_least && self.is_solved()
    }

    /// The flips that remain of a known solution, if the pupil is still on one.
    pub fn way_out<'a>(&'a self, shortest: &'a Solution) -> Option<&'a [usize]> {
        shortest.flips.strip_prefix(self.flips()).or(self.detour.strip_prefix(self.flips()))
    }
}
