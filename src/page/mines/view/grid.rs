//! The board for screen readers and the keyboard: a real grid, over a window of cells around the
//! cursor. It lies on the canvas, so that magnifiers and touch exploration find the drawn cell.

use web_sys::Event;

use super::stage::Floating;
use crate::mines::Cell;
use crate::page::browser::document;
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::geometry::Rect;
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::mines::model::board::camera::turn;
use crate::page::mines::model::board::{BoardCommand, Focus, Scene, WINDOW_SIDE};
use crate::page::mines::model::look::Look;

elements! {
    struct Row {
        cells: Rows<Element> = (":scope", "#m-cell"),
    }
}

pub struct Grid {
    rows: Rows<Row>,
    floating: Floating,
    /// What the elements were last numbered for.
    window: Option<Window>,
    /// Row by row.
    slots: Vec<Slot>,
    tab_stop: Option<Element>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Window {
    first: Cell,
    /// The rows and columns of the whole board, as it is shown.
    places: Cell,
    is_turned: bool,
    lang: Lang,
}

struct Slot {
    element: Element,
    cell: Cell,
    /// What its label tells, once it has been written for this cell.
    labelled: Option<Look>,
}

impl Grid {
    /// Pointers pass through the grid, so only assistive technology clicks it.
    pub fn mount(root: &Element, controls: &Controls<impl Scene>) -> Self {
        let rows: Rows<Row> = root.find(("#m-grid", "#m-row"));
        controls.on(&*rows, "focusin", |model, event| {
            let target = Element::wrap(event.target()?);
            let is_visible = target.raw().matches(":focus-visible") == Ok(true);
            let focus = if is_visible { Focus::Visible } else { Focus::Unmarked };
            Some(BoardCommand::Focused(cell_of(event, model)?, focus).into())
        });
        controls.on(&*rows, "focusout", |_, _| Some(BoardCommand::Blurred.into()));
        controls.on(&*rows, "click", |model, event| {
            Some(BoardCommand::Activated(cell_of(event, model)?).into())
        });
        let floating = Element::clone(&rows).into();
        Self { rows, floating, window: None, slots: Vec::new(), tab_stop: None }
    }

    pub fn render(&mut self, model: &impl Scene, lang: Lang) {
        let (camera, cursor) = (model.board().camera(), model.board().cursor());
        let (first, places, is_turned) = (cursor.window(), camera.places(), camera.is_turned());
        // The element that has the focus may be about to go.
        let has_focus = self.rows.raw().contains(document().active_element().as_deref());

        let window = Window { first, places, is_turned, lang };
        if self.window.replace(window) != Some(window) {
            self.number(window);
        }
        for Slot { element, cell, labelled } in &mut self.slots {
            let look = model.look(*cell, false);
            if labelled.replace(look) != Some(look) {
                element.set_attribute("aria-label", &model.label(*cell, look, lang));
            }
        }
        let corner = camera.frame().rect(first);
        let length = |places: usize| places.min(WINDOW_SIDE) as f64 * corner.width;
        let rect = Rect { width: length(places.col), height: length(places.row), ..corner };
        self.floating.lay_over(rect, camera.ratio());

        self.move_tab_stop(cursor.tab_stop());
        if has_focus {
            self.focus();
        }
    }

    pub fn focus(&self) {
        if let Some(element) = self.tab_stop.as_ref().filter(|element| !element.has_focus()) {
            element.focus();
        }
    }

    /// Makes the elements of `window`, and gives each its row and column.
    fn number(&mut self, Window { first, places, is_turned, .. }: Window) {
        self.rows.set_attribute("aria-rowcount", &places.row.to_string());
        self.rows.set_attribute("aria-colcount", &places.col.to_string());
        self.slots.clear();
        let rows = self.rows.resize(places.row.min(WINDOW_SIDE));
        for (row, Row { cells }) in (first.row..).zip(rows.iter()) {
            cells.set_attribute("aria-rowindex", &(row + 1).to_string());
            let elements = cells.resize(places.col.min(WINDOW_SIDE));
            for (col, element) in (first.col..).zip(elements.iter().cloned()) {
                element.set_attribute("aria-colindex", &(col + 1).to_string());
                let cell = turn(Cell::new(row, col), is_turned);
                self.slots.push(Slot { element, cell, labelled: None });
            }
        }
    }

    fn move_tab_stop(&mut self, cell: Cell) {
        let Some(Slot { element, .. }) = self.slots.iter().find(|slot| slot.cell == cell) else {
            return;
        };
        if let Some(old) = self.tab_stop.replace(element.clone()).filter(|old| old != element) {
            old.set_attribute("tabindex", "-1");
        }
        element.set_attribute("tabindex", "0");
    }
}

/// The cell whose element is the target of `event`.
fn cell_of(event: &Event, model: &impl Scene) -> Option<Cell> {
    let element = Element::wrap(event.target()?);
    let row = Element::wrap(element.raw().parent_element()?);
    let index = |of: &Element, name| of.attribute(name)?.parse::<usize>().ok()?.checked_sub(1);
    let place = Cell::new(index(&row, "aria-rowindex")?, index(&element, "aria-colindex")?);
    Some(turn(place, model.board().camera().is_turned()))
}
