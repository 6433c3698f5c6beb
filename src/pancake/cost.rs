//! The work of the exercise's sort, counted in flips, comparisons and swaps.

use super::pancake_sort;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Flip,
    Comparison,
    Swap,
}

impl Operation {
    /// How many each round of the sort makes on `stack`, from i = n − 1 down.
    pub fn by_round(self, stack: &[i32]) -> Vec<usize> {
        let flips = pancake_sort(&mut stack.to_vec());
        flips.chunks(2).map(|round| self.in_round(round[1], round[0])).collect()
    }

    /// The exact mean over all orders of so many different pancakes. Flips keep what is left to
    /// sort in a random order, so at each round every `j` is as likely.
    pub fn mean(self, pancakes: usize) -> f64 {
        let total = |i| (0..=i).map(|j| self.in_round(i, j)).sum::<usize>();
        (1..pancakes).map(|i| total(i) as f64 / (i + 1) as f64).sum()
    }

    fn in_round(self, i: usize, j: usize) -> usize {
        match self {
            Self::Flip => 2,
            Self::Comparison => i,
            Self::Swap => j.div_ceil(2) + i.div_ceil(2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Operation::{Comparison, Flip, Swap};
    use super::*;
    use crate::pancake::stacks::TAB;
    use crate::pancake::trace::{Part, Trace};

    fn traced(stack: &[i32]) -> [usize; 3] {
        let end = Trace::new(stack, Part::Sort, 0).moments.pop().unwrap();
        [end.flips, end.comparisons, end.swaps]
    }

    #[test]
    fn the_rounds_add_up_to_what_the_trace_counts() {
        assert_eq!(Comparison.by_round(&TAB), [9, 8, 7, 6, 5, 4, 3, 2, 1]);
        let totals = [Flip, Comparison, Swap].map(|kind| kind.by_round(&TAB).iter().sum::<usize>());
        assert_eq!(totals, traced(&TAB));
    }

    #[test]
    fn the_mean_is_that_of_every_order() {
        let mut orders = vec![vec![]];
        for pancakes in 1..=6 {
            let with_one_more = |order: Vec<i32>| {
                (0..pancakes)
                    .map(move |at| [&order[..at], &[pancakes as i32], &order[at..]].concat())
            };
            orders = orders.into_iter().flat_map(with_one_more).collect();
            for (k, operation) in [Flip, Comparison, Swap].into_iter().enumerate() {
                let total: usize = orders.iter().map(|order| traced(order)[k]).sum();
                let mean = total as f64 / orders.len() as f64;
                assert!((operation.mean(pancakes) - mean).abs() < 1e-9, "{operation:?} {pancakes}");
            }
        }
    }
}
