//! The board for screen readers and the keyboard: a real grid, over a window of cells around the
//! cursor. It lies on the canvas, so that magnifiers and touch exploration find the drawn cell.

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
    /// Row by row.
    slots: Vec<Slot>,
    tab_stop: Option<View>,
    /// The window is to go to the cursor; with `true`, so is the focus.
    pending: Option<bool>,
    /// Whether a key has ever moved or used the cursor.
    pub keyed: bool,
    /// Whether the focus is on the board, and is to be seen.
    ringed: bool,
}

struct Slot {
    view: View,
    cell: Cell,
    /// What its label tells, once it is written for this cell.
    told: Option<Look>,
}

impl Grid {
    pub fn follow(&mut self, focus: bool) {
        self.pending = Some(focus || self.pending == Some(true));
    }

    /// Returns whether the ring came or went.
    fn update_ring(&mut self, view: &View) -> bool {
        // After a click, Safari shows no focus that a script moves, even for an arrow key.
        let ringed = if self.keyed {
            has_focus(view)
        } else {
            view.find("#m-grid :focus-visible").is_some()
        };
        std::mem::replace(&mut self.ringed, ringed) != ringed
    }

    fn cell_of(&self, event: &Event) -> Option<Cell> {
        let target = closest(event, "[role=gridcell]")?;
        Some(self.slots.iter().find(|slot| slot.view.element() == target.element())?.cell)
    }

    fn move_window(&mut self, view: &View, first: Cell, places: Cell, turned: bool) {
        for (row, line) in (first.row..).zip(view.all("#m-grid > *")) {
            number(&line, "aria-rowindex", row + 1);
        }
        let width = places.col.min(SIDE);
        for (k, slot) in self.slots.iter_mut().enumerate() {
            let place = Cell::new(first.row + k / width, first.col + k % width);
            number(&slot.view, "aria-colindex", place.col + 1);
            (slot.cell, slot.told) = (turn(place, turned), None);
        }
    }
}

/// Pointers pass through the grid: only assistive technology clicks it.
pub fn wire(host: &Host<Minesweeper>) {
    host.listen(&host.view().get("#m-grid"), "focusin", |screen, event| {
        let Some(cell) = screen.grid.cell_of(event) else { return false };
        // Most often the focus has only followed the cursor.
        let followed = cell == screen.cursor && closest(event, "[tabindex='0']").is_some();
        let frame = screen.camera.frame();
        if followed {
            screen.camera.reveal(cell);
        } else {
            screen.move_cursor(cell);
        }
        screen.grid.update_ring(screen.host.view()) || !followed || frame != screen.camera.frame()
    });
    host.listen(&host.view().get("#m-grid"), "focusout", |screen, _| {
        screen.grid.update_ring(screen.host.view())
    });
    host.on("#m-grid", "click", |screen, event| {
        if let Some(cell) = screen.grid.cell_of(event) {
            screen.use_tool(cell, Switch::FLAGGING.is_on());
        }
    });
}

impl Minesweeper {
    pub(super) fn show_grid(&mut self) {
        self.follow_cursor();
        self.label_all();
        self.grid.update_ring(self.host.view());
    }

    /// The focus comes to the board at once, for the next key. Within the board the painted ring
    /// leads, and the focus follows with the words unless it has left by then.
    pub(super) fn show_focus(&mut self) {
        match self.grid.pending {
            Some(true) if self.grid.ringed => self.grid.pending = Some(false),
            Some(true) => self.show_grid(),
            _ => {}
        }
    }

    pub(super) fn ring(&self) -> Option<Cell> {
        self.grid.ringed.then_some(self.cursor)
    }

    fn follow_cursor(&mut self) {
        let (places, turned, lang) = (self.camera.places(), self.camera.is_turned(), self.lang());
        let mut first = Cell::new(0, 0);
        match self.grid.basis {
            Some((old, p, t, _)) if (p, t) == (places, turned) => first = old,
            _ => {
                // The element that has the focus may be about to go.
                self.grid.follow(has_focus(self.host.view()));
                self.grid.slots = build(self.view(), places);
            }
        }
        let focus = self.grid.pending.take().map(|focus| {
            let cursor = turn(self.cursor, turned);
            first.row = window_start(first.row, cursor.row, places.row);
            first.col = window_start(first.col, cursor.col, places.col);
            focus || has_focus(self.view())
        });
        let basis = Some((first, places, turned, lang));
        if std::mem::replace(&mut self.grid.basis, basis) != basis {
            self.grid.move_window(self.host.view(), first, places, turned);
            // At once: a screen reader reads the row around the focus as it arrives.
            self.label_all();
            self.place_grid();
        }
        let at = self.grid.slots.iter().position(|slot| slot.cell == self.cursor);
        if let (Some(focus), Some(at)) = (focus, at) {
            self.label(at);
            let view = &self.grid.slots[at].view;
            if let Some(old) = self.grid.tab_stop.replace(view.clone()) {
                old.attribute("", "tabindex", "-1");
            }
            view.attribute("", "tabindex", "0");
            if focus {
                view.focus("");
            }
        }
    }

    fn label_all(&mut self) {
        (0..self.grid.slots.len()).for_each(|at| self.label(at));
    }

    fn label(&mut self, at: usize) {
        let (look, lang) = (self.look(self.grid.slots[at].cell, &[]), self.lang());
        let (Slot { view, cell, told }, turned) =
            (&mut self.grid.slots[at], self.camera.is_turned());
        if told.replace(look) != Some(look) {
            view.attribute("", "aria-label", &narration::label(lang, look, *cell, turned));
        }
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

fn build(view: &View, places: Cell) -> Vec<Slot> {
    let (grid, mut slots) = (view.part("#m-grid"), Vec::new());
    number(&grid, "aria-rowcount", places.row);
    number(&grid, "aria-colcount", places.col);
    for row in 1..=view.rows("#m-grid", "#m-row", places.row.min(SIDE)).len() {
        let cells =
            view.rows(&format!("#m-grid > :nth-child({row})"), "#m-cell", places.col.min(SIDE));
        slots.extend(cells.into_iter().map(|view| Slot {
            view,
            cell: Cell::new(0, 0),
            told: None,
        }));
    }
    slots
}

fn has_focus(view: &View) -> bool {
    view.find("#m-grid :focus").is_some()
}

fn number(view: &View, name: &str, value: usize) {
    view.attribute("", name, &value.to_string());
}
