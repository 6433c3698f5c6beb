//! The device's share sheet.

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::{detach, supports, window};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator)]
    fn share(data: &Object) -> Promise;
}

pub fn is_available() -> bool {
    supports(&window().navigator(), "share")
}

pub fn text(text: &str) {
    let data = Object::new();
    _ = Reflect::set(&data, &"text".into(), &text.into());
    // Closing the sheet rejects the promise, and is no error.
    detach(share(&data));
}
