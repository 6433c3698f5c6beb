//! The wrong programs that pupils usually write, their fixes, and the smallest calls that fail.

use std::ops::{Range, RangeInclusive};

use super::program::Bounds::{EveryPair, HalfOfI, OneToBeforeI, OneToEnd, OneToI, ZeroToI};
use super::program::Statement::*;
use super::program::{self, Event, Line, State};
use super::trace::Part;
use super::{index_of_max_up_to, pancake_sort, reverse_up_to};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    LeavesOutI,
    SearchesEverything,
    ReturnsValue,
    SwapsTwice,
    StopsAPairEarly,
    SwapsWithoutTemporary,
    ReversesACopy,
    StartsFromZero,
    StopsARoundEarly,
}

/// A function with one mistake in it. Putting `fix` in the place of `wrong` makes it right.
pub struct Bug {
    pub mistake: Mistake,
    pub part: Part,
    pub before: &'static [Line],
    pub wrong: &'static [Line],
    pub fix: &'static [Line],
    pub after: &'static [Line],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    Wrong,
    Fixed,
}

/// A function of the exercise with its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub part: Part,
    pub stack: Vec<i32>,
    /// The sort takes none.
    pub i: Option<usize>,
}

/// What the caller gets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Returns(i32),
    /// The function works in place, and leaves the array so.
    Leaves(Vec<i32>),
}

const SEARCH_BODY: &[Line] = &[(1, IfAboveJ), (2, KeepIndex), (0, ReturnIndex)];

/// A link names a bug by its place, so a new one goes at the end.
pub const BUGS: &[Bug] = &[
    Bug {
        mistake: Mistake::LeavesOutI,
        part: Part::Maximum,
        before: &[(0, StartAtTop)],
        wrong: &[(0, ForK(OneToBeforeI))],
        fix: &[(0, ForK(OneToI))],
        after: SEARCH_BODY,
    },
    Bug {
        mistake: Mistake::ReturnsValue,
        part: Part::Maximum,
        before: &[(0, StartAtTop), (0, ForK(OneToI)), (1, IfAboveJ), (2, KeepIndex)],
        wrong: &[(0, ReturnValue)],
        fix: &[(0, ReturnIndex)],
        after: &[],
    },
    Bug {
        mistake: Mistake::SearchesEverything,
        part: Part::Maximum,
        before: &[(0, StartAtTop)],
        wrong: &[(0, ForK(OneToEnd))],
        fix: &[(0, ForK(OneToI))],
        after: SEARCH_BODY,
    },
    Bug {
        mistake: Mistake::StartsFromZero,
        part: Part::Maximum,
        before: &[(0, StartAtTop)],
        wrong: &[(0, StartFromZero)],
        fix: &[(0, StartFromFirst)],
        after: &[
            (0, ForK(ZeroToI)),
            (1, IfAboveM),
            (2, KeepIndex),
            (2, KeepValue),
            (0, ReturnIndex),
        ],
    },
    Bug {
        mistake: Mistake::SwapsTwice,
        part: Part::Reverse,
        before: &[],
        wrong: &[(0, ForK(ZeroToI))],
        fix: &[(0, ForK(EveryPair))],
        after: &[(1, Swap)],
    },
    Bug {
        mistake: Mistake::SwapsWithoutTemporary,
        part: Part::Reverse,
        before: &[(0, ForK(EveryPair))],
        wrong: &[(1, OverwriteUpper), (1, OverwriteLower)],
        fix: &[(1, SaveUpper), (1, OverwriteUpper), (1, RestoreLower)],
        after: &[],
    },
    Bug {
        mistake: Mistake::StopsAPairEarly,
        part: Part::Reverse,
        before: &[],
        wrong: &[(0, ForK(HalfOfI))],
        fix: &[(0, ForK(EveryPair))],
        after: &[(1, SaveUpper), (1, OverwriteUpper), (1, RestoreLower)],
    },
    Bug {
        mistake: Mistake::ReversesACopy,
        part: Part::Reverse,
        before: &[],
        wrong: &[(0, Copy)],
        fix: &[],
        after: &[(0, ForK(EveryPair)), (1, Swap)],
    },
    Bug {
        mistake: Mistake::StopsARoundEarly,
        part: Part::Sort,
        before: &[],
        wrong: &[(0, ForRounds(2))],
        fix: &[(0, ForRounds(1))],
        after: &[(1, Search), (1, ReverseToJ), (1, ReverseToI)],
    },
];

/// The search for a failing call goes no further than so many pancakes.
const MOST_PANCAKES: u32 = 4;

impl Bug {
    pub fn program(&self, version: Version) -> Vec<Line> {
        let middle = if version == Version::Wrong { self.wrong } else { self.fix };
        [self.before, middle, self.after].concat()
    }

