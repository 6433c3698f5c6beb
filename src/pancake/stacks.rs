//! Stacks worth showing, and what is done to a whole stack.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Variant, reverse_up_to};

/// The two arrays of the exercise.
pub const TAB: [i32; 10] = [5, 7, 1, 4, 9, 8, 3, 4, 0, 6];
pub const A: [i32; 10] = [215, 681, 818, 609, 398, 635, 765, 882, 756, 418];

pub fn sorted(pancakes: usize) -> Vec<i32> {
    (1..=pancakes as i32).collect()
}

/// Another order of the same sizes, and not the sorted one if there is a choice.
pub fn reshuffled(stack: &[i32], rng: &mut impl Rng) -> Vec<i32> {
    let mut shuffled = stack.to_vec();
    for attempt in 0..200 {
        shuffled.shuffle(rng);
        if shuffled != stack && (attempt >= 100 || !shuffled.is_sorted()) {
            break;
        }
    }
    shuffled
}

/// A stack on which the trimmed sort needs all of its 2n − 3 flips: that sort, run backwards with
/// the largest always second from the top.
pub fn worst_case(pancakes: usize) -> Vec<i32> {
    let mut stack = sorted(pancakes);
    for i in 1..pancakes {
        reverse_up_to(&mut stack, i);
        reverse_up_to(&mut stack, usize::from(i > 1));
    }
    stack
}

/// Each pancake's rank among the different sizes, from 1. A burnt one keeps its sign, which tells
/// its side and not its size.
pub fn ranks(stack: &[i32], variant: Variant) -> Vec<i32> {
    let burnt = variant == Variant::Burnt;
    let size = |value: i32| if burnt { value.abs() } else { value };
    let sizes: HashSet<i32> = stack.iter().map(|&value| size(value)).collect();
    let rank = |value| sizes.iter().filter(|&&other| other <= size(value)).count() as i32;
    stack.iter().map(|&value| if burnt && value < 0 { -rank(value) } else { rank(value) }).collect()
}

/// Turns over `stack[0..=last]`.
pub fn flip(stack: &mut [i32], last: usize, variant: Variant) {
    reverse_up_to(stack, last);
    if variant == Variant::Burnt {
        stack[..=last].iter_mut().for_each(|size| *size = -*size);
    }
}

/// `stack` after all of `flips`.
pub fn flipped(stack: &[i32], flips: &[usize], variant: Variant) -> Vec<i32> {
    let mut stack = stack.to_vec();
    flips.iter().for_each(|&last| flip(&mut stack, last, variant));
    stack
}

pub fn is_solved(stack: &[i32], variant: Variant) -> bool {
    stack.is_sorted() && (variant == Variant::Plain || stack.iter().all(|&size| size > 0))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg32;

    use super::Variant::{Burnt, Plain};
    use super::*;
    use crate::pancake::{MAX_PANCAKES, trimmed_sort};

    #[test]
    fn the_worst_case_reaches_the_bound() {
        for n in 2..=MAX_PANCAKES {
            assert_eq!(trimmed_sort(&mut worst_case(n)).len(), 2 * n - 3);
        }
        assert_eq!(worst_case(1), [1]);
    }

    #[test]
    fn ranks_count_from_one_and_keep_equals_equal() {
        assert_eq!(ranks(&[-3, 0, 900, 0], Plain), [1, 2, 3, 2]);
        assert_eq!(ranks(&[-3, 0, 900, 3], Burnt), [-2, 1, 3, 2]);
    }

    #[test]
    fn a_burnt_side_up_is_not_solved() {
        assert!(is_solved(&[-1, 2, 3], Plain) && !is_solved(&[-1, 2, 3], Burnt));
        assert!(is_solved(&flipped(&[-1, 2, 3], &[0], Burnt), Burnt));
    }

    #[test]
    fn a_reshuffle_is_new_and_unsorted_where_it_can_be() {
        let mut rng = Pcg32::seed_from_u64(1);
        for _ in 0..50 {
            let stack = reshuffled(&[2, 1, 3], &mut rng);
            assert!(stack != [2, 1, 3] && !stack.is_sorted(), "{stack:?}");
        }
        assert_eq!(reshuffled(&[2, 1], &mut rng), [1, 2]);
        assert_eq!(reshuffled(&[4, 4], &mut rng), [4, 4]);
    }
}
