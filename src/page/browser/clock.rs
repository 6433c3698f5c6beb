//! The two clocks.

use super::window;

/// Milliseconds for animations and gestures. It can stop while the device sleeps.
pub fn monotonic() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |performance| performance.now())
}

/// Milliseconds since 1970. It runs during sleep, but jumps when the device's time is set.
pub fn wall() -> u64 {
    js_sys::Date::now() as u64
}
