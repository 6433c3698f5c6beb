//! The dialog in which a stack is typed or picked, and previewed.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTextAreaElement};

use super::Classroom;
use super::pile::Pile;
use crate::page::browser::canvas::Pen;
use crate::page::browser::keys::Key;
use crate::page::browser::random;
use crate::page::browser::view::closest;
use crate::page::figures::whole;
use crate::page::pancake::layout::Layout;
use crate::page::pancake::scene::Scene;
use crate::page::pancake::setup::{joined, read_stack};
use crate::page::pancake::words;
use crate::page::screen::Host;
use crate::pancake::{MAX_PANCAKES, hardest_stack, stacks};

pub fn wire(host: &Host<Classroom>) {
    host.on_click("#choose", Classroom::open_chooser);
    host.on("#sizes", "input", |this, _| this.read_sizes());
    host.on("#count", "input", |this, _| this.fill_with("random"));
    host.on("#chooser form", "submit", |this, _| this.submit_sizes());
    host.on("#chooser", "click", |this, event| {
        if let Some(preset) = closest(event, "[data-preset]").and_then(|b| b.data("data-preset")) {
            this.fill_with(&preset);
        }
    });
    // The field is a text area so that a pasted column keeps its lines, but Enter still submits.
    host.on("#sizes", "keydown", |this, event: &Event| {
        if let Some(key) = Key::of(event).filter(|key| key.name == "Enter" && !key.shift()) {
            key.consume();
            // Or the screen behind would take this Enter once the dialog is closed.
            event.stop_propagation();
            this.submit_sizes();
        }
    });
}

impl Classroom {
    fn open_chooser(&mut self) {
        self.playing = None;
        self.fill_sizes(&self.lesson.setup.stack.clone());
        let view = self.host.view();
        view.set_value("#count", &self.lesson.setup.stack.len().to_string());
        view.open("#chooser");
        view.focus("#sizes");
        view.get("#sizes").unchecked_into::<HtmlTextAreaElement>().select();
    }

    fn fill_with(&mut self, preset: &str) {
        if let Some(stack) = self.host.view().validate("#count", self.preset(preset)) {
            self.fill_sizes(&stack);
        }
    }

    fn preset(&self, name: &str) -> Result<Vec<i32>, String> {
        let lang = self.host.lang();
        match name {
            "tab" => return Ok(stacks::TAB.to_vec()),
            "a" => return Ok(stacks::A.to_vec()),
            _ => {}
        }
        let count =
            whole(lang, &self.host.view().value("#count"), 1..=MAX_PANCAKES as u32)? as usize;
        let mut stack = stacks::sorted(count);
        match name {
            "random" => stack = stacks::reshuffled(&stack, &mut random::generator()),
            "reversed" => stack.reverse(),
            "worst" => stack = stacks::worst_case(count),
            "hardest" => {
                stack = hardest_stack(count, self.lesson.setup.variant())
                    .ok_or(words::no_hardest(lang))?;
            }
            _ => {}
        }
        Ok(stack)
    }

    fn fill_sizes(&mut self, stack: &[i32]) {
        self.host.view().set_value("#sizes", &joined(stack, " "));
        self.read_sizes();
    }

    fn read_sizes(&mut self) {
        let (view, lang) = (self.host.view(), self.host.lang());
        self.preview = view.validate("#sizes", read_stack(lang, &view.value("#sizes")));
        let count = self.preview.as_ref().map(|stack| words::pancakes(lang, stack.len()));
        view.text("#sizes-count", &count.unwrap_or_default());
        view.complain("#count", "");
    }

    fn submit_sizes(&mut self) {
        let view = self.host.view().clone();
        match self.preview.clone() {
            _ if view.find("#count[aria-invalid=true]").is_some() => view.focus("#count"),
            None => view.focus("#sizes"),
            Some(stack) => {
                view.close_dialogs();
                self.use_stack(&stack);
            }
        }
    }

    pub(super) fn draw_preview(&self) {
        if let Some(pen) = Pen::begin(self.host.view(), "#preview")
            && let Some(stack) = &self.preview
        {
            let layout = Layout::bare(pen.area, stack.len());
            let scene = Scene {
                variant: self.lesson.setup.variant(),
                ..Scene::of(self.lesson.setup.dealt(stack))
            };
            Pile::new(&pen, &layout, &scene, 0.0).draw();
        }
    }
}
