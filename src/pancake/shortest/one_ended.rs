//! The exact search for burnt stacks and repeated sizes: depth first, from the first flip on.

use super::budget::{Budget, Exit, Flow, Outcome};
use super::pile::Pile;
use super::seen::Seen;

/// Looks for a solution with `spare` flips more than `pile` has gaps.
pub fn search(pile: &Pile, spare: usize, budget: Budget) -> Outcome {
    // The table grows with the search, so that an easy stack does not pay to clear a large one.
    let stacks = (pile.height() * pile.height()) << (2 * spare).min(16);
    let seen = Seen::new(stacks, pile.faces().len());
    let mut search = Search { pile: pile.clone(), flips: Vec::new(), seen, budget };
    let flow = search.explore(spare);
    Outcome::new(flow, search.flips)
}

struct Search<'a> {
    pile: Pile,
    flips: Vec<usize>,
    seen: Seen,
    budget: Budget<'a>,
}

impl Search<'_> {
    fn explore(&mut self, spare: usize) -> Flow {
        if self.pile.gaps() == 0 {
            return Flow::Break(Exit::Sorted);
        }
        self.budget.spend(4 * self.pile.height())?;
        if spare > 0 && !self.seen.visit(self.pile.faces(), spare as u8) {
            return Flow::Continue(());
        }
        for cost in 0..=spare.min(2) {
            for i in 0..self.pile.height() {
                if self.pile.cost(i) == Some(cost) {
                    self.pile.flip(i);
                    self.flips.push(i);
                    self.explore(spare - cost)?;
                    self.flips.pop();
                    self.pile.flip(i);
                }
            }
        }
        Flow::Continue(())
    }
}
