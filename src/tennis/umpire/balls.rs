//! When the balls are changed.

use serde::{Deserialize, Serialize};

use crate::tennis::Score;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BallChanges {
    #[default]
    #[serde(rename = "never")]
    Never,
    #[serde(rename = "7/9")]
    SevenNine,
    #[serde(rename = "9/11")]
    NineEleven,
    #[serde(rename = "11/13")]
    ElevenThirteen,
    #[serde(rename = "final-set")]
    FinalSet,
}

impl BallChanges {
    /// The games before the first change, and between the later ones. The first comes earlier,
    /// since the warm-up counts for two games.
    pub fn games(self) -> Option<(u32, u32)> {
        match self {
            Self::SevenNine => Some((7, 9)),
            Self::NineEleven => Some((9, 11)),
            Self::ElevenThirteen => Some((11, 13)),
            Self::Never | Self::FinalSet => None,
        }
    }

    /// Whether the next point is the first with new balls.
    pub fn are_due(self, score: &Score) -> bool {
        let is_first_game = match self.games() {
            Some((first, later)) => is_first_game_after_a_change(score, first, later),
            None => self == Self::FinalSet && is_first_game_of_final_set(score),
        };
        is_first_game && score.points_played() == 0 && score.winner().is_none()
    }
}

/// A match tie-break is played with the balls of the set before it.
fn is_first_game_of_final_set(score: &Score) -> bool {
    let sets = score.sets().len();
    sets > 1
        && sets == score.format().best_of as usize
        && score.games() == [0, 0]
        && !score.in_tie_break()
}

/// A tie-break counts as a game, and a change that is due at one waits for the second game of the
/// next set.
fn is_first_game_after_a_change(score: &Score, first: u32, later: u32) -> bool {
    let (mut games_left, mut new) = (first, false);
    for (index, set) in score.sets().iter().enumerate() {
        let tie_break = score.format().rule(index).tie_break();
        let in_play = u32::from(index + 1 == score.sets().len());
        for game in 0..set.games[0] + set.games[1] + in_play {
            if games_left == 0 && tie_break.is_some_and(|tie_break| game == 2 * tie_break.at) {
                games_left = 2;
            }
            new = games_left == 0;
            games_left = if new { later } else { games_left } - 1;
        }
    }
    new
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tennis::Player::{One, Two};
    use crate::tennis::score::tests::played;

    /// After how many games the balls are new, when the players take turns to win from `start` on.
    fn changes(rule: BallChanges, code: &str, start: usize) -> Vec<usize> {
        let mut score = Score::new(code.parse().unwrap(), One);
        let mut new_after = |game: usize| {
            score.award_game(if game <= start || game.is_multiple_of(2) { One } else { Two });
            rule.are_due(&score)
        };
        (1..=30).filter(|&game| new_after(game)).collect()
    }

    #[test]
    fn balls_change_after_so_many_games_then_two_more_each_time() {
        assert_eq!(changes(BallChanges::SevenNine, "SET1-S:6", 0), [7, 16, 25]);
        assert_eq!(changes(BallChanges::NineEleven, "SET1-S:6", 0), [9, 20]);
        assert_eq!(changes(BallChanges::ElevenThirteen, "SET1-S:6", 0), [11, 24]);
        assert!(changes(BallChanges::Never, "SET1-S:6", 0).is_empty());
    }

    #[test]
    fn balls_can_change_before_a_final_set_that_is_played_in_games() {
        let due = |code, script| BallChanges::FinalSet.are_due(&played(code, script));
        assert!(due("SET3-S:6", "AAAAAA BBBBBB"));
        assert!(!due("SET3-S:6", "AAAAAA") && !due("SET3-S:6", "AAAAAA BBBBBB A"));
        assert!(!due("SET3-S:6-F:TB10", "AAAAAA BBBBBB") && !due("SET1-S:6", ""));
    }

    #[test]
    fn a_change_due_at_a_tie_break_waits_for_the_second_game_of_the_next_set() {
        // 4-0, then six games all: the tie-break is the 17th game.
        assert_eq!(changes(BallChanges::SevenNine, "SET5-S:4/TB7@6", 4), [7, 18, 27]);
    }
}
