//! `shortest_flips` beside textbook IDA* with the gap heuristic, on the same stacks.

use std::time::{Duration, Instant};

use flip_set_mine::pancake::{ShortestError, Variant, shortest_flips};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

const PANCAKES: u8 = 60;
const STACKS: u32 = 100;

fn main() -> Result<(), ShortestError> {
    let mut generator = Pcg32::seed_from_u64(1);
    let (mut ours, mut textbook) = (Duration::ZERO, Duration::ZERO);
    for _ in 0..STACKS {
        let mut ranks = Vec::from_iter(0..PANCAKES);
        ranks.shuffle(&mut generator);
        let stack = Vec::from_iter(ranks.iter().map(|&rank| i32::from(rank)));

        // In turns, so that a busy machine slows both alike.
        let solution = timed(&mut ours, || shortest_flips(&stack, Variant::Plain, || true))?;
        let fewest = timed(&mut textbook, || ida_star(ranks));
        assert_eq!(solution.flips.len(), fewest, "the solvers disagree on {stack:?}");
    }
    println!("Native, mean of {STACKS} random stacks of {PANCAKES}:");
    println!("  textbook IDA*   {:.1?}", textbook / STACKS);
    println!("  shortest_flips  {:.1?}", ours / STACKS);
    println!("  ratio           {:.0} times faster", textbook.div_duration_f64(ours));
    Ok(())
}

fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    *total += start.elapsed();
    result
}

fn ida_star(mut stack: Vec<u8>) -> usize {
    stack.push(PANCAKES); // The plate.
    let gaps = stack.windows(2).map(|pair| gap(pair[0], pair[1])).sum();
    let mut bound = gaps;
    while !sorts_within(&mut stack, gaps, bound, 0) {
        bound += 1;
    }
    bound
}

/// With the usual savings: gaps are counted incrementally, a flip is made only if it stays within
/// the bound, and the last flip is never undone.
fn sorts_within(stack: &mut [u8], gaps: usize, bound: usize, last: usize) -> bool {
    if gaps == 0 {
        return true;
    }
    let top = stack[0];
    for i in 1..stack.len() - 1 {
        let gaps = gaps + gap(top, stack[i + 1]) - gap(stack[i], stack[i + 1]);
        if gaps < bound && i != last {
            stack[..=i].reverse();
            if sorts_within(stack, gaps, bound - 1, i) {
                return true;
            }
            stack[..=i].reverse();
        }
    }
    false
}

#[inline(always)]
fn gap(a: u8, b: u8) -> usize {
    usize::from(a.abs_diff(b) != 1)
}
