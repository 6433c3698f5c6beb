//! The stored settings: read once at start-up, and written behind each change.

use std::cell::RefCell;
use std::collections::HashMap;

use gloo_timers::future::TimeoutFuture;
use indexed_db_futures::KeyRange;
use indexed_db_futures::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::database::{self, SETTINGS};

const RETRY_MS: u32 = 2000;

thread_local! {
    /// The latest text of each setting that has changed. A retry must not store an older one.
    static LATEST: RefCell<HashMap<&'static str, String>> = RefCell::default();
}

/// Without storage, the settings start empty and last as long as the page.
pub async fn load() -> impl Iterator<Item = (String, String)> {
    let stored = database::entries(SETTINGS, KeyRange::from(JsValue::from("")..)).await;
    stored.into_iter().flatten().filter_map(|(name, text)| Some((name.as_string()?, text)))
}

/// A failed write is tried again in silence: what the user stands to lose is in the logs, whose
/// failures are shown.
pub fn save(name: &'static str, text: String) {
    LATEST.with_borrow_mut(|latest| latest.insert(name, text.clone()));
    spawn_local(async move {
        let is_latest = || LATEST.with_borrow(|latest| latest.get(name) == Some(&text));
        while is_latest() {
            let written = database::write(SETTINGS, |store| {
                store.put(text.as_str()).with_key(name).without_key_type().primitive()
            });
            if written.await.is_ok() {
                return;
            }
            TimeoutFuture::new(RETRY_MS).await;
        }
    });
}
