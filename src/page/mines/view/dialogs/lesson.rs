//! "Behind the board": the form, the two texts, and the picture of the draw inside its border.

use wasm_bindgen::JsCast;

use super::fields::Fields;
use super::install_copy;
use crate::mines::{Cell, Size};
use crate::page::browser::canvas::{Canvas, Font, Pen};
use crate::page::browser::dom::{Dialog, Element, Field, elements};
use crate::page::figures::grouped;
use crate::page::geometry::{Point, Rect};
use crate::page::lang::Lang;
use crate::page::mines::model::Minesweeper;
use crate::page::mines::model::dialogs::{Draw, Entry, LessonCommand};
use crate::page::mines::model::look::{Mark, Tile};
use crate::page::mines::narration::{count, hundredths};
use crate::page::mines::view::{Controls, input, tiles};
use crate::page::mines::words;

/// The room for the indices, in CSS pixels.
const MARGIN: f64 = 24.0;
const LARGEST_SIDE: f64 = 72.0;
/// Beside smaller cells, only every tenth index is written.
const INDEXED_SIDE: f64 = 18.0;

elements! {
    pub struct LessonDialog {
        pub dialog: Dialog = ":scope",
        rows: Field = "#m-m",
        cols: Field = "#m-n",
        chance: Field = "#m-chance",
        picture: Canvas = "#m-draw",
        sliders: Element = "#m-indices",
        i: Element = "#m-i",
        j: Element = "#m-j",
        neighbours: Element = "#m-neighbours",
        expected: Element = "#m-expected",
        plain: Element = "#m-plain",
        copy_plain: Element = "#m-copy-plain",
        counts: Element = "#m-counts",
        copy_counts: Element = "#m-copy-counts",
        copied: Element = ".m-copied",
        play: Element = "#m-play-draw",
    }
}

impl LessonDialog {
    pub fn install(&self, controls: &Controls) {
        let Self { picture, i, j, .. } = self.clone();
        self.fields().install(controls, |entry, text| LessonCommand::Edit(entry, text).into());
        controls.on(&*self.dialog, "submit", |_, _| Some(LessonCommand::Draw.into()));
        controls.on(&self.sliders, "input", move |_, _| {
            let (i, j) = (i.value().parse().ok()?, j.value().parse().ok()?);
            Some(LessonCommand::Choose { i, j }.into())
        });
        controls.on(&*self.picture, "click", move |model, event| {
            let size = model.dialogs().lesson().current_draw()?.field.size();
            let layout = Layout::new(size, &picture.pen()?);
            let (i, j) = layout.indices_at(input::position(event.unchecked_ref()));
            Some(LessonCommand::Choose { i, j }.into())
        });
        install_copy(&self.copy_plain, &self.plain, controls);
        install_copy(&self.copy_counts, &self.counts, controls);
        controls.on_click(&self.play, || LessonCommand::Play.into());
    }

    pub fn render(&self, model: &Minesweeper, lang: Lang) {
        let lesson = model.dialogs().lesson();
        self.fields().render(lesson.form(), lang);
        self.copied.set_message(model.dialogs().copied(), lang);
        let Some(draw @ Draw { field, chance, chosen }) = lesson.current_draw() else { return };
        let (size, (i, j)) = (field.size(), draw.indices());
        self.plain.set_value(&field.to_text());
        self.counts.set_value(&field.to_counts_text());
        for (slider, index, most) in [(&self.i, i, size.rows()), (&self.j, j, size.cols())] {
            slider.set_attribute("max", &most.to_string());
            slider.set_value(&index.to_string());
        }

        let (p, mean) = (grouped(lang, chance.p()), hundredths(lang, draw.expected_mines()));
        let drawn = count(lang, field.mine_count());
        self.expected.set_text(&words::expected(lang, size.rows(), size.cols(), p, mean, drawn));
        let mut neighbours = words::neighbours(lang, i, j, field.mines_around(*chosen));
        if field.has_mine(*chosen) {
            neighbours += &words::not_itself(lang);
        }
        self.neighbours.set_text(&neighbours);
    }

