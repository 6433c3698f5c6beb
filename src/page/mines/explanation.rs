//! The solver's advice in words.

use super::model::round::{Advice, Unsolved, subject};
use super::narration::{Narrator, count};
use super::words;
use crate::mines::{Cell, Deduction, Face, Hint, Rule, Verdict};
use crate::page::figures::percent;

pub fn advice(narrator: Narrator, advice: &Advice) -> String {
    let lang = narrator.lang;
    match advice {
        Advice::WhereToStart => narrator.invitation(),
        Advice::Searching => words::searching(lang),
        Advice::OddsShown => words::odds_shown(lang),
        Advice::BoardTooLarge => words::solver_limit(lang),
        Advice::Unsolved(Unsolved::TooHard) => words::too_hard(lang),
        Advice::Unsolved(Unsolved::Failed) => words::solver_failed(lang),
        Advice::Hint(found) => hint(narrator, found),
        Advice::Verdict { verdict: found, fatal } => verdict(narrator, *found, *fatal),
    }
}

fn hint(narrator: Narrator, hint: &Hint) -> String {
    let lang = narrator.lang;
    let place = subject(hint).map(|cell| narrator.place(cell)).unwrap_or_default();
    let (conclusion, why) = match hint {
        Hint::Guess { odds, .. } => return words::guess(lang, place, percent(*odds)),
        Hint::WrongFlag { why, .. } => (words::wrong_flag_at(lang, place), why),
        Hint::Certain(why) if why.safe.is_empty() => (words::mine_at(lang, place), why),
        Hint::Certain(why) => (words::safe_at(lang, place), why),
    };
    format!("{conclusion} {}", reason(narrator, why))
}

fn reason(narrator: Narrator, why: &Deduction) -> String {
    let lang = narrator.lang;
    let number = |index: usize| {
        let cell = why.numbers[index];
        let Face::Open(shown) = narrator.game.face(cell) else { return String::new() };
        words::number_at(lang, shown, narrator.place(cell))
    };
    match (why.rule, why.mines.len()) {
        (Rule::Number, 0) => words::number_is_full(lang, number(0)),
        (Rule::Number, _) => words::number_needs_all(lang, number(0)),
        (Rule::Pair, 0) => words::pair_shares(lang, number(0), number(1)),
        (Rule::Pair, more) => {
            let rest = if why.safe.is_empty() { String::new() } else { words::pair_rest(lang) };
            words::pair_differs(lang, number(0), more, number(1), rest)
        }
        (Rule::Group, _) => words::group(lang, count(lang, why.numbers.len())),
        (Rule::MineCount { left: 0 }, _) => words::all_found(lang),
        (Rule::MineCount { left }, _) => words::by_count(lang, count(lang, left)),
    }
}

fn verdict(narrator: Narrator, verdict: Verdict, fatal: Cell) -> String {
    let lang = narrator.lang;
    match verdict {
        Verdict::Forced { odds, safest, .. } if safest == fatal => {
            words::forced_best(lang, percent(odds))
        }
        Verdict::Forced { odds, safest, lowest } => {
            words::forced(lang, percent(odds), narrator.place(safest), percent(lowest))
        }
        Verdict::Mistake { odds, safe: Some(safe) } => {
            words::mistake(lang, percent(odds), narrator.place(safe))
        }
        Verdict::Mistake { safe: None, .. } => words::certain_mine(lang),
    }
}
