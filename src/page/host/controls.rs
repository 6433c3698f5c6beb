//! How a view's events become commands.

use std::cell::RefCell;
use std::rc::Rc;
use std::str::FromStr;

use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, EventTarget};

use crate::page::browser::dom::{Element, Radios};
use crate::page::browser::{files, listen_for_ever};
use crate::page::model::{FileError, Model};

/// Applies a command to the model.
pub(super) type Dispatch<M> = Rc<dyn Fn(<M as Model>::Command)>;

type Reader<M> = Box<dyn Fn(&M, &Event) -> Option<<M as Model>::Command>>;

/// Adds listeners, which last as long as the page, as their screen does.
pub struct Controls<M: Model> {
    model: Rc<RefCell<M>>,
    dispatch: Dispatch<M>,
}

impl<M: Model> Controls<M> {
    pub(super) fn new(model: Rc<RefCell<M>>, dispatch: Dispatch<M>) -> Self {
        Self { model, dispatch }
    }

    /// For answers that come with no event, such as a promise's.
    pub fn sender(&self) -> Rc<dyn Fn(M::Command)> {
        self.dispatch.clone()
    }

    pub fn on_click(&self, element: &Element, command: impl Fn() -> M::Command + 'static) {
        self.on(element, "click", move |_, _| Some(command()));
    }

    /// Sends what `read` makes of `input`, each time that the user changes it.
    pub fn on_input(
        &self,
        input: &Element,
        read: impl Fn(&Element) -> Option<M::Command> + 'static,
    ) {
        let changed = input.clone();
        self.on(input, "input", move |_, _| read(&changed));
    }

    pub fn on_choice<T: FromStr + PartialEq + 'static>(
        &self,
        radios: &Radios<T>,
        command: impl Fn(T) -> M::Command + Copy + 'static,
    ) {
        for button in radios.buttons() {
            self.on_input(button, move |button| button.value().parse().ok().map(command));
        }
    }

    /// Sends the command, if any, that `read` makes of each `kind` of event at or under `target`.
    /// `read` may prevent the event's default.
    pub fn on(
        &self,
        target: &impl AsRef<EventTarget>,
        kind: &'static str,
        read: impl Fn(&M, &Event) -> Option<M::Command> + 'static,
    ) {
        self.listen(target.as_ref(), kind, Box::new(read));
    }

    /// Sends the text of each file that is picked in an `<input type="file">`.
    pub fn on_file(&self, input: &Element, command: fn(Result<String, FileError>) -> M::Command) {
        self.on_picked(input, async move |file| command(files::read_text(file).await));
    }

    /// Sends what `read` makes of each file that is picked in an `<input type="file">`.
    pub fn on_picked(
        &self,
        input: &Element,
        read: impl AsyncFn(web_sys::File) -> M::Command + Copy + 'static,
    ) {
        let (picker, dispatch) = (input.clone(), self.dispatch.clone());
        self.on(input, "change", move |_, _| {
            let (file, dispatch) = (files::take_picked_files(&picker).pop()?, dispatch.clone());
            spawn_local(async move { dispatch(read(file).await) });
            None
        });
    }

    fn listen(&self, target: &EventTarget, kind: &'static str, read: Reader<M>) {
        let (model, dispatch) = (self.model.clone(), self.dispatch.clone());
        listen_for_ever(target, kind, move |event| {
            // The model stays borrowed for ever after a panic.
            if let Some(command) = model.try_borrow().ok().and_then(|model| read(&model, event)) {
                dispatch(command);
            }
        });
    }
}
