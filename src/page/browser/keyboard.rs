//! Key presses, and which of them a screen may take as shortcuts.

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::dom::Element;
use crate::page::model::Key;

/// How the focused control got the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    ByKeyboard,
    ByPointer,
}

pub fn key(event: &Event) -> Option<Key> {
    // Chromium's autofill sends a plain `Event` named "keydown".
    let event = event.dyn_ref::<KeyboardEvent>()?;
    let name = event.key();
    let name = if name.len() == 1 { name.to_ascii_lowercase() } else { name };
    Some(Key { name, position: event.code(), shift: event.shift_key() })
}

/// Fields keep all their keys. Other controls keep theirs only when reached by keyboard, so that a
/// clicker still works after a button was clicked. Only the keys that move something repeat.
pub fn is_shortcut(event: &Event, focus: Focus) -> bool {
    const FIELDS: &str = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return false };
    let name = event.key();
    let moves = name.starts_with("Arrow") || matches!(&*name, "Home" | "End");
    let is_in = |selector| Element::closest(event, selector).is_some();
    let is_for_control = match &*name {
        "Enter" | " " => is_in("a, button, summary, input"),
        _ => moves && is_in("input"),
    };
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    let is_unwanted_repeat = event.repeat() && !moves && !name.starts_with("Page");
    !(has_modifier
        || is_unwanted_repeat
        || is_in(FIELDS)
        || (focus == Focus::ByKeyboard && is_for_control))
}
