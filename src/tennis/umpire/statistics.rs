//! What the scorecard counts.

use super::{Games, How};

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

impl Tally {
    pub fn of_both(games: &Games) -> [Self; 2] {
        let mut sides = [Self::default(); 2];
        for game in games.all() {
            for point in &game.points {
                sides[point.winner].points += u32::from(point.how != How::GamePenalty);
                if !point.how.is_rally() {
                    continue;
                }
                let (server, receiver) = (point.server.side, point.server.side.other());
                sides[server].served += 1;
                sides[server].won_on_serve += u32::from(point.winner == server);
                sides[server].aces += u32::from(point.how == How::Ace);
                sides[server].double_faults += u32::from(point.how == How::DoubleFault);
                if point.is_game_point[receiver] && !game.start.in_tie_break() {
                    sides[receiver].break_points += 1;
                    sides[receiver].break_points_won += u32::from(point.winner == receiver);
                }
            }
        }
        sides
    }
}
