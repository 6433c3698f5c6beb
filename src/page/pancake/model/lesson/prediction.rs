//! Predict: a question before each flip, and the class's score.

use std::collections::HashMap;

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
    /// Whether the first answer to each question was right, by [`Run::stop`].
    first_answers: HashMap<usize, bool>,
}

impl Prediction {
    pub fn new(setup: &Setup) -> Self {
        Self {
            run: Run::new(setup),
            ask: setup.ask,
            guess: None,
            is_revealed: false,
            first_answers: HashMap::new(),
        }
    }

    /// Keeps the place and the score of `old`, and asks its question again.
    pub fn resume(&mut self, old: Self) {
        self.run.resume(&old.run);
        self.first_answers = old.first_answers;
    }

    /// Going forward shows the answer before it flips, and going back first hides it.
    pub fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Forward if self.is_asking() => {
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

    /// The present question, answered or not. The end of the sort has none.
    pub fn quiz(&self) -> Option<Quiz> {
        let Snapshot { moment, stack, .. } = self.run.snapshot();
        if !moment.starts_flip() {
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
        !self.is_revealed && !self.run.steps().is_at_end()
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

    /// How many questions have been answered.
    pub fn answers(&self) -> usize {
        self.first_answers.len()
    }

    pub fn right_first_answers(&self) -> usize {
        self.first_answers.values().filter(|&&is_right| is_right).count()
    }

    fn open_quiz(&self) -> Option<Quiz> {
        self.quiz().filter(|_| self.is_asking())
    }

    /// A wrong answer leaves the right one hidden.
    fn answer(&mut self, quiz: &Quiz, guess: usize) {
        let is_right = quiz.right.contains(&guess);
        self.first_answers.entry(self.run.stop()).or_insert(is_right);
        self.guess = Some(guess);
        self.is_revealed = is_right;
    }
}
