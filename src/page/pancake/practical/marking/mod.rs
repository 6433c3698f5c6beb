//! Judges what a function did on each case. It knows no language.

pub mod cases;
mod mistake;

pub use self::mistake::Mistake;
use super::part::{Case, Part};
use super::protocol::{Call, Obstacle, PythonError, Run, State, Value};
use crate::pancake::Variant;
use crate::pancake::stacks::flipped;

/// No sort of ten pancakes by flips changes its list so often. The limit bounds the work of judging.
const MAX_STATES: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Failed(Failure),
    Unjudged(Obstacle),
}

/// The simplest call that goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub case: Case,
    pub fault: Fault,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Raises(PythonError),
    /// It returns this, which is no index of the maximum.
    WrongIndex(Option<Value>),
    /// It leaves the list like this, or as something other than a stack.
    WrongStack(Option<Vec<i32>>),
    NotByFlips,
    /// It does its work in place, but also returns this.
    Returns(Value),
}

/// The result of a test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub verdicts: [Verdict; 3],
    pub run: Result<Run, Obstacle>,
}

impl Report {
    pub fn verdict(&self, part: Part) -> &Verdict {
        &self.verdicts[part as usize]
    }

    pub fn parts_passed(&self) -> usize {
        self.verdicts.iter().filter(|verdict| **verdict == Verdict::Passed).count()
    }

    /// How many doctests pass, out of how many.
    pub fn doctests(&self) -> Option<(usize, usize)> {
        let examples = &self.run.as_ref().ok()?.examples;
        Some((examples.iter().filter(|example| example.has_passed).count(), examples.len()))
    }

    /// Whether the program lacks that part's function, and has failed by calling it.
    pub fn calls_missing(&self, part: Part) -> bool {
        let Ok(run) = &self.run else { return false };
        let mut errors =
            run.examples.iter().flat_map(|example| &example.error).chain(run.errors.iter());
        *self.verdict(part) == Verdict::Unjudged(Obstacle::Missing)
            && errors.any(|error| error.message.contains(part.function()))
    }

    /// Whether the main program and every doctest ran well.
    pub fn has_clean_run(&self) -> bool {
        self.run.as_ref().is_ok_and(|run| {
            run.errors.is_empty() && run.examples.iter().all(|example| example.has_passed)
        })
    }
}

impl Verdict {
    pub fn of(part: Part, cases: &[Case], calls: Result<Vec<Call>, Obstacle>) -> Self {
        let calls = match calls {
            Ok(calls) => calls,
            Err(obstacle) => return Self::Unjudged(obstacle),
        };
        let trials: Vec<_> = cases.iter().zip(&calls).collect();
        let first = |find: fn(Part, &Case, &Call) -> Option<Fault>| {
            trials.iter().find_map(|&(case, call)| Some((case, call, find(part, case, call)?)))
        };
        match first(wrong_result).or_else(|| first(wrong_manner)) {
            Some((case, call, fault)) => {
                let mistake = Mistake::recognise(part, &fault, (case, call), &trials);
                Self::Failed(Failure { case: case.clone(), fault, mistake })
            }
            None if calls.len() == cases.len() => Self::Passed,
            None => Self::Unjudged(Obstacle::Crashed),
        }
    }

    pub fn is_unwritten(&self) -> bool {
        matches!(self, Self::Unjudged(Obstacle::Empty | Obstacle::Missing))
    }
}

/// What the list must hold after the call.
pub fn expected_stack(part: Part, case: &Case) -> Vec<i32> {
    let mut stack = case.stack.clone();
    match part {
        Part::Maximum => {}
        Part::Reverse => stack[..case.range().len()].reverse(),
        Part::Sort => stack.sort_unstable(),
    }
    stack
}

/// Every index of the largest of `sizes`: the exercise does not say which one to take.
pub fn maxima(sizes: &[i32]) -> Vec<usize> {
    (0..sizes.len()).filter(|&index| sizes.get(index) == sizes.iter().max()).collect()
}

fn returns_one_of(call: &Call, indices: &[usize]) -> bool {
    call.returned.as_ref().and_then(Value::index).is_some_and(|index| indices.contains(&index))
}

fn wrong_result(part: Part, case: &Case, call: &Call) -> Option<Fault> {
    if let Some(error) = &call.error {
        return Some(Fault::Raises(error.clone()));
    }
    if part == Part::Maximum && !returns_one_of(call, &maxima(case.range())) {
        return Some(Fault::WrongIndex(call.returned.clone()));
    }
    let outcome = call.outcome(case);
    (outcome != Some(&expected_stack(part, case)))
        .then(|| Fault::WrongStack(outcome.map(Vec::from)))
}

/// These faults matter only once every result is right.
fn wrong_manner(part: Part, case: &Case, call: &Call) -> Option<Fault> {
    match part {
        Part::Maximum => None,
        Part::Sort if !is_by_flips(&case.stack, &call.states) => Some(Fault::NotByFlips),
        Part::Reverse | Part::Sort => call.returned.clone().map(Fault::Returns),
    }
}

/// Whether `states` can be cut into flips. A flip may be written out as swaps, so it can take
/// several states, in which each place holds its pancake from before or from after the flip.
fn is_by_flips(start: &[i32], states: &[State]) -> bool {
    let stacks = states.iter().map(State::stack);
    let Some(stacks) = [Some(start)].into_iter().chain(stacks).collect::<Option<Vec<_>>>() else {
        return false;
    };
    if stacks.len() > MAX_STATES {
        return false;
    }
    let mut ends_a_flip = vec![false; stacks.len()];
    ends_a_flip[0] = true;
    for (from, before) in stacks.iter().enumerate() {
        if !ends_a_flip[from] {
            continue;
        }
        for last in 1..before.len() {
            let after = flipped(before, &[last], Variant::Plain);
            let is_under_way = |stack: &&&[i32]| {
                let mut places = stack.iter().zip(before.iter().zip(&after));
                places.all(|(size, (old, new))| size == old || size == new)
            };
            let mut during = stacks[from + 1..].iter().take_while(is_under_way);
            if let Some(offset) = during.position(|stack| *stack == after) {
                ends_a_flip[from + 1 + offset] = true;
            }
        }
    }
    ends_a_flip.last() == Some(&true)
}
