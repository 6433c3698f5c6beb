//! The main canvas: what goes where on it, and the finger or the mouse on the stack.

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::pile::Pile;
use super::{Classroom, array};
use crate::page::browser::canvas::Pen;
use crate::page::browser::{clock, display};
use crate::page::geometry::{Point, Rect};
use crate::page::pancake::layout::Layout;
use crate::page::pancake::motion::SLIDE;
use crate::page::pancake::words;
use crate::page::screen::Host;
use crate::pancake::trace::Part;

pub fn wire(host: &Host<Classroom>) {
    for kind in ["pointerdown", "pointermove", "pointerup", "pointerleave"] {
        host.listen(&host.view().get("#pile"), kind, Classroom::point);
    }
}

impl Classroom {
    pub(super) fn animate(&mut self) {
        let ms = if display::prefers_reduced_motion() { 0 } else { self.move_ms() };
        self.animation = (clock::monotonic(), ms);
        let flight = self.scenes[0].moves.len() as u32 * ms;
        self.landing = (flight > 0).then(|| self.host.after(flight, |this| this.landing = None));
    }

    /// Returns whether the animation needs another frame.
    pub(super) fn draw_stage(&self, now: f64) -> bool {
        let Some(pen) = Pen::begin(self.host.view(), "#pile") else { return false };
        let time = match self.animation {
            (_, 0) => f64::INFINITY,
            (since, ms) => (now - since) / f64::from(ms),
        };
        let (count, width) =
            (self.lesson.setup.stack.len(), pen.area.width / self.scenes.len() as f64);
        for (lane, scene) in self.scenes.iter().enumerate() {
            let area = Rect { x: lane as f64 * width, width, ..pen.area };
            let alone = self.scenes.len() == 1;
            let layout = if alone { Layout::full(area, count) } else { Layout::bare(area, count) };
            let pile = Pile::new(&pen, &layout, scene, time);
            pile.draw();
            if alone {
                array::draw(&pile, &words::in_order(self.host.lang()));
            }
        }
        self.scenes.iter().any(|s| !s.moves.is_empty() && time < s.moves.len() as f64 + SLIDE)
    }

    /// The spatula follows the pointer and acts on release, so a finger can aim among thin
    /// pancakes, or slide off to give up. Returns whether anything changed.
    fn point(&mut self, event: &Event) -> bool {
        let (pointer, kind) = (event.unchecked_ref::<PointerEvent>(), event.type_());
        if !pointer.is_primary() {
            return false;
        }
        let index = self.index_under(pointer).filter(|_| kind != "pointerleave");
        let released = kind == "pointerup" && self.pressing && index.is_some();
        if kind != "pointermove" {
            self.pressing = kind == "pointerdown" && pointer.button() == 0;
        }
        if let Some(i) = index.filter(|_| released && self.lesson.setup.part() != Part::Sort) {
            self.change(&|setup| setup.i = i);
            return true;
        }
        if !self.lesson.takes_spatula() {
            return false;
        }
        let moved = std::mem::replace(&mut self.lesson.cursor, index) != index;
        if released {
            self.lesson.commit();
        }
        moved || released
    }

    fn index_under(&self, pointer: &PointerEvent) -> Option<usize> {
        let bounds = self.host.view().get("#pile").get_bounding_client_rect();
        let area = Rect::new(bounds.left(), bounds.top(), bounds.width(), bounds.height());
        let point = Point::new(pointer.client_x().into(), pointer.client_y().into());
        Layout::full(area, self.lesson.setup.stack.len()).index_at(point)
    }
}
