//! Which touches count as taps. Times are in milliseconds.

use std::collections::HashMap;

use crate::page::geometry::Point;

/// A bounce or a second finger comes well within this; the next rally never does.
const ONE_POINT_MS: f64 = 300.0;

/// A finger that travels further is swiping, to go back or to pull down.
const TAP_TRAVEL: f64 = 40.0;

/// A finger that stays longer is holding the tablet.
const TAP_HOLD_MS: f64 = 1000.0;

/// Where a finger was, and when.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub time: f64,
    pub at: Point,
}

#[derive(Default)]
pub struct Taps {
    ignores_until: f64,
    /// Where each finger that is on a point button came down.
    fingers: HashMap<i32, Touch>,
    /// The last lift, anywhere on the screen, that was no bounce.
    last_lift: Option<Touch>,
    bounced: bool,
}

impl Taps {
    /// Whether a tap at `now` may score; if so, the next few may not.
    pub fn accept(&mut self, now: f64) -> bool {
        let counts = now >= self.ignores_until;
        if counts {
            self.ignores_until = now + ONE_POINT_MS;
        }
        counts
    }

    /// A finger comes down on a point button.
    pub fn press(&mut self, finger: i32, touch: Touch) {
        self.fingers.insert(finger, touch);
    }

    /// Whether the latest lift was a bounce. What it hits may not be what was meant.
    pub fn has_bounced(&self) -> bool {
        self.bounced
    }

    /// A finger lifts, anywhere. Returns whether that ends a tap on a point button.
    pub fn lift(&mut self, finger: i32, touch: Touch) -> bool {
        self.bounced = self.last_lift.is_some_and(|last| touch.follows(last, ONE_POINT_MS));
        if !self.bounced {
            self.last_lift = Some(touch);
        }
        let down = self.fingers.remove(&finger);
        let is_tap = down.is_some_and(|down| touch.follows(down, TAP_HOLD_MS));
        if is_tap {
            // Fingers that were down together make one tap, however far apart they lift.
            self.fingers.clear();
        }
        is_tap && !self.bounced
    }
}

impl Touch {
    fn follows(self, earlier: Self, within_ms: f64) -> bool {
        let travel = (self.at.x - earlier.at.x).abs().max((self.at.y - earlier.at.y).abs());
        self.time - earlier.time < within_ms && travel <= TAP_TRAVEL
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which lifts are taps, of fingers that all come down at time 0, each at x = 100 × its number.
    fn check<const N: usize>(lifts: [(i32, f64, f64); N]) -> [bool; N] {
        let touch = |time, x| Touch { time, at: Point::new(x, 0.0) };
        let mut taps = Taps::default();
        lifts
            .iter()
            .for_each(|&(finger, ..)| taps.press(finger, touch(0.0, f64::from(100 * finger))));
        lifts.map(|(finger, time, x)| taps.lift(finger, touch(time, x)))
    }

    #[test]
    fn one_tap_counts_in_each_300_ms() {
        let mut taps = Taps::default();
        assert_eq!(
            [10.0, 60.0, 309.0, 310.0].map(|now| taps.accept(now)),
            [true, false, false, true]
        );
    }

    #[test]
    fn a_swipe_a_hold_and_a_second_finger_are_no_taps() {
        assert_eq!(check([(1, 80.0, 300.0), (2, 500.0, 210.0)]), [false, true]);
        assert_eq!(check([(1, 3000.0, 100.0)]), [false]);
        assert_eq!(check([(1, 80.0, 100.0), (2, 500.0, 200.0)]), [true, false]);
    }
}
