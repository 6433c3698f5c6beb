//! The move to play: a safe cell, or else the guess most likely to win the game.

use super::board::{Board, Patch, State};
use super::count::Count;
use super::{Budget, SolveError, endgame};
use crate::mines::{Cell, Position};

/// How many cells beside numbers, and how many inland, are tried one move ahead.
const SHORE_TRIALS: usize = 24;
const INLAND_TRIALS: usize = 10;
/// The work allowed for those trials.
const TRIAL_BUDGET: Budget = Budget(12_000_000);
/// How much more a guess is worth when it proves another cell safe.
const PROGRESS_BONUS: f64 = 0.03;
/// The weight of the second safest cell in the outlook after a guess: a fallback is worth having.
const FALLBACK_WEIGHT: f64 = 0.2;

pub fn best_move(position: &Position) -> Result<Cell, SolveError> {
    let mut board = Board::of(position)?;
    let count = board.prove_within_budget()?;
    let at = match board.proved_safe.first() {
        Some(&at) => at,
        None => best_guess(&board, &count.ok_or(SolveError::OverBudget)?)?,
    };
    Ok(board.cell(at))
}

/// The best cell of a board on which all that can be proved is settled, and none is safe.
pub fn best_guess(board: &Board, count: &Count) -> Result<usize, SolveError> {
    let candidates = candidates(board, count);
    let &safest = candidates.first().ok_or(SolveError::Cleared)?;
    Ok(endgame::best_guess(board, count)
        .or_else(|| coin_toss(board))
        .or_else(|| look_ahead(board, count, &candidates))
        .unwrap_or(safest))
}

/// One of two cells that hold at most one mine and that no other cell can ever tell apart. If
/// there is a mine the toss cannot be avoided, so it is best taken now, while what it shows helps.
fn coin_toss(board: &Board) -> Option<usize> {
    for number in board.numbers().filter(|&at| board.spots[at].need == 1) {
        let mut cells = board.unknown_around(number);
        while let Some((at, bit)) = cells.pop() {
            let mut others = cells;
            while let Some((_, other)) = others.pop() {
                let sight = |bit: u32| cells.with(1 << bit).grown().bits;
                let mut judges = cells.with((sight(bit) ^ sight(other)) & !(1 << bit | 1 << other));
                if judges.all(|judge| matches!(board.state(judge), State::Mine | State::Safe)) {
                    return Some(at);
                }
            }
        }
    }
    None
}

/// The cells worth trying, safest first.
fn candidates(board: &Board, count: &Count) -> Vec<usize> {
    let unknown = || board.places().filter(|&at| board.state(at) == State::Unknown);
    let mut inland = vec![false; board.spots.len()];
    unknown().for_each(|at| inland[at] = !board.touches_number(at));
    let (mut cells, mut inlanders) = (Vec::new(), Vec::new());
    for at in unknown() {
        if inland[at] {
            // Their odds are all equal, but a number says more the fewer new cells it touches.
            let new = board.unknown_around(at).filter(|&next| inland[next]).count();
            let rank = 4 * new + board.unknown_around(at).size() as usize;
            shortlist(&mut inlanders, INLAND_TRIALS, rank as f64, at);
        } else if !is_mute(board, at) {
            shortlist(&mut cells, SHORE_TRIALS, count.odds[at], at);
        }
    }
    for (_, at) in inlanders {
        shortlist(&mut cells, usize::MAX, count.odds[at], at);
    }
    if cells.is_empty() {
        unknown().for_each(|at| shortlist(&mut cells, 1, count.odds[at], at));
    }
    cells.into_iter().map(|(_, at)| at).collect()
}

/// Keeps the `length` places of lowest rank, in order.
fn shortlist(list: &mut Vec<(f64, usize)>, length: usize, rank: f64, at: usize) {
    list.insert(list.partition_point(|&(other, _)| other <= rank), (rank, at));
    list.truncate(length);
}

/// The candidate most likely to survive both this move and the next.
fn look_ahead(board: &Board, count: &Count, candidates: &[usize]) -> Option<usize> {
    let (mut best, mut best_score, mut budget) = (None, 0.0, TRIAL_BUDGET);
    for &at in candidates {
        match score(board, count, at, best_score, &mut budget) {
            Ok(score) if score > best_score => (best, best_score) = (Some(at), score),
            Ok(_) => {}
            Err(_) => break,
        }
    }
    best
}

