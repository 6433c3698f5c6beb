//! Predict: the question, the mistake behind a wrong answer, and the right one.

use super::{LETTERS, step};
use crate::page::lang::Lang;
use crate::page::pancake::model::lesson::{Prediction, Snapshot};
use crate::page::pancake::words;
use crate::pancake::quiz::Slip;
use crate::pancake::trace::Line;

pub fn describe(lang: Lang, prediction: &Prediction) -> String {
    let (run, snapshot) = (prediction.run(), prediction.run().snapshot());
    let Some(quiz) = prediction.quiz() else { return step::describe(lang, run, &snapshot) };
    let (moment, is_revealed) = (snapshot.moment, prediction.is_revealed());
    let is_by_spatula = quiz.choices.is_empty();
    let verdict = match prediction.guess().map(|guess| (guess, quiz.slip(guess))) {
        Some((_, None)) => words::right(lang),
        Some((guess, Some(slip))) if !is_revealed => {
            let refusal = if is_by_spatula {
                words::not_there(lang, guess)
            } else {
                words::not_that(lang, LETTERS[guess])
            };
            refusal + &describe_slip(lang, slip, guess, &snapshot)
        }
        _ => String::new(),
    };
    let rest = match (quiz.right_answers().next().filter(|_| is_revealed), is_by_spatula) {
        (Some(_), true) => step::describe(lang, run, &snapshot),
        (Some(right), false) => words::answer_is(lang, LETTERS[right], moment.last() + 1),
        (None, true) if moment.line == Line::ToTop => words::ask_first(lang, moment.i),
        (None, true) => words::ask_second(lang),
        (None, false) => words::ask_array(lang, moment.last()),
    };
    verdict + &rest
}

fn describe_slip(lang: Lang, slip: Slip, guess: usize, snapshot: &Snapshot) -> String {
    let Snapshot { moment, stack, .. } = snapshot;
    match slip {
        Slip::BeyondI => words::slip_beyond_i(lang),
        Slip::ValueForIndex => words::slip_value_for_index(lang, guess),
        Slip::Smallest => words::slip_smallest(lang, stack[guess]),
        Slip::NotLargest => words::slip_not_largest(lang, stack[guess], moment.i),
        Slip::SameFlipAgain => words::slip_same_flip(lang),
        Slip::AboveItsPlace => words::slip_above_its_place(lang, stack[0]),
        Slip::OneShort => words::slip_one_short(lang, moment.last()),
        Slip::OneTooMany => words::slip_one_too_many(lang, moment.last() + 1),
        Slip::EndsOnly => words::slip_ends_only(lang),
        Slip::WholeStack => words::slip_whole_stack(lang),
        Slip::SwappedTwice => words::slip_swapped_twice(lang),
    }
}