    /// The indices of the lines at fault.
    pub fn culprits(&self) -> Range<usize> {
        self.before.len()..self.before.len() + self.wrong.len()
    }

    pub fn run(&self, version: Version, call: &Call) -> Vec<Event> {
        program::run(&self.program(version), call.start())
    }

    pub fn outcome(&self, version: Version, call: &Call) -> Outcome {
        let end = self.run(version, call).pop().map_or_else(|| call.start(), |event| event.after);
        end.returned.map_or(Outcome::Leaves(end.stack), Outcome::Returns)
    }

    /// The first of the [small calls](Call::all_small) that the program gets wrong.
    pub fn smallest_failure(&self) -> Call {
        Call::all_small(self.part)
            .find(|call| self.outcome(Version::Wrong, call) != call.expected())
            .expect("every bug fails on a small stack")
    }
}

impl Call {
    /// The shortest stacks come first, and among them those with no zero or negative value.
    fn all_small(part: Part) -> impl Iterator<Item = Self> {
        let stacks = (1..=MOST_PANCAKES).flat_map(|length| {
            let most = length as i32;
            stacks_of(length, 1..=most).chain(stacks_of(length, -most..=most))
        });
        stacks.flat_map(move |stack| {
            let arguments = if part == Part::Sort { 1 } else { stack.len() };
            (0..arguments).map(move |i| Self {
                part,
                stack: stack.clone(),
                i: (part != Part::Sort).then_some(i),
            })
        })
    }

    pub fn start(&self) -> State {
        State { stack: self.stack.clone(), i: self.i, ..State::default() }
    }

    /// What the exercise's own function gives.
    pub fn expected(&self) -> Outcome {
        let (mut stack, i) = (self.stack.clone(), self.i.unwrap_or_default());
        match self.part {
            Part::Maximum => return Outcome::Returns(index_of_max_up_to(&stack, i) as i32),
            Part::Reverse => reverse_up_to(&mut stack, i),
            Part::Sort => _ = pancake_sort(&mut stack),
        }
        Outcome::Leaves(stack)
    }
}

/// Every stack of that length with those values, in the order of a dictionary.
fn stacks_of(length: u32, values: RangeInclusive<i32>) -> impl Iterator<Item = Vec<i32>> {
    let (least, base) = (*values.start(), values.count() as i32);
    (0..base.pow(length)).map(move |number| {
        (0..length).rev().map(|place| least + number / base.pow(place) % base).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::Mistake::*;
    use super::Outcome::{Leaves, Returns};
    use super::*;
    use crate::pancake::stacks::A;

    #[test]
    fn the_search_finds_the_smallest_failure_of_each_mistake() {
        let found = BUGS.iter().map(|bug| {
            let call = bug.smallest_failure();
            let outcome = bug.outcome(Version::Wrong, &call);
            (bug.mistake, call.stack, call.i, outcome)
        });
        let expected = [
            (LeavesOutI, vec![1, 2], Some(1), Returns(0)),
            (ReturnsValue, vec![1], Some(0), Returns(1)),
            (SearchesEverything, vec![1, 2], Some(0), Returns(1)),
            (StartsFromZero, vec![-2, -1], Some(1), Returns(0)),
            (SwapsTwice, vec![1, 2], Some(1), Leaves(vec![1, 2])),
            (SwapsWithoutTemporary, vec![1, 2], Some(1), Leaves(vec![2, 2])),
            (StopsAPairEarly, vec![1, 2], Some(1), Leaves(vec![1, 2])),
            (ReversesACopy, vec![1, 2], Some(1), Leaves(vec![1, 2])),
            (StopsARoundEarly, vec![2, 1], None, Leaves(vec![2, 1])),
        ];
        assert_eq!(found.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn each_fix_is_right_on_every_small_stack() {
        for bug in BUGS {
            for call in Call::all_small(bug.part) {
                assert_eq!(bug.outcome(Version::Fixed, &call), call.expected(), "{call:?}");
            }
        }
    }

    /// The screen says so of these two.
    #[test]
    fn two_mistakes_pass_the_exercises_own_tests() {
        let on_a = |part, i| Call { part, stack: A.to_vec(), i };
        let tests = [
            on_a(Part::Maximum, Some(2)),
            on_a(Part::Maximum, Some(9)),
            on_a(Part::Reverse, Some(3)),
            on_a(Part::Sort, None),
        ];
        let passes = |bug: &&Bug| {
            let mut own = tests.iter().filter(|call| call.part == bug.part);
            own.all(|call| bug.outcome(Version::Wrong, call) == call.expected())
        };
        let unseen: Vec<_> = BUGS.iter().filter(passes).map(|bug| bug.mistake).collect();
        assert_eq!(unseen, [StartsFromZero, StopsARoundEarly]);
    }
}
