//! Compare, in comparisons or swaps: the work of the exercise's sort, added up round by round.

use super::{Run, Steps};
use crate::page::pancake::model::setup::Setup;
use crate::pancake::cost::Operation;

pub struct Tally {
    run: Run,
    operation: Operation,
    /// The count of each round, from i = n − 1 down.
    rounds: Vec<usize>,
}

impl Tally {
    pub fn new(setup: &Setup) -> Self {
        let operation = Operation::from(setup.count);
        Self { run: Run::new(setup), operation, rounds: operation.by_round(&setup.stack) }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn steps(&self) -> &Steps {
        self.run.steps()
    }

    pub fn steps_mut(&mut self) -> &mut Steps {
        self.run.steps_mut()
    }

    pub fn operation(&self) -> Operation {
        self.operation
    }

    pub fn pancakes(&self) -> usize {
        self.rounds.len() + 1
    }

    /// The counts of the rounds that have run.
    pub fn terms(&self) -> &[usize] {
        &self.rounds[..self.steps().current()]
    }

    pub fn is_complete(&self) -> bool {
        self.terms().len() == self.rounds.len()
    }

    /// The plot goes far enough to show what twice as many pancakes cost, within the limit.
    pub fn largest_plotted_size(&self) -> usize {
        match self.pancakes() {
            ..=10 => 20,
            11..=20 => 40,
            _ => 100,
        }
    }
}
