//! How much thought a layout asks of any player, in whatever order it is played.

use super::board::Board;
use super::layout::Layout;
use super::{Budget, SolveError, rules};

/// How often single numbers must stall on a hard board: 3 times on Beginner, 5 on Intermediate
/// and 7 on Expert.
pub fn stalls_wanted(mines: usize) -> usize {
    (3 + mines / 20).min(7)
}

/// A layout that logic clears, to be played from its start.
pub struct Trial<'a> {
    pub unplayed: &'a Board,
    pub layout: &'a Layout,
}

impl Trial<'_> {
    /// Whether single numbers and pairs are enough.
    pub fn pairs_clear(&self) -> Result<bool, SolveError> {
        let mut board = self.unplayed.clone();
        while !self.layout.play_single_numbers(&mut board)? {
            if !rules::try_pairs(&mut board) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Each stall is answered with all that can be proved there, so no player meets fewer.
    pub fn stalls_at_least(&self, stalls: usize, budget: &mut Budget) -> Result<bool, SolveError> {
        let mut board = self.unplayed.clone();
        for _ in 0..stalls {
            if self.layout.play_single_numbers(&mut board)? {
                return Ok(false);
            }
            rules::prove_all(&mut board, budget)?;
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg32;

    use super::stalls_wanted;
    use crate::mines::solver::testing::{hints_that_clear, logic_clears};
    use crate::mines::{Field, NoGuessError, Rule, Size, hard_no_guess};

    fn deal(rows: usize, cols: usize, mines: usize, seed: u64) -> Result<Field, NoGuessError> {
        let size = Size::new(rows, cols).unwrap();
        hard_no_guess(size, mines, size.centre(), &mut Pcg32::seed_from_u64(seed))
    }

    #[test]
    fn a_hard_board_needs_no_guess_but_several_deductions_and_one_beyond_a_pair() {
        for (rows, cols, mines) in [(9, 9, 10), (16, 16, 40), (16, 30, 99), (16, 30, 150)] {
            for seed in 0..3 {
                let field = deal(rows, cols, mines, seed).unwrap();
                assert!(logic_clears(&field, field.size().centre()));
                let hints = hints_that_clear(&field, field.size().centre());
                let mut rules: Vec<_> = hints.iter().map(|why| why.rule).collect();
                rules.retain(|rule| !matches!(rule, Rule::Number | Rule::MineCount { left: 0 }));
                assert!(rules.len() >= stalls_wanted(mines), "{rules:?}");
                assert!(
                    rules.iter().any(|&rule| !matches!(rule, Rule::Pair | Rule::Wall)),
                    "{rules:?}"
                );
            }
        }
    }

    #[test]
    fn an_easy_board_is_never_given_for_a_hard_one() {
        assert_eq!(deal(60, 60, 1, 1), Err(NoGuessError::NotFound));
    }
}
