//! What goes with each picture: a sentence, three counters and a place in the code.

use super::code::CodePosition;
use super::lesson::{Activity, Game, Lesson, MAX_FLIPS, Prediction, Race, Run, Snapshot};
use super::setup::Stride;
use crate::page::figures::grouped;
use crate::page::lang::{Lang, Message};
use crate::page::pancake::words;
use crate::pancake::trace::{Action, Idle, Line, Part};
use crate::pancake::{Variant, index_of_max_up_to};

/// The names of the arrays that a question offers.
pub const LETTERS: [&str; 3] = ["A", "B", "C"];

/// As a [`Message`] it gives the sentence, in which asterisks surround what is stressed.
pub struct Narration<'a> {
    pub lesson: &'a Lesson,
    /// Whether pancakes are in the air, in which case Watch still describes that flip.
    pub is_in_flight: bool,
    pub has_search_failed: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Counter {
    pub figure: String,
    pub caption: String,
}

impl Message for Narration<'_> {
    fn text(&self, lang: Lang) -> String {
        match self.lesson.activity() {
            Activity::Watch(run) => describe_step(lang, &self.snapshot(run)),
            Activity::Predict(prediction) => describe_question(lang, prediction),
            Activity::Play(game) => self.describe_game(lang, game),
            Activity::Compare(race) => self.describe_race(lang, race),
        }
    }
}

impl Narration<'_> {
    /// A race has none, since each method counts its own flips.
    pub fn counters(&self, lang: Lang) -> Option<[Counter; 3]> {
        let counter = |count: usize, caption: fn(Lang, usize) -> String| Counter {
            figure: grouped(lang, count as u32),
            caption: caption(lang, count),
        };
        match self.lesson.activity() {
            Activity::Watch(run) => {
                let moment = self.snapshot(run).moment;
                Some([
                    counter(moment.flips, words::flips),
                    counter(moment.comparisons, words::comparisons),
                    counter(moment.swaps, words::swaps),
                ])
            }
            Activity::Predict(prediction) => Some([
                counter(prediction.run().snapshot().moment.flips, words::flips),
                counter(prediction.answers(), words::answers),
                counter(prediction.right_first_answers(), words::right_answers),
            ]),
            Activity::Play(game) => Some([
                counter(game.flips().len(), words::flips),
                Counter { figure: self.minimum_figure(), caption: words::minimum(lang) },
                counter(game.hints(), words::hints),
            ]),
            Activity::Compare(_) => None,
        }
    }

    /// Only Watch and Predict follow the exercise's code.
    pub fn code_position(&self) -> Option<CodePosition> {
        match self.lesson.activity() {
            Activity::Watch(run) => Some(CodePosition::of(&self.snapshot(run))),
            Activity::Predict(prediction) => Some(CodePosition::of(&prediction.run().snapshot())),
            Activity::Play(_) | Activity::Compare(_) => None,
        }
    }

    fn snapshot(&self, run: &Run) -> Snapshot {
        if self.is_in_flight { run.snapshot_in_flight() } else { run.snapshot() }
    }

    /// `9`, `21–23` while unproved, or an ellipsis during the search.
    fn minimum_figure(&self) -> String {
        match self.lesson.shortest() {
            None => "…".into(),
            Some(found) if found.is_shortest() => found.at_least.to_string(),
            Some(found) => format!("{}–{}", found.at_least, found.flips.len()),
        }
    }

    fn describe_game(&self, lang: Lang, game: &Game) -> String {
        let (made, shortest) = (game.flips().len(), self.lesson.shortest());
        if game.is_solved() {
            return match shortest {
                _ if made == 0 => words::nothing_to_do(lang),
                Some(found) if made == found.at_least => words::perfect(lang, made),
                _ => words::sorted(lang, made) + " " + &self.describe_minimum(lang, made),
            };
        }
        let goal = match self.lesson.setup().variant() {
            Variant::Plain => words::goal,
            Variant::Burnt => words::goal_burnt,
        };
        match shortest.and_then(|shortest| game.way_out(shortest)) {
            _ if made == MAX_FLIPS => words::too_many_flips(lang, MAX_FLIPS),
            _ if !game.wants_hint() => goal(lang) + &self.describe_minimum(lang, MAX_FLIPS),
            Some(way_out @ &[last, ..]) => words::hint(lang, last, last + 1, way_out.len()),
            _ => self.describe_search(lang),
        }
    }

    fn describe_race(&self, lang: Lang, race: &Race) -> String {
        let (exercise, trimmed) = (race.exercise().len(), race.trimmed().len());
        let shortest = self.lesson.shortest().map(|found| found.flips.len());
        let standing = match race.steps().current() {
            step if step == 0 || step == exercise => words::race(lang, exercise, trimmed),
            step if step >= trimmed => words::one_left(lang, step),
            step if shortest.is_some_and(|flips| step >= flips) => words::two_left(lang, step),
            step => words::three_left(lang, step),
        };
        standing + &self.describe_minimum(lang, trimmed)
    }

    /// What is proved of the least number of flips, given that `enough` of them sort the stack.
    fn describe_minimum(&self, lang: Lang, enough: usize) -> String {
        match self.lesson.shortest().filter(|_| !self.has_search_failed) {
            None => self.describe_search(lang),
            Some(found) if found.is_shortest() => words::proved(lang, found.at_least),
            Some(found) => words::between(lang, found.at_least, found.flips.len().min(enough)),
        }
    }

    fn describe_search(&self, lang: Lang) -> String {
        if self.has_search_failed { words::search_failed(lang) } else { words::searching(lang) }
    }
}

