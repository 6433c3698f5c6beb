//! No-guess fields, which come from the worker while the player goes on clicking.

use super::solver::{Dealt, Solver, Task, Unsolved};
use crate::mines::{Action, Cell};

#[derive(Default)]
pub struct Dealer {
    /// The start of the field that was last asked for.
    start: Option<Cell>,
    /// That field, once it has come.
    field: Option<Result<Dealt, Unsolved>>,
    /// Once the player has dug at `start`, the moves made since.
    held: Option<Vec<Action>>,
}

/// A first dig whose search has ended.
pub struct Deal {
    pub first: Cell,
    pub field: Result<Dealt, Unsolved>,
    pub later_moves: Vec<Action>,
}

impl Dealer {
    /// The first dig, while it waits for its field.
    pub fn waiting_dig(&self) -> Option<Cell> {
        self.start.filter(|_| self.held.is_some())
    }

    /// Asks for a field that starts at `first`, unless a dig waits for another.
    pub fn prepare(&mut self, first: Cell, solver: &mut Solver) {
        if self.held.is_none() && self.start != Some(first) {
            self.start = Some(first);
            self.field = None;
            solver.ask(Task::Deal(first));
        }
    }

    pub fn dig(&mut self, first: Cell, solver: &mut Solver) {
        self.prepare(first, solver);
        self.held = Some(Vec::new());
    }

    /// Keeps `action` for later if a first dig is waiting, and returns whether it did.
    pub fn hold(&mut self, action: Action) -> bool {
        self.held.as_mut().map(|held| held.push(action)).is_some()
    }

    /// A field for a cell that the player has since left is dropped.
    pub fn receive(&mut self, start: Cell, field: Result<Dealt, Unsolved>) {
        if self.start == Some(start) {
            self.field = Some(field);
        }
    }

    /// Gives the deal, once both the first dig and its field are there.
    pub fn take_deal(&mut self) -> Option<Deal> {
        let first = self.waiting_dig()?;
        let field = self.field.take()?;
        let later_moves = std::mem::take(self).held?;
        Some(Deal { first, field, later_moves })
    }
}
