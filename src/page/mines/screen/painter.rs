//! Paints the board where it has changed.
//!
//! A board larger than the view is painted on a sheet that wraps around on both axes, and
//! copied from there. A pan thus paints only the cells that come into view.

use super::Minesweeper;
use super::brushes::Brushes;
use crate::mines::Cell;
use crate::page::browser::canvas::{Pen, Sheet};
use crate::page::browser::view::View;
use crate::page::geometry::{Point, Rect};
use crate::page::mines::camera::{Frame, Places, turn};
use crate::page::mines::look::{Look, Mark, Tile};

#[derive(Default)]
pub struct Painter {
    /// On the canvas as it was last measured.
    pen: Option<Pen>,
    /// The last one painted.
    frame: Frame,
    /// The one that the screen reader's grid was last laid over.
    under_grid: Frame,
    /// The cells painted as pressed.
    pressed: Vec<Cell>,
    /// Whether any other cell may have changed since.
    in_doubt: bool,
    kit: Option<Kit>,
}

/// What serves for as long as the frame only pans, and the theme stays.
struct Kit {
    /// One colour stands for the theme.
    theme: String,
    brushes: Brushes,
    wrapped: Option<Sheet>,
    /// The rows and columns of slots. A place goes to the slot of its row and column modulo these.
    slots: Cell,
    /// What each slot shows, row by row.
    looks: Vec<Option<Look>>,
}

impl Minesweeper {
    pub(super) fn draw_board(&mut self) {
        let measured = !self.painter.is_measured();
        let Some(pen) = self.painter.pen.take().or_else(|| self.measure()) else { return };
        if self.camera.is_turned() != self.painter.frame.turned {
            self.camera.centre_on(self.cursor);
        }
        if self.camera.frame().view != self.painter.frame.view {
            self.show_status();
            self.show_grid();
        }
        let (frame, pressed) = (self.camera.frame(), self.pressed_cells());
        if frame.shown() != self.painter.frame.shown() || measured {
            place_over(&self.view().part("#m-card"), frame.shown(), pen.ratio);
        }
        // Moving the grid costs a layout, so it waits for the words, and for the end of a pan.
        if measured && frame != self.painter.under_grid && !self.is_held() {
            self.painter.under_grid = frame;
            self.place_grid();
        }
        let mut painter = std::mem::take(&mut self.painter);
        // Not in a hurried frame, nor in the first one or during a zoom.
        if let Some(kit) = painter.kit.as_mut().filter(|_| measured && frame == painter.frame) {
            kit.brushes.prepare();
        }
        let same_looks = !painter.in_doubt && painter.pressed == pressed;
        let ring = self.ring();
        let look = |cell| Look { ringed: ring == Some(cell), ..self.look(cell, &pressed) };
        painter.paint(&pen, frame, same_looks, &look);
        self.painter = Painter { pen: Some(pen), pressed, in_doubt: false, ..painter };
    }

    fn measure(&mut self) -> Option<Pen> {
        let pen = Pen::over(self.view(), "#m-canvas")?;
        let canvas = pen.context.canvas()?;
        pen.context.set_image_smoothing_enabled(false);
        self.camera.set_view(Point::new(canvas.width().into(), canvas.height().into()), pen.ratio);
        Some(pen)
    }

    pub(super) fn look(&self, cell: Cell, pressed: &[Cell]) -> Look {
        let tile = match Tile::of(self.shown(), cell) {
            Tile::Hidden | Tile::Start if pressed.contains(&cell) => Tile::Pressed,
            tile => tile,
        };
        if let Some(replay) = &self.replay {
            let mark = (replay.last_cell() == Some(cell)).then_some(Mark::Lit);
            return Look { mark, ..Look::new(tile, None, None) };
        }
        let index = self.game.size().index(cell);
        let odds = self.helper.odds.as_ref().and_then(|odds| odds.get(index));
        Look::new(tile, self.helper.advice.mark(index), odds.copied())
    }
}

