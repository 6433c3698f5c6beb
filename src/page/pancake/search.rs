//! What the lesson asks of the worker. Requests and answers are lists of whole numbers.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::lesson::Lesson;
use super::setup::{Mode, joined};
use crate::pancake::growth::total_flips;
use crate::pancake::{Solution, Variant, shortest_flips};

/// How many sizes the plot has, evenly spaced.
pub const PLOTTED: usize = 10;

const GROWTH: i32 = -1;

/// For each plotted size up to `span`, the three totals of [`total_flips`].
#[derive(Default)]
pub struct Growth {
    pub span: usize,
    pub totals: Vec<usize>,
}

/// The largest size on the plot. Beyond 40, exact means would take too long.
pub fn span(lesson: &Lesson) -> usize {
    if lesson.setup.stack.len() <= 20 { 20 } else { 40 }
}

/// The most urgent of the searches that the lesson lacks.
pub fn request(lesson: &Lesson, growth: &Growth) -> Option<String> {
    let variant = lesson.setup.variant() as i32;
    let (kind, mut numbers) = match lesson.setup.mode {
        Mode::Watch | Mode::Predict => return None,
        _ if lesson.best.is_none() => (variant, lesson.start()),
        _ if lesson.game.hinting && lesson.way_out().is_none() => (variant, lesson.stack()),
        Mode::Compare if growth.span != span(lesson) => (GROWTH, vec![span(lesson) as i32]),
        _ => return None,
    };
    numbers.insert(0, kind);
    Some(joined(&numbers, ","))
}

/// The worker's side.
pub fn answer(request: &str, keep_searching: &dyn Fn() -> bool) -> String {
    let mut found = Vec::new();
    match numbers(request).as_slice() {
        [GROWTH, span] => {
            let mut rng = Pcg32::seed_from_u64(1);
            for k in 1..=PLOTTED {
                found.extend(total_flips(*span as usize * k / PLOTTED, &mut rng));
            }
        }
        [kind, stack @ ..] => {
            let burnt = *kind == Variant::Burnt as i32;
            let variant = if burnt { Variant::Burnt } else { Variant::Plain };
            if let Ok(solution) = shortest_flips(stack, variant, keep_searching) {
                found = solution.flips;
                found.push(solution.at_least);
            }
        }
        [] => {}
    }
    joined(&found, ",")
}

/// Takes in the answer to the current [`request`].
pub fn learn(lesson: &mut Lesson, growth: &mut Growth, answer: &str) {
    let mut found: Vec<usize> = numbers(answer).iter().map(|&number| number as usize).collect();
    if lesson.best.is_some() && lesson.setup.mode == Mode::Compare {
        *growth = Growth { span: span(lesson), totals: found };
        return;
    }
    let at_least = found.pop().unwrap_or(0);
    if lesson.best.is_none() {
        lesson.best = Some(Solution { flips: found, at_least });
    } else {
        lesson.game.detour.clone_from(&lesson.game.flips);
        lesson.game.detour.extend_from_slice(&found);
    }
}

fn numbers(text: &str) -> Vec<i32> {
    text.split(',').filter_map(|number| number.parse().ok()).collect()
}
