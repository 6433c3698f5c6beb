//! Finds the shortest argument for something that is known to be provable.

use std::collections::BTreeSet;

use super::argument::{self, Argued};
use super::group::Search;
use super::{Deduction, Rule, distance, pattern};
use crate::mines::solver::board::{Board, State};
use crate::mines::solver::count::Count;
use crate::mines::solver::rules::{self, Finding};
use crate::mines::solver::{Budget, SolveError};
use crate::mines::{Cell, Position};

/// How many provable cells are tried in search of the smallest group.
const MAX_TARGETS: usize = 16;

/// Tells which cells a deduction may be about.
type Wanted<'a> = &'a dyn Fn(Cell) -> bool;

pub struct Prover {
    /// The position, with the mines that the player is taken to know.
    board: Board,
    /// The position with all that can be proved settled.
    solved: Board,
    /// The places of the hidden cells that the player takes for mines.
    marked: BTreeSet<usize>,
}

impl Prover {
    /// Also gives the odds, unless they are beyond the budget.
    pub fn new(position: &Position, marked: &[Cell]) -> Result<(Self, Option<Count>), SolveError> {
        let mut board = Board::of(position)?;
        let mut solved = board.clone();
        let count = rules::prove_within_budget(&mut solved)?;
        let marked = marked.iter().filter(|&&cell| position.size.contains(cell));
        let marked = marked.map(|&cell| board.place(cell));
        let marked: BTreeSet<_> = marked.filter(|&at| board.state(at) == State::Unknown).collect();
        for &at in marked.iter().filter(|&&at| solved.state(at) == State::Mine) {
            board.settle(at, true);
        }
        Ok((Self { board, solved, marked }, count))
    }

    pub fn solved(&self) -> &Board {
        &self.solved
    }

    pub fn is_cleared(&self) -> bool {
        self.board.unknown as isize == self.board.mines_left
    }

    pub fn proves(&self, cell: Cell, state: State) -> bool {
        self.board.size.contains(cell) && self.solved.state(self.board.place(cell)) == state
    }

    pub fn is_wrong_mark(&self, cell: Cell) -> bool {
        self.proves(cell, State::Safe) && self.marked.contains(&self.board.place(cell))
    }

    /// Takes as known the mines of every number that has just enough room, but for `except`.
    pub fn know_evident_mines(&mut self, except: Option<Cell>) {
        let board = &mut self.board;
        let findings = board.numbers().filter_map(|at| rules::alone(board, at));
        let mines: BTreeSet<_> = findings.flat_map(|finding| finding.mines).collect();
        for at in mines {
            if Some(board.cell(at)) != except {
                board.settle(at, true);
            }
        }
    }

    /// The simplest deduction that settles a `wanted` cell. Among equals it is the nearest to
    /// `near`, or else the first in reading order.
    pub fn simplest(&self, wanted: Wanted, near: Option<Cell>) -> Option<Deduction> {
        let board = &self.board;
        let numbers = self.nearest_first(board.numbers().collect(), near);
        let by_total = Rule::MineCount { left: board.mines_left as usize };
        let frees = |mut finding: Finding| finding.safe.any(|at| wanted(board.cell(at)));
        let marks = |mut finding: Finding| finding.mines.any(|at| wanted(board.cell(at)));
        let tests: [&dyn Fn(Finding) -> bool; 2] = [&frees, &marks];
        let alone = |test| numbers.iter().find_map(|&at| self.alone(at, test));
        let pair = |test| numbers.iter().find_map(|&at| self.pair(at, test));
        let none_left =
            || (board.mines_left == 0).then(|| self.all_proved(by_total, &[], &self.solved));
        let group = || {
            let mut by_numbers = board.clone();
            // Running out of budget only leaves fewer cells to explain.
            let _ = rules::prove_by_numbers(&mut by_numbers, &mut Budget::full());
            self.smallest(Rule::Group, &by_numbers, wanted, near)
        };
        (tests.into_iter().find_map(alone))
            .or_else(none_left)
            .or_else(|| numbers.iter().find_map(|&at| self.wall(at, wanted)))
            .or_else(|| tests.into_iter().find_map(pair))
            .or_else(group)
            .or_else(|| self.smallest(by_total, &self.solved, wanted, near))
    }

    fn alone(&self, at: usize, test: &dyn Fn(Finding) -> bool) -> Option<Deduction> {
        let Finding { safe, mines } = rules::alone(&self.board, at).filter(|&found| test(found))?;
        Some(self.deduction(Rule::Number, &[at], safe, mines))
    }

