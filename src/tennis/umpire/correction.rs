//! How the umpire puts the record right. Each correction is one event, so one undo takes it back.

use serde::{Deserialize, Serialize};

use super::{Games, MatchError, PointRecord, Rules, Seat, State, setup};
use crate::tennis::{Format, Player, Standing};

/// Gives an earlier point to the other side, or removes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amendment {
    /// The place of the point's entry among those that stand, from 0.
    pub position: usize,
    /// There is none for a point that is removed.
    pub winner: Option<Player>,
}

/// The rules hold from here on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesCorrection {
    #[serde(with = "setup::code")]
    pub format: Format,
    pub rules: Rules,
    /// Whether the format takes the score as it stands. Otherwise it holds from the first point.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_now: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreCorrection {
    pub standing: Standing,
    pub server: Seat,
    pub on_left: Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerCorrection {
    /// Who serves the next point.
    pub server: Seat,
    pub since: Since,
}

/// For how long the record has had the wrong server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Since {
    /// The first point, or the last time that the score was set.
    #[serde(rename = "start")]
    Start,
    /// The game in play or, between two games, the last one.
    #[serde(rename = "game")]
    Game,
    /// The points so far are right.
    #[serde(rename = "now")]
    Now,
}

impl Amendment {
    /// Fails unless it changes a rally of `before`, and leaves each later point as it was.
    pub(super) fn check(self, before: &Games, after: &Games) -> Result<(), MatchError> {
        let is_target = |point: &PointRecord| {
            point.position == self.position && Some(point.winner) != self.winner
        };
        if !before.amendable().any(is_target) {
            return Err(MatchError::NoSuchPoint);
        }
        let later = |games: &Games| -> Vec<_> {
            let points = games.points().filter(|point| point.position > self.position);
            points.map(PointRecord::outcome).collect()
        };
        if later(before) == later(after) { Ok(()) } else { Err(MatchError::ChangesLaterPoints) }
    }
}

impl RulesCorrection {
    /// Fails unless the format holds, and each point keeps its game, its server and its winner.
    pub(super) fn check(&self, before: &State, after: &State) -> Result<(), MatchError> {
        let course = |games: &Games| -> Vec<_> {
            let placed = games.all().iter().flat_map(|game| {
                let place = (game.set(), game.start.games());
                game.points.iter().map(move |point| (place, point.outcome()))
            });
            placed.collect()
        };
        let fits =
            after.score.format() == self.format && course(&before.games) == course(&after.games);
        if fits || self.from_now { Ok(()) } else { Err(MatchError::FormatDisagrees) }
    }
}
