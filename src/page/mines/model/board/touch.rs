//! What fingers mean: a tap, a long press, a pan, a flick or a pinch. A doubtful gesture does nothing.

use crate::page::geometry::Point;

/// How far a finger may roll, in CSS pixels. A long press allows less, or a slow drag would be one.
const TAP_SLOP: f64 = 10.0;
const LONG_PRESS_SLOP: f64 = 6.0;
/// A finger that rests loses its velocity within this time.
const REST_MS: f64 = 60.0;
/// A finger's velocity is smoothed over about this long.
const SMOOTHING_MS: f64 = 30.0;

#[derive(Default)]
pub struct Touch {
    fingers: Vec<(i32, Point)>,
    /// Where and when the only finger landed, while it may still be a tap or a long press.
    press: Option<(Point, f64)>,
    /// The velocity of the only finger and when it last moved, until a second one lands.
    stroke: Option<(Point, f64)>,
}

/// The board follows the fingers from one point to another, and grows by `factor`.
#[derive(Debug, PartialEq)]
pub struct Motion {
    pub from: Point,
    pub to: Point,
    pub factor: f64,
}

impl Touch {
    pub fn land(&mut self, finger: i32, at: Point, ms: f64) {
        self.press = self.fingers.is_empty().then_some((at, ms));
        self.stroke = self.fingers.is_empty().then_some((Point::default(), ms));
        self.fingers.push((finger, at));
    }

    /// Keeps the finger that has just landed from becoming a tap or a long press.
    pub fn disarm(&mut self) {
        self.press = None;
    }

    pub fn slide(&mut self, finger: i32, to: Point, ms: f64) -> Option<Motion> {
        let (before, spread) = self.grip()?;
        self.fingers.iter_mut().find(|(id, _)| *id == finger)?.1 = to;
        if let Some((velocity, last)) = self.stroke.filter(|(_, last)| ms > *last) {
            let (took, span) = (ms - last, (ms - last).max(SMOOTHING_MS));
            let blend = |old: f64, moved: f64| (old * (span - took) + moved) / span;
            let (x, y) = (blend(velocity.x, to.x - before.x), blend(velocity.y, to.y - before.y));
            self.stroke = Some((Point::new(x, y), ms));
        }
        if self.press.is_some_and(|(at, _)| at.distance_to(to) <= TAP_SLOP) {
            return None;
        }
        let from = self.press.take().map_or(before, |(at, _)| at);
        let (to, new_spread) = self.grip()?;
        Some(Motion { from, to, factor: new_spread / spread })
    }

    /// Returns where the tap was, if this ends one.
    pub fn lift(&mut self, finger: i32) -> Option<Point> {
        self.fingers.retain(|(id, _)| *id != finger);
        self.press.take().map(|(at, _)| at)
    }

    /// How long the press has lasted by `ms`, while it may still be a tap or a long press.
    pub fn pressed_for(&self, ms: f64) -> Option<f64> {
        self.press.map(|(_, since)| ms - since)
    }

    /// The velocity of the finger that was lifted at `ms`, in CSS pixels a millisecond. A pinch has none.
    pub fn velocity(&self, ms: f64) -> Point {
        let (Point { x, y }, last) = self.stroke.unwrap_or_default();
        let left = (1.0 - (ms - last) / REST_MS).max(0.0);
        Point::new(x * left, y * left)
    }

    /// Ends a press that has lasted long enough. Returns where the long press is, if it is one.
    pub fn hold(&mut self) -> Option<Point> {
        let (now, _) = self.grip()?;
        self.press.take().map(|(at, _)| at).filter(|&at| at.distance_to(now) <= LONG_PRESS_SLOP)
    }

    pub fn is_down(&self) -> bool {
        !self.fingers.is_empty()
    }

    pub fn pressed(&self) -> Option<Point> {
        self.press.map(|(at, _)| at)
    }

    /// The middle of the first two fingers, and how far apart they are.
    fn grip(&self) -> Option<(Point, f64)> {
        let (_, a) = *self.fingers.first()?;
        let b = self.fingers.get(1).map_or(a, |(_, b)| *b);
        Some((Point::new(a.x.midpoint(b.x), a.y.midpoint(b.y)), a.distance_to(b).max(1.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: Point = Point::new(100.0, 100.0);

    fn pressed(roll: f64) -> Touch {
        let mut touch = Touch::default();
        touch.land(1, HERE, 0.0);
        touch.slide(1, Point::new(100.0 + roll, 100.0), 30.0);
        touch
    }

    #[test]
    fn a_tap_is_still() {
        assert_eq!(pressed(8.0).lift(1), Some(HERE));
        let mut there_and_back = pressed(30.0);
        there_and_back.slide(1, HERE, 60.0);
        assert_eq!(there_and_back.lift(1), None);
    }

    #[test]
    fn a_long_press_acts_once_and_a_slow_drag_never() {
        let mut touch = pressed(3.0);
        assert_eq!([touch.hold(), touch.hold(), touch.lift(1)], [Some(HERE), None, None]);
        assert_eq!(pressed(8.0).hold(), None);
    }

    #[test]
    fn a_finger_keeps_its_velocity_unless_it_rests_or_pinches() {
        assert_eq!([30.0, 60.0, 100.0].map(|ms| pressed(60.0).velocity(ms).x), [2.0, 1.0, 0.0]);
        let mut pinch = pressed(60.0);
        pinch.land(2, HERE, 31.0);
        pinch.slide(2, Point::new(0.0, 0.0), 35.0);
        assert_eq!(pinch.velocity(35.0), Point::default());
    }

    #[test]
    fn a_pinch_scales_and_never_taps() {
        let mut touch = pressed(0.0);
        touch.land(2, Point::new(120.0, 100.0), 10.0);
        let (from, to) = (Point::new(110.0, 100.0), Point::new(120.0, 100.0));
        assert_eq!(
            touch.slide(2, Point::new(140.0, 100.0), 40.0),
            Some(Motion { from, to, factor: 2.0 })
        );
        assert_eq!([touch.lift(2), touch.hold(), touch.lift(1)], [None; 3]);
    }
}
