//! For each small size, a stack that needs as many flips as any.

use super::Variant;

/// Each needs the published maximum for its size (OEIS A058986), which ends at 19.
const PLAIN: &[&[u8]] = &[
    &[1],
    &[2, 1],
    &[1, 3, 2],
    &[2, 4, 1, 3],
    &[5, 2, 4, 1, 3],
    &[4, 6, 2, 5, 1, 3],
    &[4, 7, 2, 6, 3, 1, 5],
    &[5, 3, 8, 6, 1, 4, 7, 2],
    &[6, 3, 5, 1, 7, 4, 9, 2, 8],
    &[8, 10, 4, 6, 3, 7, 1, 9, 2, 5],
    &[1, 11, 3, 8, 5, 10, 7, 4, 9, 6, 2],
    &[3, 6, 1, 4, 7, 2, 5, 8, 11, 9, 12, 10],
    &[5, 3, 6, 2, 8, 4, 7, 1, 9, 12, 10, 13, 11],
    &[2, 7, 1, 4, 9, 6, 3, 8, 5, 10, 12, 14, 11, 13],
    &[8, 6, 3, 5, 9, 1, 7, 2, 4, 10, 12, 14, 11, 15, 13],
    &[5, 2, 7, 4, 1, 6, 3, 8, 11, 16, 12, 10, 14, 9, 13, 15],
    &[2, 6, 4, 7, 1, 8, 5, 3, 9, 14, 17, 13, 11, 15, 10, 16, 12],
    &[6, 8, 3, 7, 2, 4, 1, 5, 9, 12, 17, 14, 11, 16, 13, 18, 15, 10],
    &[1, 5, 7, 4, 2, 6, 3, 8, 12, 14, 10, 13, 11, 9, 15, 17, 19, 16, 18],
];

/// Up to here, the sorted stack with every pancake burnt side up is among the hardest (OEIS
/// A078941), and quick to solve.
const MAX_BURNT: usize = 8;

/// A stack of sizes 1 to `pancakes` that needs as many flips as any other, if one is listed: up to
/// 19 plain pancakes, or 8 burnt ones.
///
/// ```
/// # use flip_set_mine::pancake::{Variant, hardest_stack};
/// assert_eq!(hardest_stack(6, Variant::Plain), Some(vec![4, 6, 2, 5, 1, 3]));
/// assert_eq!(hardest_stack(3, Variant::Burnt), Some(vec![-1, -2, -3]));
/// assert_eq!(hardest_stack(60, Variant::Plain), None);
/// ```
pub fn hardest_stack(pancakes: usize, variant: Variant) -> Option<Vec<i32>> {
    let index = pancakes.checked_sub(1)?;
    match variant {
        Variant::Plain => Some(PLAIN.get(index)?.iter().map(|&size| size.into()).collect()),
        Variant::Burnt => {
            (pancakes <= MAX_BURNT).then(|| (1..=pancakes as i32).map(|size| -size).collect())
        }
    }
}
