//! Predict: a question before each flip, and the class's score.

use super::Lesson;
use crate::page::pancake::setup::{Ask, Mode};
use crate::pancake::quiz::Quiz;
use crate::pancake::trace::Line;

#[derive(Default)]
pub struct Prediction {
    pub guess: Option<usize>,
    pub revealed: bool,
    /// The moments of the trace that were answered. Only the first answer to each counts.
    pub answered: Vec<usize>,
    pub right: usize,
}

impl Lesson {
    pub fn quiz(&self) -> Option<Quiz> {
        let (stack, moment) = (self.stack(), self.moment());
        if self.setup.mode != Mode::Predict || !moment.starts_flip() {
            return None;
        }
        let array = match self.setup.ask {
            Ask::Both => moment.line == Line::ToPlace,
            ask => ask == Ask::Array,
        };
        let quiz = if array { Quiz::array(&stack, moment) } else { None };
        quiz.or_else(|| Some(Quiz::spatula(&stack, moment)))
    }

    /// Whether a question is open, with its answer hidden.
    pub fn is_asking(&self) -> bool {
        self.setup.mode == Mode::Predict && !self.prediction.revealed && !self.is_over()
    }

    /// A wrong answer leaves the right one hidden.
    pub fn answer(&mut self, guess: usize) {
        let Some(quiz) = self.quiz().filter(|_| self.is_asking()) else { return };
        let (prediction, right) = (&mut self.prediction, quiz.right.contains(&guess));
        let moment = self.stops[self.step];
        if !prediction.answered.contains(&moment) {
            prediction.answered.push(moment);
            prediction.right += usize::from(right);
        }
        (prediction.guess, prediction.revealed) = (Some(guess), right);
    }
}
