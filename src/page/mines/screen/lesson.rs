//! "Behind the board": the exercise's raw draw, with its border and its indices.

use wasm_bindgen::JsCast;
use web_sys::Event;

use super::{Minesweeper, pointer, tiles};
use crate::mines::{Cell, Chance, Field, Game, Level, Mines, Origin, Setup};
use crate::page::browser::canvas::{Font, Pen};
use crate::page::browser::random;
use crate::page::geometry::{Point, Rect};
use crate::page::mines::look::{Mark, Tile};
use crate::page::mines::{link, narration, words};

/// Larger draws could not be read from the picture.
const MAX_SIDE: usize = 100;
/// The room for the indices, in CSS pixels.
const MARGIN: f64 = 24.0;

pub struct Lesson {
    field: Field,
    chance: Chance,
    /// Where the border's cell (0, 0) was last drawn.
    corner: Rect,
}

impl Minesweeper {
    pub(super) fn open_lesson(&mut self) {
        if self.lesson.is_none() {
            self.draw_field();
        }
        self.tell_copied("");
        self.view().open("#m-lesson");
    }

    pub(super) fn draw_field(&mut self) {
        let view = self.host.view();
        let size = self.read_size(["#m-m", "#m-n"], MAX_SIDE);
        let chance =
            view.validate("#m-chance", link::chance(self.lang(), &view.value("#m-chance")));
        let Some((size, chance)) = size.zip(chance) else { return self.focus_mistake("#m-lesson") };
        let field = Field::with_chance(size, chance, &mut random::generator());
        view.set_value("#m-plain", &field.to_text());
        view.set_value("#m-counts", &field.to_counts_text());
        for (slider, most) in [("#m-i", size.rows()), ("#m-j", size.cols())] {
            view.attribute(slider, "max", &most.to_string());
        }
        self.tell_copied("");
        self.lesson = Some(Lesson { field, chance, corner: Rect::default() });
    }

    /// The sliders hold the chosen cell, and keep it off the border.
    pub(super) fn pick_cell(&mut self, event: &Event) {
        let Some(Lesson { corner, .. }) = self.lesson else { return };
        let at = pointer::position(event.unchecked_ref());
        for (slider, offset) in [("#m-i", at.y - corner.y), ("#m-j", at.x - corner.x)] {
            self.view().set_value(slider, &((offset / corner.width) as usize).to_string());
        }
    }

    pub(super) fn play_draw(&mut self) {
        let Some(Lesson { field, chance, .. }) = &self.lesson else { return };
        let level = Level { size: field.size(), mines: Mines::Chance(*chance) };
        let setup = Setup { level, field: field.clone(), start: None, origin: Origin::Given };
        self.back_to_board();
        self.open_beside(Game::new(setup));
    }

    pub(super) fn draw_lesson(&mut self) {
        let (view, lang) = (self.host.view(), self.host.lang());
        let Some(lesson) = &mut self.lesson else { return };
        let (field, size, p) = (&lesson.field, lesson.field.size(), lesson.chance.p());
        let index = |slider, most: usize| view.value(slider).parse().unwrap_or(1).min(most).max(1);
        let (i, j) = (index("#m-i", size.rows()), index("#m-j", size.cols()));
        let cell = Cell::new(i - 1, j - 1);

        let mean = narration::hundredths(lang, (size.area() as u32 * 100 + p / 2) / p);
        let expected = words::expected(lang, size.rows(), size.cols(), p, mean, field.mine_count());
        view.text("#m-expected", &expected);
        let mut count = words::neighbours(lang, i, j, field.mines_around(cell));
        if field.has_mine(cell) {
            count += &words::not_itself(lang);
        }
        view.text("#m-neighbours", &count);
        if let Some(pen) = Pen::begin(view, "#m-draw") {
            lesson.draw(&pen, i, j);
        }
    }
}

impl Lesson {
    /// `i` and `j` index the bordered board, as the sheet does.
    fn draw(&mut self, pen: &Pen, chosen_i: usize, chosen_j: usize) {
        let size = self.field.size();
        let (rows, cols) = (size.rows() + 2, size.cols() + 2);
        let room = Point::new(pen.area.width - MARGIN, pen.area.height - MARGIN);
        let side = (room.x / cols as f64).min(room.y / rows as f64).min(72.0);
        let side = (side * pen.ratio).floor() / pen.ratio;
        let left = pen.snap(MARGIN + (room.x - side * cols as f64) / 2.0);
        self.corner = Rect::new(left, pen.snap(MARGIN), side, side);

        for (i, j) in (0..rows * cols).map(|k| (k / cols, k % cols)) {
            let (rect, cell) = (self.rect(i, j), Cell::new(i.wrapping_sub(1), j.wrapping_sub(1)));
            match size.contains(cell) {
                false => hatch(pen, rect),
                true if self.field.has_mine(cell) => tiles::tile(pen, rect, Tile::Mine),
                true => tiles::tile(pen, rect, Tile::Open(self.field.mines_around(cell))),
            }
            if i.abs_diff(chosen_i).max(j.abs_diff(chosen_j)) == 1 {
                tiles::mark(pen, rect, Mark::Lit);
            }
        }
        pen.rect(self.rect(chosen_i, chosen_j).inset(side / 20.0), side / 8.0)
            .stroke("--focus", side / 10.0);

        let (font, every) = (Font::new(13.0, 600, "--muted"), if side < 18.0 { 10 } else { 1 });
        for i in (0..rows).step_by(every) {
            pen.text(
                &i.to_string(),
                Point::new(left - MARGIN / 2.0, self.rect(i, 0).centre().y),
                font,
            );
        }
        for j in (0..cols).step_by(every) {
            pen.text(&j.to_string(), Point::new(self.rect(0, j).centre().x, MARGIN / 2.0), font);
        }
    }

    fn rect(&self, i: usize, j: usize) -> Rect {
        let Rect { x, y, width: side, .. } = self.corner;
        Rect::new(x + j as f64 * side, y + i as f64 * side, side, side)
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
