//! Perfect play once few layouts are left: every line of play is searched.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::Budget;
use super::board::{Board, State};
use super::count::Count;
use super::ways::Ways;

const MAX_LAYOUTS: f64 = 1500.0;
const BUDGET: Budget = Budget(6_000_000);

/// Some of the unknown cells, one bit each. A layout is the mask of its mines.
type Mask = u64;

/// The cell that wins in the most layouts, unless the search is too large.
pub fn best_guess(board: &Board, count: &Count) -> Option<usize> {
    if board.unknown > Mask::BITS as usize || count.layouts.divided_by(Ways::ONE) > MAX_LAYOUTS {
        return None;
    }
    let cells: Vec<_> = board.places().filter(|&at| board.state(at) == State::Unknown).collect();
    let around = |at| {
        let bits = board.unknown_around(at).map(|next| 1 << cells.partition_point(|&at| at < next));
        bits.sum::<Mask>()
    };
    let all = Mask::MAX.unbounded_shr(Mask::BITS - cells.len() as u32);
    let mut sums = vec![(all, board.mines_left as u32)];
    sums.extend(board.numbers().map(|at| (around(at), board.spots[at].need as u32)));

    let mut search = Search {
        neighbours: cells.iter().map(|&at| around(at)).collect(),
        layouts: Vec::new(),
        known_wins: FxHashMap::default(),
        budget: BUDGET,
    };
    search.list(&sums, 0, all)?;
    let (_, cell) = search.best(0, all)?;
    cell.map(|cell| cells[cell])
}

struct Search {
    /// The unknown neighbours of each cell.
    neighbours: Vec<Mask>,
    /// A stack of sets: each question is about the layouts from some index to the top.
    layouts: Vec<Mask>,
    /// The wins of each set that has been searched. The budget bounds its size.
    known_wins: FxHashMap<Vec<Mask>, usize>,
    budget: Budget,
}

impl Search {
    /// Adds every way to extend `mines` over the `free` cells that meets all the `sums`.
    fn list(&mut self, sums: &[(Mask, u32)], mines: Mask, free: Mask) -> Option<()> {
        self.budget.spend(sums.len()).ok()?;
        // Branch within the sum that has the fewest free cells, where a dead end shows soonest.
        let mut tightest = free;
        for &(cells, total) in sums {
            let (placed, room) = ((mines & cells).count_ones(), (free & cells).count_ones());
            if placed > total || placed + room < total {
                return Some(());
            }
            if room > 0 && room < tightest.count_ones() {
                tightest = free & cells;
            }
        }
        if free == 0 {
            self.layouts.push(mines);
            return Some(());
        }
        let cell = 1 << tightest.trailing_zeros();
        self.list(sums, mines, free ^ cell)?;
        self.list(sums, mines | cell, free ^ cell)
    }

    /// In how many of the layouts from `start` the best play wins, and its first move among
    /// `cells`. There is no such move if no cell tells anything.
    fn best(&mut self, start: usize, mut cells: Mask) -> Option<(usize, Option<usize>)> {
        let total = self.layouts.len() - start;
        self.budget.spend(total * cells.count_ones() as usize).ok()?;
        let mut moves: Vec<(usize, usize, [u16; 9])> = Vec::new();
        for cell in (0..self.neighbours.len()).filter(move |cell| cells >> cell & 1 == 1) {
            let mut shown = [0; 9];
            for layout in self.layouts[start..].iter().filter(|&layout| layout >> cell & 1 == 0) {
                shown[(layout & self.neighbours[cell]).count_ones() as usize] += 1;
            }
            let safe: u16 = shown.iter().sum();
            if shown.contains(&safe) {
                // It can show one number only, here and in every subset.
                cells ^= 1 << cell;
            } else if usize::from(safe) == total {
                moves = vec![(total, cell, shown)];
                break;
            } else {
                moves.push((safe.into(), cell, shown));
            }
        }
        moves.sort_by_key(|&(safe, ..)| Reverse(safe));

        let mut best = (1, None);
        for (safe, cell, shown) in moves {
            let mut wins = safe;
            for (number, size) in (0..).zip(shown) {
                if size > 1 && wins > best.0 {
                    wins -= usize::from(size) - self.wins_after(start, cells, cell, number)?;
                }
            }
            if wins > best.0 {
                best = (wins, Some(cell));
            }
        }
        Some(best)
    }

    /// The wins among the layouts from `start` in which `cell` shows `number`.
    fn wins_after(&mut self, start: usize, cells: Mask, cell: usize, number: u32) -> Option<usize> {
        let end = self.layouts.len();
        self.budget.spend(end - start).ok()?;
        for index in start..end {
            let layout = self.layouts[index];
            if layout >> cell & 1 == 0 && (layout & self.neighbours[cell]).count_ones() == number {
                self.layouts.push(layout);
            }
        }
        let wins = match self.known_wins.get(&self.layouts[end..]) {
            Some(&wins) => wins,
            None => {
                let (wins, _) = self.best(end, cells ^ 1 << cell)?;
                self.known_wins.insert(self.layouts[end..].to_vec(), wins);
                wins
            }
        };
        self.layouts.truncate(end);
        Some(wins)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::mines::solver::testing::{all_layouts, games};
    use crate::mines::{Cell, Size};

    /// In how many of `layouts` the best play wins after opening `cell`, trying every line.
    fn wins(size: Size, layouts: &[Vec<Cell>], hidden: &[Cell], cell: Cell) -> usize {
        let rest: Vec<_> = hidden.iter().copied().filter(|&other| other != cell).collect();
        let shown = |mines: &[Cell]| size.around(cell).filter(|next| mines.contains(next)).count();
        let wins_showing = |number| {
            let fits = |mines: &&Vec<Cell>| !mines.contains(&cell) && shown(mines) == number;
            match layouts.iter().filter(fits).cloned().collect::<Vec<_>>() {
                left if left.len() < 2 => left.len(),
                left => rest.iter().map(|&next| wins(size, &left, &rest, next)).max().unwrap(),
            }
        };
        (0..=8).map(wins_showing).sum()
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(300))]

        #[test]
        fn no_move_wins_more_often((_, seen) in games(4, 7)) {
            let Ok(chosen) = seen.best_move() else { return Ok(()) };
            let hidden: Vec<_> = seen.size.cells().filter(|&at| seen.clue(at).is_none()).collect();
            let layouts = all_layouts(&seen);
            let wins = |cell| wins(seen.size, &layouts, &hidden, cell);
            prop_assert_eq!(Some(wins(chosen)), hidden.iter().map(|&cell| wins(cell)).max());
        }
    }
}
