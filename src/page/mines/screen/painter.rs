//! Paints the board by copying tiles from a sheet, and only those that changed. A pan moves the
//! pixels that are already there, so a frame costs what is new in view.

use web_sys::HtmlCanvasElement;

use super::Minesweeper;
use super::tiles::{self, SPRITES};
use crate::mines::Cell;
use crate::page::browser::canvas::Pen;
use crate::page::browser::view::View;
use crate::page::geometry::{Point, Rect};
use crate::page::mines::camera::{Frame, turn};
use crate::page::mines::look::{Look, Mark, Tile};

#[derive(Default)]
pub struct Painter {
    sheet: Option<Sheet>,
    /// What is on the canvas: its frame, and the looks of the places in view, row by row.
    frame: Frame,
    looks: Vec<Look>,
}

struct Sheet {
    canvas: HtmlCanvasElement,
    side: f64,
    /// One colour stands for the theme.
    theme: String,
}

impl Minesweeper {
    pub(super) fn draw_board(&mut self) {
        let Some(pen) = Pen::over(self.view(), "#m-canvas") else { return };
        let Some(canvas) = pen.context.canvas() else { return };
        _ = pen.context.reset_transform();
        pen.context.set_image_smoothing_enabled(false);
        self.camera.set_view(Point::new(canvas.width().into(), canvas.height().into()), pen.ratio);
        if self.camera.is_turned() != self.painter.frame.turned {
            self.camera.centre_on(self.cursor);
        }
        if self.camera.frame().view != self.painter.frame.view {
            self.show_status();
            self.show_grid();
        }
        let (frame, pressed) = (self.camera.frame(), self.pressed_cells());
        if frame != self.painter.frame {
            place_over(&self.view().part("#m-card"), frame.shown(), pen.ratio);
            self.place_grid();
        }
        let mut painter = std::mem::take(&mut self.painter);
        painter.paint(&pen, &canvas, frame, &|cell| self.look(cell, &pressed));
        self.painter = painter;
    }

    pub(super) fn look(&self, cell: Cell, pressed: &[Cell]) -> Look {
        let tile = match Tile::of(self.shown(), cell) {
            Tile::Hidden | Tile::Start if pressed.contains(&cell) => Tile::Pressed,
            tile => tile,
        };
        if let Some(replay) = &self.replay {
            return Look {
                tile,
                mark: (replay.last_cell() == Some(cell)).then_some(Mark::Lit),
                odds: None,
            };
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
        self.sheet = None;
    }

    fn paint(
        &mut self,
        pen: &Pen,
        canvas: &HtmlCanvasElement,
        frame: Frame,
        look: &dyn Fn(Cell) -> Look,
    ) {
        let (old, theme) = (std::mem::replace(&mut self.frame, frame), pen.colour("--tile"));
        let sheet =
            self.sheet.take().filter(|sheet| sheet.side == frame.side && sheet.theme == theme);
        let panned = Rect { x: frame.board.x, y: frame.board.y, ..old.board };
        let mut before = std::mem::take(&mut self.looks);
        if sheet.is_none() || (Frame { board: panned, ..old }) != frame {
            pen.context.clear_rect(0.0, 0.0, frame.view.x, frame.view.y);
            before.clear();
        } else if old != frame {
            let (x, y) = (frame.board.x - old.board.x, frame.board.y - old.board.y);
            // Copying is quicker than blending.
            _ = pen.context.set_global_composite_operation("copy");
            _ = pen.context.draw_image_with_html_canvas_element(canvas, x, y);
            _ = pen.context.set_global_composite_operation("source-over");
        }
        let Some(sheet) = sheet.or_else(|| Sheet::new(pen, frame.side, theme)) else { return };

        let (rows, cols) = frame.in_view();
        let (old_rows, old_cols) = old.in_view();
        // After a pan, the places that the canvas's edge had cut are not whole.
        let (kept_rows, kept_cols) =
            if old == frame { old.in_view() } else { old.wholly_in_view() };
        for row in rows {
            for col in cols.clone() {
                let now = look(turn(Cell::new(row, col), frame.turned));
                let kept = kept_rows.contains(&row)
                    && kept_cols.contains(&col)
                    && before.get((row - old_rows.start) * old_cols.len() + col - old_cols.start)
                        == Some(&now);
                if !kept {
                    sheet.paint(pen, frame.rect(Cell::new(row, col)), now);
                }
                self.looks.push(now);
            }
        }
        self.sheet = Some(sheet);
    }
}

impl Sheet {
    fn new(pen: &Pen, side: f64, theme: String) -> Option<Self> {
        let pen = pen.sheet(side * (SPRITES.len() + Mark::ALL.len()) as f64, side)?;
        let slot = |k: usize| Rect::new(k as f64 * side, 0.0, side, side);
        for (k, &tile) in SPRITES.iter().enumerate() {
            tiles::tile(&pen, slot(k), tile);
        }
        for mark in Mark::ALL {
            tiles::mark(&pen, slot(Self::slot_of(mark)), mark);
        }
        Some(Self { canvas: pen.context.canvas()?, side, theme })
    }

    fn slot_of(mark: Mark) -> usize {
        SPRITES.len() + mark as usize - 1
    }

    fn paint(&self, pen: &Pen, rect: Rect, look: Look) {
        let (tile, side) = (SPRITES.iter().position(|&tile| tile == look.tile), self.side);
        for slot in tile.into_iter().chain(look.mark.map(Self::slot_of)) {
            _ = pen
                .context
                .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    &self.canvas,
                    slot as f64 * side,
                    0.0,
                    side,
                    side,
                    rect.x,
                    rect.y,
                    side,
                    side,
                );
        }
        if let Some(percent) = look.odds {
            tiles::odds(pen, rect, percent);
        }
    }
}
