//! What a player can see.

use super::{Cell, Field, Size};

/// A board as the player sees it: the open numbers and the total of mines. Flags are left out,
/// since they prove nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) size: Size,
    pub(super) mines: usize,
    /// Row by row; `None` where hidden.
    pub(super) clues: Vec<Option<u8>>,
}

impl Position {
    /// What shows of `field` when the cells for which `is_open` holds are open.
    pub fn of(field: &Field, is_open: impl Fn(Cell) -> bool) -> Self {
        let size = field.size();
        let clue =
            |cell| (is_open(cell) && !field.has_mine(cell)).then(|| field.mines_around(cell));
        Self { size, mines: field.mine_count(), clues: size.cells().map(clue).collect() }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many mines the whole board holds.
    pub fn mine_count(&self) -> usize {
        self.mines
    }

    /// The number that `cell` shows; `None` if it is hidden or not on the board.
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        self.size.contains(cell).then(|| self.clues[self.size.index(cell)]).flatten()
    }
}
