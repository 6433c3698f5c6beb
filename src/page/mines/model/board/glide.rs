//! A board that is flicked slides on, and slows evenly to a stop.

use crate::page::geometry::Point;

/// A slide is short and has no creeping end, because a tap on a moving board only stops it.
const GLIDE_MS: f64 = 500.0;

pub struct Glide {
    /// The velocity at the start, in pixels a millisecond.
    velocity: Point,
    since: f64,
    /// How far it has gone, in whole pixels.
    gone: Point,
}

impl Glide {
    pub fn new(velocity: Point, now: f64) -> Self {
        Self { velocity, since: now, gone: Point::default() }
    }

    /// How far it goes from the last step to `now`, in whole pixels.
    pub fn step(&mut self, now: f64) -> Point {
        let ms = (now - self.since).min(GLIDE_MS);
        let far = |speed: f64| (speed * ms * (1.0 - ms / GLIDE_MS / 2.0)).round();
        let gone = Point::new(far(self.velocity.x), far(self.velocity.y));
        let before = std::mem::replace(&mut self.gone, gone);
        Point::new(gone.x - before.x, gone.y - before.y)
    }

    pub fn is_over(&self, now: f64) -> bool {
        now - self.since >= GLIDE_MS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_goes_as_far_at_any_frame_rate() {
        for frames in [1, 7, 60] {
            let mut glide = Glide::new(Point::new(2.0, -0.4), 1000.0);
            let times = (1..=frames).map(|frame| 1000.0 + f64::from(600 * frame / frames));
            let steps: Vec<_> = times.map(|now| glide.step(now)).collect();
            let gone = steps.iter().fold((0.0, 0.0), |(x, y), step| (x + step.x, y + step.y));
            assert_eq!(gone, (500.0, -100.0));
        }
    }

    #[test]
    fn it_starts_at_the_speed_of_the_finger_and_slows() {
        let mut glide = Glide::new(Point::new(2.0, 0.0), 0.0);
        assert_eq!([10.0, 490.0, 500.0].map(|now| glide.step(now).x), [20.0, 480.0, 0.0]);
        assert_eq!([499.0, 500.0].map(|now| glide.is_over(now)), [false, true]);
    }
}
