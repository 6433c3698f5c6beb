use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;

use super::Variant::{Burnt, Plain};
use super::*;

/// OEIS A058986, from one pancake up.
const MOST_FLIPS: [usize; 19] =
    [0, 1, 3, 4, 5, 7, 8, 9, 10, 11, 13, 14, 15, 16, 17, 18, 19, 20, 22];
/// OEIS A067607: how many stacks need that many.
const HARDEST_STACKS: [usize; 8] = [1, 1, 1, 3, 20, 2, 35, 455];
/// OEIS A078941.
const MOST_BURNT_FLIPS: [usize; 8] = [1, 4, 6, 8, 10, 12, 14, 15];

#[test]
fn plain_stacks_give_the_published_figures() {
    for n in 1..=8 {
        let needs = check_every_order(&Vec::from_iter(1..=n as i32), Plain);
        let most = MOST_FLIPS[n - 1];
        assert_eq!(needs.iter().max(), Some(&most));
        assert_eq!(needs.iter().filter(|&&flips| flips == most).count(), HARDEST_STACKS[n - 1]);
    }
}

#[test]
fn burnt_stacks_give_the_published_figures() {
    for n in 1..=6 {
        let needs = check_every_order(&Vec::from_iter(1..=n as i32), Burnt);
        assert_eq!(needs.iter().max(), Some(&MOST_BURNT_FLIPS[n - 1]));
    }
}

#[test]
fn every_pattern_of_repeats_agrees_with_breadth_first_search() {
    for (variant, largest) in [(Plain, 6), (Burnt, 4)] {
        for n in 1..=largest {
            // Bit k tells whether pancake k + 1 is larger than pancake k.
            for rises in 0..1u32 << (n - 1) {
                let size = |k: u32| 1 + (rises % (1 << k)).count_ones() as i32;
                check_every_order(&Vec::from_iter((0..n).map(size)), variant);
            }
        }
    }
    check_every_order(&[-5, -5, 0, 0, 2, 7, 7, 9], Plain);
    check_every_order(&[1, 1, 2, 3, 3, 3], Burnt);
}

#[test]
fn known_stacks_need_their_known_flips() {
    assert_eq!(fewest(&[], Plain), 0);
    assert_eq!(fewest(&[], Burnt), 0);
    assert_eq!(fewest(&[1, 2, 1], Plain), 2);
    assert_eq!(fewest(&[5, 7, 1, 4, 9, 8, 3, 4, 0, 6], Plain), 9);
    assert_eq!(fewest(&[-1, 2, 3], Plain), 0);
    assert_eq!(fewest(&[-1, 2, 3], Burnt), 1);
    assert_eq!(fewest(&[i32::MAX, i32::MIN], Plain), 1);
    assert_eq!(fewest(&Vec::from_iter((1..=100).rev()), Plain), 1);
    assert_eq!(fewest(&Vec::from_iter(-100..0), Burnt), 1);
    assert_eq!(fewest(&[-7; 100], Burnt), 1);
}

#[test]
fn the_hardest_stacks_need_the_published_most() {
    for (variant, most) in [(Plain, &MOST_FLIPS[..]), (Burnt, &MOST_BURNT_FLIPS[..])] {
        for (n, &most) in (1..).zip(most) {
            let stack = hardest_stack(n, variant).unwrap();
            assert_eq!(sorted(&stack, variant), Vec::from_iter(1..=n as i32));
            assert_eq!(fewest(&stack, variant), most, "{stack:?}");
        }
        assert_eq!(hardest_stack(0, variant), None);
        assert_eq!(hardest_stack(most.len() + 1, variant), None);
    }
}

#[test]
fn bad_stacks_are_refused() {
    assert_eq!(shortest_flips(&[1; 101], Plain, || true), Err(ShortestError::TooMany(101)));
    assert_eq!(shortest_flips(&[1, 0], Burnt, || true), Err(ShortestError::BurntZero));
}

