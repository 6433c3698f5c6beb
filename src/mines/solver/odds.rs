//! The chance of a mine under each hidden cell.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::count::Count;
use super::{Budget, SolveError, rules};
use crate::mines::{Cell, Position, Size};

/// The chance of a mine under each hidden cell, when all layouts that fit are equally likely.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedOdds")]
pub struct Odds {
    size: Size,
    /// Row by row; `None` where open.
    pub(crate) cells: Vec<Option<f64>>,
}

#[derive(Deserialize)]
struct UncheckedOdds {
    size: Size,
    cells: Vec<Option<f64>>,
}

impl Odds {
    /// Exactly 0 only if `cell` is proved safe, and exactly 1 only if it is proved a mine. `None`
    /// if it is open or not on the board.
    pub fn at(&self, cell: Cell) -> Option<f64> {
        self.size.contains(cell).then(|| self.cells[self.size.index(cell)]).flatten()
    }
}

impl TryFrom<UncheckedOdds> for Odds {
    type Error = &'static str;

    fn try_from(UncheckedOdds { size, cells }: UncheckedOdds) -> Result<Self, Self::Error> {
        let is_chance = |odds| (0.0..=1.0).contains(odds);
        if cells.len() != size.area() || !cells.iter().flatten().all(is_chance) {
            return Err("each cell is open or has odds from 0 to 1");
        }
        Ok(Self { size, cells })
    }
}

pub fn odds(position: &Position) -> Result<Odds, SolveError> {
    let (mut board, mut budget) = (Board::of(position)?, Budget::full());
    rules::prove_nearby(&mut board)?;
    let count = Count::of(&board, &mut budget)?;
    let mut cells = Vec::with_capacity(position.clues.len());
    for (row, clues) in position.clues.chunks(position.size.cols()).enumerate() {
        let odds = &count.odds[board.place(Cell::new(row, 0))..];
        cells.extend(clues.iter().zip(odds).map(|(clue, &odds)| clue.is_none().then_some(odds)));
    }
    Ok(Odds { size: position.size, cells })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::solver::testing::{brute_force, games, lattice, position};

    proptest! {
        #![proptest_config(crate::testing::seeded(400))]

        #[test]
        fn odds_match_brute_force((_, seen) in games(5, 13)) {
            check_against_brute_force(&seen);
        }

        #[test]
        fn a_falsified_position_is_refused_exactly_when_no_layout_fits(
            (_, mut seen) in games(4, 11),
            (index, number, mines) in (0..16_usize, 0..4_u8, 0..8_usize),
        ) {
            seen.clues[index % seen.size.area()] = Some(number);
            check_against_brute_force(&seen);
            seen.mines = mines;
            check_against_brute_force(&seen);
        }

        #[test]
        fn certainties_hold_in_the_layout_and_odds_sum_to_the_mines((field, seen) in games(11, 121)) {
            let odds = seen.odds().unwrap();
            for cell in seen.size.cells() {
                prop_assert_ne!(odds.at(cell), Some(f64::from(!field.has_mine(cell))));
            }
            let sum: f64 = odds.cells.iter().flatten().sum();
            prop_assert!((sum - seen.mines as f64).abs() < 1e-9);
        }
    }

    fn check_against_brute_force(seen: &Position) {
        let (odds, expected) = (seen.odds(), brute_force(seen));
        assert_eq!(odds.is_ok(), expected.is_some(), "{seen:?}");
        let Ok(odds) = odds else { return };
        for (found, expected) in odds.cells.into_iter().zip(expected.unwrap()) {
            match (found, expected) {
                (_, None | Some(0.0 | 1.0)) => assert_eq!(found, expected, "{seen:?}"),
                (_, Some(expected)) => {
                    assert!((found.unwrap() - expected).abs() < 1e-12, "{seen:?}");
                }
            }
        }
    }

    #[test]
    fn an_error_names_the_cause() {
        for (text, error) in [
            ("3x1x1\n3HH", SolveError::Numbers(Cell::new(0, 0))),
            ("2x1x0\n01", SolveError::Numbers(Cell::new(0, 1))),
            ("3x1x2\nH1H", SolveError::MineCount),
            ("3x1x0\n1HH", SolveError::MineCount),
            ("3x1x4000000000\nHHH", SolveError::MineCount),
            (&format!("101x1x1\n{}", "H".repeat(101)), SolveError::BoardTooLarge),
        ] {
            assert_eq!(position(text).odds(), Err(error), "{text}");
        }
    }

    #[test]
    fn a_tangle_of_numbers_runs_out_of_budget() {
        assert_eq!(lattice(100).odds(), Err(SolveError::OverBudget));
    }

    #[test]
    fn the_far_tail_of_a_huge_count_is_exact() {
        // 660 pairs of 1s each hold one mine in 3 ways, or two in 25, and 100 cells lie interior.
        // With one mine to spare, the layouts that fit are 10⁻⁶⁰⁰ of those of the numbers alone.
        let size = Size::new(100, 100).unwrap();
        let is_open = |cell: Cell| cell.row % 3 == 1 && cell.col % 5 % 2 == 1;
        let clues = size.cells().map(|cell| is_open(cell).then_some(1)).collect();
        let odds = Position { size, mines: 661, clues }.odds().unwrap();
        let places = 100.0 + 660.0 * 25.0 / 3.0;
        for (cell, expected) in [(Cell::new(0, 0), 5.0 / 3.0), (Cell::new(99, 0), 1.0)] {
            assert!((odds.at(cell).unwrap() * places - expected).abs() < 1e-9);
        }
    }
}
