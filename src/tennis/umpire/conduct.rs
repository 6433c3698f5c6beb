//! Code violations, and the ladders of penalties.

use crate::tennis::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Violation {
    pub offender: Player,
    pub offence: Offence,
    pub penalty: Penalty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    Unstated,
    Delay,
    BallAbuse,
    RacketAbuse,
    Obscenity,
    VerbalAbuse,
    PhysicalAbuse,
    Coaching,
    Unsportsmanlike,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Penalty {
    Warning,
    Point,
    ThreePoints,
    Game,
    Default,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ladder {
    Itf,
    Fft,
}

impl Offence {
    pub const ALL: [Self; 9] = [
        Self::Unstated,
        Self::Delay,
        Self::BallAbuse,
        Self::RacketAbuse,
        Self::Obscenity,
        Self::VerbalAbuse,
        Self::PhysicalAbuse,
        Self::Coaching,
        Self::Unsportsmanlike,
    ];
}

impl Penalty {
    pub const ALL: [Self; 5] =
        [Self::Warning, Self::Point, Self::ThreePoints, Self::Game, Self::Default];
}

impl Ladder {
    pub fn rungs(self) -> [Penalty; 4] {
        let third = if self == Self::Itf { Penalty::Game } else { Penalty::ThreePoints };
        [Penalty::Warning, Penalty::Point, third, Penalty::Default]
    }

    /// The rung for a side whose worst penalty so far is `worst`. The umpire may pick another:
    /// the ITF leaves a fourth violation at a game unless the referee decides on a default.
    pub fn next(self, worst: Option<Penalty>) -> Penalty {
        match (self, worst) {
            (_, None) => Penalty::Warning,
            (_, Some(Penalty::Warning)) => Penalty::Point,
            (Self::Itf, _) => Penalty::Game,
            (Self::Fft, Some(Penalty::Point)) => Penalty::ThreePoints,
            (Self::Fft, _) => Penalty::Default,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Penalty::*;
    use super::*;

    #[test]
    fn each_ladder_climbs_in_its_own_way() {
        let climb = |ladder: Ladder| {
            let mut worst = None;
            [(); 4].map(|()| *worst.insert(ladder.next(worst)))
        };
        assert_eq!(climb(Ladder::Itf), [Warning, Point, Game, Game]);
        assert_eq!(climb(Ladder::Fft), [Warning, Point, ThreePoints, Default]);
    }
}
