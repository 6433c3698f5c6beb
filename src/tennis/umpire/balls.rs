//! Ball changes: after seven games, then every nine.

use crate::tennis::Score;

/// The first change comes earlier, since the warm-up counts for two games.
const FIRST_CHANGE: u32 = 7;
const LATER_CHANGES: u32 = 9;

/// Whether the game in play is the first with new balls. A tie-break counts as a game, and a
/// change that is due at one waits for the second game of the next set.
pub fn are_new(score: &Score) -> bool {
    let (mut games_left, mut new) = (FIRST_CHANGE, false);
    for (index, set) in score.sets().iter().enumerate() {
        let tie_break = score.format().rule(index).tie_break();
        let in_play = u32::from(index + 1 == score.sets().len());
        for game in 0..set.games[0] + set.games[1] + in_play {
            if games_left == 0 && tie_break.is_some_and(|tie_break| game == 2 * tie_break.at) {
                games_left = 2;
            }
            new = games_left == 0;
            games_left = if new { LATER_CHANGES } else { games_left } - 1;
        }
    }
    new
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tennis::Player::{One, Two};

    /// After how many games the balls are new, when the players take turns to win from `start` on.
    fn changes(code: &str, start: usize) -> Vec<usize> {
        let mut score = Score::new(code.parse().unwrap(), One);
        let mut new_after = |game: usize| {
            score.award_game(if game <= start || game.is_multiple_of(2) { One } else { Two });
            are_new(&score)
        };
        (1..=30).filter(|&game| new_after(game)).collect()
    }

    #[test]
    fn balls_change_after_seven_games_then_every_nine() {
        assert_eq!(changes("SET1-S:6", 0), [7, 16, 25]);
    }

    #[test]
    fn a_change_due_at_a_tie_break_waits_for_the_second_game_of_the_next_set() {
        // 4-0, then six games all: the tie-break is the 17th game.
        assert_eq!(changes("SET5-S:4/TB7@6", 4), [7, 18, 27]);
    }
}
