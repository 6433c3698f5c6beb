//! The shortest solution.
//!
//! A *gap* is a pair of touching pancakes that the sorted stack does not have. A flip changes one
//! pair, so a stack needs at least as many flips as it has gaps; any others are *spare* flips. An
//! exact search tries 0 spare flips, then 1, and so on, and each failure raises the lower bound.
//! In its pauses a beam search, wider each time, lowers the upper bound.

mod beam;
mod budget;
mod hardest;
mod one_ended;
mod permutation;
mod pile;
mod seen;
#[cfg(test)]
mod tests;
mod two_ended;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use self::beam::Beam;
use self::budget::{Budget, Outcome};
pub use self::hardest::hardest_stack;
use self::pile::Pile;
use super::MAX_PANCAKES;

/// Finds the fewest flips that sort `stack`, in which sizes may repeat.
///
/// `keep_searching` is the budget: it is asked a few times a millisecond, and the search ends soon
/// after its first no. The result then still sorts the stack, and comes with a proved lower bound.
/// Some stacks, such as `2 1 4 3 …` from about 20 pancakes, outlast any budget; memory stays
/// bounded however long the search runs.
///
/// ```
/// # use flip_set_mine::pancake::{Variant, shortest_flips};
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(1);
/// let tab = [5, 7, 1, 4, 9, 8, 3, 4, 0, 6];
/// let solution = shortest_flips(&tab, Variant::Plain, || Instant::now() < deadline)?;
/// assert!(solution.at_least <= 9 && 9 <= solution.flips.len());
///
/// let solution = shortest_flips(&[-2, -1, 3], Variant::Burnt, || true)?;
/// assert!(solution.is_shortest());
/// assert_eq!(solution.flips, [1]);
/// # Ok::<(), flip_set_mine::pancake::ShortestError>(())
/// ```
///
/// # Errors
///
/// Refuses more than [`MAX_PANCAKES`], and a burnt pancake of size 0.
pub fn shortest_flips(
    stack: &[i32],
    variant: Variant,
    mut keep_searching: impl FnMut() -> bool,
) -> Result<Solution, ShortestError> {
    if stack.len() > MAX_PANCAKES {
        return Err(ShortestError::TooMany(stack.len()));
    }
    if variant == Variant::Burnt && stack.contains(&0) {
        return Err(ShortestError::BurntZero);
    }
    Ok(solve(&Pile::new(stack, variant), &mut keep_searching))
}

/// What it takes for a stack to be sorted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Variant {
    /// Sizes never decrease from the top down. A negative size is just a small one.
    #[default]
    Plain,
    /// Every pancake must also lie burnt side down. A negative size is a pancake lying burnt side
    /// up, so a flip changes the sign of those it turns.
    Burnt,
}

/// A way to sort a stack, and how far from the shortest it can be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// Flips that sort the stack, in order.
    pub flips: Vec<usize>,
    /// No solution has fewer flips than this.
    pub at_least: usize,
}

impl Solution {
    /// Whether the search proved that no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.flips.len() == self.at_least
    }
}

/// Why [`shortest_flips`] refuses a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ShortestError {
    /// More than [`MAX_PANCAKES`]; holds how many.
    #[error("{0} pancakes are too many: the limit is {MAX_PANCAKES}")]
    TooMany(usize),
    /// Zero has no sign to tell which side is up.
    #[error("a burnt pancake cannot have size 0: its sign tells which side is up")]
    BurntZero,
}

fn solve(pile: &Pile, keep_searching: &mut dyn FnMut() -> bool) -> Solution {
    let search = if pile.is_permutation() { two_ended::search } else { one_ended::search };
    let mut beam = Beam::new(pile);
    let mut at_least = pile.gaps();
    loop {
        let mut pause = || beam.take_turn(keep_searching) && !beam.has_reached(at_least);
        match search(pile, at_least - pile.gaps(), Budget::new(&mut pause)) {
            Outcome::Sorted(flips) => return Solution { flips, at_least },
            Outcome::NotFound => at_least += 1,
            Outcome::Stopped => return Solution { flips: beam.into_best(), at_least },
        }
    }
}
