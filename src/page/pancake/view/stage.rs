//! The card that holds the stack: its canvas, the figures of Compare, and a broken link's notice.

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::commentary::CounterElements;
use super::pile::Pile;
use super::{Controls, array, tally};
use crate::page::browser::canvas::{Canvas, Font, Pen};
use crate::page::browser::dom::{Element, elements};
use crate::page::geometry::{Point, Rect};
use crate::page::lang::Lang;
use crate::page::pancake::model::layout::Layout;
use crate::page::pancake::model::lesson::{Activity, Lesson};
use crate::page::pancake::model::motion::is_animated;
use crate::page::pancake::model::narration::cost;
use crate::page::pancake::model::pointer::{Device, Phase, PointerInput};
use crate::page::pancake::model::scene::Scene;
use crate::page::pancake::model::{Classroom, Command};
use crate::page::pancake::{bug_words, words};

const POINTER_EVENTS: [(&str, Phase); 4] = [
    ("pointerdown", Phase::Press),
    ("pointermove", Phase::Move),
    ("pointerup", Phase::Release),
    ("pointerleave", Phase::Leave),
];

/// The share of the width that the stack takes beside its tally.
const STACK_SHARE: f64 = 0.42;

/// The value of `button` for a finger, a pen's tip and the left of a mouse.
const MAIN_BUTTON: i16 = 0;

elements! {
    pub struct Stage {
        canvas: Canvas = "#pile",
        sum: Element = "#sum",
        sum_texts: CounterElements = "#sum",
        lanes: Element = "#lanes",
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
        self.sum.set_shown(model.lesson().tally().is_some());
        if let Some(tally) = model.lesson().tally() {
            self.sum_texts.show(&cost::sum(lang, tally));
        }
        self.lanes.set_shown(model.lesson().race().is_some());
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
    pub fn draw(&self, lesson: &Lesson, scenes: &[Scene], time: f64, lang: Lang) -> bool {
        let Some(pen) = self.canvas.clear() else { return false };
        match (lesson.activity(), scenes) {
            (Activity::Count(counted), [scene]) => {
                let left = Rect { width: pen.area.width * STACK_SHARE, ..pen.area };
                let layout = Layout::bare(left, scene.stack.len());
                let pile = Pile::new(&pen, &layout, scene, time);
                pile.draw();
                let right = Rect { x: left.right(), width: pen.area.width - left.width, ..left };
                tally::draw(&pile, counted, right);
            }
            (Activity::Bugs(_), [_, _]) => {
                let names = [bug_words::original(lang), bug_words::duplicate(lang)];
                for ((layout, scene), name) in side_by_side(&pen, scenes).zip(names) {
                    let layout = layout.close_up();
                    Pile::new(&pen, &layout, scene, time).draw();
                    let size = (26.0 * layout.unit).max(14.0);
                    let above = Point::new(layout.area.centre().x, layout.top(0) - size);
                    pen.text(&name, above, Font::new(size, 700, "--muted"));
                }
            }
            (activity, [scene]) => {
                let mut layout = Layout::full(pen.area, scene.stack.len());
                if matches!(activity, Activity::Bugs(_)) {
                    layout = layout.close_up();
                }
                let pile = Pile::new(&pen, &layout, scene, time);
                pile.draw();
                array::draw(&pile, &words::in_order(lang));
            }
            _ => {
                for (layout, scene) in side_by_side(&pen, scenes) {
                    Pile::new(&pen, &layout, scene, time).draw();
                }
            }
        }
        scenes.iter().any(|scene| is_animated(scene, time))
    }
}

fn side_by_side<'a>(pen: &Pen, scenes: &'a [Scene]) -> impl Iterator<Item = (Layout, &'a Scene)> {
    let width = pen.area.width / scenes.len() as f64;
    scenes.iter().enumerate().map(move |(lane, scene)| {
        let area = Rect { x: lane as f64 * width, width, ..pen.area };
        (Layout::bare(area, scene.stack.len()), scene)
    })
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
