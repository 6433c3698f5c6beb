//! The solver's advice in words.

pub mod moments;
mod reason;
mod review_words;
mod words;

use self::reason::Reason;
use super::model::round::{Advice, Unsolved, letters, subject};
use super::narration::Narrator;
use super::words as screen;
use crate::mines::{Cell, Deduction, Hint, Verdict, Visible};
use crate::page::figures::percent;

pub fn advice(narrator: Narrator, advice: &Advice) -> String {
    let lang = narrator.lang;
    match advice {
        Advice::WhereToStart => narrator.invitation(),
        Advice::Searching => screen::searching(lang),
        Advice::NoOddsYet => format!("{} {}", words::no_odds_yet(lang), narrator.invitation()),
        Advice::OddsShown => words::odds_shown(lang),
        Advice::BoardTooLarge => screen::solver_limit(lang),
        Advice::Unsolved(Unsolved::TooHard) => screen::too_hard(lang),
        Advice::Unsolved(Unsolved::NoHardBoard) => screen::no_hard_board(lang),
        Advice::Unsolved(Unsolved::Failed) => screen::solver_failed(lang),
        Advice::Hint(found) => hint(narrator.of_visible(), found),
        Advice::Verdict { verdict: found, fatal } => verdict(narrator, found, *fatal),
        Advice::Moment(event) => moments::explanation(narrator, event),
    }
}

/// Where the lettered numbers are, for those who cannot see the board.
pub fn legend(narrator: Narrator, advice: &Advice) -> String {
    legend_of(narrator.of_visible(), advice.proof())
}

pub fn hint_legend(narrator: Narrator<dyn Visible>, hint: &Hint) -> String {
    match hint {
        Hint::Certain(why) | Hint::WrongFlag { why, .. } => legend_of(narrator, Some(why)),
        Hint::Guess { .. } => String::new(),
    }
}

fn legend_of(narrator: Narrator<dyn Visible>, why: Option<&Deduction>) -> String {
    let lettered = why.into_iter().flat_map(letters);
    lettered
        .map(|(letter, cell)| words::legend(narrator.lang, letter, narrator.place(cell)))
        .collect()
}

pub fn hint(narrator: Narrator<dyn Visible>, hint: &Hint) -> String {
    let lang = narrator.lang;
    let place = subject(hint).map(|cell| narrator.place(cell)).unwrap_or_default();
    let (conclusion, why) = match hint {
        Hint::Guess { odds, .. } => return words::guess(lang, place, percent(*odds)),
        Hint::WrongFlag { why, .. } => (words::wrong_flag_at(lang, place), why),
        Hint::Certain(why) if why.safe.is_empty() => (words::mine_at(lang, place), why),
        Hint::Certain(why) => (words::safe_at(lang, place), why),
    };
    with_reason(narrator, conclusion, Some(why))
}

fn verdict(narrator: Narrator, verdict: &Verdict, clicked: Cell) -> String {
    let lang = narrator.lang;
    let judgement = match *verdict {
        Verdict::Forced { odds, safest, .. } if safest == clicked => {
            words::forced_best(lang, percent(odds))
        }
        Verdict::Forced { odds, safest, lowest } => {
            words::forced(lang, percent(odds), narrator.place(safest), percent(lowest))
        }
        Verdict::Needless { odds, safe, .. } => {
            words::mistake(lang, percent(odds), narrator.place(safe))
        }
        Verdict::CertainMine { .. } => words::certain_mine(lang),
    };
    with_reason(narrator.of_visible(), judgement, verdict.proof())
}

fn with_reason(narrator: Narrator<dyn Visible>, claim: String, why: Option<&Deduction>) -> String {
    match why {
        Some(why) => format!("{claim} {}", Reason::new(narrator, why).text()),
        None => claim,
    }
}
