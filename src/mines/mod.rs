//! Minesweeper (« démineur »).
//!
//! Rows and columns count the real cells from 0. The exercise's sheet indexes the board with its
//! border, so its cell (1, 1) is row 0, column 0 here.

mod cover;
mod deal;
mod digits;
mod field;
mod game;
mod level;
mod lines;
mod position;
mod records;
mod size;
mod solver;
mod text;

pub(crate) use cover::Face;
pub use deal::{Chance, DealError};
pub(crate) use digits::DigitsError;
pub use field::Field;
#[cfg(test)]
pub(crate) use game::tests as testing;
pub(crate) use game::{Action, Game, Move, Origin, Setup, State};
pub(crate) use level::{Level, Mines};
pub use position::Position;
pub(crate) use records::{Kind, Record, Statistics};
pub use size::{Cell, Size, SizeError};
pub(crate) use solver::{Deduction, Hint, Rule, Verdict, within_limit as solver_takes};
pub use solver::{NoGuessError, Odds, SolveError};
pub use text::ParseError;
