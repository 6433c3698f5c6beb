//! How the number of flips grows with the size of the stack.

use rand::Rng;
use rand::seq::SliceRandom;

use super::stacks::sorted;
use super::{Variant, pancake_sort, shortest_flips, trimmed_sort};

/// How many random stacks of each size are sorted.
pub const SAMPLES: usize = 40;

/// The flips of the exercise's sort, of the trimmed one and of the shortest solution, each summed
/// over [`SAMPLES`] random stacks. The searches have no budget, so keep `pancakes` to a few dozen.
pub fn total_flips(pancakes: usize, rng: &mut impl Rng) -> [usize; 3] {
    let (mut stack, mut totals) = (sorted(pancakes), [0; 3]);
    for _ in 0..SAMPLES {
        stack.shuffle(rng);
        let shortest = shortest_flips(&stack, Variant::Plain, || true);
        totals[0] += pancake_sort(&mut stack.clone()).len();
        totals[1] += trimmed_sort(&mut stack.clone()).len();
        totals[2] += shortest.map_or(0, |solution| solution.flips.len());
    }
    totals
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg32;

    use super::*;

    #[test]
    fn the_shortest_grows_as_n_and_the_others_as_twice_n() {
        for n in [10, 30] {
            let [exercise, trimmed, shortest] =
                total_flips(n, &mut Pcg32::seed_from_u64(1)).map(|total| total / SAMPLES);
            assert_eq!(exercise, 2 * (n - 1));
            assert!((2 * n - 16..exercise).contains(&trimmed), "{trimmed}");
            assert!((n - 2..=n).contains(&shortest), "{shortest}");
        }
    }
}
