//! A finger or the mouse on the stack.

use super::layout::Layout;
use crate::page::geometry::{Point, Rect};

#[derive(Default)]
pub struct Pointer {
    is_pressed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointerInput {
    pub phase: Phase,
    pub at: Point,
    /// Where the canvas is, measured from the same corner as `at`.
    pub canvas: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Press,
    Move,
    Release,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The pointer is over the pancake at this index, or over none.
    Aim(Option<usize>),
    Pick(usize),
}

impl Pointer {
    /// A pancake is picked on release, so that a pupil can aim among thin pancakes, or slide off
    /// the stack to give up.
    pub fn read(&mut self, input: PointerInput, pancakes: usize) -> Gesture {
        let index = Layout::full(input.canvas, pancakes).index_at(input.at);
        let was_pressed = self.is_pressed;
        if input.phase != Phase::Move {
            self.is_pressed = input.phase == Phase::Press;
        }
        match (input.phase, index) {
            (Phase::Release, Some(index)) if was_pressed => Gesture::Pick(index),
            (Phase::Leave, _) => Gesture::Aim(None),
            _ => Gesture::Aim(index),
        }
    }
}
