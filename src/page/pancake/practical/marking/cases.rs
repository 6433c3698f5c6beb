//! The calls on which each function is checked, the simplest first.

use crate::page::pancake::practical::part::{Case, Part};
use crate::pancake::stacks::{A, TAB};

/// Up to this height, every order of pancakes is tried, with every way of having equal ones.
pub const SMALL: usize = 4;

pub fn of(part: Part) -> Vec<Case> {
    let indices = |count| match part {
        Part::Sort => vec![None],
        Part::Maximum | Part::Reverse => (0..count).map(Some).collect(),
    };
    let cases = stacks().flat_map(|stack| {
        indices(stack.len()).into_iter().map(move |i| Case { stack: stack.clone(), i })
    });
    cases.collect()
}

/// The small stacks, then the tops of the exercise's two.
fn stacks() -> impl Iterator<Item = Vec<i32>> {
    let taller = (SMALL + 1..=TAB.len()).flat_map(|n| [TAB[..n].to_vec(), A[..n].to_vec()]);
    (1..=SMALL).flat_map(of_height).chain(taller)
}

/// Each order with positive sizes, then with negative ones, then with sizes from −1 up.
fn of_height(count: usize) -> Vec<Vec<i32>> {
    let orders = orders(count);
    let shifts: [fn(&[i32]) -> i32; 3] = [|_| 0, |order| -largest(order) - 1, |_| -2];
    let shifted = shifts.iter().flat_map(|shift| {
        orders.iter().map(move |order| order.iter().map(|size| size + shift(order)).collect())
    });
    shifted.collect()
}

/// The stacks that use each size from 1 to their largest, those with the fewest repeats first.
fn orders(count: usize) -> Vec<Vec<i32>> {
    let mut stacks = vec![Vec::new()];
    for _ in 0..count {
        let longer = stacks.iter().flat_map(|stack| {
            (1..=count as i32).map(move |size| [stack.as_slice(), &[size]].concat())
        });
        stacks = longer.collect();
    }
    stacks.retain(|stack| (1..largest(stack)).all(|size| stack.contains(&size)));
    stacks.sort_by_key(|stack| -largest(stack));
    stacks
}

fn largest(stack: &[i32]) -> i32 {
    stack.iter().copied().max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_as_many_orders_as_ways_to_rank_with_ties() {
        assert_eq!([1, 2, 3, 4].map(|count| orders(count).len()), [1, 3, 13, 75]);
        assert_eq!(of_height(2)[..5], [[1, 2], [2, 1], [1, 1], [-2, -1], [-1, -2]]);
    }
}