/// Sums the outlook over the numbers that `at` could show. It is 0 for a cell that can show only
/// one, and for one that cannot beat `bar`.
fn score(
    board: &Board,
    count: &Count,
    at: usize,
    bar: f64,
    budget: &mut Budget,
) -> Result<f64, SolveError> {
    let (mut score, mut unseen, mut outcomes) = (0.0, 1.0 - count.odds[at], 0);
    let known = board.spots[at].need.unsigned_abs();
    for number in known..=known + board.unknown_around(at).size() as u8 {
        if score + unseen * (1.0 + PROGRESS_BONUS) <= bar {
            return Ok(0.0);
        }
        if unseen < 1e-9 {
            break;
        }
        let mut next = board.clone();
        next.settle(at, false);
        next.proved_safe.clear();
        next.open(at, number);
        match next.prove_all(budget) {
            Ok(after) => {
                let chance = after.layouts.over(count.layouts);
                score += chance * outlook(&next, &after);
                (unseen, outcomes) = (unseen - chance, outcomes + 1);
            }
            Err(SolveError::OverBudget) => return Err(SolveError::OverBudget),
            Err(_) => {}
        }
    }
    Ok(if outcomes > 1 { score } else { 0.0 })
}

/// Roughly, the chance of surviving the next move that tells anything.
fn outlook(board: &Board, count: &Count) -> f64 {
    if board.unknown == 0 || board.proved_safe.iter().any(|&at| !is_mute(board, at)) {
        return 1.0 + PROGRESS_BONUS;
    }
    let (mut lowest, mut second, mut mute) = (1.0, 1.0, 1.0_f64);
    for at in board.places() {
        let odds = count.odds[at];
        if board.state(at) != State::Unknown || odds >= second {
            continue;
        }
        if is_mute(board, at) {
            mute = mute.min(odds);
        } else {
            (lowest, second) = (odds.min(lowest), odds.max(lowest));
        }
    }
    match (lowest, second) {
        (1.0, _) => 1.0 - mute,
        (_, 1.0) => 1.0 - lowest,
        _ => 1.0 - lowest - FALLBACK_WEIGHT * (second - lowest),
    }
}

/// Whether it is plain what `at` would show: its unknown neighbours are none, or just those of a
/// number.
fn is_mute(board: &Board, at: usize) -> bool {
    let unknown = board.unknown_around(at);
    let mut near = board.around(at).grown();
    while let Some((next, bit)) = near.pop() {
        let spot = board.spots[next];
        if spot.is_number() && spot.unknown_at(bit) & !(1 << Patch::CENTRE) == unknown.bits {
            return true;
        }
    }
    unknown.bits == 0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::solver::testing::{games, lattice, position};

    proptest! {
        #![proptest_config(crate::testing::seeded(150))]

        #[test]
        fn a_safe_cell_comes_first_and_a_proved_mine_never((_, seen) in games(7, 49)) {
            let odds = seen.odds().unwrap();
            let lowest = odds.cells.iter().flatten().fold(1.0, |lowest, odds| odds.min(lowest));
            match seen.best_move().map(|cell| odds.at(cell).unwrap()) {
                Ok(chosen) => prop_assert!(chosen < 1.0 && (chosen == 0.0) == (lowest == 0.0)),
                Err(error) => prop_assert_eq!((error, lowest), (SolveError::Cleared, 1.0)),
            }
        }
    }

    #[test]
    fn a_fresh_board_is_opened_in_a_corner() {
        let fresh = position(&format!("30x16x99{}", format!("\n{}", "H".repeat(30)).repeat(16)));
        let cell = fresh.best_move().unwrap();
        assert!([0, 15].contains(&cell.row) && [0, 29].contains(&cell.col), "{cell:?}");
    }

    #[test]
    fn an_unavoidable_toss_is_taken_before_safer_cells() {
        let rest = "\nHHHHHHHHHH".repeat(7);
        let seen = position(&format!("10x10x15\nHHHHHHHHHH\n14HHHHHHHH\n14HHHHHHHH{rest}"));
        assert_eq!(seen.best_move(), Ok(Cell::new(0, 0)));
    }

    #[test]
    fn a_tangle_gives_an_evident_safe_cell_or_says_that_it_is_too_large() {
        let mut tangle = lattice(100);
        assert_eq!(tangle.best_move(), Err(SolveError::OverBudget));
        tangle.clues[0] = Some(0);
        assert_eq!(tangle.best_move(), Ok(Cell::new(0, 1)));
    }
}
