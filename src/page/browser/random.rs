//! Where the page's randomness comes from.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::clock;
use crate::page::model::JobTools;

pub fn generator() -> Pcg32 {
    // Nothing here is a secret, so the time will do if the browser gives nothing better.
    Pcg32::seed_from_u64(getrandom::u64().unwrap_or_else(|_| clock::wall()))
}

/// A worker has no `window`, so its clock is the wall's.
pub fn job_tools() -> JobTools {
    JobTools { rng: generator(), clock: js_sys::Date::now }
}