fn describe_step(lang: Lang, snapshot: &Snapshot) -> String {
    let Snapshot { moment, stack, part, stride } = snapshot;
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
        (_, Line::Search) if *stride == Stride::Round => describe_round(lang, stack, i),
        (_, Line::Search) => words::search(lang, i),
        (_, Line::End) => match part {
            Part::Sort => words::sorted(lang, moment.flips),
            Part::Maximum => words::found(lang, i, stack[j], j),
            Part::Reverse => words::reversed(lang, i, moment.swaps),
        },
        _ if *part == Part::Reverse => words::reverse(lang, i),
        _ if moment.is_tied(stack) => describe_flip(lang, snapshot) + &words::tie(lang),
        _ => describe_flip(lang, snapshot),
    }
}

fn describe_round(lang: Lang, stack: &[i32], i: usize) -> String {
    let j = index_of_max_up_to(stack, i);
    if j == i {
        words::in_place(lang, stack[j], i + 1)
    } else if stack[j + 1..=i].contains(&stack[j]) {
        words::round(lang, i, stack[j]) + &words::tie(lang)
    } else {
        words::round(lang, i, stack[j])
    }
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

fn describe_question(lang: Lang, prediction: &Prediction) -> String {
    let snapshot = prediction.run().snapshot();
    let Some(quiz) = prediction.quiz() else { return describe_step(lang, &snapshot) };
    let (moment, is_revealed) = (snapshot.moment, prediction.is_revealed());
    let is_by_spatula = quiz.choices.is_empty();
    let verdict = match prediction.guess() {
        Some(guess) if quiz.right.contains(&guess) => words::right(lang),
        Some(guess) if !is_revealed && is_by_spatula => words::not_there(lang, guess),
        Some(guess) if !is_revealed => words::not_that(lang, LETTERS[guess]),
        _ => String::new(),
    };
    let rest = match (is_revealed, is_by_spatula) {
        (true, true) => describe_step(lang, &snapshot),
        (true, false) => words::answer_is(lang, LETTERS[quiz.right[0]], moment.last() + 1),
        (false, true) if moment.line == Line::ToTop => words::ask_first(lang, moment.i),
        (false, true) => words::ask_second(lang),
        (false, false) => words::ask_array(lang, moment.last()),
    };
    verdict + &rest
}
