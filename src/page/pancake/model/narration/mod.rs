//! What goes with each picture: a sentence, three counters and a place in the code.

pub mod cost;
pub mod hunt;
mod proof;
mod question;
mod step;

use super::challenges::Challenge;
use super::code::CodePosition;
use super::lesson::{Activity, Game, Help, Lesson, MAX_FLIPS, Race, Run, Snapshot};
use super::setup::joined;
use crate::page::figures::grouped;
use crate::page::lang::{Lang, Message};
use crate::page::pancake::words;
use crate::pancake::Variant;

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
            Activity::Watch(run) if self.lesson.setup().shows_proof() => {
                proof::describe(lang, &self.snapshot(run))
            }
            Activity::Watch(run) => step::describe(lang, run, &self.snapshot(run)),
            Activity::Predict(prediction) => question::describe(lang, prediction),
            Activity::Play(game) => self.describe_game(lang, game),
            Activity::Compare(race) => self.describe_race(lang, race),
            Activity::Count(tally) => cost::describe(lang, tally),
            Activity::Bugs(hunt) => hunt::describe(lang, hunt),
        }
    }
}

impl Narration<'_> {
    /// Compare and Find the bug have none, since their figures stand above the stack.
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
                counter(prediction.score().answers(), words::answers),
                counter(prediction.score().right_answers(), words::right_answers),
            ]),
            Activity::Play(game) => Some([
                counter(game.flips().len(), words::flips),
                Counter { figure: self.minimum_figure(), caption: words::minimum(lang) },
                counter(game.help().hints, words::hints),
            ]),
            Activity::Compare(_) | Activity::Count(_) | Activity::Bugs(_) => None,
        }
    }

    /// Only Watch and Predict follow the exercise's code.
    pub fn code_position(&self) -> Option<CodePosition> {
        match self.lesson.activity() {
            Activity::Watch(run) => Some(CodePosition::of(&self.snapshot(run))),
            Activity::Predict(prediction) => Some(CodePosition::of(&prediction.run().snapshot())),
            _ => None,
        }
    }

    /// What the plot of Compare shows.
    pub fn plot_caption(&self, lang: Lang) -> String {
        match self.lesson.race() {
            Some(race) if !race.is_on_plot() => words::plot_of_methods(lang),
            Some(_) => words::plot_of_methods(lang) + &words::plot_marks(lang),
            None => words::plot_of_work(lang) + &words::plot_marks(lang),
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
                Some(found) if made == found.at_least => self.describe_win(lang, game),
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

    /// A challenge that was solved at the minimum says why it gets no tick.
    fn describe_win(&self, lang: Lang, game: &Game) -> String {
        let made = game.flips().len();
        match game.help() {
            _ if Challenge::place_of(self.lesson.setup()).is_none() => words::perfect(lang, made),
            Help { hints: 1.., .. } => words::no_tick_after_hint(lang, made),
            Help { is_linked: true, .. } => words::no_tick_after_link(lang, made),
            Help { .. } => words::perfect(lang, made),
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

/// Past `most` values, only the first two and the last two are written.
fn abridged(values: &[impl ToString], separator: &str, most: usize) -> String {
    if values.len() <= most {
        return joined(values, separator);
    }
    let (first, last) = (&values[..2], &values[values.len() - 2..]);
    [joined(first, separator), "…".into(), joined(last, separator)].join(separator)
}
