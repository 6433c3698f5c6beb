//! Textbook IDA* with the gap heuristic: the baseline that benches/pancakes.mjs runs.
//!
//! Each argument is an order of 0 to n − 1, such as `2,0,1`. For each, it prints the fewest flips
//! and the milliseconds of processor time that finding them took.

use std::num::ParseIntError;

use cpu_time::ProcessTime;

fn main() -> Result<(), ParseIntError> {
    // Cargo adds `--bench` to the arguments.
    for stack in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let ranks = stack.split(',').map(str::parse).collect::<Result<_, _>>()?;
        let start = ProcessTime::now();
        let fewest = ida_star(ranks);
        println!("{fewest} {}", start.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}

fn ida_star(mut stack: Vec<u8>) -> usize {
    // The plate counts as the largest pancake.
    stack.push(stack.len() as u8);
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
