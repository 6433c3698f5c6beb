//! The buttons that run the program, and the status beside them.

use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::Controls;
use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::browser::{keyboard, window};
use crate::page::lang::Lang;
use crate::page::pancake::practical::model::interpreter::{State, Unavailable};
use crate::page::pancake::practical::model::status::Status;
use crate::page::pancake::practical::model::{Command, Practical};

elements! {
    pub struct Actions {
        root: Element = ":scope",
        test: Element = "#test",
        animate: Element = "#animate",
        stop: Element = "#stop",
        retry: Element = "#retry",
        spoken: Element = "#status .spoken",
        line: Element = "#status-line",
        progress: Element = "#python-progress",
    }
}

impl Actions {
    pub fn install(&self, controls: &Controls) {
        controls.on_click(&self.test, || Command::Test);
        controls.on_click(&self.animate, || Command::Animate);
        controls.on_click(&self.stop, || Command::Stop);
        controls.on_click(&self.retry, || Command::StartPython);

        // The shell passes on no key that comes with Ctrl.
        let root = self.root.clone();
        controls.on(&window(), "keydown", move |_, event| {
            let press = event.dyn_ref::<KeyboardEvent>()?;
            let is_ours = root.raw().is_connected() && !Dialog::is_any_open_in(&root);
            if !(is_ours && (press.ctrl_key() || press.meta_key()) && !press.alt_key()) {
                return None;
            }
            let command = Command::of_control_key(&keyboard::key(event)?)?;
            event.prevent_default();
            (!press.repeat()).then_some(command)
        });
    }

    pub fn render(&self, model: &Practical, lang: Lang) {
        let (python, status) = (model.bench().python(), Status::of(model, lang));
        self.spoken.set_text(&status.spoken);
        self.line.set_text(&status.line);
        for button in [&self.test, &self.animate] {
            button.set_enabled(python != State::Unavailable(Unavailable::NeedsSite));
        }
        let can_retry =
            matches!(python, State::Unavailable(cause) if cause != Unavailable::NeedsSite);
        self.retry.set_shown(can_retry);
        self.stop.set_shown(!can_retry);
        self.stop.set_attribute("aria-disabled", &(!model.bench().has_job()).to_string());

        let is_at_work = python == State::Starting || model.bench().wait().is_some();
        if let State::Downloading(share) = python {
            self.progress.set_attribute("value", &format!("{share:.2}"));
        } else {
            self.progress.set_flag("value", false);
        }
        self.progress.set_shown(is_at_work || matches!(python, State::Downloading(_)));
    }
}
