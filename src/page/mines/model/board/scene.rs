//! What a board asks of the screen that it is on, and what it tells that screen.

use super::{Board, BoardCommand, Click, Direction};
use crate::mines::Cell;
use crate::page::lang::Lang;
use crate::page::mines::model::look::Look;
use crate::page::model::Model;

/// A screen that shows a board: the game, or the analysis of a position.
pub trait Scene: Model<Command: From<BoardCommand>, ViewEffect: From<BoardEffect>> {
    fn board(&self) -> &Board;

    /// While it stays the same, only a press or the focus ring can change how a cell looks.
    fn revision(&self) -> u64;

    fn pressed_cells(&self) -> Vec<Cell>;

    fn look(&self, cell: Cell, is_pressed: bool) -> Look;

    /// What a screen reader says of a cell.
    fn label(&self, cell: Cell, look: Look, lang: Lang) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardEffect {
    Focus,
    /// Paints every cell again, whatever the canvas was thought to show.
    Repaint,
}

/// What the user has done to a cell. Each screen gives it a meaning of its own.
#[derive(Clone, Copy)]
pub enum Gesture {
    Click(Cell, Click),
    LongPress(Cell),
    /// A screen reader's click.
    Activate(Cell),
    DigKey(Cell),
    FlagKey(Cell),
    Describe(Cell),
    /// The cursor could go no further.
    Edge(Direction),
}
