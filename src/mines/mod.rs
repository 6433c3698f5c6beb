//! Minesweeper (« démineur »).
//!
//! Rows and columns count the real cells from 0. The exercise's sheet indexes the board with its
//! border, so its cell (1, 1) is row 0, column 0 here.

mod contradiction;
mod cover;
mod deal;
mod digits;
mod field;
mod game;
pub(crate) mod history;
mod level;
pub(crate) mod lines;
pub(crate) mod link;
mod mbf;
mod position;
mod proof;
mod records;
mod review;
mod size;
mod sketch;
mod solver;
mod text;

pub(crate) use contradiction::Contradiction;
pub(crate) use cover::Face;
pub use deal::{Chance, DealError};
pub(crate) use digits::DigitsError;
pub use field::Field;
#[cfg(test)]
pub(crate) use game::tests as testing;
pub(crate) use game::{Action, Game, Move, Origin, Setup, State};
pub(crate) use level::{Level, Mines};
pub(crate) use lines::Line;
pub use mbf::MbfError;
pub use position::Position;
pub(crate) use proof::needs_no_guess;
pub(crate) use records::{Kind, Record, Records, Statistics};
pub(crate) use review::{Event, Moment, Report, Waste};
pub use size::{Cell, Size, SizeError};
pub(crate) use sketch::{Sketch, Visible};
pub(crate) use solver::MAX_SIDE as SOLVER_SIDE;
#[cfg(test)]
pub(crate) use solver::testing as brute_force;
pub(crate) use solver::{
    Argument, Consequence, Deduction, Hint, Link, Pattern, Rule, Verdict, hard_no_guess,
    within_limit as solver_takes,
};
pub use solver::{NoGuessError, Odds, SolveError};
pub use text::ParseError;

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use serde::Serialize;
    use serde::de::DeserializeOwned;

    use super::*;

    /// `value` survives serde, and is refused once `good` is replaced with `bad` in its JSON.
    #[track_caller]
    fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(
        value: &T,
        good: &str,
        bad: &str,
    ) {
        let json = serde_json::to_string(value).unwrap();
        assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
        let error = serde_json::from_str::<T>(&json.replace(good, bad)).unwrap_err();
        assert!(error.is_data(), "{error}");
    }

    #[test]
    fn serde_cannot_break_an_invariant() {
        let field: Field = "*...".parse().unwrap();
        let position = Position::of(&field, |cell| cell.col == 1);
        check(&field.size(), "4", "0");
        check(&Chance::one_in(6).unwrap(), "6", "0");
        check(&Level::STANDARD[0], "10", "81");
        check(&field, "4", "6");
        check(&position, "4", "5");
        check(&position, "null,1", "null,9");
        check(&position.odds().unwrap(), "4", "5");
        check(&position.odds().unwrap(), "0.5", "1.5");
    }
}
