//! Boards that logic alone clears.

use rand::Rng;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::board::Board;
use super::hardness::{Trial, stalls_wanted};
use super::layout::Layout;
use super::{Budget, MAX_SIDE, SolveError, rules, within_limit};
use crate::mines::{Cell, DealError, Field, Size};

/// The work allowed for one board, and for one costly rule on the way.
const BUDGET: Budget = Budget(300_000_000);
const STEP_BUDGET: usize = 1_000_000;
/// Far more than the standard levels need: from a corner, one Expert deal in ten is solvable.
const MAX_DEALS: usize = 1000;
/// After this many replays, mending gives up on an even spread.
const EVEN_REPLAYS: usize = 40;

/// Why there is no no-guess board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum NoGuessError {
    /// The start is not on the board, or the mines do not fit around its opening.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// More than 100 rows or columns.
    #[error("no-guess boards stop at {MAX_SIDE} × {MAX_SIDE} cells")]
    BoardTooLarge,
    /// The budget ran out. There may be no such board at all.
    #[error("no board without guesses was found within the budget: try fewer mines")]
    NotFound,
}

pub fn no_guess(
    size: Size,
    mines: usize,
    start: Cell,
    rng: &mut impl Rng,
) -> Result<Field, NoGuessError> {
    let mut generator = Generator::new(size, mines, start)?;
    generator.find(rng).map_err(|_| NoGuessError::NotFound)?;
    Ok(generator.field())
}

/// A no-guess field on which single numbers stall several times, and pairs at least once. Where
/// the budget yields none that pairs cannot clear, the stalls are enough.
pub(crate) fn hard_no_guess(
    size: Size,
    mines: usize,
    start: Cell,
    rng: &mut impl Rng,
) -> Result<Field, NoGuessError> {
    let mut generator = Generator::new(size, mines, start)?;
    let mut second_best = None;
    while generator.find(rng).is_ok() {
        let Generator { unplayed, layout, budget, .. } = &mut generator;
        let trial = Trial { unplayed, layout };
        let is_beyond_pairs = trial.pairs_clear() == Ok(false);
        if (is_beyond_pairs || second_best.is_none())
            && trial.stalls_at_least(stalls_wanted(mines), budget) == Ok(true)
        {
            if is_beyond_pairs {
                return Ok(generator.field());
            }
            second_best = Some(generator.field());
        }
    }
    second_best.ok_or(NoGuessError::NotFound)
}

struct Generator {
    mines: usize,
    /// The board with nothing known but that the start is safe.
    unplayed: Board,
    layout: Layout,
    budget: Budget,
}

impl Generator {
    fn new(size: Size, mines: usize, start: Cell) -> Result<Self, NoGuessError> {
        if !within_limit(size) {
            return Err(NoGuessError::BoardTooLarge);
        }
        if !size.contains(start) {
            return Err(DealError::Outside(start).into());
        }
        let mut unplayed = Board::hidden(size, mines);
        unplayed.settle(unplayed.place(start), false);
        let layout = Layout::empty(&unplayed, start);
        if mines > layout.room() {
            return Err(DealError::TooManyMines { mines, room: layout.room() }.into());
        }
        Ok(Self { mines, unplayed, layout, budget: BUDGET })
    }

    /// Replaces the layout with one that logic clears.
    fn find(&mut self, rng: &mut impl Rng) -> Result<(), SolveError> {
        if self.draw(rng)? { Ok(()) } else { self.mend(rng) }
    }

    fn field(&self) -> Field {
        self.layout.to_field(&self.unplayed)
    }

