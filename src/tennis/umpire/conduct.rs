//! Code violations, and the ladders of penalties.

use serde::{Deserialize, Serialize};

use crate::tennis::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Violation {
    pub offender: Player,
    pub offence: Offence,
    pub penalty: Penalty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offence {
    #[serde(rename = "unstated")]
    Unstated,
    #[serde(rename = "delay")]
    Delay,
    #[serde(rename = "ball-abuse")]
    BallAbuse,
    #[serde(rename = "racket-abuse")]
    RacketAbuse,
    #[serde(rename = "obscenity")]
    Obscenity,
    #[serde(rename = "verbal-abuse")]
    VerbalAbuse,
    #[serde(rename = "physical-abuse")]
    PhysicalAbuse,
    #[serde(rename = "coaching")]
    Coaching,
    #[serde(rename = "unsportsmanlike")]
    Unsportsmanlike,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Penalty {
    #[serde(rename = "warning")]
    Warning,
    #[serde(rename = "point")]
    Point,
    #[serde(rename = "three-points")]
    ThreePoints,
    #[serde(rename = "game")]
    Game,
    #[serde(rename = "default")]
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
