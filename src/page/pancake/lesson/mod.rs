//! Where the lesson stands: its set-up, its step, and what the class has answered or played.

mod play;
mod predict;
#[cfg(test)]
mod tests;

use std::mem::take;

pub use self::play::{Game, MAX_FLIPS};
pub use self::predict::Prediction;
use super::setup::{Mode, Setup, Stride};
use crate::pancake::stacks::flipped;
use crate::pancake::trace::{Action, Line, Moment, Trace};
use crate::pancake::{Solution, pancake_sort, trimmed_sort};

pub struct Lesson {
    pub setup: Setup,
    pub trace: Trace,
    /// The moments of the trace at which a step stops.
    pub stops: Vec<usize>,
    pub step: usize,
    /// How the lesson came here, which decides what is animated.
    pub arrival: Arrival,
    /// Where a pupil holds the spatula.
    pub cursor: Option<usize>,
    pub prediction: Prediction,
    pub game: Game,
    /// The shortest solution from the start, once it is found.
    pub best: Option<Solution>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Jump,
    /// From this neighbouring step.
    Step(usize),
    /// By a pupil's flip, or by undoing it.
    Flip(usize),
}

impl Lesson {
    pub fn new(mut setup: Setup) -> Self {
        setup.i = setup.i.min(setup.stack.len() - 1);
        let trace = Trace::new(&setup.stack, setup.part(), setup.i);
        Self {
            stops: stops(&trace, &setup),
            setup,
            trace,
            step: 0,
            arrival: Arrival::Jump,
            cursor: None,
            prediction: Prediction::default(),
            game: Game::default(),
            best: None,
        }
    }

    /// Starts again with `setup`, unless it only changes the steps of the same run.
    pub fn change(&mut self, setup: Setup) {
        let mut next = Self::new(setup);
        let (old, new) = (&self.setup, &next.setup);
        if old.stack == new.stack && old.variant() == new.variant() {
            next.best = self.best.take();
            if (old.mode, old.part(), old.i) == (new.mode, new.part(), new.i) {
                (next.game, next.prediction) = (take(&mut self.game), take(&mut self.prediction));
                next.go(if self.step == 0 { 0 } else { next.step_nearest(self.stops[self.step]) });
            }
        }
        *self = next;
    }

    /// The step at that moment of the trace, or else the last with no more flips made.
    fn step_nearest(&self, moment: usize) -> usize {
        let flips = |at: usize| self.trace.moments[at].flips;
        let exact = self.stops.iter().position(|&at| at == moment);
        exact.or(self.stops.iter().rposition(|&at| flips(at) <= flips(moment))).unwrap_or(0)
    }

    pub fn last_step(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn is_over(&self) -> bool {
        if self.setup.mode == Mode::Play { self.is_solved() } else { self.step == self.last_step() }
    }

    pub fn is_at_start(&self) -> bool {
        self.step == 0 && self.game.flips.is_empty() && !self.prediction.revealed
    }

    /// What the clicker's forward key does: a question is answered, or a hint given, before a flip.
    pub fn forward(&mut self) {
        match self.setup.mode {
            Mode::Play => self.follow_hint(),
            _ if self.is_asking() => self.prediction.revealed = true,
            _ => self.walk(self.step + 1),
        }
    }

    pub fn back(&mut self) {
        match self.setup.mode {
            Mode::Play => self.undo(),
            _ if self.prediction.revealed => self.go(self.step),
            _ => self.walk(self.step.saturating_sub(1)),
        }
    }

    fn walk(&mut self, step: usize) {
        let from = self.step;
        if step != from && step <= self.last_step() {
            self.go(step);
            self.arrival = Arrival::Step(from);
        }
    }

    pub fn go(&mut self, step: usize) {
        self.step = step.min(self.last_step());
        (self.arrival, self.cursor) = (Arrival::Jump, None);
        (self.prediction.guess, self.prediction.revealed) = (None, false);
    }

    pub fn restart(&mut self) {
        self.go(0);
        (self.prediction, self.game) = Default::default();
    }

    pub fn moment(&self) -> &Moment {
        &self.trace.moments[self.stops[self.step]]
    }

    /// The stack that every mode starts from.
    pub fn start(&self) -> Vec<i32> {
        self.setup.dealt(&self.setup.stack)
    }

    pub fn stack(&self) -> Vec<i32> {
        match self.setup.mode {
            Mode::Play => flipped(&self.start(), &self.game.flips, self.setup.variant()),
            _ => self.trace.stack_at(self.stops[self.step]),
        }
    }

    /// The flips of the exercise's sort, of the trimmed one, and of the shortest once it is found.
    pub fn methods(&self) -> [Vec<usize>; 3] {
        let shortest = self.best.as_ref().map(|best| best.flips.clone()).unwrap_or_default();
        [pancake_sort(&mut self.start()), trimmed_sort(&mut self.start()), shortest]
    }

    /// Whether a pupil can now put the spatula under a pancake.
    pub fn takes_spatula(&self) -> bool {
        match self.setup.mode {
            Mode::Play => !self.is_solved(),
            _ => self.is_asking() && self.quiz().is_some_and(|quiz| quiz.choices.is_empty()),
        }
    }

    /// Moves the spatula down by `rows`, or up if negative.
    pub fn slide(&mut self, rows: isize) {
        if self.takes_spatula() {
            let index = self.spatula().map_or(0, |index| index.saturating_add_signed(rows));
            self.cursor = Some(index.min(self.setup.stack.len() - 1));
        }
    }

    /// Where the pupil's spatula is: in their hand, or else where the hint puts it.
    pub fn spatula(&self) -> Option<usize> {
        self.cursor.or(self.hint()).filter(|_| self.takes_spatula())
    }

    /// Flips at the pupil's spatula, or gives its place as the answer.
    pub fn commit(&mut self) {
        match self.spatula() {
            Some(last) if self.setup.mode == Mode::Play => self.flip(last),
            Some(index) => self.answer(index),
            None => self.slide(0),
        }
    }
}

fn stops(trace: &Trace, setup: &Setup) -> Vec<usize> {
    let skip = setup.skip && setup.mode != Mode::Compare;
    let mut stops = Vec::new();
    for (at, moment) in trace.moments.iter().enumerate() {
        let stops_here = match setup.stride() {
            Stride::Round => moment.action == Action::Begin && !moment.starts_flip(),
            Stride::Flip => moment.action == Action::Begin && moment.line != Line::Search,
            Stride::Detail => true,
        };
        // The start stays, even before a flip that is skipped.
        if stops_here && (stops.is_empty() || !skip || moment.idle.is_none()) {
            stops.push(at);
        }
    }
    stops
}
