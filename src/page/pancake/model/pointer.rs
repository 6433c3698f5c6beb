//! A finger or the mouse on the stack.

use super::layout::Layout;
use crate::page::geometry::{Point, Rect};

/// A finger that strays further than this from where it landed is swiping, in CSS pixels.
const TAP_SLOP: f64 = 10.0;

#[derive(Default)]
pub struct Pointer {
    state: State,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Up,
    Pressed(Point),
    Swiping,
    /// The finger has lifted after a swipe, and the browser has yet to say that it has left.
    Swiped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointerInput {
    pub phase: Phase,
    pub device: Device,
    pub at: Point,
    pub at_ms: f64,
    /// Where the canvas is, measured from the same corner as `at`.
    pub canvas: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Press,
    Move,
    Release,
    /// It also ends a swipe that the browser has taken over in order to scroll.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    /// A pen counts as one.
    Finger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The pointer is over the pancake at this index, or over none.
    Aim(Option<usize>),
    Pick(usize),
}

impl Pointer {
    /// A pancake is picked on release, so that sliding off the stack gives up. A swipe may have
    /// been meant to scroll, so it only aims, and leaves the spatula where it ends.
    pub fn read(&mut self, input: PointerInput, pancakes: usize) -> Option<Gesture> {
        if let State::Pressed(from) = self.state
            && input.device == Device::Finger
            && input.at.distance_to(from) > TAP_SLOP
        {
            self.state = State::Swiping;
        }
        let index = Layout::full(input.canvas, pancakes).index_at(input.at);
        let aim = Some(Gesture::Aim(index));
        let (state, gesture) = match (input.phase, self.state) {
            (Phase::Press, _) => (State::Pressed(input.at), aim),
            (Phase::Move, state) => (state, aim),
            (Phase::Release, State::Pressed(_)) => (State::Up, index.map(Gesture::Pick).or(aim)),
            (Phase::Release, State::Swiping) => (State::Swiped, aim),
            (Phase::Release, State::Up | State::Swiped) => (State::Up, aim),
            (Phase::Leave, State::Swiped) => (State::Up, None),
            (Phase::Leave, _) => (State::Up, Some(Gesture::Aim(None))),
        };
        self.state = state;
        gesture
    }
}
