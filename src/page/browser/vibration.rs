//! The device's vibrator.

use js_sys::Reflect;

use super::{supports, window};

/// Does nothing where there is no vibrator, nor before a first tap, when Chromium would log an error.
pub fn vibrate(ms: u32) {
    let navigator = window().navigator();
    let activation = Reflect::get(&navigator, &"userActivation".into());
    if supports(&navigator, "vibrate")
        && activation.is_ok_and(|activation| supports(&activation, "hasBeenActive"))
    {
        navigator.vibrate_with_duration(ms);
    }
}
