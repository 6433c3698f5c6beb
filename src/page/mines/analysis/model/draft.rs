//! The position being drawn, with the earlier ones that Undo brings back.

use std::collections::VecDeque;

use crate::mines::{Cell, Face, Sketch, Visible};

const MOST_UNDOS: usize = 200;

pub struct Draft {
    sketch: Sketch,
    earlier: VecDeque<Sketch>,
    stroke: Option<Stroke>,
    /// Whether a cell has been changed since the position came whole.
    is_being_painted: bool,
}

/// A pointer that is down, and paints the cells that it is dragged over.
struct Stroke {
    last: Cell,
    has_left_its_cell: bool,
}

impl Draft {
    pub fn new(sketch: Sketch) -> Self {
        Self { sketch, earlier: VecDeque::new(), stroke: None, is_being_painted: false }
    }

    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn is_being_painted(&self) -> bool {
        self.is_being_painted
    }

    pub(super) fn replace(&mut self, sketch: Sketch) {
        self.stroke = None;
        if sketch != self.sketch {
            self.remember();
            self.sketch = sketch;
            self.is_being_painted = false;
        }
    }

    pub(super) fn undo(&mut self) {
        self.stroke = None;
        if let Some(earlier) = self.earlier.pop_back() {
            self.sketch = earlier;
        }
    }

    /// The field has its own undo, so a keystroke takes no step of this one.
    pub(super) fn set_mines(&mut self, mines: Option<usize>) {
        self.sketch.mines = mines;
    }

    pub(super) fn paint(&mut self, cell: Cell, face: Face) {
        if self.sketch.face(cell) != face {
            self.remember();
            self.sketch.set_face(cell, face);
        }
    }

    /// Paints `cell`, or hides it if it already shows `face`.
    pub(super) fn toggle(&mut self, cell: Cell, face: Face) {
        self.paint(cell, if self.sketch.face(cell) == face { Face::Hidden } else { face });
    }

    pub(super) fn begin_stroke(&mut self, cell: Option<Cell>) {
        self.stroke = cell.map(|last| Stroke { last, has_left_its_cell: false });
    }

    /// Paints every cell on the way to `to`, since a quick pointer skips some. A whole stroke is
    /// one step of Undo.
    pub(super) fn drag(&mut self, to: Cell, face: Face) {
        let Some(stroke) = self.stroke.take_if(|stroke| stroke.last != to) else { return };
        if !stroke.has_left_its_cell {
            self.remember();
        }
        let from = stroke.last;
        let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
        for step in 0..=steps {
            let between =
                |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
            self.sketch
                .set_face(Cell::new(between(from.row, to.row), between(from.col, to.col)), face);
        }
        self.stroke = Some(Stroke { last: to, has_left_its_cell: true });
    }

    /// Returns whether it was a drag, whose release is then no click.
    pub(super) fn end_stroke(&mut self) -> bool {
        self.stroke.take().is_some_and(|stroke| stroke.has_left_its_cell)
    }

    fn remember(&mut self) {
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(self.sketch.clone());
        self.is_being_painted = true;
    }
}
