//! A layout in the making, which the generator deals, plays and mends.

use rand::{Rng, RngExt};

use super::board::{Board, State};
use super::{SolveError, rules};
use crate::mines::{Cell, Field};

/// Mines and numbers, by the places of a [`Board`].
pub struct Layout {
    mines: Vec<bool>,
    /// The mines in each 3 × 3 square: the number shown, where the middle is safe.
    numbers: Vec<u8>,
    /// The places that may hold a mine: all but the start and its neighbours.
    free: Vec<usize>,
    stride: usize,
}

impl Layout {
    pub fn empty(board: &Board, start: Cell) -> Self {
        let far = |cell: &Cell| cell.row.abs_diff(start.row).max(cell.col.abs_diff(start.col)) > 1;
        Self {
            mines: vec![false; board.spots.len()],
            numbers: vec![0; board.spots.len()],
            free: board.size.cells().filter(far).map(|cell| board.place(cell)).collect(),
            stride: board.stride(),
        }
    }

    /// How many mines fit.
    pub fn room(&self) -> usize {
        self.free.len()
    }

    /// Opens what is proved safe, and what single numbers then prove, for as long as it can. Tells
    /// whether that leaves nothing in doubt.
    pub fn play_single_numbers(&self, board: &mut Board) -> Result<bool, SolveError> {
        loop {
            while let Some(at) = board.proved_safe.pop() {
                board.open(at, self.numbers[at]);
            }
            rules::try_alone(board)?;
            let is_cleared = board.mines_left == 0 || board.mines_left == board.unknown as isize;
            if is_cleared || board.proved_safe.is_empty() {
                return Ok(is_cleared);
            }
        }
    }

    pub fn to_field(&self, board: &Board) -> Field {
        Field::from_fn(board.size, |cell| self.mines[board.place(cell)])
    }

    /// Starts again with `mines` mines, all layouts being equally likely.
    pub fn deal(&mut self, mines: usize, rng: &mut impl Rng) {
        self.mines.fill(false);
        self.numbers.fill(0);
        for dealt in 0..mines {
            let drawn = dealt + below(self.free.len() - dealt, rng);
            self.free.swap(dealt, drawn);
            self.toggle_mine(self.free[dealt]);
        }
    }

    /// Moves one mine to or from the place where `board` is stuck, and tells whether play can go
    /// on from there. Earlier deductions may no longer hold, so only a replay proves anything.
    ///
    /// Going both ways keeps the density even. With `only_away`, mines only go away from the place,
    /// which packs them together, as the densest boards need.
    pub fn mend(&mut self, board: &mut Board, only_away: bool, rng: &mut impl Rng) -> bool {
        let unknown = |at| board.state(at) == State::Unknown;
        let on_frontier = |at| unknown(at) && board.touches_number(at);
        let is_blocking_mine =
            |at| !unknown(at) && self.mines[at] && board.unknown_around(at).bits != 0;
        let stuck = self.pick(|at| on_frontier(at) && (self.mines[at] || !only_away), rng);
        let Some(stuck) = stuck.or_else(|| self.pick(is_blocking_mine, rng)) else { return false };

        // The exchange disturbs least where nothing has been seen yet.
        let opposite = |at: usize| self.mines[at] != self.mines[stuck];
        let interior = |at| opposite(at) && unknown(at) && !on_frontier(at);
        let other = self.pick(interior, rng).or_else(|| self.pick(opposite, rng));
        let Some(other) = other else { return false };

        let mut can_go_on = true;
        for at in [stuck, other] {
            self.toggle_mine(at);
            if board.state(at) == State::Unknown {
                board.renumber_around(at, if self.mines[at] { 1 } else { -1 });
            } else {
                can_go_on &= board.unknown_around(at).bits == 0;
            }
        }
        can_go_on
    }

    /// A free place for which `suits` holds, drawn uniformly.
    fn pick(&self, suits: impl Fn(usize) -> bool, rng: &mut impl Rng) -> Option<usize> {
        // A few random draws usually find one, which spares listing them all.
        let mut draws = (0..self.free.len() / 8).map(|_| self.free[below(self.free.len(), rng)]);
        draws.find(|&at| suits(at)).or_else(|| {
            let suitable: Vec<_> = self.free.iter().copied().filter(|&at| suits(at)).collect();
            (!suitable.is_empty()).then(|| suitable[below(suitable.len(), rng)])
        })
    }

    fn toggle_mine(&mut self, at: usize) {
        self.mines[at] ^= true;
        let change = if self.mines[at] { 1 } else { -1 };
        for middle in [at - self.stride, at, at + self.stride] {
            for next in middle - 1..middle + 2 {
                self.numbers[next] = self.numbers[next].wrapping_add_signed(change);
            }
        }
    }
}

/// A number below `bound`. It is drawn as a `u32`, so that wasm and native code agree.
fn below(bound: usize, rng: &mut impl Rng) -> usize {
    rng.random_range(1..=bound as u32) as usize - 1
}
