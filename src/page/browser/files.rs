//! Files that the user saves or picks.

use std::cell::RefCell;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, HtmlInputElement, Url};

use super::document;
use super::view::View;
use crate::page::lang::Lang;
use crate::page::words;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = adapters, js_name = decodeText, catch)]
    fn decode_text(bytes: &Uint8Array) -> Result<Promise, JsValue>;
}

const MAX_MEGABYTES: u32 = 20;

thread_local! {
    /// Safari asks before it downloads, so a file's address is kept until the next one is saved.
    static LAST_SAVED: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Hands `text` to the user as a file.
pub fn save(name: &str, mime: &str, text: &str) {
    let (Ok(url), Ok(link)) = (blob_url(mime, text), document().create_element("a")) else {
        return;
    };
    _ = link.set_attribute("href", &url);
    _ = link.set_attribute("download", name);
    link.unchecked_into::<HtmlElement>().click();
    _ = Url::revoke_object_url(&LAST_SAVED.replace(url));
}

/// Takes the file that was picked in an `<input type="file">`, so that it can be picked again.
pub fn take_picked(view: &View, input: &str) -> Option<File> {
    let input: HtmlInputElement = view.get(input).unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// The text of `file`, in whichever encoding it was saved. The error is the message to show.
pub async fn read(lang: Lang, file: File) -> Result<String, String> {
    if file.size() > f64::from(MAX_MEGABYTES << 20) {
        return Err(words::file_too_large(lang, MAX_MEGABYTES));
    }
    text_of(&file).await.ok_or_else(|| words::file_unreadable(lang))
}

async fn text_of(file: &File) -> Option<String> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    JsFuture::from(decode_text(&Uint8Array::new(&buffer)).ok()?).await.ok()?.as_string()
}

fn blob_url(mime: &str, text: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(mime);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    Url::create_object_url_with_blob(&blob)
}
