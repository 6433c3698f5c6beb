//! What is known so far, laid out for quick reasoning.

use std::ops::Range;

use super::{SolveError, within_limit};
use crate::mines::{Cell, Position, Size};

/// A position, plus what has been proved about it.
///
/// A cell goes by its *place*, an index into a grid with a safe border, so that looking around
/// needs no edge case.
#[derive(Clone)]
pub struct Board {
    pub size: Size,
    pub spots: Vec<Spot>,
    /// How many cells are [`State::Unknown`].
    pub unknown: usize,
    /// How many mines lie among them. Negative only in an impossible position.
    pub mines_left: isize,
    /// The cells proved safe that are still to be opened.
    pub proved_safe: Vec<usize>,
    /// The numbers that are waiting to be looked at alone.
    pub changed: Vec<usize>,
    /// The numbers that are waiting to be looked at in pairs.
    pub unpaired: Vec<usize>,
}

/// What is known at one place.
#[derive(Clone, Copy)]
pub struct Spot {
    pub state: State,
    /// The number shown (0 while hidden), less the proved mines around.
    pub need: i8,
    pub tried: Tried,
    /// The unknown neighbours: three rows of eight bits, with the cell itself at bit 9.
    unknown: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Unknown,
    Mine,
    /// The cell is safe but shows no number, or is part of the border.
    Safe,
    Open,
}

/// The strongest rule that has looked at a number since its surroundings last changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tried {
    Nothing,
    Alone,
    Pairs,
    Region,
}

/// A set of places within three steps of a centre: seven rows of eight bits.
#[derive(Clone, Copy)]
pub struct Patch {
    pub bits: u64,
    corner: usize,
    stride: usize,
}

/// The eight neighbours, as in [`Spot::unknown`].
const RING: u32 = 0x07_05_07;

impl Board {
    pub fn of(position: &Position) -> Result<Self, SolveError> {
        let size = position.size;
        if !within_limit(size) {
            return Err(SolveError::BoardTooLarge);
        }
        if position.mines > size.area() {
            return Err(SolveError::MineCount);
        }
        let mut board = Self::hidden(size, position.mines);
        for (row, clues) in position.clues.chunks(size.cols()).enumerate() {
            for (at, &clue) in (board.place(Cell::new(row, 0))..).zip(clues) {
                if let Some(number) = clue {
                    board.settle(at, false);
                    board.open(at, number);
                }
            }
        }
        board.proved_safe.clear();
        Ok(board)
    }

    /// A board with nothing open.
    pub fn hidden(size: Size, mines: usize) -> Self {
        let border = Spot { state: State::Safe, need: 0, tried: Tried::Nothing, unknown: 0 };
        let mut board = Self {
            size,
            spots: vec![border; (size.rows() + 6) * (size.cols() + 2)],
            unknown: size.area(),
            mines_left: mines as isize,
            proved_safe: Vec::new(),
            changed: Vec::new(),
            unpaired: Vec::new(),
        };
        // A cell in the first or the last row or column loses the neighbours that are off the board.
        let inside = |index: usize, len: usize, before: u32, after: u32| {
            !(if index == 0 { before } else { 0 } | if index + 1 == len { after } else { 0 })
        };
        for row in 0..size.rows() {
            let (first, ring) =
                (board.place(Cell::new(row, 0)), inside(row, size.rows(), 7, 7 << 16));
            for (col, spot) in board.spots[first..][..size.cols()].iter_mut().enumerate() {
                spot.state = State::Unknown;
                spot.unknown = RING & ring & inside(col, size.cols(), 0x01_01_01, 0x04_04_04);
            }
        }
        board
    }

