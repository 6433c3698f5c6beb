//! Where the keys act, and the window of cells around it that screen readers get.

use super::camera::{Camera, turn};
use crate::mines::Cell;

/// The window's side, which holds all of Beginner.
pub const WINDOW_SIDE: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    OneCell,
    ToTheEdge,
}

/// Whether the board has the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Elsewhere,
    /// The browser would draw no ring for it, as after a click.
    Unmarked,
    Visible,
}

pub struct Cursor {
    cell: Cell,
    /// The cell of the window that takes the focus. It stays behind while a pointer plays alone,
    /// because moving the window costs more than a move does.
    tab_stop: Cell,
    /// The window's first place.
    window: Cell,
    focus: Focus,
    has_used_keys: bool,
}

impl Cursor {
    pub(super) fn new(cell: Cell) -> Self {
        let window = Cell::new(0, 0);
        Self { cell, tab_stop: cell, window, focus: Focus::Elsewhere, has_used_keys: false }
    }

    pub fn cell(&self) -> Cell {
        self.cell
    }

    pub fn tab_stop(&self) -> Cell {
        self.tab_stop
    }

    pub fn window(&self) -> Cell {
        self.window
    }

    pub fn has_focus(&self) -> bool {
        self.focus != Focus::Elsewhere
    }

    /// The cell around which the focus ring is painted.
    pub fn ring(&self) -> Option<Cell> {
        // After a click, Safari shows no focus that a script moves, even for an arrow key.
        let is_shown = self.focus == Focus::Visible || (self.has_used_keys && self.has_focus());
        is_shown.then_some(self.cell)
    }

    /// Where a step from the cursor ends, as the board is shown.
    pub(super) fn towards(&self, direction: Direction, reach: Reach, camera: &Camera) -> Cell {
        let Cell { row, col } = turn(self.cell, camera.is_turned());
        let places = camera.places();
        let step = match reach {
            Reach::OneCell => 1,
            Reach::ToTheEdge => places.row.max(places.col),
        };
        let place = match direction {
            Direction::Up => Cell::new(row.saturating_sub(step), col),
            Direction::Down => Cell::new((row + step).min(places.row - 1), col),
            Direction::Left => Cell::new(row, col.saturating_sub(step)),
            Direction::Right => Cell::new(row, (col + step).min(places.col - 1)),
        };
        turn(place, camera.is_turned())
    }

    pub(super) fn set_focus(&mut self, focus: Focus) {
        self.focus = focus;
    }

    pub(super) fn note_key(&mut self) {
        self.has_used_keys = true;
    }

    /// Moves with the tab stop and the window.
    pub(super) fn move_to(&mut self, cell: Cell, camera: &Camera) {
        let (place, places) = (turn(cell, camera.is_turned()), camera.places());
        self.cell = cell;
        self.tab_stop = cell;
        self.window.row = window_start(self.window.row, place.row, places.row);
        self.window.col = window_start(self.window.col, place.col, places.col);
    }

    /// Follows a click or a tap. A tap leaves the focus on the board, where it stays with the ring.
    pub(super) fn point_at(&mut self, cell: Cell, camera: &Camera) {
        if self.ring().is_some() {
            self.move_to(cell, camera);
        } else {
            self.cell = cell;
        }
    }
}

/// The window jumps when the cursor reaches its rim. Were it to slide, the focus would stay on one
/// element, and a screen reader would say nothing.
fn window_start(start: usize, cursor: usize, length: usize) -> usize {
    let is_inside = cursor > start && cursor + 1 < start + WINDOW_SIDE;
    let wanted = if is_inside { start } else { cursor.saturating_sub(WINDOW_SIDE / 2) };
    wanted.min(length.saturating_sub(WINDOW_SIDE))
}
