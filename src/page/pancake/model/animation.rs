//! When the moves that led to the present picture are shown.

use super::lesson::Lesson;
use super::scene::move_count;
use super::{Command, Context};
use crate::page::model::Timer;

const LANDING: Timer = Timer("landing");

#[derive(Default)]
pub struct Animation {
    started_ms: f64,
    /// How long each move takes. It is zero for a user who wants no motion.
    move_ms: u32,
    is_in_flight: bool,
}

impl Animation {
    /// Animates the moves that have just brought `lesson` where it stands.
    pub fn start(&mut self, lesson: &Lesson, move_ms: u32, cx: &mut Context) {
        let move_ms = if cx.env.prefers_reduced_motion { 0 } else { move_ms };
        let flight_ms = move_count(lesson) * move_ms;
        *self = Self { started_ms: cx.env.monotonic_ms, move_ms, is_in_flight: flight_ms > 0 };
        if self.is_in_flight {
            cx.start_timer(LANDING, flight_ms, Command::Landed);
        } else {
            cx.stop_timer(LANDING);
        }
    }

    pub fn land(&mut self) {
        self.is_in_flight = false;
    }

    /// Whether pancakes are in the air.
    pub fn is_in_flight(&self) -> bool {
        self.is_in_flight
    }

    /// The time since the start, counted in moves.
    pub fn time(&self, now_ms: f64) -> f64 {
        match self.move_ms {
            0 => f64::INFINITY,
            move_ms => (now_ms - self.started_ms) / f64::from(move_ms),
        }
    }
}
