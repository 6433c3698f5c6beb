//! Compare: three methods sort the same stack, one flip each a step.

use super::Steps;
use crate::page::pancake::model::setup::Setup;
use crate::pancake::stacks::flipped;
use crate::pancake::{Solution, Variant, pancake_sort, trimmed_sort};

pub struct Race {
    start: Vec<i32>,
    exercise: Vec<usize>,
    trimmed: Vec<usize>,
    steps: Steps,
}

impl Race {
    pub fn new(setup: &Setup) -> Self {
        let exercise = pancake_sort(&mut setup.start());
        Self {
            start: setup.start(),
            // No method makes more flips than the exercise's.
            steps: Steps::up_to(exercise.len()),
            exercise,
            trimmed: trimmed_sort(&mut setup.start()),
        }
    }

    pub fn steps(&self) -> &Steps {
        &self.steps
    }

    pub fn steps_mut(&mut self) -> &mut Steps {
        &mut self.steps
    }

    pub fn exercise(&self) -> &[usize] {
        &self.exercise
    }

    pub fn trimmed(&self) -> &[usize] {
        &self.trimmed
    }

    /// The flips of the exercise's sort, of the trimmed one, and of the shortest once it is found.
    pub fn methods<'a>(&'a self, shortest: Option<&'a Solution>) -> [Option<&'a [usize]>; 3] {
        [Some(&self.exercise), Some(&self.trimmed), shortest.map(|found| found.flips.as_slice())]
    }

    /// How many of a method's flips have been made.
    pub fn flips_made(&self, method: &[usize]) -> usize {
        self.steps.current().min(method.len())
    }

    pub fn stack_of(&self, method: &[usize]) -> Vec<i32> {
        flipped(&self.start, &method[..self.flips_made(method)], Variant::Plain)
    }

    /// Beyond 40 pancakes, the exact means would take too long to find.
    pub fn largest_plotted_size(&self) -> usize {
        if self.start.len() <= 20 { 20 } else { 40 }
    }

    /// Whether the plot reaches as far as this stack.
    pub fn is_on_plot(&self) -> bool {
        self.start.len() <= self.largest_plotted_size()
    }
}
