//! The mouse, fingers and the wheel, from events to moves.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

use super::{Minesweeper, Switch};
use crate::mines::{Action, Cell, Face};
use crate::page::browser::{supports, window};
use crate::page::geometry::Point;
use crate::page::mines::mouse::{Click, LEFT, Mouse};
use crate::page::mines::touch::{LONG_PRESS_MS, Motion, Touch, distance};
use crate::page::screen::Host;

/// A fast hand drifts while it clicks, so a drag starts only this many CSS pixels away.
const DRAG_SLOP: f64 = 24.0;

#[derive(Default)]
pub struct Pointer {
    mouse: Mouse,
    /// Where the mouse is, and where it went down or last dragged the board.
    at: Point,
    anchor: Point,
    dragging: bool,
    touch: Touch,
    long_press: Option<Timeout>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

impl Pointer {
    /// Stops the timer of a press that is over, which the answer to a tap has no time for.
    pub fn tidy(&mut self) {
        self.long_press.take_if(|_| self.touch.pressed().is_none());
    }
}

pub fn wire(host: &Host<Minesweeper>) {
    let canvas = host.view().get("#m-canvas");
    host.listen(&canvas, "pointerdown", |screen, event| screen.hear_pointer(event, Phase::Down));
    host.listen(&canvas, "pointermove", |screen, event| screen.hear_pointer(event, Phase::Move));
    host.listen(&canvas, "pointerup", |screen, event| screen.hear_pointer(event, Phase::Up));
    host.listen(&canvas, "pointercancel", |screen, event| {
        screen.hear_pointer(event, Phase::Cancel)
    });
    host.on("#m-canvas", "wheel", |screen, event| screen.wheel(event.unchecked_ref()));
    // Android fires `contextmenu` on a long press, and iOS zooms on a double tap, which only
    // `touchend` prevents. The middle button would start the browser's own scrolling.
    for (selector, kind) in [(".m-board", "contextmenu"), ("#m-canvas", "touchend")] {
        host.listen(&host.view().get(selector), kind, refuse);
    }
    // The click that follows each release is for no button, and looking for one takes time.
    host.listen(&canvas, "click", |_, event| {
        event.stop_propagation();
        false
    });
    host.listen(&canvas, "mousedown", |screen, event| {
        event.unchecked_ref::<MouseEvent>().button() == 1 && refuse(screen, event)
    });
}

fn refuse(_: &mut Minesweeper, event: &Event) -> bool {
    if event.cancelable() {
        event.prevent_default();
    }
    false
}

pub fn position(event: &MouseEvent) -> Point {
    Point::new(event.offset_x().into(), event.offset_y().into())
}

impl Minesweeper {
    /// The hidden cells that a release would open.
    pub(super) fn pressed_cells(&self) -> Vec<Cell> {
        let (at, click) = match (self.pointer.touch.pressed(), self.pointer.mouse.armed) {
            _ if self.game.is_over() => return Vec::new(),
            (Some(at), _) => (at, Click::Dig),
            (_, Some(click)) => (self.pointer.at, click),
            _ => return self.dealer.held.iter().take(1).filter_map(|first| first.cell()).collect(),
        };
        match self.cell_at(at) {
            Some(cell) if self.is_number(cell) => self.game.around(cell, Face::Hidden),
            cell => cell.filter(|_| click == Click::Dig).into_iter().collect(),
        }
    }

    pub(super) fn is_held(&self) -> bool {
        self.pointer.mouse.is_down() || self.pointer.touch.is_down()
    }

    /// Returns whether anything changed.
    fn hear_pointer(&mut self, event: &Event, phase: Phase) -> bool {
        let changed = self.point(event.unchecked_ref(), phase);
        if changed && self.is_held() {
            self.skip_words();
            self.prepare_deal();
        } else if changed {
            self.hurry();
        }
        changed
    }

    fn point(&mut self, event: &PointerEvent, phase: Phase) -> bool {
        let (is_first, is_mouse) = (phase == Phase::Down, event.pointer_type() == "mouse");
        let was_down = !is_mouse || self.pointer.mouse.is_down();
        // A move with no button left means that the release went to another window.
        let lost =
            phase == Phase::Cancel || (is_mouse && phase == Phase::Move && event.buttons() == 0);
        if lost || (is_first && event.is_primary()) {
            self.pointer = Pointer::default();
        }
        if is_first {
            _ = self.view().get("#m-canvas").set_pointer_capture(event.pointer_id());
        } else if lost || !was_down {
            return was_down;
        }
        let changed =
            if is_mouse { self.mouse(event, is_first) } else { self.finger(event, phase) };
        if changed && is_first {
            self.clock.put_off_tick(self.host.view());
        }
        changed
    }

