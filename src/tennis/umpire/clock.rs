//! The match's time, from the times of its events. All times are milliseconds since 1970, so
//! they hold through a device's sleep.

use serde::{Deserialize, Deserializer, de};

use super::Pause;

/// Time played, suspensions left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    played: u64,
    running_since: Option<u64>,
}

/// A countdown, which the next ball ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub pause: Pause,
    pub since: u64,
}

impl Clock {
    /// A clock that showed `seconds` when it was stopped, or else at `running_since`.
    pub fn showing(seconds: u32, running_since: Option<u64>) -> Self {
        Self { played: u64::from(seconds) * 1000, running_since }
    }

    pub fn seconds(self, now: u64) -> u32 {
        seconds(self.played + self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn run(&mut self, now: u64) {
        self.running_since.get_or_insert(now);
    }

    pub(super) fn stop(&mut self, now: u64) {
        self.played += self.running_since.take().map_or(0, |since| now.saturating_sub(since));
    }
}

impl Timer {
    fn length(self) -> u32 {
        match self.pause {
            Pause::Changeover => 90,
            Pause::SetBreak => 120,
            Pause::Medical | Pause::Toilet => 180,
            Pause::WarmUp => 300,
        }
    }

    pub fn seconds_left(self, now: u64) -> u32 {
        self.length().saturating_sub(self.seconds_gone(now))
    }

    /// How long the pause has gone on past its length.
    pub fn overrun(self, now: u64) -> u32 {
        self.seconds_gone(now).saturating_sub(self.length())
    }

    /// "Time" comes 30 seconds before a rest is over, and when any other pause is.
    pub fn is_time(self, now: u64) -> bool {
        self.seconds_left(now) <= if self.is_rest() { 30 } else { 0 }
    }

    pub fn is_rest(self) -> bool {
        matches!(self.pause, Pause::Changeover | Pause::SetBreak)
    }

    fn seconds_gone(self, now: u64) -> u32 {
        seconds(now.saturating_sub(self.since))
    }
}

/// The first time that a JavaScript date cannot hold. Adding to an earlier one cannot overflow.
pub const END_OF_TIME: u64 = 1 << 52;

pub(super) fn read_time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let ms = u64::deserialize(deserializer)?;
    if ms < END_OF_TIME { Ok(ms) } else { Err(de::Error::custom("the time is out of range")) }
}

fn seconds(ms: u64) -> u32 {
    u32::try_from(ms / 1000).unwrap_or(u32::MAX)
}
