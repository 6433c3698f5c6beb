//! Compare, in comparisons or swaps: the sum as it is built, and how it grows with the stack.

use super::{Counter, abridged};
use crate::page::figures::grouped;
use crate::page::lang::Lang;
use crate::page::pancake::model::lesson::Tally;
use crate::page::pancake::words;
use crate::pancake::cost::Operation;

/// A longer sum loses its middle.
const WRITTEN_TERMS: usize = 9;

/// `9 + 8 + 7 = 24`, with what it counts and the flips that were made meanwhile.
pub fn sum(lang: Lang, tally: &Tally) -> Counter {
    let (terms, total) = (tally.terms(), tally.terms().iter().sum());
    let figure = match terms {
        [] | [_] => figure(lang, total),
        _ => format!("{} = {}", abridged(terms, " + ", WRITTEN_TERMS), figure(lang, total)),
    };
    let flips = tally.run().snapshot().moment.flips;
    Counter { figure, caption: words::for_flips(lang, name(lang, tally.operation(), total), flips) }
}

/// The name of `count` such operations.
pub fn name(lang: Lang, operation: Operation, count: usize) -> String {
    match operation {
        Operation::Flip => words::flips(lang, count),
        Operation::Comparison => words::comparisons(lang, count),
        Operation::Swap => words::swaps(lang, count),
    }
}

pub fn describe(lang: Lang, tally: &Tally) -> String {
    let (terms, pancakes) = (tally.terms(), tally.pancakes());
    let counts_swaps = tally.operation() == Operation::Swap;
    let total = figure(lang, terms.iter().sum());
    let i = pancakes - terms.len();
    match terms.last() {
        None if pancakes == 1 => words::proof_of_one(lang),
        None if counts_swaps => words::ask_swaps(lang, pancakes),
        None => words::ask_comparisons(lang, pancakes),
        Some(count) if i > 1 && counts_swaps => words::round_swaps(lang, i, count, total),
        Some(count) if i > 1 => words::round_comparisons(lang, i, count, total),
        Some(_) => {
            let doubled =
                |operation: Operation| figure(lang, operation.mean(2 * pancakes).round() as usize);
            let (work, flips) = (doubled(tally.operation()), doubled(Operation::Flip));
            if counts_swaps {
                words::all_swaps(lang, total, 2 * pancakes, flips, work)
            } else {
                words::all_comparisons(lang, total, 2 * pancakes, flips, work)
            }
        }
    }
}

fn figure(lang: Lang, count: usize) -> String {
    grouped(lang, count as u32)
}
