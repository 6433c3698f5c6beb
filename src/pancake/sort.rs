//! The exercise's three functions, and its sort without the needless flips.

/// Sorts `stack` as the exercise does, and returns its 2(n − 1) flips.
///
/// For `i` from n − 1 down to 1, the largest of `stack[0..=i]` is flipped to the top, then down
/// to `i`.
///
/// ```
/// # use flip_set_mine::pancake::pancake_sort;
/// let mut tab = [5, 7, 1, 4, 9, 8, 3, 4, 0, 6];
/// let flips = pancake_sort(&mut tab);
/// assert_eq!(tab, [0, 1, 3, 4, 4, 5, 6, 7, 8, 9]);
/// assert_eq!(flips, [4, 9, 4, 8, 2, 7, 3, 6, 2, 5, 1, 4, 0, 3, 1, 2, 0, 1]);
/// ```
#[doc(alias = "tri_crepes")]
pub fn pancake_sort<T: Ord>(stack: &mut [T]) -> Vec<usize> {
    let mut flips = Vec::new();
    for i in (1..stack.len()).rev() {
        let j = index_of_max_up_to(stack, i);
        reverse_up_to(stack, j);
        reverse_up_to(stack, i);
        flips.extend([j, i]);
    }
    flips
}

/// The index of the largest of `stack[0..=i]`; among equals, the first.
///
/// ```
/// # use flip_set_mine::pancake::index_of_max_up_to;
/// let a = [215, 681, 818, 609, 398, 635, 765, 882, 756, 418];
/// assert_eq!(index_of_max_up_to(&a, 2), 2);
/// assert_eq!(index_of_max_up_to(&a, 9), 7);
/// assert_eq!(index_of_max_up_to(&[1, 4, 4], 2), 1);
/// ```
///
/// # Panics
///
/// If `i` is not an index of `stack`.
#[doc(alias = "indice_du_maxi_jusqu_a")]
pub fn index_of_max_up_to<T: Ord>(stack: &[T], i: usize) -> usize {
    let range = &stack[..=i];
    (1..=i).fold(0, |j, k| if range[k] > range[j] { k } else { j })
}

/// Reverses `stack[0..=i]` by swapping index k with i − k, up to the middle.
///
/// ```
/// # use flip_set_mine::pancake::reverse_up_to;
/// let mut a = [215, 681, 818, 609, 398, 635, 765, 882, 756, 418];
/// reverse_up_to(&mut a, 3);
/// assert_eq!(a, [609, 818, 681, 215, 398, 635, 765, 882, 756, 418]);
/// reverse_up_to(&mut a, 6);
/// assert_eq!(a, [765, 635, 398, 215, 681, 818, 609, 882, 756, 418]);
///
/// let mut tab = [5, 7, 1, 4, 9, 8, 3, 4, 0, 6];
/// reverse_up_to(&mut tab, 7);
/// assert_eq!(tab, [4, 3, 8, 9, 4, 1, 7, 5, 0, 6]);
/// ```
///
/// # Panics
///
/// If `i` is not an index of `stack`.
#[doc(alias = "renverser_jusqu_a")]
pub fn reverse_up_to<T>(stack: &mut [T], i: usize) {
    let range = &mut stack[..=i];
    for k in 0..i.div_ceil(2) {
        range.swap(k, i - k);
    }
}

/// [`pancake_sort`] without the rounds whose pancake is already in place, nor the flips of a
/// single pancake. It needs at most 2n − 3 flips, for n ≥ 2.
///
/// ```
/// # use flip_set_mine::pancake::trimmed_sort;
/// assert_eq!(trimmed_sort(&mut [5, 7, 1, 4, 9, 8, 3, 4, 0, 6]).len(), 14);
/// assert_eq!(trimmed_sort(&mut [215, 681, 818, 609, 398, 635, 765, 882, 756, 418]).len(), 13);
/// ```
pub fn trimmed_sort<T: Ord>(stack: &mut [T]) -> Vec<usize> {
    let mut flips = Vec::new();
    for i in (1..stack.len()).rev() {
        let j = index_of_max_up_to(stack, i);
        if stack[j] == stack[i] {
            continue;
        }
        for flip in [j, i].into_iter().filter(|&flip| flip > 0) {
            reverse_up_to(stack, flip);
            flips.push(flip);
        }
    }
    flips
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    /// Runs `sort`, checks its result and its flips against the standard library, and counts them.
    fn check(sort: fn(&mut [i32]) -> Vec<usize>, stack: &[i32]) -> usize {
        let [mut sorted, mut expected, mut replayed] = [(); 3].map(|()| stack.to_vec());
        let flips = sort(&mut sorted);
        expected.sort_unstable();
        flips.iter().for_each(|&flip| replayed[..=flip].reverse());
        assert_eq!(sorted, expected);
        assert_eq!(replayed, expected);
        flips.len()
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn the_sort_gives_a_sorted_permutation(stack in vec(-9..30, 0..40)) {
            prop_assert_eq!(check(pancake_sort, &stack), 2 * stack.len().saturating_sub(1));
        }

        #[test]
        fn the_trimmed_sort_stays_within_its_bound(stack in vec(-9..30, 2..40)) {
            prop_assert!(check(trimmed_sort, &stack) <= 2 * stack.len() - 3);
        }
    }
}
