//! Moves the camera after a flick, frame by frame.

use super::Minesweeper;
use crate::page::browser::{clock, display};
use crate::page::geometry::Point;
use crate::page::mines::camera::Frame;
use crate::page::mines::glide::Glide;
use crate::page::mines::touch::distance;

/// In CSS pixels a millisecond, along the axes on which the board can move.
const LEAST_SPEED: f64 = 0.4;

pub struct Flick {
    glide: Glide,
    /// Where it left the board. Whatever else moves the board ends it.
    frame: Frame,
}

impl Minesweeper {
    /// `velocity` is in the canvas's pixels a millisecond.
    pub(super) fn start_flick(&mut self, velocity: Point) {
        let frame = self.camera.frame();
        let free = |speed: f64, board: f64, view: f64| if board > view { speed } else { 0.0 };
        let velocity = Point::new(
            free(velocity.x, frame.board.width, frame.view.x),
            free(velocity.y, frame.board.height, frame.view.y),
        );
        let is_fast = distance(velocity, Point::default()) >= LEAST_SPEED * self.camera.ratio();
        if is_fast && !display::prefers_reduced_motion() {
            self.flick = Some(Flick { glide: Glide::new(velocity, clock::monotonic()), frame });
        }
    }

    pub(super) fn follow_flick(&mut self, now: f64) {
        let Some(Flick { mut glide, frame: before }) = self.flick.take() else { return };
        if before == self.camera.frame() {
            let step = glide.step(now);
            self.camera.shift(Point::default(), step, 1.0);
            let frame = self.camera.frame();
            let at_edge = frame == before && step != Point::default();
            self.flick = (!at_edge && !glide.is_over(now)).then_some(Flick { glide, frame });
        }
        if self.flick.is_none() {
            // The screen reader's grid has yet to follow.
            self.painter.measure_again();
        }
    }
}
