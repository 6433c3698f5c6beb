//! What the result sheet counts.

use crate::tennis::{Player, Score, SetScore};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub sides: [Tally; 2],
    pub games: Vec<GameRecord>,
    /// The score was set by hand, so some points were never recorded.
    pub partial: bool,
}

/// One side's counts. Penalty points count in `points` alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub points: u32,
    pub served: u32,
    pub won_on_serve: u32,
    pub break_points: u32,
    pub break_points_won: u32,
    pub aces: u32,
    pub double_faults: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameRecord {
    /// The index of its set.
    pub set: usize,
    /// The set just after it.
    pub after: SetScore,
    /// Whether the receiver won it; never for a tie-break.
    pub is_break: bool,
}

impl Statistics {
    /// Counts a point that was played from `score`.
    pub(super) fn count_rally(&mut self, score: &Score, winner: Player) {
        let server = score.server();
        self.sides[server].served += 1;
        self.sides[server].won_on_serve += u32::from(winner == server);
        if score.is_break_point() {
            self.sides[server.other()].break_points += 1;
            self.sides[server.other()].break_points_won += u32::from(winner != server);
        }
    }

    /// Keeps the games that can still have led to `score`.
    pub(super) fn restart_from(&mut self, score: &Score) {
        self.partial = true;
        self.games.retain(|game| {
            let led_to = |set: &SetScore| (0..2).all(|k| game.after.games[k] <= set.games[k]);
            score.sets().get(game.set).is_some_and(led_to)
        });
    }
}
