//! Paints the board where it has changed.
//!
//! A board larger than the view is painted on an off-screen canvas that wraps around on both axes,
//! and is copied from there. A pan thus paints only the cells that come into view.

use super::brushes::Brushes;
use crate::mines::Cell;
use crate::page::browser::canvas::{OffScreen, Pen};
use crate::page::geometry::Rect;
use crate::page::mines::model::board::Scene;
use crate::page::mines::model::board::camera::{Frame, Places, turn};
use crate::page::mines::model::look::Look;

#[derive(Default)]
pub struct Painter {
    /// The frame that was last painted.
    frame: Frame,
    /// What the looks of that frame depended on.
    basis: Basis,
    picture: Option<Picture>,
}

/// While it stays the same, so does the look of every cell.
#[derive(Default, PartialEq)]
struct Basis {
    revision: u64,
    pressed: Vec<Cell>,
    ring: Option<Cell>,
}

/// The painted cells. They serve for as long as the frame only pans and the theme stays.
struct Picture {
    /// One colour stands for the theme.
    theme: String,
    brushes: Brushes,
    /// A board that is in view whole is painted straight on the page's canvas instead.
    wrapped: Option<OffScreen>,
    /// The rows and columns of slots. A place goes to the slot of its row and column modulo these.
    slots: Cell,
    /// What each slot shows, row by row.
    looks: Vec<Option<Look>>,
}

impl Painter {
    /// A frame that `has_time` also draws the brushes that later moves will need.
    pub fn paint(&mut self, pen: &Pen, model: &impl Scene, has_time: bool) {
        let board = model.board();
        let frame = board.camera().frame();
        let old = std::mem::replace(&mut self.frame, frame);
        let basis = Basis {
            revision: model.revision(),
            pressed: model.pressed_cells(),
            ring: board.cursor().ring(),
        };
        let theme = pen.colour("--tile");
        let kept = self.picture.take().filter(|kept| is_a_pan(old, frame) && kept.theme == theme);
        let up_to_date =
            if kept.is_some() && basis == self.basis { old.in_view() } else { Places::default() };

        let Rect { x, y, .. } = frame.board;
        if frame != old || kept.is_none() {
            // The origin is the board's corner, where the brushes' patterns start.
            _ = pen.context.set_transform(1.0, 0.0, 0.0, 1.0, x, y);
        }
        self.picture = kept.or_else(|| {
            pen.context.set_image_smoothing_enabled(false);
            pen.context.clear_rect(-x, -y, frame.view.x, frame.view.y);
            Picture::new(pen, frame, theme)
        });
        let Some(picture) = &mut self.picture else { return };

        let has_painted = picture.patch(pen, frame, &up_to_date, |cell| Look {
            has_ring: basis.ring == Some(cell),
            ..model.look(cell, basis.pressed.contains(&cell))
        });
        if has_painted || frame != old {
            picture.copy_to(pen, frame);
        }
        // The next step of a zoom would throw the brushes away.
        let is_zooming = board.camera().is_zoomed() && frame.side != old.side;
        if has_time && !is_zooming {
            picture.brushes.prepare();
        }
        self.basis = basis;
    }
}

/// Whether two frames differ by the board's position at most.
fn is_a_pan(from: Frame, to: Frame) -> bool {
    to == Frame { board: Rect { x: to.board.x, y: to.board.y, ..from.board }, ..from }
}

impl Picture {
    fn new(pen: &Pen, frame: Frame, theme: String) -> Option<Self> {
        let Frame { side, board, view, .. } = frame;
        let count = |board: f64, view: f64| (board.min(view + side) / side).ceil() as usize;
        let slots = Cell::new(count(board.height, view.y), count(board.width, view.x));
        let (width, height) = (slots.col as f64 * side, slots.row as f64 * side);
        let wrapped = if frame.can_pan() { Some(pen.off_screen(width, height)?) } else { None };
        let brushes = Brushes::new(pen, side)?;
        Some(Self { theme, brushes, wrapped, slots, looks: vec![None; slots.row * slots.col] })
    }

    /// Paints the slots that are out of date, and returns whether there were any.
    fn patch(
        &mut self,
        pen: &Pen,
        frame: Frame,
        (right_rows, right_cols): &Places,
        look_of: impl Fn(Cell) -> Look,
    ) -> bool {
        let (rows, cols) = frame.in_view();
        for row in rows {
            let skipped = if right_rows.contains(&row) { right_cols.clone() } else { 0..0 };
            for col in cols.clone().filter(|col| !skipped.contains(col)) {
                let look = look_of(turn(Cell::new(row, col), frame.turned));
                let slot = Cell::new(row % self.slots.row, col % self.slots.col);
                if self.looks[slot.row * self.slots.col + slot.col].replace(look) != Some(look) {
                    self.brushes.add(slot, look);
                }
            }
        }
        self.brushes.fill(self.wrapped.as_ref().map_or(pen, |wrapped| &wrapped.pen))
    }

    /// At most four copies of the wrapped canvas, side by side, cover the view.
    fn copy_to(&self, pen: &Pen, frame: Frame) {
        let Some(wrapped) = &self.wrapped else { return };
        let ((rows, cols), slots) = (frame.in_view(), self.slots);
        for row in (rows.start - rows.start % slots.row..rows.end).step_by(slots.row) {
            for col in (cols.start - cols.start % slots.col..cols.end).step_by(slots.col) {
                let (x, y) = (col as f64 * frame.side, row as f64 * frame.side);
                _ = pen.context.draw_image_with_html_canvas_element(&wrapped.canvas, x, y);
            }
        }
    }
}
