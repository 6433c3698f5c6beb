//! Finds few numbers that prove a cell together.

use super::Rule;
use crate::mines::solver::board::{Board, State, Tried};
use crate::mines::solver::{Budget, rules};

pub struct Search<'a> {
    board: &'a Board,
    rule: Rule,
    budget: Budget,
}

impl<'a> Search<'a> {
    /// It uses the total of mines only if `rule` does.
    pub fn new(board: &'a Board, rule: Rule) -> Self {
        Self { board, rule, budget: Budget::full() }
    }

    /// Numbers that prove `target`, and all that they prove. None of them can be left out, unless
    /// the budget ends first.
    pub fn minimal(&mut self, target: usize, solved: &Board) -> (Vec<usize>, Board) {
        let (board, centre) = (self.board, self.board.cell(target));
        let (mut numbers, mut proved) = (board.numbers().collect::<Vec<_>>(), solved.clone());
        for reach in [1, 2, 3, 5, 8, 13] {
            let near = numbers.iter().copied().filter(|&at| {
                let cell = board.cell(at);
                cell.row.abs_diff(centre.row).max(cell.col.abs_diff(centre.col)) <= reach
            });
            let near: Vec<_> = near.collect();
            if let Some(board) = self.prove(target, &near) {
                numbers = near;
                proved = board;
                break;
            }
        }
        for index in (0..numbers.len()).rev() {
            let left_out = numbers.remove(index);
            match self.prove(target, &numbers) {
                Some(board) => proved = board,
                None => numbers.insert(index, left_out),
            }
        }
        (numbers, proved)
    }

    /// All that `numbers` prove with the others covered up, if that includes `target`.
    fn prove(&mut self, target: usize, numbers: &[usize]) -> Option<Board> {
        self.budget.spend(4 * self.board.spots.len()).ok()?;
        let mut board = self.board.clone();
        for spot in board.spots.iter_mut().filter(|spot| spot.state == State::Open) {
            spot.state = State::Safe;
            spot.tried = Tried::Nothing;
        }
        board.changed.clear();
        numbers.iter().for_each(|&at| board.open(at, 0));
        match self.rule {
            Rule::MineCount { .. } => {
                rules::prove_all(&mut board, &mut self.budget).map(drop).ok()?;
            }
            _ => rules::prove_by_numbers(&mut board, &mut self.budget).ok()?,
        }
        (board.state(target) != State::Unknown).then_some(board)
    }
}