/// Lays an element over `rect` of the canvas.
pub fn place_over(element: &View, rect: Rect, ratio: f64) {
    let style = element.element().style();
    for (name, pixels) in
        [("left", rect.x), ("top", rect.y), ("width", rect.width), ("height", rect.height)]
    {
        _ = style.set_property(name, &format!("{}e-2px", (pixels * 100.0 / ratio) as i32));
    }
}

impl Painter {
    /// The next frame starts afresh: a browser may drop the pixels of a canvas that is out of view.
    pub fn forget(&mut self) {
        self.kit = None;
    }

    /// Whether nothing around the board has changed since the last frame.
    pub fn is_measured(&self) -> bool {
        self.pen.is_some()
    }

    /// Any cell may have changed.
    pub fn look_again(&mut self) {
        self.in_doubt = true;
    }

    /// So may the canvas's size, or the theme.
    pub fn measure_again(&mut self) {
        (self.pen, self.in_doubt) = (None, true);
    }

    fn paint(&mut self, pen: &Pen, frame: Frame, same_looks: bool, look: &dyn Fn(Cell) -> Look) {
        let (old, theme) = (std::mem::replace(&mut self.frame, frame), pen.colour("--tile"));
        let board = Rect { x: frame.board.x, y: frame.board.y, ..old.board };
        let only_panned = frame == Frame { board, ..old };
        let kept = self.kit.take().filter(|kit| only_panned && kit.theme == theme);
        let done = if same_looks && kept.is_some() { old.in_view() } else { (0..0, 0..0) };
        let Rect { x, y, .. } = frame.board;
        if frame != old || kept.is_none() {
            // The origin is the board's corner, where the brushes' patterns start.
            _ = pen.context.set_transform(1.0, 0.0, 0.0, 1.0, x, y);
        }
        self.kit = kept.or_else(|| {
            pen.context.clear_rect(-x, -y, frame.view.x, frame.view.y);
            Kit::new(pen, frame, theme)
        });
        if let Some(kit) = &mut self.kit
            && (kit.patch(pen, frame, &done, look) || frame != old)
        {
            kit.unwrap_onto(pen, frame);
        }
    }
}

impl Kit {
    fn new(pen: &Pen, frame: Frame, theme: String) -> Option<Self> {
        let Frame { side, board, view, .. } = frame;
        let count = |board: f64, view: f64| (board.min(view + side) / side).ceil() as usize;
        let slots = Cell::new(count(board.height, view.y), count(board.width, view.x));
        let (width, height) = (slots.col as f64 * side, slots.row as f64 * side);
        let wrapped = if frame.can_pan() { Some(pen.sheet(width, height)?) } else { None };
        let brushes = Brushes::new(pen, side)?;
        Some(Self { theme, brushes, wrapped, slots, looks: vec![None; slots.row * slots.col] })
    }

    /// Paints the slots that are out of date, and returns whether there were any. The places
    /// `done` are known to be right.
    fn patch(
        &mut self,
        pen: &Pen,
        frame: Frame,
        done: &Places,
        look: &dyn Fn(Cell) -> Look,
    ) -> bool {
        let (rows, cols) = frame.in_view();
        for row in rows {
            let done = if done.0.contains(&row) { done.1.clone() } else { 0..0 };
            for col in cols.clone().filter(|col| !done.contains(col)) {
                let now = look(turn(Cell::new(row, col), frame.turned));
                let slot = Cell::new(row % self.slots.row, col % self.slots.col);
                if self.looks[slot.row * self.slots.col + slot.col].replace(now) != Some(now) {
                    self.brushes.add(slot, now);
                }
            }
        }
        self.brushes.fill(self.wrapped.as_ref().map_or(pen, |wrapped| &wrapped.pen))
    }

    /// At most four copies, side by side, cover the view.
    fn unwrap_onto(&self, pen: &Pen, frame: Frame) {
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
