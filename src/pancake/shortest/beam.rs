//! Good solutions without proof: after each flip, only the most promising stacks are kept.

use std::mem::take;

use super::budget::{Budget, WORK_BETWEEN_PAUSES};
use super::pile::Pile;
use super::seen::Seen;

/// Narrow enough to run once the budget is spent.
const FIRST_WIDTH: usize = 8;
/// Bounds the memory.
const MAX_WIDTH: usize = 8192;

/// The best solution so far, and when to try a wider beam.
pub struct Beam<'a> {
    pile: &'a Pile,
    best: Vec<usize>,
    width: usize,
    /// The work that the exact search has done since the last pass.
    waited: usize,
}

impl<'a> Beam<'a> {
    pub fn new(pile: &'a Pile) -> Self {
        Self { pile, best: pile.clone().sort_naively(), width: FIRST_WIDTH, waited: 0 }
    }

    /// Called in each pause of the exact search: runs a pass once that search has had about as
    /// much time as the pass will take. Returns false when the budget is spent.
    pub fn take_turn(&mut self, keep_searching: &mut dyn FnMut() -> bool) -> bool {
        if self.width > MAX_WIDTH {
            return keep_searching();
        }
        self.waited += WORK_BETWEEN_PAUSES;
        let mut go_on = keep_searching();
        if go_on && self.waited / self.width >= 16 * self.pile.height() * self.pile.gaps() {
            let is_first = self.width == FIRST_WIDTH;
            self.improve(&mut || {
                go_on = is_first || keep_searching();
                go_on
            });
            (self.width, self.waited) = (4 * self.width, 0);
        }
        go_on
    }

    pub fn has_reached(&self, flips: usize) -> bool {
        self.best.len() <= flips
    }

    pub fn into_best(mut self) -> Vec<usize> {
        if self.width == FIRST_WIDTH {
            self.improve(&mut || true);
        }
        self.best
    }

    fn improve(&mut self, keep_searching: &mut dyn FnMut() -> bool) {
        let pass = Pass::new(self.pile, self.width);
        if let Some(flips) = pass.run(self.best.len(), Budget::new(keep_searching)) {
            self.best = flips;
        }
    }
}

/// A flip of one of the stacks kept in the previous layer.
#[derive(Clone, Copy)]
struct Step {
    parent: u16,
    flip: u8,
    /// Put off once, for leading to a stack in which no flip closes a gap.
    deferred: bool,
}

struct Pass {
    pile: Pile,
    width: usize,
    seen: Seen,
    /// For each layer, how each of its stacks was reached.
    layers: Vec<Vec<Step>>,
    /// The faces of the last layer's stacks, end to end.
    stacks: Vec<u8>,
    /// The flips of those stacks, by the fewest flips that could remain after them.
    steps: Vec<Vec<Step>>,
}

impl Pass {
    fn new(pile: &Pile, width: usize) -> Self {
        let seen = Seen::new(4 * width * pile.height(), pile.faces().len());
        let steps = vec![Vec::new(); pile.height() + 2];
        Self { pile: pile.clone(), width, seen, layers: Vec::new(), stacks: Vec::new(), steps }
    }

    /// A solution of fewer than `to_beat` flips, if this width finds one in time.
    fn run(mut self, to_beat: usize, mut budget: Budget) -> Option<Vec<usize>> {
        self.keep(0);
        while self.layers.len() + 1 < to_beat {
            if let Some(&last) = self.steps[0].first() {
                return Some(self.flips_up_to(last));
            }
            self.add_layer(to_beat - self.layers.len() - 1, &mut budget)?;
        }
        None
    }

    /// Keeps the best stacks one flip further, of those that may need fewer than `to_beat` more.
    fn add_layer(&mut self, to_beat: usize, budget: &mut Budget) -> Option<()> {
        let size = self.pile.faces().len();
        let parents = take(&mut self.stacks);
        let mut steps: Vec<_> = self.steps.iter_mut().map(take).collect();
        let (mut layer, mut loaded) = (Vec::new(), None);
        for remaining in 0..to_beat.min(steps.len()) {
            for step in take(&mut steps[remaining]) {
                if layer.len() == self.width {
                    break;
                }
                budget.spend(8 * size).continue_value()?;
                if loaded.replace(step.parent) != Some(step.parent) {
                    self.pile.rearrange(&parents[usize::from(step.parent) * size..][..size]);
                }
                self.pile.flip(step.flip.into());
                if !step.deferred && (0..size - 1).all(|i| self.pile.cost(i) != Some(0)) {
                    steps[remaining + 1].push(Step { deferred: true, ..step });
                } else if self.seen.visit(self.pile.faces(), 0) {
                    self.keep(layer.len() as u16);
                    layer.push(step);
                }
                self.pile.flip(step.flip.into());
            }
        }
        self.layers.push(layer);
        Some(())
    }

    /// Adds the current stack to the last layer, where it is number `parent`.
    fn keep(&mut self, parent: u16) {
        self.stacks.extend_from_slice(self.pile.faces());
        // Deep flips first: shallow ones would leave a regular stack as regular as it was.
        for i in (0..self.pile.height()).rev() {
            if let Some(cost) = self.pile.cost(i) {
                let step = Step { parent, flip: i as u8, deferred: false };
                self.steps[self.pile.gaps() + cost - 1].push(step);
            }
        }
    }

    fn flips_up_to(&self, mut step: Step) -> Vec<usize> {
        let mut flips = vec![step.flip.into()];
        for layer in self.layers.iter().rev() {
            step = layer[usize::from(step.parent)];
            flips.insert(0, step.flip.into());
        }
        flips
    }
}
