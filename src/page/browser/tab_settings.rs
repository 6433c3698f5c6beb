//! This tab's own settings, in sessionStorage. Where the browser refuses it, tabs share them all.

use web_sys::Storage;

use super::window;

/// Other pages of the origin use the same storage.
const PREFIX: &str = "flip-set-mine/";

pub fn load() -> Vec<(String, String)> {
    let Some(storage) = storage() else { return Vec::new() };
    let keys = (0..).map_while(|index| storage.key(index).ok()?);
    keys.filter_map(|key| Some((key.strip_prefix(PREFIX)?.into(), storage.get_item(&key).ok()??)))
        .collect()
}

pub fn save(name: &str, text: &str) {
    let key = format!("{PREFIX}{name}");
    if let Some(storage) = storage()
        && storage.set_item(&key, text).is_err()
    {
        // An outdated value would hide the shared one, which is right.
        _ = storage.remove_item(&key);
    }
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}
