//! Pointers, the wheel and keys, as commands.

use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

use crate::page::browser::dom::Element;
use crate::page::geometry::Point;
use crate::page::host::Controls;
use crate::page::mines::model::board::{BoardCommand, Device, Phase, PointerInput, Scene, Wheel};
use crate::page::mines::model::round::Mode;
use crate::page::mines::model::{Command, Minesweeper, keys};
use crate::page::model::Key;

/// What a wheel that counts in lines scrolls by, in CSS pixels.
const LINE_HEIGHT: f64 = 30.0;
const MIDDLE_BUTTON: i16 = 1;

/// `surround` holds the canvas and its rim.
pub fn install<M: Scene>(canvas: &Element, surround: &Element, controls: &Controls<M>) {
    let captor = canvas.clone();
    controls.on(canvas, "pointerdown", move |_, event| {
        let event: &PointerEvent = event.unchecked_ref();
        _ = captor.raw().set_pointer_capture(event.pointer_id());
        Some(read_pointer(event, Phase::Down).into())
    });
    for (kind, phase) in
        [("pointermove", Phase::Move), ("pointerup", Phase::Up), ("pointercancel", Phase::Cancel)]
    {
        controls.on(canvas, kind, move |model, event| {
            model.board().is_held().then(|| read_pointer(event.unchecked_ref(), phase).into())
        });
    }
    controls.on(canvas, "wheel", |_, event| {
        event.prevent_default();
        Some(read_wheel(event.unchecked_ref()).into())
    });

    // Android fires `contextmenu` on a long press.
    controls.on(surround, "contextmenu", refuse);
    // iOS zooms on a double tap, which only `touchend` prevents.
    controls.on(canvas, "touchend", refuse);
    // The middle button would start the browser's own scrolling.
    controls.on(canvas, "mousedown", |model, event| {
        let is_middle = event.unchecked_ref::<MouseEvent>().button() == MIDDLE_BUTTON;
        if is_middle { refuse(model, event) } else { None }
    });
    // The click that follows each release is for no button, and looking for one takes time.
    controls.on(canvas, "click", |_, event| {
        event.stop_propagation();
        None
    });
}

pub fn shortcut(model: &Minesweeper, key: &Key, event: &Event) -> Option<Command> {
    let command = keys::command(model, key)?;
    // The replay's slider keeps the keys that move it.
    let is_for_slider = model.round().mode() == Mode::Replay
        && matches!(command, Command::Board(BoardCommand::Walk(..)))
        && Element::closest(event, "input").is_some();
    (!is_for_slider).then_some(command)
}

/// In CSS pixels from the corner of the event's target.
pub fn position(event: &MouseEvent) -> Point {
    Point::new(event.offset_x().into(), event.offset_y().into())
}

fn read_pointer(event: &PointerEvent, phase: Phase) -> BoardCommand {
    let device = if event.pointer_type() == "mouse" {
        Device::Mouse { buttons: event.buttons(), ctrl: event.ctrl_key() }
    } else {
        Device::Finger {
            id: event.pointer_id(),
            is_first: event.is_primary(),
            ms: event.time_stamp(),
        }
    };
    BoardCommand::Pointer(PointerInput { phase, device, at: position(event) })
}

fn read_wheel(event: &WheelEvent) -> BoardCommand {
    let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { LINE_HEIGHT };
    let (across, down) = (event.delta_x() * unit, event.delta_y() * unit);
    BoardCommand::Wheel(Wheel { at: position(event), across, down, ctrl: event.ctrl_key() })
}

fn refuse<M: Scene>(_: &M, event: &Event) -> Option<M::Command> {
    if event.cancelable() {
        event.prevent_default();
    }
    None
}
