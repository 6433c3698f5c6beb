//! The shape of a board, and the cells in it.

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// A place on a board, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// `4,7`: the row, then the column.
    pub(crate) fn to_word(self) -> String {
        format!("{},{}", self.row, self.col)
    }

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        let (row, col) = word.split_once(',')?;
        Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
    }
}

/// A board's rows and columns, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedSize")]
pub struct Size {
    rows: usize,
    cols: usize,
}

#[derive(Deserialize)]
struct UncheckedSize {
    rows: usize,
    cols: usize,
}

/// A side of a board that is out of range, with its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SizeError {
    /// No row, or too many.
    #[error("a board has 1 to {max} rows, not {0}", max = Size::MAX_SIDE)]
    Rows(usize),
    /// No column, or too many.
    #[error("a board has 1 to {max} columns, not {0}", max = Size::MAX_SIDE)]
    Cols(usize),
}

impl Size {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 1000;

    /// Checks both sides.
    ///
    /// # Errors
    ///
    /// If either is 0 or more than [`Size::MAX_SIDE`].
    pub const fn new(rows: usize, cols: usize) -> Result<Self, SizeError> {
        match (rows, cols) {
            (1..=Self::MAX_SIDE, 1..=Self::MAX_SIDE) => Ok(Self { rows, cols }),
            (1..=Self::MAX_SIDE, _) => Err(SizeError::Cols(cols)),
            _ => Err(SizeError::Rows(rows)),
        }
    }

    /// The exercise's M.
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The exercise's N.
    pub const fn cols(self) -> usize {
        self.cols
    }

    /// How many cells there are.
    pub const fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The up to eight cells that touch `cell`, row by row.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> {
        const STEPS: [(i8, i8); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        STEPS.iter().filter_map(move |&(down, right)| {
            let row = cell.row.wrapping_add_signed(down.into());
            let col = cell.col.wrapping_add_signed(right.into());
            Some(Cell { row, col }).filter(|&next| self.contains(next))
        })
    }

    pub(crate) const fn centre(self) -> Cell {
        Cell { row: self.rows / 2, col: self.cols / 2 }
    }

    /// The rank of `cell` in [`Size::cells`].
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// The inverse of [`Size::index`].
    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell { row: index / self.cols, col: index % self.cols }
    }
}

impl TryFrom<UncheckedSize> for Size {
    type Error = SizeError;

    fn try_from(UncheckedSize { rows, cols }: UncheckedSize) -> Result<Self, SizeError> {
        Self::new(rows, cols)
    }
}
