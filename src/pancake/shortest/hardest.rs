//! For each small size, a stack that needs as many flips as any.

use super::Variant;

const PLAIN: &[&[u8]] =
    &[&[1], &[2, 1], &[1, 3, 2], &[2, 4, 1, 3], &[2, 4, 1, 5, 3], &[4, 6, 2, 5, 1, 3]];

/// Up to here, the sorted stack with every pancake burnt side up is among the hardest.
const MAX_BURNT: usize = 8;

/// A stack of sizes 1 to `pancakes` that needs as many flips as any other, if one is listed: up to
/// 6 plain pancakes, or 8 burnt ones.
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
