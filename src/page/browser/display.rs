//! The display: its size, pixel ratio and theme, full screen, and whether the page is in view.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{MediaQueryList, ResizeObserver};

use super::dom::Element;
use super::{document, listen, window};

/// Calls back whenever the canvases need drawing again, for as long as it is kept.
pub struct Watch {
    observer: Option<ResizeObserver>,
    _on_resize: Closure<dyn Fn()>,
    _listeners: Vec<EventListener>,
    _ratio: Rc<RefCell<Option<EventListener>>>,
}

impl Watch {
    pub fn new(changed: Rc<dyn Fn()>) -> Self {
        let call = |changed: Rc<dyn Fn()>| move |_: &web_sys::Event| changed();
        // iOS can hand a canvas back blank after a resume.
        let mut listeners = vec![listen(&document(), "visibilitychange", call(changed.clone()))];
        if let Ok(Some(dark)) = window().match_media("(prefers-color-scheme: dark)") {
            listeners.push(listen(&dark, "change", call(changed.clone())));
        }
        let ratio = Rc::default();
        watch_ratio(Rc::downgrade(&ratio), changed.clone());
        let on_resize = Closure::<dyn Fn()>::new(move || changed());
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        Self { observer, _on_resize: on_resize, _listeners: listeners, _ratio: ratio }
    }

    /// Watches the size of these elements, and no longer that of the previous ones.
    pub fn observe(&self, elements: &[Element]) {
        if let Some(observer) = &self.observer {
            observer.disconnect();
            elements.iter().for_each(|element| observer.observe(element.raw()));
        }
    }
}

/// No event tells of a new pixel ratio, but a query for the current one stops matching.
fn watch_ratio(slot: Weak<RefCell<Option<EventListener>>>, changed: Rc<dyn Fn()>) {
    let ratio = window().device_pixel_ratio();
    let query = window().match_media(&format!("(resolution: {ratio}dppx)"));
    if let (Ok(Some(query)), Some(listener)) = (query, slot.upgrade()) {
        listener.replace(Some(listen(&query, "change", move |_| {
            changed();
            watch_ratio(slot.clone(), changed.clone());
        })));
    }
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn prefers_reduced_motion() -> bool {
    thread_local! {
        /// Every input reads it, and making a query costs more than reading one.
        static QUERY: Option<MediaQueryList> =
            window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    }
    QUERY.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

/// Not on an iPhone, nor in most frames.
pub fn can_fill_screen() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle_full_screen() {
    let document = document();
    if document.fullscreen_element().is_some() {
        document.exit_fullscreen();
    } else if let Some(page) = document.document_element() {
        _ = page.request_fullscreen();
    }
}
