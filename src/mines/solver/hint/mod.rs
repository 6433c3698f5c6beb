//! What to tell a player who asks for help, or who has just lost. The page finds the words.

mod proof;
mod verdict;

pub(crate) use verdict::{Verdict, verdict};

use serde::{Deserialize, Serialize};

use super::board::{Board, State};
use super::guess::best_guess;
use super::{SolveError, rules};
use crate::mines::{Cell, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Hint {
    /// The simplest deduction that tells the player something new.
    Certain(Deduction),
    /// A marked cell is provably safe; it is among the safe cells of `why`.
    WrongFlag { cell: Cell, why: Deduction },
    /// Nothing more is certain: the best guess, and its chance of being a mine.
    Guess { cell: Cell, odds: f64 },
}

/// One step of reasoning. Its lists run row by row, and `safe` and `mines` are not both empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deduction {
    pub rule: Rule,
    /// The open numbers that it needs.
    pub numbers: Vec<Cell>,
    /// The marked, provable mines that those numbers touch, which it takes as known.
    pub known: Vec<Cell>,
    /// The hidden cells that it proves safe.
    pub safe: Vec<Cell>,
    /// The unmarked cells that it proves to be mines.
    pub mines: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Rule {
    /// One number has all its mines (the rest is safe), or just enough room (all are mines).
    Number,
    /// Of two numbers, the first needs so many more mines than the second that the cells which it
    /// alone touches are the `mines`, and those which the second alone touches are `safe`. This
    /// order of `numbers` replaces the usual one.
    Pair,
    /// Three numbers or more, none of which can be left out.
    Group,
    /// The `left` mines not yet known, with the numbers, of which there may be none.
    MineCount { left: usize },
}

pub(crate) fn hint(position: &Position, marked: &[Cell]) -> Result<Hint, SolveError> {
    let mut board = Board::of(position)?;
    let mut solved = board.clone();
    let count = rules::prove_within_budget(&mut solved)?;
    let mut wrong = vec![false; board.spots.len()];
    for &cell in marked.iter().filter(|&&cell| position.size.contains(cell)) {
        let at = board.place(cell);
        match (board.state(at), solved.state(at)) {
            (State::Unknown, State::Mine) => board.settle(at, true),
            (State::Unknown, State::Safe) => wrong[at] = true,
            _ => {}
        }
    }

    if board.unknown as isize == board.mines_left {
        return Err(SolveError::Cleared);
    }
    let any_wrong = wrong.contains(&true);
    if let Some(why) = proof::simplest(&board, &solved, |at| wrong[at] || !any_wrong) {
        return Ok(match why.safe.iter().find(|&&cell| wrong[board.place(cell)]) {
            Some(&cell) => Hint::WrongFlag { cell, why },
            None => Hint::Certain(why),
        });
    }
    let count = count.ok_or(SolveError::OverBudget)?;
    let at = best_guess(&solved, &count)?;
    Ok(Hint::Guess { cell: board.cell(at), odds: count.odds[at] })
}

#[cfg(test)]
mod tests;
