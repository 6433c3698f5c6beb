//! Finds the shortest argument for something that is known to be provable.

use super::{Deduction, Rule};
use crate::mines::solver::Budget;
use crate::mines::solver::board::{Board, State, Tried};
use crate::mines::solver::rules::{self, Finding};

/// How many provable cells are tried in search of the smallest group.
const MAX_TARGETS: usize = 16;

/// The simplest deduction on `board` that settles a `wanted` cell. `solved` is the same board
/// with all that can be proved settled.
pub fn simplest(
    board: &Board,
    solved: &Board,
    wanted: impl Fn(usize) -> bool + Copy,
) -> Option<Deduction> {
    let by_total = Rule::MineCount { left: board.mines_left as usize };
    let frees = |mut finding: Finding| finding.safe.any(wanted);
    let marks = |mut finding: Finding| finding.mines.any(wanted);
    let tests: [&dyn Fn(Finding) -> bool; 2] = [&frees, &marks];
    let alone = |test: &dyn Fn(Finding) -> bool| {
        let at = board.numbers().find(|&at| rules::alone(board, at).is_some_and(test))?;
        Some(from_finding(board, Rule::Number, &[at], rules::alone(board, at)?))
    };
    let pair = |test| {
        let (at, (other, finding)) =
            board.numbers().find_map(|at| Some((at, rules::pair(board, at, test)?)))?;
        let own = board.unknown_around(at).bits;
        // The number that touches the mines is named first.
        let leads = finding.mines.bits & !own == 0 && finding.safe.bits & own == 0;
        Some(from_finding(
            board,
            Rule::Pair,
            &if leads { [at, other] } else { [other, at] },
            finding,
        ))
    };
    let none_left = || (board.mines_left == 0).then(|| from_board(board, by_total, &[], solved));
    let group = || {
        let mut by_numbers = board.clone();
        // Running out of budget only leaves fewer cells to explain.
        let _ = rules::prove_by_numbers(&mut by_numbers, &mut Budget::full());
        smallest(board, Rule::Group, &by_numbers, wanted)
    };
    (tests.into_iter().find_map(alone))
        .or_else(none_left)
        .or_else(|| tests.into_iter().find_map(pair))
        .or_else(group)
        .or_else(|| smallest(board, by_total, solved, wanted))
}

/// The fewest numbers found that prove one of the `wanted` cells which `solved` settles.
fn smallest(
    board: &Board,
    rule: Rule,
    solved: &Board,
    wanted: impl Fn(usize) -> bool + Copy,
) -> Option<Deduction> {
    let mut search = Search { board, rule, budget: Budget::full() };
    let targets = [State::Safe, State::Mine].map(|state| settled(board, solved, state)).concat();
    let proofs = targets.into_iter().filter(|&at| wanted(at)).take(MAX_TARGETS);
    let proofs = proofs.map(|target| search.minimal(target, solved));
    let (numbers, proved) = proofs.min_by_key(|(numbers, _)| numbers.len())?;
    Some(from_board(board, rule, &numbers, &proved))
}

struct Search<'a> {
    board: &'a Board,
    rule: Rule,
    budget: Budget,
}

impl Search<'_> {
    /// Numbers that prove `target`, and all that they prove. None of them can be left out, unless
    /// the budget ends first.
    fn minimal(&mut self, target: usize, solved: &Board) -> (Vec<usize>, Board) {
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

/// The unknown cells of `board` that are `state` in `proved`.
fn settled(board: &Board, proved: &Board, state: State) -> Vec<usize> {
    let is_new = |&at: &usize| board.state(at) == State::Unknown && proved.state(at) == state;
    board.places().filter(is_new).collect()
}

fn from_finding(board: &Board, rule: Rule, numbers: &[usize], finding: Finding) -> Deduction {
    let mut proved = board.clone();
    rules::apply(&mut proved, finding);
    from_board(board, rule, numbers, &proved)
}

fn from_board(board: &Board, rule: Rule, numbers: &[usize], proved: &Board) -> Deduction {
    let cells = |places: &[usize]| places.iter().map(|&at| board.cell(at)).collect();
    let mut touched = vec![false; board.spots.len()];
    for &number in numbers {
        board.around(number).for_each(|at| touched[at] = board.state(at) == State::Mine);
    }
    let known: Vec<_> = board.places().filter(|&at| touched[at]).collect();
    Deduction {
        rule,
        numbers: cells(numbers),
        known: cells(&known),
        safe: cells(&settled(board, proved, State::Safe)),
        mines: cells(&settled(board, proved, State::Mine)),
    }
}
