//! The move to play: a safe cell, or else the guess most likely to win the game.

use super::board::{Board, Patch, State};
use super::count::Count;
use super::{Budget, SolveError, endgame, rules};
use crate::mines::{Cell, Position};

/// How many cells that touch a number, and how many that touch none, are tried one move ahead.
const FRONTIER_TRIALS: usize = 24;
const INTERIOR_TRIALS: usize = 10;
/// The work allowed for those trials.
const TRIAL_BUDGET: Budget = Budget(12_000_000);
/// How much more a guess is worth when it proves another cell safe.
const PROGRESS_BONUS: f64 = 0.03;
/// The weight of the second safest cell in the outlook after a guess: a fallback is worth having.
const FALLBACK_WEIGHT: f64 = 0.2;

pub fn best_move(position: &Position) -> Result<Cell, SolveError> {
    let mut board = Board::of(position)?;
    let count = rules::prove_within_budget(&mut board)?;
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
                // Only a cell that touches one of the two and not the other can tell them apart.
                let square = |bit: u32| cells.with(1 << bit).grown().bits;
                let mut witnesses =
                    cells.with((square(bit) ^ square(other)) & !(1 << bit | 1 << other));
                if witnesses
                    .all(|witness| matches!(board.state(witness), State::Mine | State::Safe))
                {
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
    let mut interior = vec![false; board.spots.len()];
    unknown().for_each(|at| interior[at] = !board.touches_number(at));
    let by_odds = |&a: &usize, &b: &usize| count.odds[a].total_cmp(&count.odds[b]);

    let is_useful = |&at: &usize| !interior[at] && !shows_nothing_new(board, at);
    let mut cells: Vec<_> = unknown().filter(is_useful).collect();
    cells.sort_by(by_odds);
    cells.truncate(FRONTIER_TRIALS);

    // Interior cells have equal odds, but a number says more the fewer new cells it touches.
    let mut interior_cells: Vec<_> = unknown().filter(|&at| interior[at]).collect();
    interior_cells.sort_by_cached_key(|&at| {
        let new = board.unknown_around(at).filter(|&next| interior[next]).count();
        4 * new + board.unknown_around(at).size() as usize
    });
    cells.extend(interior_cells.into_iter().take(INTERIOR_TRIALS));
    cells.sort_by(by_odds);

    if cells.is_empty() {
        cells.extend(unknown().min_by(by_odds));
    }
    cells
}

/// The candidate most likely to survive both this move and the next.
fn look_ahead(board: &Board, count: &Count, candidates: &[usize]) -> Option<usize> {
    let (mut best, mut best_score, mut budget) = (None, 0.0, TRIAL_BUDGET);
    for &at in candidates {
        match score(board, count, at, best_score, &mut budget) {
            Ok(score) if score > best_score => {
                best = Some(at);
                best_score = score;
            }
            Ok(_) => {}
            Err(_) => break,
        }
    }
    best
}

/// Sums the outlook over the numbers that `at` could show. It is 0 for a cell that can show only
/// one, and for one that cannot beat `to_beat`.
fn score(
    board: &Board,
    count: &Count,
    at: usize,
    to_beat: f64,
    budget: &mut Budget,
) -> Result<f64, SolveError> {
    let (mut score, mut chance_left, mut outcomes) = (0.0, 1.0 - count.odds[at], 0);
    let known = board.spots[at].need.unsigned_abs();
    for number in known..=known + board.unknown_around(at).size() as u8 {
        if score + chance_left * (1.0 + PROGRESS_BONUS) <= to_beat {
            return Ok(0.0);
        }
        if chance_left < 1e-9 {
            break;
        }
        let mut next = board.clone();
        next.settle(at, false);
        next.proved_safe.clear();
        next.open(at, number);
        match rules::prove_all(&mut next, budget) {
            Ok(after) => {
                let chance = after.layouts.divided_by(count.layouts);
                score += chance * outlook(&next, &after);
                chance_left -= chance;
                outcomes += 1;
            }
            Err(SolveError::OverBudget) => return Err(SolveError::OverBudget),
            Err(_) => {}
        }
    }
    Ok(if outcomes > 1 { score } else { 0.0 })
}

/// Estimates the chance of surviving the next move that can show something new.
fn outlook(board: &Board, count: &Count) -> f64 {
    if board.unknown == 0 || board.proved_safe.iter().any(|&at| !shows_nothing_new(board, at)) {
        return 1.0 + PROGRESS_BONUS;
    }
    let (mut lowest, mut second, mut lowest_useless) = (1.0, 1.0, 1.0_f64);
    for at in board.places() {
        let odds = count.odds[at];
        if board.state(at) != State::Unknown || odds >= second {
            continue;
        }
        if shows_nothing_new(board, at) {
            lowest_useless = lowest_useless.min(odds);
        } else {
            second = odds.max(lowest);
            lowest = odds.min(lowest);
        }
    }
    match (lowest, second) {
        (1.0, _) => 1.0 - lowest_useless,
        (_, 1.0) => 1.0 - lowest,
        _ => 1.0 - lowest - FALLBACK_WEIGHT * (second - lowest),
    }
}

/// Whether it is plain what `at` would show: its unknown neighbours are none, or just those of a
/// number.
fn shows_nothing_new(board: &Board, at: usize) -> bool {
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
