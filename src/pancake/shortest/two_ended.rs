//! The exact search for distinct plain pancakes: depth first, adding each flip at whichever end
//! of the solution leaves less choice.

use super::budget::{Budget, Exit, Flow, Outcome};
use super::permutation::{Closers, End, Permutation};
use super::pile::Pile;

/// A spare flip is cheap to try where few gaps remain, and as likely to succeed there. So a large
/// stack is first searched with its spare flips held back until this many gaps are left.
const FEW_GAPS: [usize; 2] = [15, 24];

/// What visiting one stack costs, in the budget's units.
const WORK: usize = 16;

/// Looks for a solution with `spare` flips more than `pile` has gaps.
pub fn search(pile: &Pile, spare: usize, budget: Budget) -> Outcome {
    let (stack, gaps) = (Permutation::new(pile.faces()), pile.gaps());
    if gaps == 0 {
        return Outcome::Sorted(Vec::new());
    }
    // The root is described as the stack after flip 0, which changes nothing.
    let root = Node::after(&stack, End::First, 0, gaps, spare);
    let mut buffers = vec![stack.clone(); gaps + spare];
    let mut search = Search { height: pile.height(), spend_from: 0, flips: Vec::new(), budget };
    let shortcuts = FEW_GAPS.into_iter().filter(|&few| spare > 0 && 2 * few <= gaps);
    let flow = shortcuts.chain([usize::MAX]).try_for_each(|spend_from| {
        search.spend_from = spend_from;
        search.explore(&stack, &root, &mut buffers)
    });
    Outcome::new(flow, search.flips)
}

struct Search<'a> {
    height: usize,
    /// Spare flips are tried only where at most this many gaps remain.
    spend_from: usize,
    /// Filled from the middle outwards, as the recursion leaves a sorted stack.
    flips: Vec<usize>,
    budget: Budget<'a>,
}

/// What is known of a stack before it is built.
struct Node {
    gaps: usize,
    spare: usize,
    /// The end with fewer closers, and those closers.
    end: End,
    closers: Closers,
}

impl Search<'_> {
    /// `buffers` holds one stack for each flip to come, so that no flip has to be undone.
    fn explore(&mut self, stack: &Permutation, node: &Node, buffers: &mut [Permutation]) -> Flow {
        self.budget.spend(WORK)?;
        for &flip in node.closers.flips.iter().take(node.closers.count) {
            self.try_flip(stack, node, flip, 0, buffers)?;
        }
        if self.may_spend(node) {
            self.budget.spend(4 * self.height)?;
            for cost in 1..=node.spare.min(2) {
                for flip in 1..self.height {
                    if stack.cost(node.end, flip) == cost {
                        self.try_flip(stack, node, flip, cost, buffers)?;
                    }
                }
            }
        }
        Flow::Continue(())
    }

    #[inline(always)]
    fn try_flip(
        &mut self,
        stack: &Permutation,
        node: &Node,
        flip: usize,
        cost: usize,
        buffers: &mut [Permutation],
    ) -> Flow {
        let next = Node::after(stack, node.end, flip, node.gaps + cost - 1, node.spare - cost);
        let flow = match buffers {
            _ if next.gaps == 0 => Flow::Break(Exit::Sorted),
            [flipped, buffers @ ..] if next.closers.count > 0 || self.may_spend(&next) => {
                flipped.set_flipped(stack, node.end, flip, self.height);
                self.explore(flipped, &next, buffers)
            }
            _ => Flow::Continue(()),
        };
        if let Flow::Break(Exit::Sorted) = flow {
            self.record(node.end, flip);
        }
        flow
    }

    #[inline(always)]
    fn may_spend(&self, node: &Node) -> bool {
        node.spare > 0 && node.gaps <= self.spend_from
    }

    #[cold]
    fn record(&mut self, end: End, flip: usize) {
        let index = if end == End::First { 0 } else { self.flips.len() };
        self.flips.insert(index, flip);
    }
}

impl Node {
    #[inline(always)]
    fn after(stack: &Permutation, end: End, flip: usize, gaps: usize, spare: usize) -> Self {
        let [same, other] = stack.closers_after(end, flip);
        let (end, closers) =
            if same.count <= other.count { (end, same) } else { (end.other(), other) };
        Self { gaps, spare, end, closers }
    }
}