    /// Records what an unknown cell has been proved to be.
    pub fn settle(&mut self, at: usize, mine: bool) {
        debug_assert_eq!(self.spots[at].state, State::Unknown);
        self.spots[at].state = if mine { State::Mine } else { State::Safe };
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        if !mine {
            self.proved_safe.push(at);
        }
        let stride = self.stride();
        for (first, bit) in [(at - stride - 1, 1 << 18), (at - 1, 1 << 10), (at + stride - 1, 4)] {
            for col in 0..3 {
                let spot = &mut self.spots[first + col];
                // This also lowers the `need` of a mine itself, which is never read.
                spot.unknown &= !(bit >> col);
                spot.need -= i8::from(mine);
                if spot.tried != Tried::Nothing {
                    spot.tried = Tried::Nothing;
                    self.changed.push(first + col);
                }
            }
        }
    }

    /// Shows `number` on a safe cell.
    pub fn open(&mut self, at: usize, number: u8) {
        let spot = &mut self.spots[at];
        spot.state = State::Open;
        spot.need = spot.need.wrapping_add_unsigned(number);
        self.changed.push(at);
    }

    /// Updates the numbers around the unknown cell `at`, which has gained or lost a mine.
    pub fn renumber_around(&mut self, at: usize, change: i8) {
        self.mines_left += isize::from(change);
        for next in self.around(at) {
            if self.state(next) == State::Open {
                self.spots[next].need += change;
                self.changed.push(next);
            }
        }
    }

    /// The open cells that still touch an unknown one.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.places().filter(|&at| self.spots[at].is_number())
    }

    /// Every cell, and some of the border.
    pub fn places(&self) -> Range<usize> {
        let first = self.place(Cell::new(0, 0));
        first..first + self.size.rows() * self.stride()
    }

    #[inline(always)]
    pub fn state(&self, at: usize) -> State {
        self.spots[at].state
    }

    pub fn around(&self, at: usize) -> Patch {
        self.patch(at, RING)
    }

    #[inline(always)]
    pub fn unknown_around(&self, at: usize) -> Patch {
        self.patch(at, self.spots[at].unknown)
    }

    /// Whether any neighbour is open.
    pub fn touches_number(&self, at: usize) -> bool {
        self.around(at).any(|next| self.state(next) == State::Open)
    }

    pub fn place(&self, cell: Cell) -> usize {
        (cell.row + 3) * self.stride() + cell.col + 3
    }

    pub fn cell(&self, at: usize) -> Cell {
        Cell::new((at - 3) / self.stride() - 3, (at - 3) % self.stride())
    }

    pub fn stride(&self) -> usize {
        self.size.cols() + 2
    }

    #[inline(always)]
    fn patch(&self, at: usize, ring: u32) -> Patch {
        let stride = self.stride();
        Patch { bits: u64::from(ring) << 18, corner: at.wrapping_sub(3 * stride + 3), stride }
    }
}

impl Spot {
    #[inline(always)]
    pub fn is_number(self) -> bool {
        self.state == State::Open && self.unknown != 0
    }

    /// The unknown neighbours, in a patch where this spot stands at `bit`.
    pub fn unknown_at(self, bit: u32) -> u64 {
        u64::from(self.unknown) << (bit - 9)
    }
}

impl Patch {
    pub const CENTRE: u32 = 27;

    /// Other places around the same centre.
    pub fn with(self, bits: u64) -> Self {
        Self { bits, ..self }
    }

    /// These places and their neighbours. They must be within two steps of the centre.
    pub fn grown(self) -> Self {
        let wide = self.bits | self.bits << 1 | self.bits >> 1;
        self.with(wide | wide << 8 | wide >> 8)
    }

    pub fn size(self) -> i8 {
        self.bits.count_ones() as i8
    }

    /// Takes out the first place, and gives it with its bit.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(usize, u32)> {
        if self.bits == 0 {
            return None;
        }
        let bit = self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        Some((self.corner.wrapping_add(bit as usize / 8 * self.stride + bit as usize % 8), bit))
    }
}

impl Iterator for Patch {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        self.pop().map(|(at, _)| at)
    }
}
