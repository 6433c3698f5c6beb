//! A review in words.

use super::{review_words as words, verdict, with_reason};
use crate::mines::{Deduction, Event, Game, Moment, Rule, SolveError, State, Verdict, Waste};
use crate::page::figures::{grouped, percent, stopwatch};
use crate::page::lang::Lang;
use crate::page::mines::model::round::{Review, Speed};
use crate::page::mines::narration::{self, Narrator, count};
use crate::page::mines::words as screen;

/// A line of the list of moments.
pub struct Entry {
    pub time: String,
    pub title: String,
    pub detail: String,
}

impl Entry {
    pub fn of(lang: Lang, moment: &Moment) -> Self {
        let (title, detail) = match &moment.event {
            Event::Pause { ms, way_on } => {
                let detail = match way_on {
                    Ok(Some(why)) => what_was_there(lang, why),
                    Ok(None) => words::nothing_was_safe(lang),
                    Err(_) => words::not_judged(lang),
                };
                (words::paused(lang, tenths(lang, *ms)), detail)
            }
            Event::Risk { was_fatal, verdict, .. } => risk(lang, *was_fatal, verdict.as_ref().ok()),
            Event::Waste(waste) => {
                (words::wasted(lang, count(lang, waste.clicks())), waste_detail(lang, waste))
            }
        };
        let is_timed = !matches!(moment.event, Event::Waste(_));
        Self {
            time: if is_timed { stopwatch(moment.ms / 1000) } else { String::new() },
            title,
            detail,
        }
    }
}

/// How the reviewed `game` ended.
pub fn result(lang: Lang, game: &Game) -> String {
    let time = narration::time(lang, game.ms());
    match game.state() {
        State::Won if game.was_undone() => words::cleared_after_undo(lang, time),
        State::Won => words::won_in(lang, time),
        State::Lost => words::lost_after(lang, time),
        State::Ready | State::Playing => words::left_after(lang, time),
    }
}

pub fn figures(lang: Lang, review: &Review) -> String {
    let (record, bbbv) = review.result();
    narration::skill(lang, record, bbbv) + &narration::pace(lang, record, bbbv).unwrap_or_default()
}

/// What the list of moments leaves out, or why it is empty.
pub fn note(lang: Lang, review: &Review) -> String {
    let report = match review.report() {
        None => return words::working(lang),
        Some(Err(_)) => return screen::solver_failed(lang),
        Some(Ok(report)) => report,
    };
    let mut notes = Vec::new();
    if report.unlisted_guesses > 0 {
        notes.push(words::unlisted(lang, count(lang, report.unlisted_guesses)));
    }
    if report.unjudged_digs > 0 {
        notes.push(words::unjudged(lang, count(lang, report.unjudged_digs)));
    } else if report.moments.is_empty() {
        notes.push(words::flawless(lang));
    }
    notes.join(" ")
}

pub fn speed(lang: Lang, speed: Speed) -> &'static str {
    match speed {
        Speed::Half => lang.pick("0.5×", "0,5×"),
        Speed::Normal => "1×",
        Speed::Double => "2×",
        Speed::Fourfold => "4×",
    }
}

/// What goes under the board while it shows the position of `event`.
pub(super) fn explanation(narrator: Narrator, event: &Event) -> String {
    let lang = narrator.lang;
    match event {
        Event::Pause { way_on: Ok(Some(why)), .. } => {
            let place = why.safe.first().map(|&cell| narrator.place(cell)).unwrap_or_default();
            with_reason(narrator.of_visible(), super::words::safe_at(lang, place), Some(why))
        }
        Event::Pause { way_on: Ok(None), .. } => words::had_to_guess(lang),
        Event::Risk { cell, was_fatal, verdict: Ok(found) } => {
            let place = narrator.place(*cell);
            let dig =
                if *was_fatal { words::hit_at(lang, place) } else { words::opened_at(lang, place) };
            format!("{dig} {}", verdict(narrator, found, *cell))
        }
        Event::Pause { way_on: Err(error), .. } | Event::Risk { verdict: Err(error), .. } => {
            let is_too_large = *error == SolveError::BoardTooLarge;
            if is_too_large { screen::solver_limit(lang) } else { screen::too_hard(lang) }
        }
        Event::Waste(waste) => words::waste_is_lit(lang, waste_detail(lang, waste)),
    }
}

fn what_was_there(lang: Lang, why: &Deduction) -> String {
    match (why.pattern, why.rule) {
        (Some(pattern), _) => words::pattern_was_there(lang, pattern.name()),
        (_, Rule::MineCount { .. }) => words::count_settled_it(lang),
        _ => words::numbers_settled_it(lang, count(lang, why.numbers.len())),
    }
}

/// The title and the detail of a dig that was not provably safe.
fn risk(lang: Lang, was_fatal: bool, verdict: Option<&Verdict>) -> (String, String) {
    let (odds, detail) = match verdict {
        None if was_fatal => return (words::hit_a_mine(lang), words::not_judged(lang)),
        None => return (words::guessed(lang), words::not_judged(lang)),
        Some(Verdict::CertainMine { .. }) => {
            return (words::hit_a_mine(lang), words::provably_a_mine(lang));
        }
        Some(&Verdict::Needless { odds, safe_cells, .. }) => {
            (odds, words::were_safe(lang, count(lang, safe_cells)))
        }
        Some(&Verdict::Forced { odds, lowest, .. }) if percent(lowest) < percent(odds) => {
            (odds, words::forced_but_safer(lang, percent(lowest)))
        }
        Some(&Verdict::Forced { odds, .. }) => (odds, words::forced(lang)),
    };
    let title = if was_fatal { words::fatal_guess_at } else { words::guessed_at };
    (title(lang, percent(odds)), detail)
}

fn waste_detail(lang: Lang, waste: &Waste) -> String {
    let part = |clicks, words: fn(Lang, String) -> String| {
        (clicks > 0).then(|| words(lang, count(lang, clicks)))
    };
    let parts = [
        part(waste.unused_flags, words::unused_flags),
        part(waste.lifted_flags, words::lifted_flags),
        part(waste.empty_clicks, words::empty_clicks),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Seconds, to the tenth below.
fn tenths(lang: Lang, ms: u32) -> String {
    format!("{}{}{}", grouped(lang, ms / 1000), lang.pick('.', ','), ms % 1000 / 100)
}
