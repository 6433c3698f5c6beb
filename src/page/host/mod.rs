//! Runs a model in the browser: events become its commands, and its effects get performed.

mod controls;
mod screen;
mod services;

pub use controls::Controls;
pub use screen::{AnyScreen, Screen, Shared};
use web_sys::Event;

use super::browser::dom::Element;
use super::lang::Label;
use super::model::{Env, Key, Model};

/// Shows a model. It can send commands through its [`Controls`], but cannot change the model itself.
pub trait View: Sized + 'static {
    type Model: Model;

    /// The words that the markup names.
    const LABELS: &[Label];

    fn markup() -> Element;

    /// Looks up the elements under `root`, and says which commands their events send.
    fn mount(root: Element, controls: &Controls<Self::Model>) -> Self;

    /// Brings the HTML in line with the model. It is also called when the language, the size, the
    /// theme or the pixel ratio may have changed.
    fn render(&mut self, model: &Self::Model, env: &Env);

    /// Does what the model has told the view to do, once the new state is rendered.
    fn perform(&mut self, effect: ViewEffect<Self>, model: &Self::Model, env: &Env);

    /// Tells the model what a frame depends on, such as a canvas's size, just before it is drawn.
    fn before_frame(&mut self, _model: &Self::Model) -> Option<Command<Self>> {
        None
    }

    /// Paints the canvases, once however many commands came since the last frame. Returns whether
    /// an animation needs another frame.
    fn draw(&mut self, _model: &Self::Model, _env: &Env) -> bool {
        false
    }

    /// The command of `key`, if it is a shortcut. No key comes from a field or past a dialog.
    fn shortcut(_model: &Self::Model, _key: &Key, _event: &Event) -> Option<Command<Self>> {
        None
    }
}

type Command<V> = <<V as View>::Model as Model>::Command;
type ViewEffect<V> = <<V as View>::Model as Model>::ViewEffect;
