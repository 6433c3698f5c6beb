//! The editor and the interpreter of `web/python/`, which are downloaded when first needed.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlElement;

use super::Controls;
use crate::page::browser::dom::Element;
use crate::page::browser::offline;
use crate::page::pancake::practical::model::Command;
use crate::page::pancake::practical::model::interpreter::{InterpreterEffect, InterpreterEvent};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = adapters, js_name = openPythonDesk, catch)]
    async fn open(
        host: &HtmlElement,
        on_edit: &JsValue,
        on_event: &JsValue,
    ) -> Result<JsValue, JsValue>;

    type Parts;
    #[wasm_bindgen(method, getter)]
    fn editor(this: &Parts) -> CodeMirror;
    #[wasm_bindgen(method, getter)]
    fn interpreter(this: &Parts) -> Pyodide;

    pub type CodeMirror;
    #[wasm_bindgen(method)]
    pub fn open(this: &CodeMirror, text: &str);
    #[wasm_bindgen(method, js_name = setText)]
    pub fn set_text(this: &CodeMirror, text: &str);
    #[wasm_bindgen(method, js_name = setLabel)]
    pub fn set_label(this: &CodeMirror, label: &str);
    #[wasm_bindgen(method)]
    pub fn mark(this: &CodeMirror, line: Option<u32>, is_faulty: bool);

    type Pyodide;
    #[wasm_bindgen(method)]
    fn restart(this: &Pyodide);
    #[wasm_bindgen(method)]
    fn ask(this: &Pyodide, request: &str);
}

pub struct Desk {
    host: Element,
    send: Rc<dyn Fn(Command)>,
    parts: OnceCell<Parts>,
    is_loading: Cell<bool>,
}

impl Desk {
    /// The editor goes into `host`.
    pub fn new(host: Element, controls: &Controls) -> Rc<Self> {
        Rc::new(Self {
            host,
            send: controls.sender(),
            parts: OnceCell::new(),
            is_loading: false.into(),
        })
    }

    pub fn editor(&self) -> Option<CodeMirror> {
        self.parts.get().map(Parts::editor)
    }

    pub fn perform(self: &Rc<Self>, effect: &InterpreterEffect) {
        match (self.parts.get(), effect) {
            (Some(parts), InterpreterEffect::Restart) => parts.interpreter().restart(),
            (Some(parts), InterpreterEffect::Ask(request)) => parts.interpreter().ask(request),
            (None, _) if offline::is_one_file() => self.report(InterpreterEvent::NeedsSite),
            (None, _) if self.is_loading.replace(true) => {}
            (None, _) => spawn_local(self.clone().load()),
        }
    }

    async fn load(self: Rc<Self>) {
        let send = self.send.clone();
        let on_edit = Closure::<dyn Fn(String)>::new(move |text| send(Command::Edit(text)));
        let desk = self.clone();
        let on_event = Closure::<dyn Fn(JsValue)>::new(move |event| {
            desk.report(serde_wasm_bindgen::from_value(event).unwrap_or(InterpreterEvent::Crashed));
        });
        self.report(InterpreterEvent::Downloading(0.0));
        let parts =
            open(self.host.raw(), &on_edit.into_js_value(), &on_event.into_js_value()).await;
        self.is_loading.set(false);
        let Ok(parts) = parts else { return self.report(InterpreterEvent::Unreachable) };
        self.parts.get_or_init(|| parts.unchecked_into()).interpreter().restart();
        // The editor can be used while Python is on its way.
        self.report(InterpreterEvent::Downloading(0.0));
    }

    fn report(&self, event: InterpreterEvent) {
        (self.send)(Command::Interpreter(event));
    }
}
