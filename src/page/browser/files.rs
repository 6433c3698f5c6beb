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

/// Hands `bytes` to the user as a file.
pub fn save(name: &str, mime: &str, bytes: &[u8]) {
    let options = FilePropertyBag::new();
    options.set_type(mime);
    let parts = Array::of1(&Uint8Array::from(bytes));
    let Ok(file) = File::new_with_u8_array_sequence_and_options(&parts, name, &options) else {
        return;
    };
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

/// Takes the files that were picked in an `<input type="file">`, so that they can be picked again.
pub fn take_picked_files(input: &Element) -> Vec<File> {
    let input: &HtmlInputElement = input.raw().unchecked_ref();
    let files = (0..).map_while(|index| input.files()?.get(index)).collect();
    input.set_value("");
    files
}

/// The text of `file`, in whichever encoding it was saved.
pub async fn read_text(file: File) -> Result<String, FileError> {
    let decoding = adapters::decode_text(&read(&file).await?).map_err(|_| FileError::Unreadable)?;
    JsFuture::from(decoding)
        .await
        .ok()
        .and_then(|text| text.as_string())
        .ok_or(FileError::Unreadable)
}

pub async fn read_bytes(file: File) -> Result<Vec<u8>, FileError> {
    Ok(read(&file).await?.to_vec())
}

async fn read(file: &File) -> Result<Uint8Array, FileError> {
    if file.size() > f64::from(model::File::MAX_MEGABYTES << 20) {
        return Err(FileError::TooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| FileError::Unreadable)?;
    Ok(Uint8Array::new(&buffer))
}