    /// A second button comes as a move, so all is read from `buttons`.
    fn mouse(&mut self, event: &MouseEvent, is_first: bool) -> bool {
        let (at, before) = (position(event), self.pressed_cells());
        self.pointer.at = at;
        if is_first && event.ctrl_key() && event.buttons() == LEFT {
            self.click(at, Click::Flag);
            return true;
        }
        if is_first {
            (self.pointer.anchor, self.flick) = (at, None);
        }
        let click = self.pointer.mouse.update(event.buttons());
        let strayed = self.pointer.mouse.armed.is_some()
            && distance(self.pointer.anchor, at) > DRAG_SLOP
            && self.camera.frame().can_pan();
        if self.pointer.dragging || strayed {
            (self.pointer.dragging, self.pointer.mouse.armed) = (true, None);
            let from = std::mem::replace(&mut self.pointer.anchor, at);
            self.shift(&Motion { from, to: at, factor: 1.0 });
        } else if let Some(click) = click {
            self.click(at, click);
        }
        click.is_some() || self.pointer.dragging || before != self.pressed_cells()
    }

    fn finger(&mut self, event: &PointerEvent, phase: Phase) -> bool {
        let (finger, ms) = (event.pointer_id(), event.time_stamp());
        match phase {
            Phase::Down => {
                self.pointer.touch.land(finger, position(event), ms);
                if self.flick.take().is_some() {
                    self.pointer.touch.disarm();
                }
                self.pointer.long_press = Some(self.host.after(LONG_PRESS_MS, Self::long_press));
            }
            Phase::Move => match self.pointer.touch.slide(finger, position(event), ms) {
                Some(motion) => {
                    self.shift(&motion);
                    self.camera.stop_at_fit();
                }
                None => return false,
            },
            Phase::Up | Phase::Cancel => {
                if let Some(at) = self.pointer.touch.lift(finger, ms) {
                    self.click(at, Click::Dig);
                } else {
                    self.start_flick(self.in_pixels(self.pointer.touch.velocity(ms)));
                }
            }
        }
        true
    }

    fn long_press(&mut self) {
        let cell = self.pointer.touch.hold().and_then(|at| self.cell_at(at));
        if let Some(cell) = cell.filter(|_| !self.game.is_over()) {
            self.use_tool(cell, !Switch::FLAGGING.is_on());
            // The finger hides the cell. Before a first tap, Chromium logs a vibration as an error.
            let navigator = window().navigator();
            let activation = js_sys::Reflect::get(&navigator, &"userActivation".into());
            if supports(&navigator, "vibrate")
                && activation.is_ok_and(|activation| supports(&activation, "hasBeenActive"))
            {
                navigator.vibrate_with_duration(20);
            }
        }
    }

    fn click(&mut self, at: Point, click: Click) {
        let Some(cell) = self.cell_at(at) else { return };
        self.hurry();
        match click {
            // On a phone, the result floats over the board.
            _ if self.game.is_over() => self.hushed = !self.hushed,
            Click::Dig => self.use_tool(cell, Switch::FLAGGING.is_on()),
            Click::Flag => self.act(Action::Flag(cell)),
            Click::Chord if self.is_number(cell) => self.act(Action::Dig(cell)),
            Click::Chord => {}
        }
    }

    /// Either tool chords on a number.
    pub(super) fn use_tool(&mut self, cell: Cell, flagging: bool) {
        self.act(if flagging && !self.is_number(cell) {
            Action::Flag(cell)
        } else {
            Action::Dig(cell)
        });
    }

    /// Zooms; a sideways scroll pans.
    fn wheel(&mut self, event: &WheelEvent) {
        event.prevent_default();
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        let (from, across, down) =
            (position(event), event.delta_x() * unit, event.delta_y() * unit);
        if across.abs() > down.abs() {
            return self.shift(&Motion {
                from,
                to: Point::new(from.x - across, from.y),
                factor: 1.0,
            });
        }
        // A touchpad's pinch comes as small steps of the wheel, with Ctrl.
        let step = 1.0 + (down.abs() * if event.ctrl_key() { 0.01 } else { 0.002 }).min(0.25);
        self.shift(&Motion { from, to: from, factor: if down < 0.0 { step } else { 1.0 / step } });
    }

    fn shift(&mut self, motion: &Motion) {
        self.camera.shift(self.in_pixels(motion.from), self.in_pixels(motion.to), motion.factor);
    }

    pub(super) fn is_number(&self, cell: Cell) -> bool {
        matches!(self.game.face(cell), Face::Open(_))
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        self.camera.frame().cell_at(self.in_pixels(at))
    }

    fn in_pixels(&self, at: Point) -> Point {
        Point::new(at.x * self.camera.ratio(), at.y * self.camera.ratio())
    }
}
