//! The wall clock, as the tennis screens read it.

use std::cell::Cell;

use gloo_timers::callback::Timeout;

use crate::page::browser::clock;
use crate::page::screen::{Host, Screen};
use crate::page::tennis::results::LocalTime;
use crate::tennis::umpire::Match;

/// Wakes a screen once a second while a clock shows, and gives it a time that never runs backward.
#[derive(Default)]
pub struct Ticker {
    timer: Option<Timeout>,
    reading: Cell<Reading>,
}

#[derive(Clone, Copy, Default)]
struct Reading {
    /// When the match that it is for was created.
    game: u64,
    latest: u64,
    /// How far the device's clock has been set back since.
    behind: u64,
}

impl Ticker {
    /// When the device's clock is set back, the match's time goes on from where it was.
    pub fn now(&self, game: &Match) -> u64 {
        let created = game.setup().created;
        let mut reading =
            Some(self.reading.get()).filter(|reading| reading.game == created).unwrap_or_default();
        let (wall, floor) = (clock::wall(), reading.latest.max(game.last_time()));
        reading.behind = reading.behind.max(floor.saturating_sub(wall));
        let latest = wall + reading.behind;
        self.reading.set(Reading { game: created, latest, ..reading });
        latest
    }

    pub fn rang(&mut self) {
        self.timer = None;
    }

    /// `tick` has to call [`Ticker::rang`].
    pub fn run<S: Screen>(&mut self, running: bool, host: &Host<S>, tick: fn(&mut S)) {
        if !running {
            self.timer = None;
        } else if self.timer.is_none() {
            // Just past each whole second, so that delays do not add up and skip one.
            self.timer = Some(host.after(1010 - (clock::wall() % 1000) as u32, tick));
        }
    }
}

pub fn local(ms: u64) -> LocalTime {
    let date = js_sys::Date::new(&(ms as f64).into());
    LocalTime {
        year: date.get_full_year(),
        month: date.get_month() + 1,
        day: date.get_date(),
        hour: date.get_hours(),
        minute: date.get_minutes(),
    }
}
