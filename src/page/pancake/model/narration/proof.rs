//! Why the sort works: its invariant with the present round's values, and why its loop ends.

use super::abridged;
use crate::page::lang::Lang;
use crate::page::pancake::model::lesson::Snapshot;
use crate::page::pancake::words;
use crate::pancake::index_of_max_up_to;
use crate::pancake::trace::Line;

/// A longer list of values loses its middle.
const LISTED: usize = 6;

/// Three paragraphs. A round only moves `tab[0..i]`, so they hold at each of its steps.
pub fn describe(lang: Lang, Snapshot { moment, stack, .. }: &Snapshot) -> String {
    let bottom = stack.len() - 1;
    let i = if moment.line == Line::End { 0 } else { moment.i };
    let largest = stack[index_of_max_up_to(stack, i)];
    let placed = abridged(&stack[i + 1..], ", ", LISTED);
    let here = match i {
        _ if bottom == 0 => return words::proof_of_one(lang),
        0 => words::invariant_at_end(lang, placed, largest),
        _ if i == bottom => words::invariant_at_start(lang, i, largest),
        _ => words::invariant_here(lang, i, placed, largest),
    };
    let end = if i == 0 { words::has_ended(lang, bottom) } else { words::will_end(lang, i) };
    [words::invariant(lang), here, end].join("\n")
}
