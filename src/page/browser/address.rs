//! The address bar.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::{clock, tab_settings, window};

/// What follows the `#`, with the `#`.
pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// Gives the [`current`] address, and notes that the page now shows it. If a reload has cut in
/// before a delayed rewrite, that rewrite is made first.
pub fn follow() -> String {
    if let Some(note) = tab_settings::take(DELAYED_NOTE)
        && let Some((old, wanted)) = note.split_once('\n')
        && old == current()
    {
        rewrite(wanted);
    }
    FOLLOWED.set(current());
    current()
}

/// Goes to `hash` as a link would: the back gesture returns here.
pub fn go(hash: &str) {
    _ = window().location().set_hash(hash);
}

pub fn reload() {
    _ = window().location().reload();
}

/// Safari refuses more than 100 rewrites in 30 seconds, and Chromium 200 in 10, which dragging a
/// slider exceeds. So after a burst they are spaced out, and the last is never lost.
const BURST: f64 = 60.0;
const SPACING_MS: f64 = 800.0;

/// While a rewrite waits, the tab keeps the address and its replacement under this name.
const DELAYED_NOTE: &str = "address.delayed";

thread_local! {
    static FOLLOWED: RefCell<String> = const { RefCell::new(String::new()) };
    /// When the next rewrite is allowed.
    static FREE_AT: Cell<f64> = const { Cell::new(f64::MIN) };
    static DELAYED: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// Rewrites the address without adding history or entering the screen again.
pub fn replace(hash: &str) {
    let (old, now) = (current(), clock::monotonic());
    let free_at = FREE_AT.get().max(now - BURST * SPACING_MS);
    if DELAYED.take().is_some() {
        tab_settings::take(DELAYED_NOTE);
    }
    // If the user has just gone elsewhere, the page has yet to follow.
    if old == hash || FOLLOWED.with_borrow(|followed| *followed != old) {
        return;
    }
    if free_at <= now {
        FREE_AT.set(free_at + SPACING_MS);
        rewrite(hash);
        FOLLOWED.set(current());
    } else {
        _ = tab_settings::save(DELAYED_NOTE, &format!("{old}\n{hash}"));
        let hash = hash.to_owned();
        let retry = move || {
            // Unless the user has gone elsewhere since.
            if current() == old {
                replace(&hash);
            }
        };
        DELAYED.set(Some(Timeout::new((free_at - now) as u32 + 1, retry)));
    }
}

fn rewrite(hash: &str) {
    let history = window().history();
    _ = history.and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(hash)));
}

/// The whole address of `hash`, to hand to someone else.
pub fn link(hash: &str) -> String {
    let href = window().location().href().unwrap_or_default();
    format!("{}{hash}", href.split('#').next().unwrap_or_default())
}

/// Whether a [`link`] could open on another device: not from a file, nor from this machine alone.
pub fn is_shareable() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    !(["", "localhost", "[::1]", "0.0.0.0"].contains(&host.as_str()) || host.starts_with("127."))
}
