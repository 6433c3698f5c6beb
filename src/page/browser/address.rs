//! The address bar.

use wasm_bindgen::JsValue;

use super::window;
use crate::page::route::Route;

pub fn current() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

/// Goes to `hash` as a link would: the back gesture returns here.
pub fn go(hash: &str) {
    _ = window().location().set_hash(hash);
}

/// Rewrites the address without adding history or entering the screen again.
pub fn replace(hash: &str) {
    // Safari throws past 100 calls in 30 seconds; the next call makes up for it.
    _ = window().history().and_then(|h| h.replace_state_with_url(&JsValue::NULL, "", Some(hash)));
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
