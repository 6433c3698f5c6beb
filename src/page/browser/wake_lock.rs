//! Keeps the screen awake.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{display, supports, window};

/// In an app on the Home Screen, earlier versions of iOS grant the lock and then ignore it.
const FIRST_WORKING_IOS: (u32, u32) = (18, 4);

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

/// Whether a lock that is granted keeps the screen awake.
pub fn works() -> bool {
    let is_installed_on_ios = supports(&window().navigator(), "standalone");
    exists() && (!is_installed_on_ios || is_recent_ios())
}

/// It takes https or localhost.
fn exists() -> bool {
    supports(&window().navigator(), "wakeLock")
}

fn is_recent_ios() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    let version_after = |marker| {
        let mut numbers = agent.split_once(marker)?.1.split(['_', '.', ' ']).map(str::parse::<u32>);
        Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
    };
    match version_after("Version/").or_else(|| version_after(" OS ")) {
        Some(version) => version >= FIRST_WORKING_IOS,
        // An installed iPad app passes for a Mac, with no version. `Iterator` came with 18.4.
        None => supports(&window(), "Iterator"),
    }
}

pub struct WakeLock(Rc<Shared>);

struct Shared {
    is_wanted: Cell<bool>,
    is_asking: Cell<bool>,
    is_refused: Cell<bool>,
    held: RefCell<Option<Sentinel>>,
    tell_refused: Box<dyn Fn(bool)>,
}

impl WakeLock {
    /// `tell_refused` gets true when the browser starts to refuse the lock, and false when it stops.
    pub fn new(tell_refused: impl Fn(bool) + 'static) -> Self {
        Self(Rc::new(Shared {
            is_wanted: Cell::default(),
            is_asking: Cell::default(),
            is_refused: Cell::default(),
            held: RefCell::default(),
            tell_refused: Box::new(tell_refused),
        }))
    }

    /// To be called after every change: the browser takes the lock back whenever the page is
    /// hidden, and Safari grants it only after a tap.
    pub fn hold(&self, is_wanted: bool) {
        let shared = &self.0;
        shared.is_wanted.set(is_wanted);
        shared.release_if_unwanted();
        let is_held = shared.held.borrow().as_ref().is_some_and(|sentinel| !sentinel.released());
        let is_needed = is_wanted && !is_held && !display::is_hidden();
        if is_needed && exists() && !shared.is_asking.replace(true) {
            spawn_local(shared.clone().ask());
        }
    }
}

impl Shared {
    async fn ask(self: Rc<Self>) {
        let granted = JsFuture::from(request("screen")).await.ok();
        let is_refused = granted.is_none();
        self.held.replace(granted.map(JsCast::unchecked_into));
        if self.is_refused.replace(is_refused) != is_refused {
            (self.tell_refused)(is_refused);
        }
        self.is_asking.set(false);
        self.release_if_unwanted();
    }

    fn release_if_unwanted(&self) {
        if let Some(sentinel) = self.held.borrow_mut().take_if(|_| !self.is_wanted.get()) {
            sentinel.release();
        }
    }
}
