//! What a player can see.

use serde::{Deserialize, Serialize};

use super::{Cell, Field, Size};

/// A board as the player sees it: the open numbers and the total of mines. Flags are left out,
/// since they prove nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedPosition")]
pub struct Position {
    pub(super) size: Size,
    pub(super) mines: usize,
    /// Row by row; `None` where hidden.
    pub(super) clues: Vec<Option<u8>>,
}

#[derive(Deserialize)]
struct UncheckedPosition {
    size: Size,
    mines: usize,
    clues: Vec<Option<u8>>,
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

impl TryFrom<UncheckedPosition> for Position {
    type Error = &'static str;

    fn try_from(unchecked: UncheckedPosition) -> Result<Self, Self::Error> {
        let UncheckedPosition { size, mines, clues } = unchecked;
        if clues.len() != size.area() || clues.iter().flatten().any(|&clue| clue > 8) {
            return Err("each cell of a position is hidden or shows a number from 0 to 8");
        }
        Ok(Self { size, mines, clues })
    }
}
