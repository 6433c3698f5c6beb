//! What the canvas shows of the lesson, before any geometry.

use super::lesson::{Arrival, Lesson};
use super::motion::Move;
use super::setup::{Mode, Stride};
use crate::pancake::stacks::flipped;
use crate::pancake::trace::{Action, Line, Part};
use crate::pancake::{Variant, index_of_max_up_to};

/// One stack and its marks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub stack: Vec<i32>,
    pub variant: Variant,
    /// What led here, to be animated.
    pub moves: Vec<Move>,
    /// The indices that the variables `i`, `j` and `k` point at.
    pub variables: [Option<usize>; 3],
    pub outlined: [Option<usize>; 2],
    /// The pancake that the spatula is under.
    pub spatula: Option<usize>,
    /// The last index of the range in use; what lies beyond is hatched.
    pub range: Option<usize>,
    /// How many pancakes, from the bottom, are known to be in place.
    pub sorted: usize,
}

pub const VARIABLES: [&str; 3] = ["i", "j", "k"];

impl Scene {
    pub fn of(stack: Vec<i32>) -> Self {
        Self { stack, ..Self::default() }
    }
}

/// One scene, or one for each method that is compared.
pub fn scenes(lesson: &Lesson) -> Vec<Scene> {
    match lesson.setup.mode {
        Mode::Watch | Mode::Predict => vec![traced(lesson)],
        Mode::Play => vec![played(lesson)],
        Mode::Compare => lesson.methods().iter().map(|flips| raced(lesson, flips)).collect(),
    }
}

fn traced(lesson: &Lesson) -> Scene {
    let (moment, part) = (lesson.moment(), lesson.setup.part());
    let mut scene = Scene { moves: traced_moves(lesson), ..Scene::of(lesson.stack()) };
    if part == Part::Sort {
        scene.sorted = scene.stack.len();
        if moment.line == Line::End {
            return scene;
        }
        scene.sorted -= moment.i + 1;
    }
    let j = match lesson.setup.stride() {
        Stride::Round => Some(index_of_max_up_to(&scene.stack, moment.i)),
        _ => Some(moment.j).filter(|_| part != Part::Reverse),
    };
    let (k, outlined) = match moment.action {
        Action::Compare { k, best } => (Some(k), [Some(k), Some(best)]),
        Action::Swap { k, other } => (Some(k), [Some(k), Some(other)]),
        // The first flip has brought the largest to the top.
        Action::Begin if moment.line == Line::ToPlace => (None, [j.and(Some(0)), None]),
        Action::Begin => (None, [j, None]),
    };
    if lesson.takes_spatula() {
        return Scene { variables: [Some(moment.i), None, None], spatula: lesson.cursor, ..scene };
    }
    let spatula = moment.starts_flip().then(|| moment.last());
    Scene {
        variables: [Some(moment.i), j, k],
        outlined,
        spatula,
        range: Some(moment.last()),
        ..scene
    }
}

fn traced_moves(lesson: &Lesson) -> Vec<Move> {
    let Arrival::Step(from) = lesson.arrival else { return Vec::new() };
    let (from, to) = (lesson.stops[from], lesson.stops[lesson.step]);
    let (first, last) = (from.min(to), from.max(to));
    let detailed = lesson.setup.stride() == Stride::Detail;
    let mut moves = Vec::new();
    for (at, moment) in (first..).zip(&lesson.trace.moments[first..=last]) {
        match moment.action {
            _ if lesson.setup.skip && moment.idle.is_some() => {}
            Action::Swap { k, other } if detailed && at > first => moves.push(Move::Swap(k, other)),
            _ if !detailed && at < last && moment.starts_flip() => {
                moves.push(Move::Flip(moment.last()));
            }
            _ => {}
        }
    }
    if to < from {
        moves.reverse();
    }
    moves
}

fn played(lesson: &Lesson) -> Scene {
    let mut scene = Scene::of(lesson.stack());
    if let Arrival::Flip(last) = lesson.arrival {
        scene.moves.push(Move::Flip(last));
    }
    scene.variant = lesson.setup.variant();
    (scene.spatula, scene.outlined[0]) = (lesson.spatula(), lesson.hint());
    scene.sorted = if lesson.is_solved() { scene.stack.len() } else { 0 };
    scene
}

fn raced(lesson: &Lesson, flips: &[usize]) -> Scene {
    let made = &flips[..lesson.step.min(flips.len())];
    let mut scene = Scene::of(flipped(&lesson.setup.stack, made, Variant::Plain));
    if let Arrival::Step(from) = lesson.arrival
        && let Some(&last) = flips.get(from.min(lesson.step))
    {
        scene.moves.push(Move::Flip(last));
    }
    scene.spatula = flips.get(lesson.step).copied();
    if scene.spatula.is_none() && scene.stack.is_sorted() {
        scene.sorted = scene.stack.len();
    }
    scene
}
