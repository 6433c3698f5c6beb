//! The browser, one concern a file. Nothing here knows of any screen.

mod adapters;
pub mod address;
pub mod broker;
pub mod camera;
pub mod canvas;
pub mod channel;
pub mod clipboard;
pub mod clock;
pub mod database;
pub mod display;
pub mod dom;
pub mod files;
pub mod keyboard;
pub mod locale;
pub mod offline;
pub mod random;
pub mod second_tap;
pub mod share;
pub mod shelves;
pub mod speech;
pub mod stored_settings;
pub mod tab_settings;
pub mod vibration;
pub mod wake_lock;
pub mod worker;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AddEventListenerOptions, Document, Event, EventTarget, Window};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().expect("the page has a document")
}

/// The user's languages, the preferred one first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// Whether `object` has this property. Plain http, for one, hides several of `navigator`'s.
pub fn supports(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}

/// Listens until the result is dropped. Unlike gloo's default, `prevent_default` works.
pub fn listen(
    target: &EventTarget,
    kind: &'static str,
    handler: impl Fn(&Event) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, kind, options, handler)
}

/// Listens for as long as the page lasts. Unlike gloo's, its handler can be entered again while it
/// runs, as it is when it moves the focus.
pub fn listen_for_ever(target: &EventTarget, kind: &str, handler: impl Fn(&Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::new(move |event| handler(&event)).into_js_value();
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    target
        .add_event_listener_with_callback_and_add_event_listener_options(
            kind,
            handler.unchecked_ref(),
            &options,
        )
        .unwrap_throw();
}

/// Lets a promise run for its effect alone: a refusal is no error.
fn detach(promise: js_sys::Promise) {
    spawn_local(async { _ = JsFuture::from(promise).await });
}
