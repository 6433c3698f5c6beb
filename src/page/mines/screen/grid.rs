//! The board for screen readers and the keyboard: a real grid, over a window of cells around the
//! cursor. It lies on the canvas, so that the focus ring frames the drawn cell.

use web_sys::Event;

use super::painter::place_over;
use super::{Minesweeper, Switch};
use crate::mines::Cell;
use crate::page::browser::view::{View, closest};
use crate::page::geometry::Rect;
use crate::page::lang::Lang;
use crate::page::mines::camera::turn;
use crate::page::mines::look::Look;
use crate::page::mines::narration;
use crate::page::screen::Host;

/// The window's side: all of Beginner.
const SIDE: usize = 9;

#[derive(Default)]
pub struct Grid {
    /// What the elements were written for: the window's first place, the board's places, whether
    /// they are turned, and the language.
    basis: Option<(Cell, Cell, bool, Lang)>,
    /// Each element, its cell, and the look that its label tells.
    slots: Vec<(View, Cell, Option<Look>)>,
    /// The window is to go to the cursor; with `true`, so is the focus.
    pending: Option<bool>,
}

impl Grid {
    pub fn follow(&mut self, focus: bool) {
        self.pending = Some(focus || self.pending == Some(true));
    }

    fn cell_of(&self, event: &Event) -> Option<Cell> {
        let target = closest(event, "[role=gridcell]")?;
        self.slots.iter().find(|(view, ..)| view.element() == target.element()).map(|slot| slot.1)
    }
}

/// Pointers pass through the grid: only assistive technology clicks it.
pub fn wire(host: &Host<Minesweeper>) {
    host.listen(&host.view().get("#m-grid"), "focusin", |screen, event| {
        screen.grid.cell_of(event).map(|cell| screen.move_cursor(cell)).is_some()
    });
    host.on("#m-grid", "click", |screen, event| {
        if let Some(cell) = screen.grid.cell_of(event) {
            screen.use_tool(cell, Switch::FLAGGING.is_on());
        }
    });
}

impl Minesweeper {
    pub(super) fn show_grid(&mut self) {
        let (places, turned, lang) = (self.camera.places(), self.camera.is_turned(), self.lang());
        let mut first = Cell::new(0, 0);
        match self.grid.basis {
            Some((old, p, t, _)) if (p, t) == (places, turned) => first = old,
            _ => self.grid.follow(false),
        }
        let focus = self.grid.pending.take().map(|focus| {
            let cursor = turn(self.cursor, turned);
            first.row = window_start(first.row, cursor.row, places.row);
            first.col = window_start(first.col, cursor.col, places.col);
            focus || self.view().find("#m-grid :focus").is_some()
        });
        let basis = Some((first, places, turned, lang));
        if std::mem::replace(&mut self.grid.basis, basis) != basis {
            self.grid.slots = build(self.view(), first, places, turned);
            self.place_grid();
        }
        let mut slots = std::mem::take(&mut self.grid.slots);
        for (view, cell, told) in &mut slots {
            let look = self.look(*cell, &[]);
            if told.replace(look) != Some(look) {
                view.attribute("", "aria-label", &narration::label(lang, look, *cell, turned));
            }
        }
        if let (Some(focus), Some((view, ..))) = (focus, slots.iter().find(|s| s.1 == self.cursor))
        {
            self.view()
                .all("#m-grid [tabindex='0']")
                .iter()
                .for_each(|old| old.attribute("", "tabindex", "-1"));
            view.attribute("", "tabindex", "0");
            if focus {
                view.focus("");
            }
        }
        self.grid.slots = slots;
    }

    pub(super) fn place_grid(&self) {
        let Some((first, places, ..)) = self.grid.basis else { return };
        let corner = self.camera.frame().rect(first);
        let length = |places: usize| places.min(SIDE) as f64 * corner.width;
        let rect = Rect { width: length(places.col), height: length(places.row), ..corner };
        place_over(&self.view().part("#m-grid"), rect, self.camera.ratio());
    }
}

/// The window jumps when the cursor reaches its rim. Were it to slide, the focus would stay on one
/// element, and a screen reader would say nothing.
fn window_start(start: usize, cursor: usize, length: usize) -> usize {
    let inside = cursor > start && cursor + 1 < start + SIDE;
    if inside { start } else { cursor.saturating_sub(SIDE / 2) }.min(length.saturating_sub(SIDE))
}

fn build(view: &View, first: Cell, places: Cell, turned: bool) -> Vec<(View, Cell, Option<Look>)> {
    let number = |view: &View, name, value: usize| view.attribute("", name, &value.to_string());
    let (grid, mut slots) = (view.part("#m-grid"), Vec::new());
    number(&grid, "aria-rowcount", places.row);
    number(&grid, "aria-colcount", places.col);
    let rows = view.rows("#m-grid", "#m-row", places.row.min(SIDE));
    for (k, line) in rows.iter().enumerate() {
        number(line, "aria-rowindex", first.row + k + 1);
        let cells =
            view.rows(&format!("#m-grid > :nth-child({})", k + 1), "#m-cell", places.col.min(SIDE));
        for (col, cell) in (first.col..).zip(cells) {
            number(&cell, "aria-colindex", col + 1);
            slots.push((cell, turn(Cell::new(first.row + k, col), turned), None));
        }
    }
    slots
}
