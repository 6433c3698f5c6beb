//! What the page's JavaScript does for the module, through the global `adapters`.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = adapters, js_name = startWorker, catch)]
    pub fn start_worker() -> Result<web_sys::Worker, JsValue>;

    /// Gives the text of a file's bytes, in whichever encoding it was saved.
    #[wasm_bindgen(js_namespace = adapters, js_name = decodeText, catch)]
    pub fn decode_text(bytes: &Uint8Array) -> Result<Promise, JsValue>;
}
