//! Code violations and time violations, each with its own ladder of penalties.

use serde::{Deserialize, Serialize};

use super::Seat;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeViolation {
    pub offender: Player,
    pub penalty: TimePenalty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TimePenalty {
    #[serde(rename = "warning")]
    Warning,
    /// The server loses one serve.
    #[serde(rename = "fault")]
    Fault,
    #[serde(rename = "point")]
    Point,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ladder {
    #[default]
    #[serde(rename = "itf")]
    Itf,
    #[serde(rename = "fft")]
    Fft,
}

/// Where each person stands on the two ladders. In doubles, the pair climbs them together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conduct {
    worst: [[Option<Penalty>; 2]; 2],
    has_time_violation: [[bool; 2]; 2],
}

impl Conduct {
    pub fn worst_of(&self, seat: Seat) -> Option<Penalty> {
        self.worst[seat.side][usize::from(seat.partner)]
    }

    pub fn has_time_violation(&self, seat: Seat) -> bool {
        self.has_time_violation[seat.side][usize::from(seat.partner)]
    }

    pub fn next_penalty(&self, ladder: Ladder, side: Player) -> Penalty {
        ladder.next(self.worst[side].into_iter().flatten().max())
    }

    pub fn was_warned_for_time(&self, side: Player) -> bool {
        self.has_time_violation[side].contains(&true)
    }

    pub(super) fn note_violation(&mut self, seat: Seat, penalty: Penalty) {
        let worst = &mut self.worst[seat.side][usize::from(seat.partner)];
        *worst = Some(penalty).max(*worst);
    }

    pub(super) fn note_time_violation(&mut self, seat: Seat) {
        self.has_time_violation[seat.side][usize::from(seat.partner)] = true;
    }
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

    /// What each time violation costs after the warning.
    pub fn time_penalty(self, serves: bool) -> TimePenalty {
        if self == Self::Itf && serves { TimePenalty::Fault } else { TimePenalty::Point }
    }

    /// The rung for a side whose worst penalty so far is `worst`. The umpire may pick another:
    /// the ITF leaves a fourth violation at a game unless the referee decides on a default.
    fn next(self, worst: Option<Penalty>) -> Penalty {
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
