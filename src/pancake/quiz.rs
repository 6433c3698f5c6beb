//! The questions that a class is asked before a flip.

use super::Variant;
use super::stacks::flipped;
use super::trace::{Line, Moment};

/// How many values of an array are offered. A flip and its mistakes all differ near the top.
pub const SHOWN: usize = 12;

const CHOICES: usize = 3;

/// Where the right array stands, flip after flip. Each place comes as often, in no order that a
/// class could learn. The length is odd, so this also holds when only every second flip is asked.
const PLACES: [usize; 9] = [1, 0, 2, 2, 0, 1, 0, 1, 2];

pub struct Quiz {
    /// The arrays to choose from; none when the answer is where the spatula goes.
    pub choices: Vec<Vec<i32>>,
    /// What is wrong with each answer, if anything: one for each choice, or else for each pancake.
    slips: Vec<Option<Slip>>,
}

/// The mistake that a wrong answer comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The spatula is among the pancakes that are already in place.
    BeyondI,
    /// The spatula is at the index that equals the largest value.
    ValueForIndex,
    Smallest,
    NotLargest,
    /// The second flip is the first one again.
    SameFlipAgain,
    /// The second flip leaves the largest above its place.
    AboveItsPlace,
    OneShort,
    OneTooMany,
    EndsOnly,
    WholeStack,
    /// Each pair is swapped twice, which changes nothing.
    SwappedTwice,
}

impl Quiz {
    /// Where does the spatula go? Under any of the largest; then wherever gives the same array.
    pub fn spatula(stack: &[i32], moment: &Moment) -> Self {
        let (i, j) = (moment.i, moment.j);
        let after = |last| flipped(stack, &[last], Variant::Plain);
        let slip = |k: usize| match moment.line {
            Line::ToTop if k > i => Some(Slip::BeyondI),
            Line::ToTop if stack[k] == stack[j] => None,
            Line::ToTop if usize::try_from(stack[j]) == Ok(k) => Some(Slip::ValueForIndex),
            Line::ToTop if stack[..=i].iter().min() == Some(&stack[k]) => Some(Slip::Smallest),
            Line::ToTop => Some(Slip::NotLargest),
            _ if after(k) == after(i) => None,
            _ if k > i => Some(Slip::BeyondI),
            _ if k == j && j > 0 => Some(Slip::SameFlipAgain),
            _ => Some(Slip::AboveItsPlace),
        };
        Self { choices: Vec::new(), slips: (0..stack.len()).map(slip).collect() }
    }

    /// What does the array become? The wrong answers are the usual mistakes, so they hold the same
    /// values. `None` if no mistake would show.
    pub fn array(stack: &[i32], moment: &Moment) -> Option<Self> {
        let (last, bottom) = (moment.last(), stack.len() - 1);
        let after = |last: usize| flipped(stack, &[last.min(bottom)], Variant::Plain);
        let mut ends_only = stack.to_vec();
        ends_only.swap(0, last);
        let mut offers: Vec<(Vec<i32>, Option<Slip>)> = Vec::new();
        for (mut array, slip) in [
            (after(last), None),
            (after(last.saturating_sub(1)), Some(Slip::OneShort)),
            (ends_only, Some(Slip::EndsOnly)),
            (after(last + 1), Some(Slip::OneTooMany)),
            (after(bottom), Some(Slip::WholeStack)),
            (stack.to_vec(), Some(Slip::SwappedTwice)),
        ] {
            array.truncate(SHOWN);
            if offers.len() < CHOICES && offers.iter().all(|(other, _)| *other != array) {
                offers.push((array, slip));
            }
        }
        // No flip changes the sum, which starts each stack at its own point of the pattern.
        let start = stack.iter().sum::<i32>().unsigned_abs() as usize;
        let place = PLACES[(start + moment.flips) % PLACES.len()] % offers.len();
        offers.swap(0, place);
        let (choices, slips): (Vec<_>, _) = offers.into_iter().unzip();
        (choices.len() > 1).then_some(Self { choices, slips })
    }

    /// `answer` is an index of `choices`, or else of the stack. A right one has no slip.
    pub fn slip(&self, answer: usize) -> Option<Slip> {
        self.slips[answer]
    }

    pub fn right_answers(&self) -> impl Iterator<Item = usize> {
        (0..self.slips.len()).filter(|&answer| self.slip(answer).is_none())
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn any_of_equal_pancakes_is_a_right_answer() {
        let right = |stack: &[i32], line, i, j| {
            Quiz::spatula(stack, &Moment { line, i, j, ..Moment::default() })
                .right_answers()
                .collect::<Vec<_>>()
        };
        assert_eq!(right(&[1, 4, 0, 4, 4], Line::ToTop, 3, 1), [1, 3]);
        assert_eq!(right(&[4, 1, 0, 4], Line::ToPlace, 2, 0), [2]);
        assert_eq!(right(&[4, 4, 9], Line::ToPlace, 1, 0), [0, 1]);
    }

    #[test]
    fn each_wrong_answer_names_its_mistake() {
        use Slip::*;
        let stack = [2, 1, 9, 4, 3, 10];
        let at = |line, i, j| Moment { line, i, j, ..Moment::default() };
        let first = Quiz::spatula(&[2, 1, 4, 3, 2, 9], &at(Line::ToTop, 4, 2)).slips;
        assert_eq!(
            first,
            [
                Some(NotLargest),
                Some(Smallest),
                None,
                Some(NotLargest),
                Some(ValueForIndex),
                Some(BeyondI)
            ]
        );
        let second = Quiz::spatula(&[9, 1, 2, 4, 10], &at(Line::ToPlace, 3, 2)).slips;
        assert_eq!(
            second,
            [Some(AboveItsPlace), Some(AboveItsPlace), Some(SameFlipAgain), None, Some(BeyondI)]
        );
        for (i, slip, array) in [
            (3, OneShort, [9, 1, 2, 4, 3, 10]),
            (3, EndsOnly, [4, 1, 9, 2, 3, 10]),
            (2, OneTooMany, [4, 9, 1, 2, 3, 10]),
            (0, WholeStack, [10, 3, 4, 9, 1, 2]),
        ] {
            let quiz = Quiz::array(&stack, &at(Line::ToPlace, i, 0)).unwrap();
            let choice = quiz.choices.iter().position(|choice| *choice == array).unwrap();
            assert_eq!(quiz.slip(choice), Some(slip));
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn one_choice_is_right_and_all_hold_the_same_values(
            stack in vec(0..5, 1..=SHOWN),
            i in 0..SHOWN,
        ) {
            let i = i % stack.len();
            let moment = Moment { line: Line::ToPlace, i, flips: i, ..Moment::default() };
            let Some(quiz) = Quiz::array(&stack, &moment) else { return Ok(()) };
            let (mut expected, mut values) = (stack.clone(), stack);
            expected[..=i].reverse();
            values.sort_unstable();
            for (k, mut choice) in quiz.choices.clone().into_iter().enumerate() {
                prop_assert_eq!(choice == expected, quiz.slip(k).is_none());
                choice.sort_unstable();
                prop_assert_eq!(&choice, &values);
            }
        }
    }
}
