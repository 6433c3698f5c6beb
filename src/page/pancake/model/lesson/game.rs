//! Play: a pupil's own flips, and the hints.

use serde::{Deserialize, Serialize};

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
    help: Help,
    /// Whether a hint was asked for since the last flip.
    wants_hint: bool,
    /// A whole solution that starts with flips which the pupil made off the shortest path.
    detour: Vec<usize>,
}

/// What keeps a game from being the pupil's own work.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub hints: usize,
    /// Whether the first flips came in a link, which does not say how they were found.
    pub is_linked: bool,
}

impl Game {
    pub fn new(setup: &Setup) -> Self {
        Self { start: setup.start(), variant: setup.variant(), ..Self::default() }
    }

    pub fn linked(setup: &Setup, flips: Vec<usize>) -> Self {
        Self { help: Help { hints: 0, is_linked: !flips.is_empty() }, flips, ..Self::new(setup) }
    }

    pub fn restore(&mut self, help: Help) {
        self.help = help;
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
            self.help.hints += 1;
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

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn wants_hint(&self) -> bool {
        self.wants_hint
    }

    pub fn is_solved(&self) -> bool {
        is_solved(&self.stack(), self.variant)
    }

    /// Whether it is solved unaided, in a number of flips that is proved to be the least.
    pub fn is_perfect(&self, shortest: &Solution) -> bool {
        let is_unaided = self.help == Help::default();
        is_unaided && self.flips.len() == shortest.at_least && self.is_solved()
    }

    /// The flips that remain of a known solution, if the pupil is still on one.
    pub fn way_out<'a>(&'a self, shortest: &'a Solution) -> Option<&'a [usize]> {
        shortest.flips.strip_prefix(self.flips()).or(self.detour.strip_prefix(self.flips()))
    }
}
