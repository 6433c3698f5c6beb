//! Working with no network.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::{detach, document, supports, window};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<Promise, JsValue>;
}

/// Whether this is the edition that holds everything in one HTML file.
pub fn is_one_file() -> bool {
    document().get_element_by_id("boot").is_some()
}

/// Marks the page while something is in progress, which tells web/offline.js that a new release
/// must wait.
pub fn hold_updates(hold: bool) {
    if let Some(body) = document().body() {
        _ = body.toggle_attribute_with_force("data-playing", hold);
    }
}

/// Asks the browser not to evict what is stored. Firefox asks the user in turn, so this waits
/// until there is something to keep.
pub fn keep_storage() {
    if supports(&window().navigator(), "storage")
        && let Ok(asked) = persist()
    {
        detach(asked);
    }
}
