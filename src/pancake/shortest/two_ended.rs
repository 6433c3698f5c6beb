//! The exact search for distinct plain pancakes: depth first, adding each flip at whichever end
//! of the solution leaves less choice.

use super::budget::{Budget, Exit, Flow, Outcome};
use super::permutation::{End, Permutation};
use super::pile::Pile;

/// Looks for a solution with `spare` flips more than `pile` has gaps.
pub fn search(pile: &Pile, spare: usize, budget: Budget) -> Outcome {
    let start = Permutation::new(pile.faces());
    let mut room = vec![start.clone(); pile.gaps() + spare + 1];
    let mut search = Search { height: pile.height(), flips: Vec::new(), budget };
    // Flip 0 changes nothing.
    let flow = search.explore(&start, End::First, 0, pile.gaps(), spare, &mut room);
    Outcome::new(flow, search.flips.into_iter().filter(|&flip| flip > 0).collect())
}

struct Search<'a> {
    height: usize,
    flips: Vec<usize>,
    budget: Budget<'a>,
}

impl Search<'_> {
    fn explore(
        &mut self,
        from: &Permutation,
        end: End,
        i: u8,
        gaps: usize,
        spare: usize,
        room: &mut [Permutation],
    ) -> Flow {
        let flow = (|| {
            if gaps == 0 {
                return Flow::Break(Exit::Sorted);
            }
            self.budget.spend(16)?;
            let [here, there] = from.closers_after(end, i);
            let (next, closers) =
                if here.count <= there.count { (end, here) } else { (end.other(), there) };
            if closers.count == 0 && spare == 0 {
                return Flow::Continue(());
            }
            let Some((stack, room)) = room.split_first_mut() else { return Flow::Continue(()) };
            stack.set_flipped(from, end, i, self.height);
            for &flip in &closers.flips[..closers.count] {
                self.explore(stack, next, flip, gaps - 1, spare, room)?;
            }
            for cost in 1..=spare.min(2) {
                for flip in 1..self.height as u8 {
                    if stack.cost(next, flip) == cost {
                        self.explore(stack, next, flip, gaps + cost - 1, spare - cost, room)?;
                    }
                }
            }
            Flow::Continue(())
        })();
        if flow == Flow::Break(Exit::Sorted) {
            self.flips.insert(if end == End::First { 0 } else { self.flips.len() }, i.into());
        }
        flow
    }
}
