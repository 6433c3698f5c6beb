//! Which taps on the scoring buttons count. Times are in milliseconds.

use crate::page::geometry::Point;

/// A bounce or a second finger comes well within this; the next rally never does.
const ONE_POINT_MS: f64 = 300.0;

/// How long the buttons stay deaf once they have moved.
pub const SETTLE_MS: u32 = 1000;

/// A finger that travels further is swiping, to go back or to pull down.
const TAP_TRAVEL: f64 = 40.0;

#[derive(Default)]
pub struct Taps {
    deaf_until: f64,
    /// Where each finger that is down came down.
    fingers: Vec<(i32, Point)>,
    /// When and where another control was last tapped.
    elsewhere: Option<(f64, Point)>,
}

impl Taps {
    /// Whether a tap at `now` counts; if so, the next few do not.
    pub fn accept(&mut self, now: f64) -> bool {
        let counts = now >= self.deaf_until;
        if counts {
            self.deaf_until = now + ONE_POINT_MS;
        }
        counts
    }

    /// Notes a tap on a control that may vanish and leave a point button under the finger.
    pub fn note(&mut self, now: f64, at: Point) {
        self.elsewhere = Some((now, at));
    }

    /// Whether this is the bounce of such a tap.
    pub fn is_echo(&self, now: f64, at: Point) -> bool {
        self.elsewhere.is_some_and(|(then, there)| now - then < ONE_POINT_MS && is_near(there, at))
    }

    pub fn press(&mut self, finger: i32, at: Point) {
        self.forget(finger);
        self.fingers.push((finger, at));
    }

    /// Whether lifting this finger ends a tap.
    pub fn release(&mut self, finger: i32, at: Point) -> bool {
        self.forget(finger).is_some_and(|from| is_near(from, at))
    }

    pub fn forget(&mut self, finger: i32) -> Option<Point> {
        let index = self.fingers.iter().position(|&(id, _)| id == finger)?;
        Some(self.fingers.swap_remove(index).1)
    }
}

fn is_near(a: Point, b: Point) -> bool {
    (a.x - b.x).abs().max((a.y - b.y).abs()) <= TAP_TRAVEL
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_tap_counts_in_each_300_ms() {
        let mut taps = Taps::default();
        assert_eq!(
            [10.0, 60.0, 309.0, 310.0].map(|now| taps.accept(now)),
            [true, false, false, true]
        );
    }

    #[test]
    fn a_swipe_is_no_tap() {
        let mut taps = Taps::default();
        [1, 2].into_iter().for_each(|finger| taps.press(finger, Point::new(100.0, 100.0)));
        let lifts = [(1, 300.0), (2, 110.0), (2, 110.0)];
        assert_eq!(
            lifts.map(|(finger, y)| taps.release(finger, Point::new(100.0, y))),
            [false, true, false]
        );
    }
}
