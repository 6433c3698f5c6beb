//! How a stack goes from one picture to the next. The lesson is already at the next
//! picture, so an animation works back from it.

use std::f64::consts::PI;

use super::scene::Scene;
use crate::pancake::stacks::flip;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Flip(usize),
    Swap(usize, usize),
    /// A double of the pancake at `from` replaces the one at `to`, whose size was `lost`.
    Overwrite {
        from: usize,
        to: usize,
        lost: i32,
    },
}

/// One frame of an animation.
pub struct Pose {
    /// The stack as it was before the move in progress.
    pub stack: Vec<i32>,
    pub moving: Option<Move>,
    /// From 0 to 1, eased: that of the move, or after the last move that of the spatula sliding in.
    pub progress: f64,
}

/// How long the spatula takes to slide in, as a share of a move's time.
const SLIDE: f64 = 0.3;

impl Move {
    /// Where the pancake at `index` ends up.
    pub fn target(self, index: usize) -> usize {
        match self {
            Self::Flip(last) if index <= last => last - index,
            Self::Swap(a, b) if index == a || index == b => a + b - index,
            _ => index,
        }
    }

    /// A flip and a swap are undone by making them again.
    fn undo(self, stack: &mut [i32], scene: &Scene) {
        match self {
            Self::Flip(last) => flip(stack, last, scene.variant),
            Self::Swap(a, b) => stack.swap(a, b),
            Self::Overwrite { to, lost, .. } => stack[to] = lost,
        }
    }
}

impl Pose {
    /// `time` counts in moves, from the start of the animation.
    pub fn of(scene: &Scene, time: f64) -> Self {
        let done = (time as usize).min(scene.moves.len());
        let mut stack = scene.stack.clone();
        for pending in scene.moves[done..].iter().rev() {
            pending.undo(&mut stack, scene);
        }
        let moving = scene.moves.get(done).copied();
        let share = match moving {
            Some(_) => time - done as f64,
            None if done == 0 => 1.0,
            None => ((time - done as f64) / SLIDE).min(1.0),
        };
        Self { stack, moving, progress: share * share * (3.0 - 2.0 * share) }
    }
}

/// Whether anything in `scene` still moves at `time`.
pub fn is_animated(scene: &Scene, time: f64) -> bool {
    !scene.moves.is_empty() && time < scene.moves.len() as f64 + SLIDE
}

/// Rises from 0 to 1 and falls back as `t` goes from 0 to 1.
pub fn arch(t: f64) -> f64 {
    (PI * t).sin()
}

/// The height of a block that has made the share `t` of a half turn.
pub fn turned_height(width: f64, height: f64, t: f64) -> f64 {
    let (sin, cos) = (PI * t).sin_cos();
    width * sin + height * cos.abs()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_animation_goes_through_each_move_and_ends_on_the_state() {
        let moves = vec![Move::Flip(1), Move::Flip(2)];
        let scene = Scene { moves, ..Scene::of(vec![2, 1, 3]) };
        let at = |time| Pose::of(&scene, time);
        assert_eq!((at(0.0).stack, at(0.0).moving), (vec![1, 3, 2], Some(Move::Flip(1))));
        assert_eq!((at(1.5).stack, at(1.5).progress), (vec![3, 1, 2], 0.5));
        let end = at(f64::INFINITY);
        assert_eq!((end.stack, end.moving, end.progress), (vec![2, 1, 3], None, 1.0));
    }

    #[test]
    fn a_turning_block_stands_on_its_edge_halfway() {
        let heights = [0.0, 0.5, 1.0].map(|t| turned_height(300.0, 100.0, t).round());
        assert_eq!(heights, [100.0, 300.0, 100.0]);
    }
}
