//! Predict: a question before each flip, and the class's score.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Navigation, Run, Snapshot};
use crate::page::pancake::model::setup::{Ask, Setup};
use crate::pancake::quiz::Quiz;
use crate::pancake::trace::Line;

pub struct Prediction {
    run: Run,
    ask: Ask,
    /// The class's last answer to the present question.
    guess: Option<usize>,
    is_revealed: bool,
    score: Score,
}

/// What first happened to each question, by [`Run::stop`]. Nothing that follows counts.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Score(BTreeMap<usize, Verdict>);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Right,
    Wrong,
    /// The answer was shown before the class gave one.
    Shown,
}

impl Score {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn answers(&self) -> usize {
        self.0.values().filter(|&&verdict| verdict != Verdict::Shown).count()
    }

    pub fn right_answers(&self) -> usize {
        self.0.values().filter(|&&verdict| verdict == Verdict::Right).count()
    }

    fn note(&mut self, stop: usize, verdict: Verdict) {
        self.0.entry(stop).or_insert(verdict);
    }
}

impl Prediction {
    pub fn new(setup: &Setup) -> Self {
        Self {
            run: Run::new(setup),
            ask: setup.ask,
            guess: None,
            is_revealed: false,
            score: Score::default(),
        }
    }

    /// Keeps the place and the score of `old`, and asks its question again.
    pub fn resume(&mut self, old: Self) {
        self.run.resume(&old.run);
        self.score = old.score;
    }

    pub fn restore(&mut self, score: Score) {
        self.score = score;
    }

    /// Going forward shows the answer before it flips, and going back first hides it.
    pub fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Forward if self.is_asking() => {
                self.score.note(self.run.stop(), Verdict::Shown);
                self.is_revealed = true;
                return;
            }
            Navigation::Back if self.is_revealed => {}
            _ => self.run.steps_mut().navigate(navigation),
        }
        self.guess = None;
        self.is_revealed = false;
    }

    pub fn answer_with_spatula(&mut self, index: usize) {
        if let Some(quiz) = self.open_quiz().filter(|quiz| quiz.choices.is_empty()) {
            self.answer(&quiz, index);
        }
    }

    pub fn answer_with_array(&mut self, choice: usize) {
        if let Some(quiz) = self.open_quiz().filter(|quiz| choice < quiz.choices.len()) {
            self.answer(&quiz, choice);
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The present question, answered or not. The end has none, nor has a flip that is skipped.
    pub fn quiz(&self) -> Option<Quiz> {
        let Snapshot { moment, stack, is_skipped, .. } = self.run.snapshot();
        if !moment.starts_flip() || is_skipped {
            return None;
        }
        let offers_arrays = match self.ask {
            Ask::Both => moment.line == Line::ToPlace,
            Ask::Spatula => false,
            Ask::Array => true,
        };
        let arrays = if offers_arrays { Quiz::array(&stack, &moment) } else { None };
        Some(arrays.unwrap_or_else(|| Quiz::spatula(&stack, &moment)))
    }

    /// Whether a question is open, with its answer hidden.
    pub fn is_asking(&self) -> bool {
        !self.is_revealed && self.quiz().is_some()
    }

    pub fn asks_for_spatula(&self) -> bool {
        self.open_quiz().is_some_and(|quiz| quiz.choices.is_empty())
    }

    pub fn is_revealed(&self) -> bool {
        self.is_revealed
    }

    pub fn guess(&self) -> Option<usize> {
        self.guess
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    fn open_quiz(&self) -> Option<Quiz> {
        self.quiz().filter(|_| !self.is_revealed)
    }

    /// A wrong answer leaves the right one hidden.
    fn answer(&mut self, quiz: &Quiz, guess: usize) {
        let is_right = quiz.slip(guess).is_none();
        self.score.note(self.run.stop(), if is_right { Verdict::Right } else { Verdict::Wrong });
        self.guess = Some(guess);
        self.is_revealed = is_right;
    }
}
