//! What to tell a player who asks for help, or who has just lost. The page finds the words.

mod argument;
mod group;
mod pattern;
mod proof;
mod verdict;

pub(crate) use argument::{Argument, Consequence, Link};
pub(crate) use pattern::Pattern;
pub(crate) use verdict::{Verdict, verdict};

use serde::{Deserialize, Serialize};

use self::proof::Prover;
use super::SolveError;
use super::board::State;
use super::guess::best_guess;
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

/// One step of reasoning. `safe` and `mines` are not both empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deduction {
    pub rule: Rule,
    /// The name that players know it by, if any.
    pub pattern: Option<Pattern>,
    /// How to see that a group or the mine count proves it, if a short way was found.
    pub argument: Option<Argument>,
    /// The open numbers that it needs, in the order in which it uses them.
    pub numbers: Vec<Cell>,
    /// The provable mines that it takes as known: those that the numbers touch, or all of them if
    /// it counts the mines.
    pub known: Vec<Cell>,
    /// The other marked cells in the same places. It does not take them for mines.
    pub doubted: Vec<Cell>,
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
    /// alone touches are the `mines`, and those which the second alone touches are `safe`.
    Pair,
    /// A 1-2-1 or a 1-2-2-1, along a wall of hidden cells.
    Wall,
    /// Three numbers or more, none of which can be left out.
    Group,
    /// The `left` mines not yet known, with the numbers, of which there may be none.
    MineCount { left: usize },
}

impl Deduction {
    /// How many of the known mines `number` touches.
    pub fn known_around(&self, number: Cell) -> usize {
        let touches =
            |mine: &&Cell| mine.row.abs_diff(number.row).max(mine.col.abs_diff(number.col)) == 1;
        self.known.iter().filter(touches).count()
    }
}

pub(crate) fn hint(position: &Position, marked: &[Cell]) -> Result<Hint, SolveError> {
    let (prover, count) = Prover::new(position, marked)?;
    if prover.is_cleared() {
        return Err(SolveError::Cleared);
    }
    let any_wrong = marked.iter().any(|&cell| prover.is_wrong_mark(cell));
    let wanted = |cell| !any_wrong || prover.is_wrong_mark(cell);
    if let Some(why) = prover.simplest(&wanted, None) {
        return Ok(match why.safe.iter().find(|&&cell| prover.is_wrong_mark(cell)) {
            Some(&cell) => Hint::WrongFlag { cell, why },
            None => Hint::Certain(why),
        });
    }
    let count = count.ok_or(SolveError::OverBudget)?;
    let at = best_guess(prover.solved(), &count)?;
    Ok(Hint::Guess { cell: prover.solved().cell(at), odds: count.odds[at] })
}

/// The simplest way to a safe cell, as near to `near` as may be. Unlike a hint it takes for known
/// the mines that single numbers show, since many players do not flag those.
/// There is none if no cell is safe.
pub(crate) fn way_on(
    position: &Position,
    flags: &[Cell],
    near: Cell,
) -> Result<Option<Deduction>, SolveError> {
    let (mut prover, count) = Prover::new(position, flags)?;
    prover.know_evident_mines(None);
    let way = prover.simplest(&|cell| prover.proves(cell, State::Safe), Some(near));
    if way.is_none() && count.is_none() { Err(SolveError::OverBudget) } else { Ok(way) }
}

/// As [`way_on`], the simplest proof that `mine` is one.
fn proof_of_mine(position: &Position, flags: &[Cell], mine: Cell) -> Option<Deduction> {
    let (mut prover, _) = Prover::new(position, flags).ok()?;
    prover.know_evident_mines(Some(mine));
    prover.simplest(&|cell| cell == mine, Some(mine))
}

/// The square of the distance between two cells.
fn distance(from: Cell, to: Cell) -> usize {
    from.row.abs_diff(to.row).pow(2) + from.col.abs_diff(to.col).pow(2)
}

#[cfg(test)]
mod tests;
