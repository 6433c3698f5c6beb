//! Find the bug: what each line does, what went wrong, and what the next press brings.

use super::Counter;
use crate::page::lang::Lang;
use crate::page::pancake::bug_words as words;
use crate::page::pancake::model::lesson::{Hunt, Stage};
use crate::page::pancake::model::setup::joined;
use crate::pancake::mistakes::{Call, Mistake, Outcome, Version};
use crate::pancake::program::{Event, Statement};
use crate::pancake::trace::Part;

pub fn describe(lang: Lang, hunt: &Hunt) -> String {
    let call = hunt.call();
    let (given, expected) = (arguments(call), written(&call.expected()));
    match (hunt.stage(), hunt.outcome()) {
        (Stage::Start(Version::Wrong), _) => match call.part {
            Part::Maximum => words::try_maximum(lang, given),
            Part::Reverse => words::try_reverse(lang, given),
            Part::Sort => words::try_sort(lang, given),
        },
        (Stage::Start(Version::Fixed), _) => words::try_fix(lang, given),
        (Stage::Ran(_, event), _) => describe_line(lang, event),
        (Stage::Question, outcome) => {
            let refusal = hunt.guess().map(|line| words::not_that_line(lang, line + 1));
            let failure = match outcome {
                Some(Outcome::Returns(value)) => words::returns_instead(lang, value, expected),
                _ => words::leaves_instead(lang, listed(&hunt.state().stack), expected),
            };
            refusal.unwrap_or_default() + &failure + &words::which_line(lang)
        }
        (Stage::Answer, _) => {
            let praise = hunt.guess().map(|_| words::found(lang));
            praise.unwrap_or_default() + &explain(lang, hunt.bug().mistake)
        }
        (Stage::End, _) if call.part == Part::Maximum => words::returns_right(lang, expected),
        (Stage::End, _) => words::leaves_right(lang, expected),
    }
}

/// The call's arguments, what it should give, and what it has given.
pub fn trial(lang: Lang, hunt: &Hunt) -> [Counter; 3] {
    let call = hunt.call();
    let outcome = hunt.outcome().as_ref().map_or("?".into(), written);
    [
        Counter { figure: arguments(call), caption: words::given(lang) },
        Counter { figure: written(&call.expected()), caption: words::expected(lang) },
        Counter { figure: outcome, caption: words::obtained(lang) },
    ]
}

/// The text of the button that goes forward.
pub fn next_press(lang: Lang, hunt: &Hunt) -> String {
    match hunt.stage() {
        Stage::Start(_) => words::run(lang),
        Stage::Ran(..) => words::go_on(lang),
        Stage::Question => words::show_line(lang),
        Stage::Answer => words::fix(lang),
        Stage::End => words::next_bug(lang),
    }
}

fn describe_line(lang: Lang, event: &Event) -> String {
    let state = &event.after;
    let ([i, j, k], tab) = (state.indices(), state.tab());
    let largest = state.m.unwrap_or(tab[j]);
    match event.statement {
        Statement::ForK(_) if event.skips_block => words::no_turn(lang, "k"),
        Statement::ForRounds(_) if event.skips_block => words::no_turn(lang, "i"),
        Statement::ForK(_) => words::turn(lang, "k", k),
        Statement::ForRounds(_) => words::turn(lang, "i", i),
        Statement::IfAboveJ | Statement::IfAboveM if event.skips_block => {
            words::not_larger(lang, k, tab[k], largest)
        }
        Statement::IfAboveJ | Statement::IfAboveM => words::larger(lang, k, tab[k], largest),
        Statement::StartAtTop | Statement::KeepIndex | Statement::Search => {
            words::becomes(lang, "j", j)
        }
        Statement::StartFromZero | Statement::StartFromFirst | Statement::KeepValue => {
            words::becomes(lang, "m", largest)
        }
        Statement::SaveUpper => words::becomes(lang, "t", tab[k]),
        Statement::OverwriteUpper => words::becomes(lang, format!("tab[{k}]"), tab[k]),
        Statement::OverwriteLower | Statement::RestoreLower => {
            words::becomes(lang, format!("tab[{}]", i - k), tab[i - k])
        }
        Statement::ReturnIndex | Statement::ReturnValue => {
            words::returns(lang, state.returned.unwrap_or_default())
        }
        Statement::Copy => words::copied(lang),
        Statement::Swap => words::swapped(lang, k, i - k),
        Statement::ReverseToJ => words::reversed(lang, j),
        Statement::ReverseToI => words::reversed(lang, i),
    }
}

fn explain(lang: Lang, mistake: Mistake) -> String {
    match mistake {
        Mistake::LeavesOutI => words::leaves_out_i(lang),
        Mistake::SearchesEverything => words::searches_everything(lang),
        Mistake::ReturnsValue => words::returns_value(lang),
        Mistake::SwapsTwice => words::swaps_twice(lang),
        Mistake::StopsAPairEarly => words::stops_a_pair_early(lang),
        Mistake::SwapsWithoutTemporary => words::swaps_without_temporary(lang),
        Mistake::ReversesACopy => words::reverses_a_copy(lang),
        Mistake::StartsFromZero => words::starts_from_zero(lang),
        Mistake::StopsARoundEarly => words::stops_a_round_early(lang),
    }
}

fn arguments(call: &Call) -> String {
    let i = call.i.map(|i| format!(", i\u{a0}=\u{a0}{i}"));
    listed(&call.stack) + &i.unwrap_or_default()
}

fn written(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Returns(value) => value.to_string(),
        Outcome::Leaves(stack) => listed(stack),
    }
}

fn listed(stack: &[i32]) -> String {
    format!("[{}]", joined(stack, ",\u{a0}"))
}
