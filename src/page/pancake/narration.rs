//! The sentence that goes with each picture. Asterisks surround what is stressed.

use super::lesson::{Lesson, MAX_FLIPS};
use super::setup::{Mode, Stride, joined};
use super::words;
use crate::page::lang::Lang;
use crate::pancake::trace::{Action, Idle, Line, Part};
use crate::pancake::{Solution, Variant, index_of_max_up_to};

pub fn sentence(lang: Lang, lesson: &Lesson) -> String {
    match lesson.setup.mode {
        Mode::Watch => watch(lang, lesson),
        Mode::Predict => predict(lang, lesson),
        Mode::Play => play(lang, lesson),
        Mode::Compare => compare(lang, lesson),
    }
}

/// Three figures, each with its caption.
pub fn counters(lang: Lang, lesson: &Lesson) -> [[String; 2]; 3] {
    let counter = |n: usize, caption: fn(Lang, usize) -> String| [n.to_string(), caption(lang, n)];
    let (moment, prediction) = (lesson.moment(), &lesson.prediction);
    match lesson.setup.mode {
        Mode::Play => [
            counter(lesson.game.flips.len(), words::flips),
            [minimum(lesson.best.as_ref()), words::minimum(lang)],
            counter(lesson.game.hints, words::hints),
        ],
        Mode::Predict => [
            counter(moment.flips, words::flips),
            counter(prediction.answered.len(), words::answers),
            counter(prediction.right, words::right_answers),
        ],
        _ => [
            counter(moment.flips, words::flips),
            counter(moment.comparisons, words::comparisons),
            counter(moment.swaps, words::swaps),
        ],
    }
}

/// `9`, `21–23` while unproved, or an ellipsis during the search.
fn minimum(best: Option<&Solution>) -> String {
    match best {
        None => "…".into(),
        Some(best) if best.is_shortest() => best.at_least.to_string(),
        Some(best) => joined(&[best.at_least, best.flips.len()], "–"),
    }
}

fn watch(lang: Lang, lesson: &Lesson) -> String {
    let (moment, stack, part) = (lesson.moment(), lesson.stack(), lesson.setup.part());
    let (i, j) = (moment.i, moment.j);
    match (moment.action, moment.line) {
        (Action::Compare { k, best }, _) if j == k => words::larger(lang, k, stack[k], stack[best]),
        (Action::Compare { k, .. }, _) if stack[k] == stack[j] => {
            words::equal(lang, k, stack[k], j)
        }
        (Action::Compare { k, .. }, _) => words::smaller(lang, k, stack[k], stack[j], j),
        (Action::Swap { k, other }, line) => {
            words::swap(lang, k, other, if line == Line::ToTop { "j" } else { "i" })
        }
        (_, Line::Search) if lesson.setup.stride() == Stride::Round => {
            match index_of_max_up_to(&stack, i) {
                j if j == i => words::in_place(lang, stack[j], i + 1),
                j if stack[j + 1..=i].contains(&stack[j]) => {
                    words::round(lang, i, stack[j]) + &words::tie(lang)
                }
                j => words::round(lang, i, stack[j]),
            }
        }
        (_, Line::Search) => words::search(lang, i),
        (_, Line::End) => match part {
            Part::Sort => words::sorted(lang, moment.flips),
            Part::Maximum => words::found(lang, i, stack[j], j),
            Part::Reverse => words::reversed(lang, i, moment.swaps),
        },
        _ if part == Part::Reverse => words::reverse(lang, i),
        _ if moment.is_tied(&stack) => flip(lang, lesson, &stack) + &words::tie(lang),
        _ => flip(lang, lesson, &stack),
    }
}

fn flip(lang: Lang, lesson: &Lesson, stack: &[i32]) -> String {
    let moment = lesson.moment();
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

fn predict(lang: Lang, lesson: &Lesson) -> String {
    let Some(quiz) = lesson.quiz() else { return watch(lang, lesson) };
    let (moment, prediction) = (lesson.moment(), &lesson.prediction);
    let by_spatula = quiz.choices.is_empty();
    let verdict = match prediction.guess {
        Some(guess) if quiz.right.contains(&guess) => words::right(lang),
        Some(guess) if !prediction.revealed && by_spatula => words::not_there(lang, guess),
        Some(guess) if !prediction.revealed => words::not_that(lang, letter(guess)),
        _ => String::new(),
    };
    let rest = match (prediction.revealed, by_spatula) {
        (true, true) => watch(lang, lesson),
        (true, false) => words::answer_is(lang, letter(quiz.right[0]), moment.last() + 1),
        (false, true) if moment.line == Line::ToTop => words::ask_first(lang, moment.i),
        (false, true) => words::ask_second(lang),
        (false, false) => words::ask_array(lang, moment.last()),
    };
    verdict + &rest
}

/// The name of one of a question's choices.
pub fn letter(choice: usize) -> &'static str {
    ["A", "B", "C"].get(choice).unwrap_or(&"")
}

fn play(lang: Lang, lesson: &Lesson) -> String {
    let (made, best) = (lesson.game.flips.len(), lesson.best.as_ref());
    if lesson.is_solved() {
        return match best {
            _ if made == 0 => words::nothing_to_do(lang),
            Some(best) if made == best.at_least => words::perfect(lang, made),
            _ => words::sorted(lang, made) + " " + &bound(lang, best, made),
        };
    }
    match (lesson.hint(), lesson.way_out()) {
        _ if made == MAX_FLIPS => words::too_many_flips(lang, MAX_FLIPS),
        (Some(last), Some(rest)) => words::hint(lang, last, last + 1, rest.len()),
        _ if lesson.game.hinting => words::searching(lang),
        _ if lesson.setup.variant() == Variant::Burnt => {
            words::goal_burnt(lang) + &bound(lang, best, MAX_FLIPS)
        }
        _ => words::goal(lang) + &bound(lang, best, MAX_FLIPS),
    }
}

/// What is proved of the least number of flips, given that `enough` are.
fn bound(lang: Lang, best: Option<&Solution>, enough: usize) -> String {
    match best {
        None => words::searching(lang),
        Some(best) if best.is_shortest() => words::proved(lang, best.at_least),
        Some(best) => words::between(lang, best.at_least, best.flips.len().min(enough)),
    }
}

fn compare(lang: Lang, lesson: &Lesson) -> String {
    let [exercise, trimmed, shortest] = lesson.methods().map(|flips| flips.len());
    let race = match lesson.step {
        step if step == 0 || step == exercise => words::race(lang, exercise, trimmed),
        step if step >= trimmed => words::one_left(lang, step),
        step if step >= shortest && lesson.best.is_some() => words::two_left(lang, step),
        step => words::three_left(lang, step),
    };
    race + &bound(lang, lesson.best.as_ref(), trimmed)
}
