//! Minesweeper (« démineur »).
//!
//! Rows and columns count the real cells from 0. The exercise's sheet indexes the board with its
//! border, so its cell (1, 1) is row 0, column 0 here.

mod deal;
mod field;
mod position;
mod size;
mod solver;
mod text;

pub use deal::{Chance, DealError};
pub use field::Field;
pub use position::Position;
pub use size::{Cell, Size, SizeError};
#[allow(unused_imports)]
pub(crate) use solver::{Deduction, Hint, Rule, Verdict};
pub use solver::{NoGuessError, Odds, SolveError};
pub use text::ParseError;
