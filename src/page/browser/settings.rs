//! Small values by name: read once at start-up, and written behind each change.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsValue;

use super::database::{self, SETTINGS};
use super::tasks::spawn;
use super::view::View;

const PLAYING: &str = ".playing";

thread_local! {
    static VALUES: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    /// After a failed write, even a value that has not changed may be missing from the disk.
    static IN_DOUBT: Cell<bool> = const { Cell::new(false) };
}

/// Without storage, the settings start empty and last as long as the page.
pub async fn load() {
    let stored = database::read(SETTINGS, &JsValue::UNDEFINED).await.unwrap_or_default();
    let named = stored.into_iter().filter_map(|(name, value)| Some((name.as_string()?, value)));
    VALUES.set(named.collect());
    mark_playing();
}

pub fn get(name: &str) -> Option<String> {
    let value =
        VALUES.with_borrow(|values| Some(values.iter().find(|(n, _)| n == name)?.1.clone()));
    value.filter(|value| !value.is_empty())
}

/// The empty value unsets.
pub fn set(name: &str, value: &str) {
    if get(name).unwrap_or_default() == value && !IN_DOUBT.get() {
        return;
    }
    let (name, value) = (name.to_owned(), value.to_owned());
    VALUES.with_borrow_mut(|values| {
        values.retain(|(other, _)| *other != name);
        values.push((name.clone(), value.clone()));
    });
    if name.ends_with(PLAYING) {
        mark_playing();
    }
    spawn(async move {
        let (name, value) = (name.into(), value.into());
        // What the user stands to lose is in the journals, which report their own failures.
        if database::write(SETTINGS, &|store| Ok(vec![store.put_with_key(&value, &name)?]))
            .await
            .is_err()
        {
            IN_DOUBT.set(true);
        }
    });
}

/// An activity keeps `<name>.playing` set while something is in progress. The mark on the page
/// tells boot.js that a new release has to wait.
fn mark_playing() {
    let playing = |(name, value): &(String, String)| name.ends_with(PLAYING) && !value.is_empty();
    if let Some(page) = View::of_page() {
        page.toggle(
            "body",
            "data-playing",
            VALUES.with_borrow(|values| values.iter().any(playing)),
        );
    }
}
