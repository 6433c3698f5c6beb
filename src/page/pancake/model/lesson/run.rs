//! A run of the exercise's algorithm, cut into steps of the chosen size.

use super::Steps;
use crate::page::pancake::model::motion::Move;
use crate::page::pancake::model::setup::{Mode, Setup, Stride, Switch};
use crate::pancake::trace::{Action, Line, Moment, Part, Trace};

pub struct Run {
    trace: Trace,
    part: Part,
    stride: Stride,
    skips_idle_flips: bool,
    /// For each step, the index of the trace's moment at which it stops.
    stops: Vec<usize>,
    steps: Steps,
}

/// All that is true of a run at one of its steps.
pub struct Snapshot {
    pub moment: Moment,
    pub stack: Vec<i32>,
    pub part: Part,
    pub stride: Stride,
    /// Whether it stands before a flip that is passed over, as only the start can.
    pub is_skipped: bool,
}

impl Snapshot {
    /// Part 2 leaves the class to find that k goes with i − k, and only says so at its end.
    pub fn keeps_formula_back(&self) -> bool {
        self.part == Part::Reverse && self.moment.line != Line::End
    }
}

impl Run {
    pub fn new(setup: &Setup) -> Self {
        let (part, stride) = (setup.part(), setup.stride());
        let skips_idle_flips = setup.skip == Switch::On && setup.mode != Mode::Compare;
        let trace = Trace::new(&setup.stack, part, setup.i);
        let stops = stops(&trace, stride, skips_idle_flips);
        let steps = Steps::up_to(stops.len() - 1);
        Self { trace, part, stride, skips_idle_flips, stops, steps }
    }

    /// Goes to where `old` stands in the same trace, or else to the last step with no more flips.
    pub fn resume(&mut self, old: &Self) {
        if old.steps.current() == 0 {
            return;
        }
        let flips_at = |stop: usize| self.trace.moments[stop].flips;
        let exact = self.stops.iter().position(|&stop| stop == old.stop());
        let before = self.stops.iter().rposition(|&stop| flips_at(stop) <= flips_at(old.stop()));
        self.steps.jump_to(exact.or(before).unwrap_or(0));
    }

    pub fn steps(&self) -> &Steps {
        &self.steps
    }

    pub fn steps_mut(&mut self) -> &mut Steps {
        &mut self.steps
    }

    /// The index of the present moment in the trace, which no size of step changes.
    pub fn stop(&self) -> usize {
        self.stops[self.steps.current()]
    }

    pub fn skips_idle_flips(&self) -> bool {
        self.skips_idle_flips
    }

    /// How many flips of the round for `i` change the stack.
    pub fn useful_flips(&self, i: usize) -> usize {
        let flips = self.trace.moments.iter().filter(|moment| moment.starts_flip());
        flips.filter(|moment| moment.i == i && moment.idle.is_none()).count()
    }

    pub fn snapshot(&self) -> Snapshot {
        self.snapshot_at(self.steps.current())
    }

    /// The step that describes the moves in progress. A flip is announced by the step before it,
    /// whereas a swap is reported by the step after it.
    pub fn snapshot_in_flight(&self) -> Snapshot {
        let current = self.steps.current();
        let announcing = self.steps.came_from().filter(|_| self.stride != Stride::Detail);
        self.snapshot_at(announcing.map_or(current, |from| from.min(current)))
    }

    /// The moves that led from the neighbouring step to this one, in order.
    pub fn moves(&self) -> Vec<Move> {
        let Some(from) = self.steps.came_from().map(|step| self.stops[step]) else {
            return Vec::new();
        };
        let to = self.stop();
        let (first, last) = (from.min(to), from.max(to));
        let is_shown = |moment: &&Moment| !self.skips_idle_flips || moment.idle.is_none();
        let mut moves: Vec<_> = if self.stride == Stride::Detail {
            let moments = self.trace.moments[first + 1..=last].iter().filter(is_shown);
            let swaps = moments.filter_map(|moment| match moment.action {
                Action::Swap { k, other } => Some(Move::Swap(k, other)),
                _ => None,
            });
            swaps.collect()
        } else {
            let moments = self.trace.moments[first..last].iter().filter(is_shown);
            let flips = moments.filter(|moment| moment.starts_flip());
            flips.map(|moment| Move::Flip(moment.last())).collect()
        };
        if to < from {
            moves.reverse();
        }
        moves
    }

    fn snapshot_at(&self, step: usize) -> Snapshot {
        let stop = self.stops[step];
        let moment = self.trace.moments[stop];
        Snapshot {
            moment,
            is_skipped: self.skips_idle_flips && moment.idle.is_some(),
            stack: self.trace.stack_at(stop),
            part: self.part,
            stride: self.stride,
        }
    }
}

fn stops(trace: &Trace, stride: Stride, skips_idle_flips: bool) -> Vec<usize> {
    let mut stops = Vec::new();
    for (index, moment) in trace.moments.iter().enumerate() {
        let ends_step = match stride {
            Stride::Round => moment.action == Action::Begin && !moment.starts_flip(),
            Stride::Flip => moment.action == Action::Begin && moment.line != Line::Search,
            Stride::Detail => true,
        };
        // The start stays, even before a flip that is skipped.
        let is_skipped = skips_idle_flips && moment.idle.is_some() && !stops.is_empty();
        if ends_step && !is_skipped {
            stops.push(index);
        }
    }
    stops
}
