//! Keeps the screen awake.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::tasks::spawn;
use super::{display, supports, window};

// web-sys hides these behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Promise;

    type Sentinel;

    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// It takes https or localhost.
pub fn is_available() -> bool {
    supports(&window().navigator(), "wakeLock")
}

#[derive(Default)]
pub struct WakeLock(Rc<Shared>);

#[derive(Default)]
struct Shared {
    wanted: Cell<bool>,
    asking: Cell<bool>,
    held: RefCell<Option<Sentinel>>,
}

impl WakeLock {
    /// To be called after every change: the browser takes the lock back whenever the page is
    /// hidden, and Safari grants it only after a tap.
    pub fn hold(&self, wanted: bool) {
        let shared = self.0.clone();
        shared.wanted.set(wanted);
        shared.release_if_unwanted();
        let held = shared.held.borrow().as_ref().is_some_and(|sentinel| !sentinel.released());
        if wanted
            && !held
            && !display::is_hidden()
            && is_available()
            && !shared.asking.replace(true)
        {
            spawn(async move {
                let granted = JsFuture::from(request("screen")).await;
                shared.held.replace(granted.ok().map(JsCast::unchecked_into));
                shared.asking.set(false);
                shared.release_if_unwanted();
            });
        }
    }
}

impl Shared {
    fn release_if_unwanted(&self) {
        self.held.borrow_mut().take_if(|_| !self.wanted.get()).inspect(Sentinel::release);
    }
}
