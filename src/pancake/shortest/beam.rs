//! Good solutions without proof: after each flip, only the most promising stacks are kept.

use std::mem::take;

use super::budget::{Budget, Flow, Outcome, WORK_BETWEEN_PAUSES};
use super::pile::Pile;
use super::seen::Seen;

/// A pass this narrow is quick enough to run even after the budget is spent.
const MIN_WIDTH: usize = 8;
/// This bounds the memory that a pass takes.
const MAX_WIDTH: usize = 8192;
/// The pauses for which the exact search runs alone: most stacks need no more.
const HEAD_START: usize = 128;

/// The best solution so far, and when to try a wider beam.
pub struct Beam<'a> {
    pile: &'a Pile,
    best: Vec<usize>,
    /// How many stacks the next pass keeps after each flip.
    width: usize,
    pauses: usize,
}

impl<'a> Beam<'a> {
    pub fn new(pile: &'a Pile) -> Self {
        Self { pile, best: pile.clone().sort_naively(), width: MIN_WIDTH, pauses: 0 }
    }

    /// Called in each pause of the exact search: runs a pass once that search has had about as
    /// much time as the pass will take. Returns false when the budget is spent.
    pub fn take_turn(&mut self, keep_searching: &mut dyn FnMut() -> bool) -> bool {
        self.pauses = self.pauses.saturating_add(1);
        keep_searching() && (!self.is_due() || self.widen(keep_searching))
    }

    pub fn has_reached(&self, flips: usize) -> bool {
        self.best.len() <= flips
    }

    pub fn into_best(mut self) -> Vec<usize> {
        if self.width == MIN_WIDTH {
            self.widen(&mut || true);
        }
        self.best
    }

    fn is_due(&self) -> bool {
        let work = || 16 * self.pile.height() * self.pile.gaps() * self.width;
        self.width <= MAX_WIDTH && self.pauses > HEAD_START + work() / WORK_BETWEEN_PAUSES
    }

    /// Runs the next pass. Returns false if the budget cuts it short.
    fn widen(&mut self, keep_searching: &mut dyn FnMut() -> bool) -> bool {
        let pass = Pass::new(self.pile, self.width);
        match pass.run(self.best.len(), Budget::new(keep_searching)) {
            Outcome::Sorted(flips) => self.best = flips,
            Outcome::NotFound => {}
            Outcome::Stopped => return false,
        }
        self.width *= 4;
        true
    }
}

/// A flip of one of the stacks kept in the previous layer.
#[derive(Clone, Copy)]
struct Step {
    parent: u16,
    flip: u8,
    /// Whether it was already moved one rank down, for leading to a stack in which no flip closes
    /// a gap.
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

    /// Looks for a solution of fewer than `to_beat` flips.
    fn run(mut self, to_beat: usize, mut budget: Budget) -> Outcome {
        self.keep(0);
        while self.layers.len() + 1 < to_beat {
            if let Some(&last) = self.steps[0].first() {
                return Outcome::Sorted(self.flips_up_to(last));
            }
            if self.add_layer(to_beat - self.layers.len() - 1, &mut budget).is_break() {
                return Outcome::Stopped;
            }
        }
        Outcome::NotFound
    }

    /// Keeps the best stacks one flip further, of those that may need fewer than `to_beat` more.
    fn add_layer(&mut self, to_beat: usize, budget: &mut Budget) -> Flow {
        let size = self.pile.faces().len();
        let parents = take(&mut self.stacks);
        let mut steps: Vec<_> = self.steps.iter_mut().map(take).collect();
        let (mut layer, mut loaded) = (Vec::new(), None);
        for remaining in 0..to_beat.min(steps.len()) {
            for step in take(&mut steps[remaining]) {
                if layer.len() == self.width {
                    break;
                }
                budget.spend(8 * size)?;
                if loaded.replace(step.parent) != Some(step.parent) {
                    self.pile.rearrange(&parents[usize::from(step.parent) * size..][..size]);
                }
                self.pile.flip(step.flip.into());
                if !step.deferred && !self.pile.can_close_a_gap() {
                    steps[remaining + 1].push(Step { deferred: true, ..step });
                } else if self.seen.visit(self.pile.faces(), 0) {
                    self.keep(layer.len() as u16);
                    layer.push(step);
                }
                self.pile.flip(step.flip.into());
            }
        }
        self.layers.push(layer);
        Flow::Continue(())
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
            flips.push(step.flip.into());
        }
        flips.reverse();
        flips
    }
}
