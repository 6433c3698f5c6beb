//! Pancake sort (« tri de crêpes »).
//!
//! Index 0 is the top of the stack, and sorted means narrowest on top. A flip is named by the
//! index of the last pancake that it turns: flip `i` turns `i + 1` pancakes.

pub(crate) mod cost;
pub(crate) mod growth;
pub(crate) mod mistakes;
mod parse;
pub(crate) mod program;
pub(crate) mod quiz;
mod shortest;
mod sort;
pub(crate) mod stacks;
pub(crate) mod trace;

pub use parse::{MAX_PANCAKES, MAX_VALUE, StackError, parse_stack};
pub use shortest::{ShortestError, Solution, Variant, hardest_stack, shortest_flips};
pub use sort::{index_of_max_up_to, pancake_sort, reverse_up_to, trimmed_sort};