    fn pair(&self, at: usize, test: &dyn Fn(Finding) -> bool) -> Option<Deduction> {
        let (other, Finding { safe, mines }) = rules::pair(&self.board, at, test)?;
        let own = self.board.unknown_around(at).bits;
        // The number that touches the mines is named first.
        let leads = mines.bits & !own == 0 && safe.bits & own == 0;
        let numbers = if leads { [at, other] } else { [other, at] };
        let pattern = pattern::of_pair(&self.board, numbers);
        // A second number that is complete also clears the cells that the two share.
        let complete = rules::alone(&self.board, numbers[1]).filter(|alone| alone.mines.bits == 0);
        let safe = complete.map_or(safe, |alone| alone.safe);
        Some(Deduction { pattern, ..self.deduction(Rule::Pair, &numbers, safe, mines) })
    }

    fn wall(&self, at: usize, wanted: Wanted) -> Option<Deduction> {
        let wall = pattern::wall_from(&self.board, at)?;
        let why = self.deduction(Rule::Wall, &wall.numbers, wall.safe, wall.mines);
        let is_wanted = why.safe.iter().chain(&why.mines).any(|&cell| wanted(cell));
        is_wanted.then_some(Deduction { pattern: Some(wall.pattern), ..why })
    }

    /// The fewest numbers found that prove one of the `wanted` cells which `proved` settles. A
    /// proof that comes with an argument is preferred to any that does not.
    fn smallest(
        &self,
        rule: Rule,
        proved: &Board,
        wanted: Wanted,
        near: Option<Cell>,
    ) -> Option<Deduction> {
        let mut search = Search::new(&self.board, rule);
        let targets = [State::Safe, State::Mine].map(|state| self.settled(proved, state)).concat();
        let targets = self.nearest_first(targets, near).into_iter();
        let targets = targets.filter(|&at| wanted(self.board.cell(at))).take(MAX_TARGETS);
        let proofs = targets.map(|target| {
            let (numbers, proved) = search.minimal(target, proved);
            let is_mine = proved.state(target) == State::Mine;
            match argument::find(&self.board, rule, &numbers, target, is_mine) {
                Some(Argued { argument, numbers, safe, mines }) => Deduction {
                    argument: Some(argument),
                    ..self.deduction(rule, &numbers, safe, mines)
                },
                None => self.all_proved(rule, &numbers, &proved),
            }
        });
        proofs.min_by_key(|why| (why.argument.is_none(), why.numbers.len()))
    }

    fn nearest_first(&self, mut places: Vec<usize>, near: Option<Cell>) -> Vec<usize> {
        if let Some(near) = near {
            places.sort_by_key(|&at| distance(self.board.cell(at), near));
        }
        places
    }

    /// The unknown cells that are `state` in `proved`.
    fn settled(&self, proved: &Board, state: State) -> Vec<usize> {
        let is_new =
            |&at: &usize| self.board.state(at) == State::Unknown && proved.state(at) == state;
        self.board.places().filter(is_new).collect()
    }

    fn all_proved(&self, rule: Rule, numbers: &[usize], proved: &Board) -> Deduction {
        let (safe, mines) = (self.settled(proved, State::Safe), self.settled(proved, State::Mine));
        self.deduction(rule, numbers, safe, mines)
    }

    fn deduction(
        &self,
        rule: Rule,
        numbers: &[usize],
        safe: impl IntoIterator<Item = usize>,
        mines: impl IntoIterator<Item = usize>,
    ) -> Deduction {
        let board = &self.board;
        let cell = |at| board.cell(at);
        let concerned: BTreeSet<_> = match rule {
            Rule::MineCount { .. } => board.places().collect(),
            _ => numbers.iter().flat_map(|&at| board.around(at)).collect(),
        };
        let is_known = |&at: &usize| board.state(at) == State::Mine;
        let doubted = concerned.intersection(&self.marked).copied().filter(|at| !is_known(at));
        Deduction {
            rule,
            pattern: None,
            argument: None,
            numbers: numbers.iter().copied().map(cell).collect(),
            known: concerned.iter().copied().filter(is_known).map(cell).collect(),
            doubted: doubted.map(cell).collect(),
            safe: safe.into_iter().map(cell).collect(),
            mines: mines.into_iter().map(cell).collect(),
        }
    }
}
