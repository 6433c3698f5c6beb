//! This tab's own settings, in sessionStorage. Where the browser refuses it, tabs share them all.

use web_sys::Storage;

use super::window;
use crate::page::model::StorageError;

/// Other pages of the origin use the same storage.
const PREFIX: &str = "flip-set-mine/";

pub fn load() -> Vec<(String, String)> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..).map_while(|index| storage.key(index).ok()?);
    keys.filter_map(|key| Some((key.strip_prefix(PREFIX)?.into(), storage.get_item(&key).ok()??)))
        .collect()
}

pub fn save(name: &str, text: &str) -> Result<(), StorageError> {
    let storage = storage().ok_or(StorageError::Blocked)?;
    let key = format!("{PREFIX}{name}");
    // If the write fails, an outdated value must not be left to hide the shared one.
    _ = storage.remove_item(&key);
    storage.set_item(&key, text).map_err(|_| StorageError::Full)
}

/// Reads a value and removes it.
pub fn take(name: &str) -> Option<String> {
    let (storage, key) = (storage()?, format!("{PREFIX}{name}"));
    let text = storage.get_item(&key).ok()?;
    _ = storage.remove_item(&key);
    text
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}
