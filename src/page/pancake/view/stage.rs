//! The card that holds the stack: its canvas, the headings of a race, and a broken link's notice.

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::pile::Pile;
use super::{Controls, array};
use crate::page::browser::canvas::Canvas;
use crate::page::browser::dom::{Element, elements};
use crate::page::geometry::{Point, Rect};
use crate::page::lang::Lang;
use crate::page::pancake::model::layout::Layout;
use crate::page::pancake::model::motion::is_animated;
use crate::page::pancake::model::pointer::{Device, Phase, PointerInput};
use crate::page::pancake::model::scene::Scene;
use crate::page::pancake::model::{Classroom, Command};
use crate::page::pancake::words;

const POINTER_EVENTS: [(&str, Phase); 4] = [
    ("pointerdown", Phase::Press),
    ("pointermove", Phase::Move),
    ("pointerup", Phase::Release),
    ("pointerleave", Phase::Leave),
];

/// The value of `button` for a finger, a pen's tip and the left of a mouse.
const MAIN_BUTTON: i16 = 0;

elements! {
    pub struct Stage {
        canvas: Canvas = "#pile",
        lane_counts: Vec<Element> = "#lanes b",
        notice: Element = "#broken",
        notice_text: Element = "#broken p",
        close_notice: Element = "#broken button",
    }
}

impl Stage {
    pub fn install(&self, controls: &Controls) {
        for (kind, phase) in POINTER_EVENTS {
            let canvas = self.canvas.clone();
            controls.on(&*self.canvas, kind, move |_, event| {
                read_pointer(event, phase, &canvas).map(Command::Pointer)
            });
        }
        controls.on_click(&self.close_notice, || Command::DismissBrokenLink);
    }

    pub fn render(&self, model: &Classroom, lang: Lang) {
        self.notice.set_shown(model.broken_link().is_some());
        self.notice_text.set_message(model.broken_link(), lang);
        let Some(race) = model.lesson().race() else { return };
        for (count, method) in self.lane_counts.iter().zip(race.methods(model.lesson().shortest()))
        {
            count.set_text(&match method {
                Some(flips) => format!("{} / {}", race.flips_made(flips), flips.len()),
                None => "…".into(),
            });
        }
    }

    /// `time` counts in moves. Returns whether the animation needs another frame.
    pub fn draw(&self, scenes: &[Scene], time: f64, lang: Lang) -> bool {
        let Some(pen) = self.canvas.clear() else { return false };
        if let [scene] = scenes {
            let layout = Layout::full(pen.area, scene.stack.len());
            let pile = Pile::new(&pen, &layout, scene, time);
            pile.draw();
            array::draw(&pile, &words::in_order(lang));
        } else {
            let width = pen.area.width / scenes.len() as f64;
            for (lane, scene) in scenes.iter().enumerate() {
                let area = Rect { x: lane as f64 * width, width, ..pen.area };
                Pile::new(&pen, &Layout::bare(area, scene.stack.len()), scene, time).draw();
            }
        }
        scenes.iter().any(|scene| is_animated(scene, time))
    }
}

fn read_pointer(event: &Event, phase: Phase, canvas: &Canvas) -> Option<PointerInput> {
    let pointer = event.dyn_ref::<PointerEvent>().filter(|pointer| pointer.is_primary())?;
    if phase == Phase::Press && pointer.button() != MAIN_BUTTON {
        return None;
    }
    let bounds = canvas.raw().get_bounding_client_rect();
    Some(PointerInput {
        phase,
        device: if pointer.pointer_type() == "mouse" { Device::Mouse } else { Device::Finger },
        at: Point::new(pointer.client_x().into(), pointer.client_y().into()),
        at_ms: event.time_stamp(),
        canvas: Rect::new(bounds.left(), bounds.top(), bounds.width(), bounds.height()),
    })
}
