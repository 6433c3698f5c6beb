//! Key presses, and which of them a screen may take as shortcuts.

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::view::closest;

pub struct Key {
    /// What the key writes or does, such as `f` or `PageDown`. Letters are in lower case.
    pub name: String,
    event: KeyboardEvent,
}

/// How the focused control got the focus.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    ByKeyboard,
    ByPointer,
}

impl Key {
    pub fn of(event: &Event) -> Option<Self> {
        // Chromium's autofill sends a plain `Event` named "keydown".
        let event = event.dyn_ref::<KeyboardEvent>()?.clone();
        let name = event.key();
        Some(Self { name: if name.len() == 1 { name.to_ascii_lowercase() } else { name }, event })
    }

    /// Where the key is, whatever the layout: `Digit1` is `&` on AZERTY.
    pub fn position(&self) -> String {
        self.event.code()
    }

    pub fn shift(&self) -> bool {
        self.event.shift_key()
    }

    /// Fields keep all their keys. Other controls keep theirs only when reached by keyboard, so
    /// that a clicker still works after a button was clicked. Only navigation keys repeat.
    pub fn is_shortcut(&self, focus: Focus) -> bool {
        let event = &self.event;
        let moves = self.name.starts_with("Arrow") || matches!(&*self.name, "Home" | "End");
        let owners = match &*self.name {
            "Enter" | " " => "a, button, summary, input",
            _ if moves => "input",
            _ => ":not(*)",
        };
        let field = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
        !(event.ctrl_key()
            || event.meta_key()
            || event.alt_key()
            || (event.repeat() && !moves && !self.name.starts_with("Page"))
            || closest(event, field).is_some()
            || (focus == Focus::ByKeyboard && closest(event, owners).is_some()))
    }

    /// Keeps the browser from also acting on the key.
    pub fn consume(&self) {
        self.event.prevent_default();
    }
}