    pub fn draw(&self, model: &Minesweeper) {
        if let Some(draw) = model.dialogs().lesson().current_draw()
            && let Some(pen) = self.picture.clear()
        {
            let layout = Layout::new(draw.field.size(), &pen);
            draw_cells(&pen, &layout, draw);
            draw_indices(&pen, &layout);
        }
    }

    pub fn fields(&self) -> Fields<'_> {
        Fields(vec![
            (Entry::Rows, &self.rows),
            (Entry::Cols, &self.cols),
            (Entry::Chance, &self.chance),
        ])
    }
}

/// Where the bordered board lies on the canvas. Its indices are the exercise's.
struct Layout {
    rows: usize,
    cols: usize,
    corner: Point,
    side: f64,
}

impl Layout {
    fn new(size: Size, pen: &Pen) -> Self {
        let (rows, cols) = (size.rows() + 2, size.cols() + 2);
        let room = Point::new(pen.area.width - MARGIN, pen.area.height - MARGIN);
        let side = (room.x / cols as f64).min(room.y / rows as f64).min(LARGEST_SIDE);
        let side = (side * pen.ratio).floor() / pen.ratio;
        let left = pen.snap(MARGIN + (room.x - side * cols as f64) / 2.0);
        Self { rows, cols, corner: Point::new(left, pen.snap(MARGIN)), side }
    }

    fn rect(&self, i: usize, j: usize) -> Rect {
        let Self { corner, side, .. } = *self;
        Rect::new(corner.x + j as f64 * side, corner.y + i as f64 * side, side, side)
    }

    fn indices_at(&self, at: Point) -> (usize, usize) {
        let index = |offset: f64| (offset / self.side) as usize;
        (index(at.y - self.corner.y), index(at.x - self.corner.x))
    }
}

fn draw_cells(pen: &Pen, layout: &Layout, draw: &Draw) {
    let (field, (chosen_i, chosen_j)) = (&draw.field, draw.indices());
    for i in 0..layout.rows {
        for j in 0..layout.cols {
            let rect = layout.rect(i, j);
            let cell = Cell::new(i.wrapping_sub(1), j.wrapping_sub(1));
            if !field.size().contains(cell) {
                hatch(pen, rect);
            } else if field.has_mine(cell) {
                tiles::tile(pen, rect, Tile::Mine);
            } else {
                tiles::tile(pen, rect, Tile::Open(field.mines_around(cell)));
            }
            if i.abs_diff(chosen_i).max(j.abs_diff(chosen_j)) == 1 {
                tiles::mark(pen, rect, Mark::Lit);
            }
        }
    }
    let (chosen, side) = (layout.rect(chosen_i, chosen_j), layout.side);
    pen.rect(chosen.inset(side / 20.0), side / 8.0).stroke("--focus", side / 10.0);
}

fn draw_indices(pen: &Pen, layout: &Layout) {
    let font = Font::new(13.0, 600, "--muted");
    let step = if layout.side < INDEXED_SIDE { 10 } else { 1 };
    for i in (0..layout.rows).step_by(step) {
        let at = Point::new(layout.corner.x - MARGIN / 2.0, layout.rect(i, 0).centre().y);
        pen.text(&i.to_string(), at, font);
    }
    for j in (0..layout.cols).step_by(step) {
        pen.text(&j.to_string(), Point::new(layout.rect(0, j).centre().x, MARGIN / 2.0), font);
    }
}

fn hatch(pen: &Pen, rect: Rect) {
    let rect = rect.inset(0.5);
    pen.rect(rect, 0.0).fill("--page");
    for share in [0.33, 0.67, 1.0] {
        let step = rect.width * share;
        let (right, bottom) = (rect.right(), rect.bottom());
        pen.lines(&[Point::new(rect.x + step, rect.y), Point::new(rect.x, rect.y + step)])
            .stroke("--tile", 1.0);
        pen.lines(&[Point::new(right - step, bottom), Point::new(right, bottom - step)])
            .stroke("--tile", 1.0);
    }
}
