//! The camera, with the slide that a flick gives it.

use super::camera::{Camera, Frame};
use super::glide::Glide;
use super::touch::Motion;
use crate::mines::{Cell, Size};
use crate::page::geometry::Point;
use crate::page::model::Env;

/// A slower flick starts no slide. It is in CSS pixels a millisecond.
const LEAST_SPEED: f64 = 0.4;

/// What the view has measured of the canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surface {
    /// In device pixels.
    pub size: Point,
    /// Device pixels in a CSS pixel.
    pub ratio: f64,
}

/// Its methods take points in CSS pixels, as events give them.
pub struct Viewport {
    camera: Camera,
    surface: Surface,
    slide: Option<Slide>,
}

struct Slide {
    glide: Glide,
    /// Where its last step left the board. Whatever else moves the board ends the slide.
    frame: Frame,
}

impl Viewport {
    pub fn new(size: Size) -> Self {
        Self { camera: Camera::new(size), surface: Surface::default(), slide: None }
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub fn surface(&self) -> Surface {
        self.surface
    }

    pub fn cell_at(&self, at: Point) -> Option<Cell> {
        self.camera.frame().cell_at(self.in_pixels(at))
    }

    pub fn is_sliding(&self) -> bool {
        self.slide.is_some()
    }

    pub(super) fn set_surface(&mut self, surface: Surface) {
        self.surface = surface;
        self.camera.set_view(surface.size, surface.ratio);
    }

    /// Turns to a board of that size, with `cell` in the middle of the view.
    pub(super) fn show_board(&mut self, size: Size, cell: Cell) {
        self.slide = None;
        self.camera.set_board(size);
        self.camera.centre_on(cell);
    }

    pub(super) fn reveal(&mut self, cell: Cell) {
        self.slide = None;
        self.camera.reveal(cell);
    }

    pub(super) fn shift(&mut self, motion: &Motion) {
        self.camera.shift(self.in_pixels(motion.from), self.in_pixels(motion.to), motion.factor);
    }

    /// As [`Self::shift`], but it stops at the size that fits.
    pub(super) fn pinch(&mut self, motion: &Motion) {
        self.shift(motion);
        self.camera.stop_at_fit();
    }

    /// Zooms around the middle of the view.
    pub(super) fn zoom(&mut self, factor: f64) {
        let middle = Point::new(self.surface.size.x / 2.0, self.surface.size.y / 2.0);
        self.camera.shift(middle, middle, factor);
    }

    pub(super) fn choose_side(&mut self, side: Option<f64>) {
        self.camera.choose_side(side);
    }

    pub(super) fn forbid_turning(&mut self) {
        self.camera.forbid_turning();
    }

    pub(super) fn reset_zoom(&mut self) {
        self.camera.reset_zoom();
    }

    /// Starts a slide, if `velocity` is high enough along the axes on which the board can move.
    pub(super) fn flick(&mut self, velocity: Point, env: &Env) {
        let frame = self.camera.frame();
        let free = |speed: f64, board: f64, view: f64| if board > view { speed } else { 0.0 };
        let velocity = Point::new(
            free(velocity.x, frame.board.width, frame.view.x),
            free(velocity.y, frame.board.height, frame.view.y),
        );
        let is_fast = velocity.distance_to(Point::default()) >= LEAST_SPEED;
        if is_fast && !env.prefers_reduced_motion {
            self.slide = Some(Slide {
                glide: Glide::new(self.in_pixels(velocity), env.monotonic_ms),
                frame,
            });
        }
    }

    pub(super) fn slide_on(&mut self, now: f64) {
        let Some(Slide { mut glide, frame: before }) = self.slide.take() else { return };
        if before == self.camera.frame() {
            let step = glide.step(now);
            self.camera.shift(Point::default(), step, 1.0);
            let frame = self.camera.frame();
            let is_at_edge = frame == before && step != Point::default();
            self.slide = (!is_at_edge && !glide.is_over(now)).then_some(Slide { glide, frame });
        }
    }

    /// Returns whether the board was sliding.
    pub(super) fn stop_slide(&mut self) -> bool {
        self.slide.take().is_some()
    }

    fn in_pixels(&self, at: Point) -> Point {
        Point::new(at.x * self.camera.ratio(), at.y * self.camera.ratio())
    }
}