    /// Deals until a layout is solvable, if that is likely to be soon.
    fn draw(&mut self, rng: &mut impl Rng) -> Result<bool, SolveError> {
        // A forced guess takes about four mines in the wrong places, so their number grows as
        // area × density⁴. That is 0.87 on Expert.
        let (mines, area) = (self.mines as u64, self.unplayed.size.area() as u64);
        let deals = if mines.pow(4) <= area.pow(3) { MAX_DEALS } else { 0 };
        for _ in 0..deals {
            self.layout.deal(self.mines, rng);
            if self.is_solvable()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_solvable(&mut self) -> Result<bool, SolveError> {
        let mut board = self.restart()?;
        while !self.play(&mut board)? {
            let unknown = board.unknown;
            if total_may_matter(&board) {
                self.within_step_budget(|budget| {
                    rules::prove_all(&mut board, budget).map(|_| true)
                })?;
            }
            if board.unknown == unknown {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Moves mines wherever play gets stuck, until a replay from the start needs no move.
    fn mend(&mut self, rng: &mut impl Rng) -> Result<(), SolveError> {
        self.layout.deal(self.mines, rng);
        for replay in 0.. {
            let mut board = self.restart()?;
            if self.play(&mut board)? {
                break;
            }
            while self.layout.mend(&mut board, replay >= EVEN_REPLAYS, rng) {
                self.budget.spend(8 * board.spots.len())?;
                if self.play(&mut board)? {
                    break;
                }
            }
        }
        Ok(())
    }

    fn restart(&mut self) -> Result<Board, SolveError> {
        self.budget.spend(32 * self.unplayed.spots.len())?;
        Ok(self.unplayed.clone())
    }

    /// Opens what the numbers prove safe for as long as it can, and tells whether that is all.
    fn play(&mut self, board: &mut Board) -> Result<bool, SolveError> {
        loop {
            if self.layout.play_single_numbers(board)? {
                return Ok(true);
            }
            let goes_on = rules::try_pairs(board)
                || self.within_step_budget(|budget| rules::try_regions(board, budget))?;
            if !goes_on {
                return Ok(false);
            }
        }
    }

    /// Runs a costly rule on a small budget. If that is not enough, the rule finds nothing.
    fn within_step_budget(
        &mut self,
        rule: impl FnOnce(&mut Budget) -> Result<bool, SolveError>,
    ) -> Result<bool, SolveError> {
        let mut budget = Budget(STEP_BUDGET);
        let found = rule(&mut budget) == Ok(true);
        self.budget.spend(STEP_BUDGET - budget.0)?;
        Ok(found)
    }
}

/// False if mines and safe cells are both left over however the numbers are met, for then the
/// total of mines rules out nothing.
fn total_may_matter(board: &Board) -> bool {
    let (mut mines, mut safe) = (board.mines_left, board.unknown as isize - board.mines_left);
    for at in board.numbers() {
        let need = board.spots[at].need;
        mines -= isize::from(need);
        safe -= isize::from(board.unknown_around(at).size() - need);
    }
    mines <= 0 || safe <= 0
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg32;

    use super::*;
    use crate::mines::solver::testing::logic_clears;

    fn no_guess(rows: usize, cols: usize, mines: usize, seed: u64) -> Result<Field, NoGuessError> {
        let size = Size::new(rows, cols).unwrap();
        Field::no_guess(size, mines, start(size), &mut Pcg32::seed_from_u64(seed))
    }

    fn start(size: Size) -> Cell {
        Cell::new(size.rows() / 2, size.cols() / 2)
    }

    #[test]
    fn logic_clears_every_board() {
        for (rows, cols, mines, boards) in [
            (1, 1, 0, 1),
            (1, 30, 4, 5),
            (2, 20, 10, 5),
            (9, 9, 10, 20),
            (9, 9, 40, 10),
            (9, 9, 64, 3),
            (9, 9, 72, 1),
            (16, 16, 40, 10),
            (16, 30, 99, 10),
            (16, 30, 170, 5),
            (100, 100, 2000, 1),
        ] {
            for seed in 0..boards {
                let field = no_guess(rows, cols, mines, seed).unwrap();
                let start = start(field.size());
                assert_eq!((field.mine_count(), field.mines_around(start)), (mines, 0));
                assert!(logic_clears(&field, start), "{}", field.to_text());
            }
        }
    }

    #[test]
    fn mending_leaves_no_bare_or_crowded_edge_or_seam() {
        let (mut rows, mut cols) = ([0; 100], [0; 100]);
        for field in (0..10).map(|seed| no_guess(100, 100, 2000, seed).unwrap()) {
            for cell in field.size().cells().filter(|&cell| field.has_mine(cell)) {
                rows[cell.row] += 1;
                cols[cell.col] += 1;
            }
        }
        // 200 are expected on each line, give or take 13.
        assert!(
            rows.iter().chain(&cols).all(|mines| (150..250).contains(mines)),
            "{rows:?} {cols:?}"
        );
    }

    #[test]
    fn equal_seeds_give_equal_boards() {
        assert_eq!(no_guess(16, 30, 170, 1), no_guess(16, 30, 170, 1));
        assert_ne!(no_guess(16, 30, 170, 1), no_guess(16, 30, 170, 2));
    }

    #[test]
    fn a_refusal_names_the_cause() {
        let too_many = DealError::TooManyMines { mines: 73, room: 72 };
        assert_eq!(no_guess(9, 9, 73, 1), Err(too_many.into()));
        assert_eq!(no_guess(101, 9, 10, 1), Err(NoGuessError::BoardTooLarge));
        // One mine on two rows is always a toss between the cells of its column.
        assert_eq!(no_guess(2, 100, 1, 1), Err(NoGuessError::NotFound));
    }

    /// Of `deals` Expert deals: how many exact play clears, and how many the generator accepts.
    fn acceptance(deals: usize) -> (usize, usize) {
        let (size, mut rng) = (Size::new(16, 30).unwrap(), Pcg32::seed_from_u64(1));
        let (mut solvable, mut accepted) = (0, 0);
        for _ in 0..deals {
            let mut generator = Generator::new(size, 99, start(size)).unwrap();
            generator.layout.deal(99, &mut rng);
            let clears = logic_clears(&generator.layout.to_field(&generator.unplayed), start(size));
            let accepts = generator.is_solvable().unwrap();
            assert!(clears || !accepts);
            solvable += usize::from(clears);
            accepted += usize::from(accepts);
        }
        (solvable, accepted)
    }

    #[test]
    fn drawing_passes_over_no_solvable_board() {
        let (solvable, accepted) = acceptance(150);
        assert!(solvable > 10 && accepted == solvable, "{accepted} of {solvable}");
    }

    #[test]
    #[ignore = "a measurement, for docs/performance.md"]
    fn share_of_solvable_boards_accepted() {
        let (solvable, accepted) = acceptance(20_000);
        println!("Of 20000 Expert deals, {solvable} are solvable and {accepted} are accepted.");
        assert!(10 * accepted >= 9 * solvable);
    }
}
