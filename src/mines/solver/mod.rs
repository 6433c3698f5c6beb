//! The reasoner. It sees a [`Position`](super::Position), never the layout.
//!
//! Cheap rules come first (`rules`). What they leave is cut into regions, each swept into a graph
//! of its layouts (`region`), and the graphs are counted under the total of mines (`count`).
//! Everything else is built on those three.

mod audit;
mod board;
mod count;
mod endgame;
mod guess;
mod hardness;
mod hint;
mod layout;
mod no_guess;
mod odds;
mod region;
mod rules;
#[cfg(test)]
pub(crate) mod testing;
mod ways;

pub(super) use audit::Audit;
pub(super) use guess::best_move;
pub(crate) use hint::{Argument, Consequence, Deduction, Hint, Link, Pattern, Rule, Verdict};
pub(super) use hint::{hint, verdict, way_on};
pub use no_guess::NoGuessError;
pub(crate) use no_guess::hard_no_guess;
pub(super) use no_guess::no_guess;
pub use odds::Odds;
pub(super) use odds::odds;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Cell, Size};

/// The most rows, and the most columns, that the solver takes.
pub(crate) const MAX_SIDE: usize = 100;

/// Why a position has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SolveError {
    /// The numbers near this one contradict it.
    #[error(
        "impossible position: no layout fits the numbers around row {}, column {}",
        .0.row, .0.col
    )]
    Numbers(Cell),
    /// The numbers agree with one another, but not with the total of mines.
    #[error("impossible position: no layout fits both the numbers and the total of mines")]
    MineCount,
    /// More than 100 rows or columns.
    #[error("odds and hints stop at {MAX_SIDE} × {MAX_SIDE} cells")]
    BoardTooLarge,
    /// Counting the layouts would take too much time or memory.
    #[error("this position is too large to work out within the solver's budget")]
    OverBudget,
    /// A move was asked for, but every hidden cell is a mine.
    #[error("no move is left: every safe cell is open")]
    Cleared,
}

pub(crate) const fn within_limit(size: Size) -> bool {
    size.rows() <= MAX_SIDE && size.cols() <= MAX_SIDE
}

/// The work still allowed, in units of about one multiplication. It stands in for a clock, so
/// that equal questions get equal answers on every machine.
struct Budget(usize);

impl Budget {
    /// What keeping one item costs, so that the budget bounds memory as well.
    const STORED: usize = 16;

    /// The work allowed for one question about a position.
    const fn full() -> Self {
        Self(48_000_000)
    }

    fn spend(&mut self, work: usize) -> Result<(), SolveError> {
        self.0 = self.0.saturating_sub(work);
        if self.is_spent() { Err(SolveError::OverBudget) } else { Ok(()) }
    }

    fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
