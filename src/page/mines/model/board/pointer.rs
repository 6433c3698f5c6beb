//! The mouse, fingers and the wheel: they move the viewport, or click on it.

use super::mouse::{Click, LEFT, Mouse};
use super::touch::{Motion, Touch};
use super::viewport::Viewport;
use super::{BoardCommand, Scene};
use crate::mines::Cell;
use crate::page::geometry::Point;
use crate::page::mines::model::hand::{self, Delay};
use crate::page::model::{Context, Timer};

const LONG_PRESS: Timer = Timer("long press");

/// A fast hand drifts while it clicks, so a drag starts only this many CSS pixels away.
const DRAG_SLOP: f64 = 24.0;

#[derive(Clone, Copy)]
pub struct PointerInput {
    pub phase: Phase,
    pub device: Device,
    /// In CSS pixels from the canvas's corner.
    pub at: Point,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy)]
pub enum Device {
    /// A second button comes as a move, so clicks are read from the `buttons` that are down.
    Mouse { buttons: u16, ctrl: bool },
    /// `is_first` unless another finger was already down. `ms` is the time of the event.
    Finger { id: i32, is_first: bool, ms: f64 },
}

/// A turn of the wheel, in CSS pixels.
#[derive(Clone, Copy)]
pub struct Wheel {
    pub at: Point,
    pub across: f64,
    pub down: f64,
    pub ctrl: bool,
}

/// What an input has done.
#[derive(Clone, Copy, PartialEq)]
pub enum Response {
    Nothing,
    /// It has moved the board, or changed which cells are pressed.
    Changed,
    Clicked(Cell, Click),
    LongPressed(Cell),
}

#[derive(Default)]
pub struct Pointer {
    mouse: Mouse,
    mouse_at: Point,
    /// Where the mouse went down, or last dragged the board to.
    anchor: Point,
    is_dragging: bool,
    touch: Touch,
}

impl Pointer {
    pub fn is_down(&self) -> bool {
        self.mouse.is_down() || self.touch.is_down()
    }

    /// The cell on which a release would act, and how.
    pub fn pressed(&self, viewport: &Viewport) -> Option<(Cell, Click)> {
        let (at, click) = match self.touch.pressed() {
            Some(at) => (at, Click::Dig),
            None => (self.mouse_at, self.mouse.armed()?),
        };
        Some((viewport.cell_at(at)?, click))
    }

    pub fn update(
        &mut self,
        PointerInput { phase, device, at }: PointerInput,
        viewport: &mut Viewport,
        cx: &mut Context<impl Scene>,
    ) -> Response {
        // A move with no button down means that the release went to another window.
        let has_lost_release =
            phase == Phase::Move && matches!(device, Device::Mouse { buttons: 0, .. });
        if phase == Phase::Cancel || has_lost_release {
            *self = Self::default();
            return Response::Changed;
        }
        if phase == Phase::Down && !matches!(device, Device::Finger { is_first: false, .. }) {
            *self = Self::default();
        }
        match device {
            Device::Mouse { buttons: LEFT, ctrl: true } if phase == Phase::Down => {
                click_at(at, Click::Flag, viewport)
            }
            Device::Mouse { buttons, .. } if phase == Phase::Down => {
                self.anchor = at;
                viewport.stop_slide();
                self.follow_mouse(at, buttons, viewport)
            }
            Device::Mouse { buttons, .. } if self.mouse.is_down() => {
                self.follow_mouse(at, buttons, viewport)
            }
            Device::Mouse { .. } => Response::Nothing,
            Device::Finger { id, ms, .. } => self.follow_finger(phase, id, at, ms, viewport, cx),
        }
    }

    /// The cell on which the finger has been held for a long press, if it has.
    pub fn end_long_press(&mut self, viewport: &Viewport) -> Option<Cell> {
        viewport.cell_at(self.touch.hold()?)
    }

    fn follow_mouse(&mut self, at: Point, buttons: u16, viewport: &mut Viewport) -> Response {
        let pressed_before = self.pressed(viewport);
        self.mouse_at = at;
        let click = self.mouse.update(buttons);
        self.is_dragging |= self.mouse.armed().is_some()
            && self.anchor.distance_to(at) > DRAG_SLOP
            && viewport.camera().frame().can_pan();
        if self.is_dragging {
            self.mouse.disarm();
            viewport.shift(&Motion { from: self.anchor, to: at, factor: 1.0 });
            self.anchor = at;
            return Response::Changed;
        }
        match click {
            Some(click) => click_at(at, click, viewport),
            None if self.pressed(viewport) == pressed_before => Response::Nothing,
            None => Response::Changed,
        }
    }

    fn follow_finger(
        &mut self,
        phase: Phase,
        id: i32,
        at: Point,
        ms: f64,
        viewport: &mut Viewport,
        cx: &mut Context<impl Scene>,
    ) -> Response {
        let Delay(delay) = cx.get(&hand::LONG_PRESS);
        match phase {
            Phase::Down => {
                self.touch.land(id, at, ms);
                if viewport.stop_slide() {
                    self.touch.disarm();
                }
                cx.start_timer(LONG_PRESS, delay, BoardCommand::LongPress.into());
            }
            Phase::Move => match self.touch.slide(id, at, ms) {
                Some(motion) => viewport.pinch(&motion),
                None => return Response::Nothing,
            },
            // On a busy page, the release can come before a timer that was due.
            Phase::Up if self.touch.pressed_for(ms).is_some_and(|ms| ms >= delay.into()) => {
                let cell = self.end_long_press(viewport);
                self.touch.lift(id);
                return cell.map_or(Response::Changed, Response::LongPressed);
            }
            Phase::Up | Phase::Cancel => match self.touch.lift(id) {
                Some(tap) => return click_at(tap, Click::Dig, viewport),
                None => viewport.flick(self.touch.velocity(ms), &cx.env),
            },
        }
        Response::Changed
    }
}

impl Wheel {
    /// The wheel zooms, and a sideways scroll pans.
    pub fn motion(self) -> Motion {
        let Self { at, across, down, ctrl } = self;
        if across.abs() > down.abs() {
            return Motion { from: at, to: Point::new(at.x - across, at.y), factor: 1.0 };
        }
        // A touchpad's pinch comes as small steps of the wheel, with Ctrl.
        let step = 1.0 + (down.abs() * if ctrl { 0.01 } else { 0.002 }).min(0.25);
        Motion { from: at, to: at, factor: if down < 0.0 { step } else { 1.0 / step } }
    }
}

fn click_at(at: Point, click: Click, viewport: &Viewport) -> Response {
    viewport.cell_at(at).map_or(Response::Changed, |cell| Response::Clicked(cell, click))
}
