//! The usual mistakes. They are recognised by what a function does, however it is written.

use super::{Fault, expected_stack, maxima, returns_one_of, wrong_result};
use crate::page::pancake::practical::part::{Case, Part};
use crate::page::pancake::practical::protocol::{Call, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    ReturnsNothing,
    ReturnsValue,
    FindsMinimum,
    SearchesAll,
    SearchLeavesOutI,
    StartsAtZero,
    WorksOnCopy,
    LosesPancake,
    ReversesAll,
    ReversalLeavesOutI,
    SwapsTwice,
    StopsPairEarly,
    StopsRoundEarly,
    SkipsBottom,
}

type Trial<'a> = (&'a Case, &'a Call);

impl Mistake {
    /// The first mistake that explains `fault`, which `failed` shows, and all the `trials` too.
    pub(super) fn recognise(
        part: Part,
        fault: &Fault,
        failed: Trial,
        trials: &[Trial],
    ) -> Option<Self> {
        let suspects: &[Self] = match (part, fault) {
            // The index is never set when no pancake beats the starting value.
            (Part::Maximum, Fault::Raises(error)) if error.kind == ErrorKind::Unbound => {
                &[Self::StartsAtZero]
            }
            (Part::Maximum, Fault::WrongIndex(_)) => &[
                Self::ReturnsNothing,
                Self::ReturnsValue,
                Self::FindsMinimum,
                Self::SearchesAll,
                Self::SearchLeavesOutI,
                Self::StartsAtZero,
            ],
            (Part::Reverse, Fault::WrongStack(_)) => &[
                Self::WorksOnCopy,
                Self::LosesPancake,
                Self::ReversesAll,
                Self::ReversalLeavesOutI,
                Self::SwapsTwice,
                Self::StopsPairEarly,
            ],
            (Part::Sort, Fault::WrongStack(_)) => {
                &[Self::WorksOnCopy, Self::LosesPancake, Self::StopsRoundEarly, Self::SkipsBottom]
            }
            _ => &[],
        };
        suspects.iter().copied().find(|mistake| {
            let mut finished = trials.iter().filter(|(_, call)| call.error.is_none());
            mistake.explains(part, failed)
                && (mistake.shows_in_one_call() || finished.all(|&one| mistake.explains(part, one)))
        })
    }

    fn shows_in_one_call(self) -> bool {
        matches!(self, Self::ReturnsNothing | Self::LosesPancake | Self::SwapsTwice)
    }

    /// Whether a function with this mistake could have behaved like this.
    fn explains(self, part: Part, (case, call): Trial) -> bool {
        let (range, outcome) = (case.range(), call.outcome(case).unwrap_or_default());
        let (i, largest) = (range.len() - 1, range.iter().max().copied());
        let is_outcome_of = |change: &dyn Fn(&mut [i32])| {
            let mut stack = case.stack.clone();
            change(&mut stack);
            stack == outcome
        };
        match self {
            Self::ReturnsNothing => call.returned.is_none(),
            Self::ReturnsValue => call.returned.as_ref().and_then(|value| value.integer) == largest,
            Self::FindsMinimum => {
                returns_one_of(call, &maxima(&range.iter().map(|size| -size).collect::<Vec<_>>()))
            }
            Self::SearchesAll => returns_one_of(call, &maxima(&case.stack)),
            Self::SearchLeavesOutI => i == 0 || returns_one_of(call, &maxima(&range[..i])),
            Self::StartsAtZero => largest <= Some(0) || wrong_result(part, case, call).is_none(),
            Self::WorksOnCopy => call.states.is_empty(),
            Self::LosesPancake => {
                outcome.len() == case.stack.len()
                    && range.iter().any(|size| !outcome.contains(size))
            }
            Self::ReversesAll => is_outcome_of(&|stack| stack.reverse()),
            Self::ReversalLeavesOutI => is_outcome_of(&|stack| stack[..i].reverse()),
            Self::SwapsTwice => {
                let mut states = call.states.iter().filter_map(|state| state.stack());
                states.any(|stack| stack == expected_stack(part, case))
            }
            Self::StopsPairEarly => is_outcome_of(&|stack| {
                for k in 0..i / 2 {
                    stack.swap(k, i - k);
                }
            }),
            Self::StopsRoundEarly => outcome.get(2..) == expected_stack(part, case).get(2..),
            Self::SkipsBottom => is_outcome_of(&|stack| stack[..i].sort_unstable()),
        }
    }
}
