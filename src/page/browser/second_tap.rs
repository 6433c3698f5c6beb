//! Makes a second tap harmless where the first one has made something appear, vanish or move.
//!
//! A double click, or a finger that bounces, would otherwise act on whatever has taken the place of
//! what was aimed at. Taps on something that has stayed where it was all count, however fast.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::{document, window};
use crate::page::geometry::Point;
use crate::page::model::SECOND_TAP_MS;

/// How far a second tap strays from the first, in CSS pixels. One that lands further was aimed.
const MOUSE_REACH: f64 = 8.0;
const FINGER_REACH: f64 = 32.0;

/// What counts as one thing to tap, whichever of its parts is hit.
const CONTROLS: &str = "a, button, label, input, select, textarea, summary, canvas, dialog";

#[derive(Default)]
struct Guard {
    /// The last press that counted.
    last: Option<Tap>,
    is_ignoring: bool,
}

struct Tap {
    at: Point,
    reach: f64,
    control: web_sys::Element,
    /// Where a canvas was, since one that has moved has something else under the pointer.
    canvas_corner: Option<Point>,
    /// `None` until the pointer lifts.
    lifted_ms: Option<f64>,
}

/// Guards the whole page for as long as it lives. No other listener sees an ignored tap.
pub fn install() {
    let guard = Rc::new(RefCell::new(Guard::default()));
    for kind in ["pointerdown", "pointerup", "mousedown", "click"] {
        let guard = guard.clone();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = EventListener::new_with_options(&window(), kind, options, move |event| {
            if guard.borrow_mut().ignores(kind, event) {
                event.prevent_default();
                event.stop_immediate_propagation();
            }
        });
        listener.forget();
    }
}

impl Guard {
    fn ignores(&mut self, kind: &str, event: &Event) -> bool {
        let Some(event) = event.dyn_ref::<MouseEvent>() else { return false };
        match kind {
            "pointerdown" => self.press(event.unchecked_ref()),
            "pointerup" => {
                if let Some(tap) = &mut self.last {
                    tap.lifted_ms.get_or_insert(event.time_stamp());
                }
            }
            // A key or a screen reader clicks with no pointer, and so with a count of 0.
            "click" if event.detail() == 0 => return false,
            // A finger's click goes to what is there after the finger has lifted.
            "click" => return self.is_ignoring || self.lands_on_something_new(event),
            _ => {}
        }
        self.is_ignoring
    }

    fn press(&mut self, event: &PointerEvent) {
        // A second finger shares the fate of the first.
        if !event.is_primary() {
            return;
        }
        self.is_ignoring = self.lands_on_something_new(event);
        if !self.is_ignoring {
            self.last = control_of(event).map(|control| Tap {
                at: position(event),
                reach: if event.pointer_type() == "mouse" { MOUSE_REACH } else { FINGER_REACH },
                canvas_corner: canvas_corner(&control),
                control,
                lifted_ms: None,
            });
        }
    }

    fn lands_on_something_new(&self, event: &MouseEvent) -> bool {
        let Some(last) = &self.last else { return false };
        // The event's own time counts: a busy tablet may handle a tap long after it happened.
        let is_soon =
            last.lifted_ms.is_some_and(|lifted| event.time_stamp() - lifted < SECOND_TAP_MS);
        if !is_soon || position(event).distance_to(last.at) > last.reach {
            return false;
        }
        if control_of(event).as_ref() == Some(&last.control) {
            event.type_() == "pointerdown" && canvas_corner(&last.control) != last.canvas_corner
        } else {
            // It may be a neighbour that has been there all along.
            let there_now = document().element_from_point(last.at.x as f32, last.at.y as f32);
            there_now.map(enclosing_control).as_ref() != Some(&last.control)
        }
    }
}

fn position(event: &MouseEvent) -> Point {
    Point::new(event.client_x().into(), event.client_y().into())
}

fn control_of(event: &Event) -> Option<web_sys::Element> {
    event.target()?.dyn_into().ok().map(enclosing_control)
}

fn enclosing_control(element: web_sys::Element) -> web_sys::Element {
    element.closest(CONTROLS).ok().flatten().unwrap_or(element)
}

fn canvas_corner(control: &web_sys::Element) -> Option<Point> {
    let bounds = (control.local_name() == "canvas").then(|| control.get_bounding_client_rect())?;
    Some(Point::new(bounds.left(), bounds.top()))
}
