//! The device's share sheet.

use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, File, ShareData};

use super::{detach, supports, window};

pub fn is_available() -> bool {
    supports(&window().navigator(), "share")
}

pub fn text(text: &str) {
    let data = ShareData::new();
    data.set_text(text);
    // Closing the sheet rejects the promise, and is no error.
    detach(window().navigator().share_with_data(&data));
}

/// Returns whether the user was offered the file, even if they then closed the sheet.
pub async fn file(file: &File) -> bool {
    if !is_available() {
        return false;
    }
    let data = ShareData::new();
    data.set_files(&Array::of1(file));
    match JsFuture::from(window().navigator().share_with_data(&data)).await {
        Ok(_) => true,
        Err(error) => {
            error.dyn_ref().is_some_and(|error: &DomException| error.name() == "AbortError")
        }
    }
}
