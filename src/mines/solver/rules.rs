//! The ways to prove a cell, from the cheapest to the costliest.

use super::board::{Board, Patch, State, Tried};
use super::count::Count;
use super::region::Sweeper;
use super::{Budget, SolveError};

/// What one number, or a pair of them, proves.
#[derive(Clone, Copy)]
pub struct Finding {
    pub safe: Patch,
    pub mines: Patch,
}

/// Settles all that the numbers prove without the total of mines. After an error, what has
/// been settled still holds.
pub fn prove_by_numbers(board: &mut Board, budget: &mut Budget) -> Result<(), SolveError> {
    prove_nearby(board)?;
    while try_regions(board, budget)? {
        prove_nearby(board)?;
    }
    Ok(())
}

/// Like [`prove_all`], but settles less and gives no count if counting would pass the budget.
pub fn prove_within_budget(board: &mut Board) -> Result<Option<Count>, SolveError> {
    let result = match prove_all(board, &mut Budget::full()) {
        Err(SolveError::OverBudget) => prove_by_numbers(board, &mut Budget::full()).map(|()| None),
        result => result.map(Some),
    };
    if matches!(result, Err(SolveError::OverBudget)) { Ok(None) } else { result }
}

/// Settles all that can be proved, and gives the odds of the rest.
pub fn prove_all(board: &mut Board, budget: &mut Budget) -> Result<Count, SolveError> {
    prove_nearby(board)?;
    let count = Count::of(board, budget)?;
    for at in board.places() {
        if board.state(at) == State::Unknown && matches!(count.odds[at], 0.0 | 1.0) {
            board.settle(at, count.odds[at] == 1.0);
        }
    }
    Ok(count)
}

/// Settles all that numbers prove alone or in pairs.
pub fn prove_nearby(board: &mut Board) -> Result<(), SolveError> {
    try_alone(board)?;
    while try_pairs(board) {
        try_alone(board)?;
    }
    Ok(())
}

/// Looks at each changed number, until none is left.
pub fn try_alone(board: &mut Board) -> Result<(), SolveError> {
    while let Some(at) = board.changed.pop() {
        let (need, unknown) = (board.spots[at].need, board.unknown_around(at));
        if need < 0 || need > unknown.size() {
            return Err(SolveError::Numbers(board.cell(at)));
        }
        if need == 0 || need == unknown.size() {
            for next in unknown {
                board.settle(next, need > 0);
            }
        } else {
            board.spots[at].tried = Tried::Alone;
            board.unpaired.push(at);
        }
    }
    Ok(())
}

/// Applies the first pair that proves something, and tells whether there was one.
pub fn try_pairs(board: &mut Board) -> bool {
    while let Some(at) = board.unpaired.pop() {
        let spot = &mut board.spots[at];
        if spot.tried != Tried::Alone {
            continue;
        }
        spot.tried = Tried::Pairs;
        if let Some((_, finding)) = pair(board, at, |_| true) {
            apply(board, finding);
            // It may prove more with another partner.
            board.changed.push(at);
            return true;
        }
    }
    false
}

/// Applies the first changed region that proves something, and tells whether there was one.
pub fn try_regions(board: &mut Board, budget: &mut Budget) -> Result<bool, SolveError> {
    budget.spend(board.spots.len())?;
    let mut sweeper = Sweeper::new(board);
    for at in board.places() {
        if board.spots[at].tried != Tried::Pairs || !board.spots[at].is_number() {
            continue;
        }
        let region = sweeper.sweep(board, at, budget)?;
        region.numbers.iter().for_each(|&at| board.spots[at].tried = Tried::Region);
        let before = board.unknown;
        for group in &region.groups {
            if let Some(mine) = region.certainty(group) {
                region.cells(group).iter().for_each(|&at| board.settle(at, mine));
            }
        }
        if board.unknown < before {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn apply(board: &mut Board, finding: Finding) {
    finding.safe.for_each(|at| board.settle(at, false));
    finding.mines.for_each(|at| board.settle(at, true));
}

/// What the number at `at` proves alone.
pub fn alone(board: &Board, at: usize) -> Option<Finding> {
    let unknown = board.unknown_around(at);
    match board.spots[at].need {
        0 => Some(Finding { safe: unknown, mines: unknown.with(0) }),
        need if need == unknown.size() => Some(Finding { safe: unknown.with(0), mines: unknown }),
        _ => None,
    }
}

/// A partner with which the number at `at` proves something `wanted`.
///
/// If one number needs as many more mines than the other as it has cells of its own, those
/// are mines, and the other's own cells are safe. Two numbers prove nothing else.
pub fn pair(
    board: &Board,
    at: usize,
    wanted: impl Fn(Finding) -> bool,
) -> Option<(usize, Finding)> {
    let (need, unknown) = (board.spots[at].need, board.unknown_around(at));
    let mut partners = unknown.grown();
    while let Some((partner, bit)) = partners.pop() {
        let spot = board.spots[partner];
        if spot.state != State::Open {
            continue;
        }
        let ours = unknown.with(unknown.bits & !spot.unknown_at(bit));
        let theirs = unknown.with(spot.unknown_at(bit) & !unknown.bits);
        let finding = if need - spot.need == ours.size() {
            Finding { safe: theirs, mines: ours }
        } else if spot.need - need == theirs.size() {
            Finding { safe: ours, mines: theirs }
        } else {
            continue;
        };
        if ours.bits | theirs.bits != 0 && wanted(finding) {
            return Some((partner, finding));
        }
    }
    None
}
