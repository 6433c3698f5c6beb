//! Fills cells with their pictures. Each look is drawn once, as a pattern, and all the cells that
//! take it are then one path: a call for each cell would cost several times more.

use web_sys::CanvasPattern;

use super::tiles;
use crate::mines::Cell;
use crate::page::browser::canvas::{OffScreen, Pen};
use crate::page::mines::model::look::{Look, Tile};

pub struct Brushes {
    /// Where each look is drawn. It is as large as one cell.
    scratch: OffScreen,
    brushes: Vec<Brush>,
}

struct Brush {
    look: Look,
    pattern: Option<CanvasPattern>,
    /// What is to be filled: the first cell of each run along a row, and its length.
    runs: Vec<(Cell, usize)>,
}

impl Brushes {
    pub fn new(pen: &Pen, side: f64) -> Option<Self> {
        Some(Self { scratch: pen.off_screen(side, side)?, brushes: Vec::new() })
    }

    /// Draws the looks of any game ahead, so that no move waits for a picture or for its font.
    pub fn prepare(&mut self) {
        for tile in (0..=8).map(Tile::Open).chain([Tile::Pressed, Tile::Flag]) {
            self.brush(Look::new(tile, None, None));
        }
    }

    /// Notes a cell for the next [`Brushes::fill`].
    pub fn add(&mut self, cell: Cell, look: Look) {
        let runs = &mut self.brush(look).runs;
        match runs.last_mut() {
            Some((first, length)) if Cell::new(first.row, first.col + *length) == cell => {
                *length += 1;
            }
            _ => runs.push((cell, 1)),
        }
    }

    /// Fills the cells noted, counted from the pen's origin. Returns whether there were any.
    pub fn fill(&mut self, Pen { context, .. }: &Pen) -> bool {
        let side = self.scratch.pen.area.width;
        let mut filled = false;
        for Brush { pattern, runs, .. } in self.brushes.iter_mut().filter(|b| !b.runs.is_empty()) {
            context.begin_path();
            for (Cell { row, col }, length) in runs.drain(..) {
                context.rect(col as f64 * side, row as f64 * side, length as f64 * side, side);
            }
            if let Some(pattern) = pattern {
                context.set_fill_style_canvas_pattern(pattern);
            }
            context.fill();
            filled = true;
        }
        filled
    }

    fn brush(&mut self, look: Look) -> &mut Brush {
        let at = self.brushes.iter().position(|brush| brush.look == look).unwrap_or_else(|| {
            self.brushes.push(Brush { look, pattern: self.pattern(look), runs: Vec::new() });
            self.brushes.len() - 1
        });
        &mut self.brushes[at]
    }

    fn pattern(&self, look: Look) -> Option<CanvasPattern> {
        let OffScreen { pen, canvas } = &self.scratch;
        tiles::tile(pen, pen.area, look.tile);
        if let Some(mark) = look.mark {
            tiles::mark(pen, pen.area, mark);
        }
        if let Some(percent) = look.odds.filter(|_| !look.has_common_odds) {
            tiles::odds(pen, pen.area, percent);
        }
        if look.has_ring {
            tiles::ring(pen, pen.area);
        }
        pen.context.create_pattern_with_html_canvas_element(canvas, "repeat").ok()?
    }
}
