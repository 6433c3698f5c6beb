//! The questions that a class is asked before a flip.

use super::Variant;
use super::stacks::flipped;
use super::trace::{Line, Moment};

/// How many values of an array are offered. A flip and its mistakes all differ near the top.
pub const SHOWN: usize = 12;

const CHOICES: usize = 3;

pub struct Quiz {
    /// The arrays to choose from; none when the answer is where the spatula goes.
    pub choices: Vec<Vec<i32>>,
    /// Every right answer: indices of `choices`, or else of the stack.
    pub right: Vec<usize>,
}

impl Quiz {
    /// Where does the spatula go? Under any of the largest; then wherever gives the same array.
    pub fn spatula(stack: &[i32], moment: &Moment) -> Self {
        let after = |last| flipped(stack, &[last], Variant::Plain);
        let is_right = |&k: &usize| match moment.line {
            Line::ToTop => k <= moment.i && stack[k] == stack[moment.j],
            _ => after(k) == after(moment.i),
        };
        Self { choices: Vec::new(), right: (0..stack.len()).filter(is_right).collect() }
    }

    /// What does the array become? The wrong answers are the usual mistakes, so they hold the same
    /// values. `None` if no mistake would show.
    pub fn array(stack: &[i32], moment: &Moment) -> Option<Self> {
        let (last, bottom) = (moment.last(), stack.len() - 1);
        let after = |last: usize| flipped(stack, &[last.min(bottom)], Variant::Plain);
        let mut ends_only = stack.to_vec();
        ends_only.swap(0, last);
        let (short, long) = (after(last.saturating_sub(1)), after(last + 1));
        let mut choices = Vec::new();
        for mut array in [after(last), short, ends_only, long, after(bottom), after(0)] {
            array.truncate(SHOWN);
            if choices.len() < CHOICES && !choices.contains(&array) {
                choices.push(array);
            }
        }
        // The same place each time this step is opened, but no pattern that a class could learn.
        let mixed = ((moment.swaps + moment.comparisons) as u32).wrapping_mul(0x9e37_79b9) >> 16;
        let place = mixed as usize % choices.len();
        choices.swap(0, place);
        (choices.len() > 1).then(|| Self { choices, right: vec![place] })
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
            Quiz::spatula(stack, &Moment { line, i, j, ..Moment::default() }).right
        };
        assert_eq!(right(&[1, 4, 0, 4, 4], Line::ToTop, 3, 1), [1, 3]);
        assert_eq!(right(&[4, 1, 0, 4], Line::ToPlace, 2, 0), [2]);
        assert_eq!(right(&[4, 4, 9], Line::ToPlace, 1, 0), [0, 1]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn one_choice_is_right_and_all_hold_the_same_values(
            stack in vec(0..5, 1..=SHOWN),
            i in 0..SHOWN,
        ) {
            let i = i % stack.len();
            let moment = Moment { line: Line::ToPlace, i, swaps: i, ..Moment::default() };
            let Some(quiz) = Quiz::array(&stack, &moment) else { return Ok(()) };
            let (mut expected, mut values) = (stack.clone(), stack);
            expected[..=i].reverse();
            values.sort_unstable();
            for (k, mut choice) in quiz.choices.into_iter().enumerate() {
                prop_assert_eq!(choice == expected, quiz.right.contains(&k));
                choice.sort_unstable();
                prop_assert_eq!(&choice, &values);
            }
        }
    }
}
