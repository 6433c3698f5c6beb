//! Watch: what the algorithm does at one step.

use crate::page::lang::Lang;
use crate::page::pancake::model::lesson::{Run, Snapshot};
use crate::page::pancake::model::setup::Stride;
use crate::page::pancake::words;
use crate::pancake::index_of_max_up_to;
use crate::pancake::trace::{Action, Idle, Line, Part};

pub fn describe(lang: Lang, run: &Run, snapshot: &Snapshot) -> String {
    let Snapshot { moment, stack, part, stride, is_skipped } = snapshot;
    let (i, j) = (moment.i, moment.j);
    match (moment.action, moment.line) {
        (Action::Compare { k, best }, _) if j == k => words::larger(lang, k, stack[k], stack[best]),
        (Action::Compare { k, .. }, _) if stack[k] == stack[j] => {
            words::equal(lang, k, stack[k], j)
        }
        (Action::Compare { k, .. }, _) => words::smaller(lang, k, stack[k], stack[j], j),
        (Action::Swap { k, other }, _) if snapshot.keeps_formula_back() => {
            let question =
                if k + 1 == i.div_ceil(2) { words::ask_formula(lang) } else { String::new() };
            words::swap_pair(lang, k, other, pairs(i, k + 1)) + &question
        }
        (Action::Swap { k, other }, line) => {
            words::swap(lang, k, other, if line == Line::ToTop { "j" } else { "i" })
        }
        (_, Line::Search) if *stride == Stride::Round => describe_round(lang, run, stack, i),
        (_, Line::Search) => words::search(lang, i),
        (_, Line::End) => match part {
            Part::Sort => words::sorted(lang, moment.flips),
            Part::Maximum => words::found(lang, i, stack[j], j),
            Part::Reverse => words::reversed(lang, i, moment.swaps) + &words::formula(lang),
        },
        _ if *part == Part::Reverse => words::reverse(lang, i),
        _ if *is_skipped => words::skipped_start(lang),
        _ if moment.is_tied(stack) => describe_flip(lang, snapshot) + &words::tie(lang),
        _ => describe_flip(lang, snapshot),
    }
}

/// The first `count` swaps of a reversal up to `i`, or the last few of them.
fn pairs(i: usize, count: usize) -> String {
    let first = count.saturating_sub(5);
    let pairs = (first..count).map(|k| format!("{k}\u{a0}↔\u{a0}{}", i - k));
    let ellipsis = (first > 0).then(|| "…".to_owned());
    ellipsis.into_iter().chain(pairs).collect::<Vec<_>>().join(", ")
}

fn describe_round(lang: Lang, run: &Run, stack: &[i32], i: usize) -> String {
    let j = index_of_max_up_to(stack, i);
    let round = match (run.skips_idle_flips(), run.useful_flips(i)) {
        (true, 0) => return words::skipped_round(lang, i, stack[j]),
        (true, 1) => words::one_flip_round(lang, i, stack[j]),
        _ if j == i => return words::in_place(lang, stack[j], i + 1),
        _ => words::round(lang, i, stack[j]),
    };
    if stack[j + 1..=i].contains(&stack[j]) { round + &words::tie(lang) } else { round }
}

fn describe_flip(lang: Lang, Snapshot { moment, stack, .. }: &Snapshot) -> String {
    let (turned, largest) = (moment.last() + 1, stack[moment.j]);
    match (moment.idle, moment.line) {
        (Some(Idle::Cancelled), Line::ToTop) => words::in_place(lang, largest, turned),
        (Some(Idle::Cancelled), _) => words::flip_back(lang, turned),
        (Some(Idle::Symmetric), Line::ToTop) => words::on_top(lang, largest),
        (Some(Idle::Symmetric), _) => words::symmetric(lang, turned),
        (None, Line::ToTop) => words::to_top(lang, largest, turned),
        (None, _) => words::to_place(lang, stack[0], turned, moment.i),
    }
}
