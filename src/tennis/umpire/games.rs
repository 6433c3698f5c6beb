//! Every point of a match, game by game, as an umpire keeps them on a scorecard.

use super::{Seat, Since};
use crate::tennis::{Format, Player, Prize, Score, SetScore};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Games {
    all: Vec<GameRecord>,
    /// How many games there were when the score was last set by hand.
    set_by_hand_after: Option<usize>,
}

/// A game or a tie-break, or the part of one on either side of a score set by hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// The score before its first point.
    pub start: Score,
    /// There is at least one.
    pub points: Vec<PointRecord>,
    /// Its set just after it, once it is over.
    pub after: Option<SetScore>,
    /// Whether `start` was set by hand.
    pub follows_correction: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointRecord {
    /// The place of its entry among those that stand.
    pub position: usize,
    pub at: u64,
    /// The time played so far.
    pub seconds: u32,
    pub server: Seat,
    pub winner: Player,
    pub how: How,
    pub is_second_serve: bool,
    /// For each side, whether the point would have won it the game.
    pub is_game_point: [bool; 2],
    pub is_amended: bool,
}

/// How a point was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum How {
    Rally,
    Ace,
    DoubleFault,
    CodeViolation,
    TimeViolation,
    /// The rest of the game, for a code violation.
    GamePenalty,
}

impl Games {
    pub fn all(&self) -> &[GameRecord] {
        &self.all
    }

    pub fn points(&self) -> impl Iterator<Item = &PointRecord> {
        self.all.iter().flat_map(|game| &game.points)
    }

    /// Whether the score was set by hand, so that some points were never recorded.
    pub fn are_partial(&self) -> bool {
        self.set_by_hand_after.is_some()
    }

    /// The rallies that the present score rests on.
    pub fn amendable(&self) -> impl Iterator<Item = &PointRecord> {
        let games = &self.all[self.set_by_hand_after.unwrap_or(0)..];
        games.iter().flat_map(|game| &game.points).filter(|point| point.how.is_rally())
    }

    /// Whether a point has been recorded since the start, or since the score was set by hand.
    pub fn have_recent_points(&self) -> bool {
        self.all.len() > self.set_by_hand_after.unwrap_or(0)
    }

    /// Adds a point that is about to be played from `score`.
    pub(super) fn add(&mut self, score: &Score, point: PointRecord) {
        let follows_correction = self.set_by_hand_after == Some(self.all.len());
        match self.all.last_mut() {
            Some(game) if game.after.is_none() && !follows_correction => game.points.push(point),
            _ => self.all.push(GameRecord {
                start: score.clone(),
                points: vec![point],
                after: None,
                follows_correction,
            }),
        }
    }

    /// Closes the game that has just led to `score`.
    pub(super) fn close(&mut self, score: &Score) {
        if let Some(game) = self.all.last_mut() {
            game.after = score.sets().get(game.set()).copied();
        }
    }

    /// The game in play is finished under the new format, so its scores have to read by it.
    pub(super) fn carry_open_game_to(&mut self, format: Format) {
        if let Some(game) = self.all.last_mut().filter(|game| game.after.is_none())
            && let Some(start) = game.start.carried_to(format)
        {
            game.start = start;
        }
    }

    pub(super) fn note_score_set_by_hand(&mut self) {
        self.set_by_hand_after = Some(self.all.len());
    }

    pub(super) fn mark_amended(&mut self, position: usize) {
        let mut points = self.all.iter_mut().rev().flat_map(|game| &mut game.points);
        if let Some(point) = points.find(|point| point.position == position) {
            point.is_amended = true;
        }
    }

    /// Gives the points `since` then the server that `truth` makes of the recorded one.
    pub(super) fn correct_servers(&mut self, since: Since, truth: impl Fn(Seat) -> Seat) {
        let earliest = self.set_by_hand_after.unwrap_or(0);
        let first = match since {
            Since::Start => earliest,
            Since::Game => earliest.max(self.all.len().saturating_sub(1)),
            Since::Now => self.all.len(),
        };
        for point in self.all[first..].iter_mut().flat_map(|game| &mut game.points) {
            let server = truth(point.server);
            // The winner stands, so it cannot have been the other side's ace or double fault.
            if server.side != point.server.side && point.how.is_rally() {
                point.how = How::Rally;
            }
            point.server = server;
        }
    }
}

impl GameRecord {
    /// The index of its set.
    pub fn set(&self) -> usize {
        self.start.sets().len() - 1
    }

    pub fn is_break(&self) -> bool {
        let is_lost_by_server = |last: &PointRecord| last.winner != last.server.side;
        self.after.is_some()
            && !self.start.in_tie_break()
            && self.points.last().is_some_and(is_lost_by_server)
    }

    /// Each point, with the score after it.
    pub fn scores(&self) -> impl Iterator<Item = (&PointRecord, Score)> {
        self.points.iter().scan(self.start.clone(), |score, point| {
            point.how.award(score, point.winner);
            Some((point, score.clone()))
        })
    }
}

impl PointRecord {
    /// What no correction of another point may change.
    pub(super) fn outcome(&self) -> (usize, Seat, Player) {
        (self.position, self.server, self.winner)
    }
}

impl How {
    /// Whether the point was played, rather than given as a penalty.
    pub fn is_rally(self) -> bool {
        matches!(self, Self::Rally | Self::Ace | Self::DoubleFault)
    }

    pub(super) fn award(self, score: &mut Score, winner: Player) -> Option<Prize> {
        if self == Self::GamePenalty { Some(score.award_game(winner)) } else { score.point(winner) }
    }
}
