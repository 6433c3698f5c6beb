//! The two clocks, and the time zone.

use web_sys::Performance;

use super::window;
use crate::page::model::LocalTime;

thread_local! {
    /// Looking it up costs more than reading it.
    static PERFORMANCE: Option<Performance> = window().performance();
}

/// Milliseconds for animations and gestures. It can stop while the device sleeps.
pub fn monotonic() -> f64 {
    PERFORMANCE.with(|clock| clock.as_ref().map_or_else(js_sys::Date::now, Performance::now))
}

/// Milliseconds since 1970. It runs during sleep, but jumps when the device's time is set.
pub fn wall() -> u64 {
    js_sys::Date::now() as u64
}

pub fn local_time(ms: u64) -> LocalTime {
    let date = js_sys::Date::new(&(ms as f64).into());
    LocalTime {
        year: date.get_full_year(),
        month: date.get_month() + 1,
        day: date.get_date(),
        hour: date.get_hours(),
        minute: date.get_minutes(),
    }
}

/// The moment that the value of an `<input type="datetime-local">` stands for on this device.
pub fn read_local(value: &str) -> Option<u64> {
    let ms = js_sys::Date::parse(value);
    (ms >= 0.0).then_some(ms as u64)
}
