//! What a player can see.

use serde::{Deserialize, Serialize};

use super::{Cell, Field, Hint, Odds, Size, SolveError, Verdict, solver};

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

    /// The exact odds of every hidden cell.
    ///
    /// ```
    /// # use flip_set_mine::mines::{Cell, Position};
    /// let odds = "4x1x1\nH1HH".parse::<Position>()?.odds()?;
    /// let row = [0, 1, 2, 3].map(|col| odds.at(Cell::new(0, col)));
    /// assert_eq!(row, [Some(0.5), None, Some(0.5), Some(0.0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the position is impossible, or too large.
    pub fn odds(&self) -> Result<Odds, SolveError> {
        solver::odds(self)
    }

    /// A cell that is proved safe if there is one, else the best guess.
    ///
    /// ```
    /// # use flip_set_mine::mines::{Cell, Position};
    /// let position: Position = "4x1x1\nH1HH".parse()?;
    /// assert_eq!(position.best_move()?, Cell::new(0, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the position is impossible or cleared, or too large and without an evident safe cell.
    pub fn best_move(&self) -> Result<Cell, SolveError> {
        solver::best_move(self)
    }

    /// The next thing to tell a player who takes the `marked` cells for mines: the flags, and any
    /// mines that earlier hints showed.
    ///
    /// A mark is never trusted. One on a provable mine only spares the player that proof, one on a
    /// provably safe cell is pointed out first, and any other is ignored.
    pub(crate) fn hint(&self, marked: &[Cell]) -> Result<Hint, SolveError> {
        solver::hint(self, marked)
    }

    /// Judges a click on the hidden cell `clicked`, made in this position with those `flags`.
    pub(crate) fn verdict(&self, flags: &[Cell], clicked: Cell) -> Result<Verdict, SolveError> {
        solver::verdict(self, flags, clicked)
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