#[test]
fn a_stack_out_of_reach_gets_closer_bounds_from_a_larger_budget() {
    let pairs = Vec::from_iter((0..40).map(|k| (k ^ 1) + 1));
    let [short, long] = [0, 600].map(|pauses| solved(&pairs, Plain, pauses));
    assert!(short.at_least < long.at_least && !long.is_shortest());
    assert!(long.flips.len() <= short.flips.len() && short.flips.len() <= pairs.len());

    let burnt = Vec::from_iter((1..=60).map(|k| (k * 37 % 61) * if k % 3 == 0 { -1 } else { 1 }));
    let [short, long] = [0, 600].map(|pauses| solved(&burnt, Burnt, pauses));
    assert!(long.flips.len() < short.flips.len());
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    // Beyond the reach of breadth-first search, the two exact searches check each other.
    #[test]
    fn both_searches_agree(stack in shuffled(9..36)) {
        let (pile, fewest) = (Pile::new(&stack, Plain), fewest(&stack, Plain));
        let is_enough = |spare| {
            matches!(one_ended::search(&pile, spare, Budget::new(&mut || true)), Outcome::Sorted(_))
        };
        prop_assert_eq!((0..).position(is_enough), Some(fewest - pile.gaps()));
    }

    #[test]
    fn a_scrambled_stack_needs_no_more_than_its_scramble(flips in vec(0..100usize, 0..12)) {
        for variant in [Plain, Burnt] {
            let sorted = Vec::from_iter(1..=100);
            let stack = flips.iter().fold(sorted, |stack, &i| flipped(stack, variant, i));
            prop_assert!(fewest(&stack, variant) <= flips.len());
        }
    }

    #[test]
    fn cut_off_bounds_hold_the_minimum(stack in shuffled(40..48), pauses in 0..3usize) {
        let Solution { flips, at_least } = solved(&stack, Plain, pauses);
        prop_assert!((at_least..=flips.len()).contains(&fewest(&stack, Plain)));
    }

    #[test]
    fn without_a_budget_the_solution_is_still_good(stack in vec(1..200, 30..=100)) {
        let Solution { flips, at_least } = solved(&stack, Plain, 0);
        prop_assert!(3 * flips.len() <= 4 * at_least, "{} for {at_least}", flips.len());
    }

    #[test]
    fn the_fallback_sorts(stack in vec(prop_oneof![-9..0, 1..9], 0..30)) {
        for variant in [Plain, Burnt] {
            assert_sorts(&stack, variant, &Pile::new(&stack, variant).sort_naively());
        }
    }
}

fn shuffled(heights: Range<i32>) -> impl Strategy<Value = Vec<i32>> {
    heights.prop_map(|height| Vec::from_iter(0..height)).prop_shuffle()
}

/// Checks every order of `sorted` against breadth-first search, and returns what each needs.
fn check_every_order(sorted: &[i32], variant: Variant) -> Vec<usize> {
    let mut needs = HashMap::from([(sorted.to_vec(), 0)]);
    let mut queue = VecDeque::from([(sorted.to_vec(), 0)]);
    while let Some((stack, flips)) = queue.pop_front() {
        assert_eq!(fewest(&stack, variant), flips, "{stack:?}");
        for i in 0..stack.len() {
            needs.entry(flipped(stack.clone(), variant, i)).or_insert_with_key(|next| {
                queue.push_back((next.clone(), flips + 1));
                flips + 1
            });
        }
    }
    needs.into_values().collect()
}

fn fewest(stack: &[i32], variant: Variant) -> usize {
    let solution = solved(stack, variant, usize::MAX);
    assert!(solution.is_shortest(), "{stack:?}");
    solution.at_least
}

/// Solves with a budget that says yes `pauses` times, and must not be asked again after its no.
fn solved(stack: &[i32], variant: Variant, pauses: usize) -> Solution {
    let mut asked = 0;
    let budget = || {
        assert!(asked <= pauses, "the search went on after its budget");
        asked += 1;
        asked <= pauses
    };
    let solution = shortest_flips(stack, variant, budget).unwrap();
    assert_sorts(stack, variant, &solution.flips);
    assert!(solution.at_least <= solution.flips.len());
    solution
}

fn assert_sorts(stack: &[i32], variant: Variant, flips: &[usize]) {
    let result = flips.iter().fold(stack.to_vec(), |stack, &i| flipped(stack, variant, i));
    assert_eq!(result, sorted(stack, variant), "{stack:?} after {flips:?}");
}

fn flipped(mut stack: Vec<i32>, variant: Variant, i: usize) -> Vec<i32> {
    stack[..=i].reverse();
    if variant == Burnt {
        stack[..=i].iter_mut().for_each(|size| *size = -*size);
    }
    stack
}

fn sorted(stack: &[i32], variant: Variant) -> Vec<i32> {
    let size = |&size: &i32| if variant == Burnt { size.abs() } else { size };
    let mut sorted: Vec<i32> = stack.iter().map(size).collect();
    sorted.sort_unstable();
    sorted
}
