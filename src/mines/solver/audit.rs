//! The risk of each dig of one game, within one budget for them all.

use std::collections::HashSet;

use super::board::Board;
use super::{Budget, SolveError, rules};
use crate::mines::{Cell, Position};

/// The work allowed for a game: that of forty questions at their hardest.
const BUDGET: Budget = Budget(40 * Budget::full().0);
/// What setting up a position costs, for each of its cells.
const SET_UP: usize = 32;

pub struct Audit {
    budget: Budget,
    /// A cell that is proved safe stays so, which spares most digs a search.
    proved_safe: HashSet<Cell>,
}

impl Audit {
    pub fn new() -> Self {
        Self { budget: BUDGET, proved_safe: HashSet::new() }
    }

    /// The riskiest of `cells` with its chance of a mine, unless all are provably safe. Each
    /// `position` must follow from the one before.
    pub fn riskiest(
        &mut self,
        cells: &[Cell],
        position: impl FnOnce() -> Position,
    ) -> Result<Option<(Cell, f64)>, SolveError> {
        if cells.iter().all(|cell| self.proved_safe.contains(cell)) {
            return Ok(None);
        }
        self.budget.spend(0)?;
        let mut board = Board::of(&position())?;
        let mut budget = Budget::full();
        let count = rules::prove_all(&mut board, &mut budget);
        // The answer is there, even if it took the last of the budget.
        _ = self.budget.spend(Budget::full().0 - budget.0 + SET_UP * board.spots.len());
        self.proved_safe.extend(board.proved_safe.iter().map(|&at| board.cell(at)));

        let mut risks = Vec::new();
        for &cell in cells.iter().filter(|cell| !self.proved_safe.contains(cell)) {
            risks.push((cell, count.as_ref().map_err(|&error| error)?.odds[board.place(cell)]));
        }
        Ok(risks.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)))
    }
}
