//! Files that the user saves or picks.

use std::cell::RefCell;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, FilePropertyBag, HtmlElement, HtmlInputElement, Url};

use super::dom::Element;
use super::{adapters, document, share, supports, window};
use crate::page::model::{self, FileError};

thread_local! {
    /// Safari asks before it downloads, so a file's address is kept until the next one is saved.
    static LAST_SAVED: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Hands `text` to the user as a file.
pub fn save(name: &str, mime: &str, text: &str) {
    let options = FilePropertyBag::new();
    options.set_type(mime);
    let parts = Array::of1(&text.into());
    let Ok(file) = File::new_with_str_sequence_and_options(&parts, name, &options) else { return };
    // In an app that is installed on iOS, a download may do nothing, and the share sheet saves files.
    if supports(&window().navigator(), "standalone") {
        spawn_local(async move {
            if !share::file(&file).await {
                _ = download(&file);
            }
        });
    } else {
        _ = download(&file);
    }
}

fn download(file: &File) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(file)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", &file.name())?;
    link.click();
    Url::revoke_object_url(&LAST_SAVED.replace(url))
}

/// Takes the file that was picked in an `<input type="file">`, so that it can be picked again.
pub fn take_picked_file(input: &Element) -> Option<File> {
    let input: &HtmlInputElement = input.raw().unchecked_ref();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// The text of `file`, in whichever encoding it was saved.
pub async fn read_text(file: File) -> Result<String, FileError> {
    if file.size() > f64::from(model::File::MAX_MEGABYTES << 20) {
        return Err(FileError::TooLarge);
    }
    text_of(&file).await.ok_or(FileError::Unreadable)
}

async fn text_of(file: &File) -> Option<String> {
    let buffer = JsFuture::from(file.array_buffer()).await.ok()?;
    JsFuture::from(adapters::decode_text(&Uint8Array::new(&buffer)).ok()?).await.ok()?.as_string()
}
