//! Tells a double tap from two deliberate ones, on what changes its meaning when it is tapped.
//!
//! The page already ignores a second tap on something new. These targets stay the same element.

use crate::page::model::SECOND_TAP_MS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tap {
    pub target: Target,
    /// The time of the tap itself, which a busy device may handle much later.
    pub at_ms: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Predict's button, which shows the answer and flips in turn.
    Reveal,
    /// The button that takes the spatula, and then flips or answers with it.
    SpatulaButton,
    PlayOrPause,
    /// A flip puts another pancake at this index.
    Pancake(usize),
}

#[derive(Default)]
pub struct Taps {
    last: Option<Tap>,
    /// How many taps the last one's burst has had.
    burst: usize,
}

impl Taps {
    /// How many times `tap` is to act. The second of a burst does nothing. On Predict's button a
    /// third shows that the teacher is stepping fast, and makes up for the second.
    pub fn count(&mut self, tap: Tap) -> usize {
        let goes_on = self.last.replace(tap).is_some_and(|last| {
            last.target == tap.target && tap.at_ms - last.at_ms < SECOND_TAP_MS
        });
        self.burst = if goes_on { self.burst + 1 } else { 1 };
        match (self.burst, tap.target) {
            (2, _) => 0,
            (3, Target::Reveal) => 2,
            _ => 1,
        }
    }

    /// Whoever has done something else since their last tap means the next one.
    pub fn end_burst(&mut self) {
        self.last = None;
    }
}
