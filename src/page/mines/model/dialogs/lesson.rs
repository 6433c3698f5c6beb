//! "Behind the board": the exercise's raw draw, with its border and its indices.

use super::form::{Entry, Form};
use super::{DialogName, Progress};
use crate::mines::{Cell, Chance, Field, Game, Level, Mines, Origin, Setup};
use crate::page::mines::model::table::Table;
use crate::page::mines::model::{Context, ViewEffect};

/// Larger draws could not be read from the picture.
const MAX_SIDE: usize = 100;

pub struct Lesson {
    form: Form,
    draw: Option<Draw>,
}

/// A field, and the cell whose neighbours are lit.
pub struct Draw {
    pub field: Field,
    pub chance: Chance,
    pub chosen: Cell,
}

pub enum LessonCommand {
    Edit(Entry, String),
    Draw,
    /// Chooses a cell by the exercise's indices, which count the border. A choice on the border or
    /// beyond it goes to the nearest real cell.
    Choose {
        i: usize,
        j: usize,
    },
    Play,
}

impl Default for Lesson {
    fn default() -> Self {
        let form = Form::new([(Entry::Rows, 8), (Entry::Cols, 12), (Entry::Chance, 6)]);
        Self { form, draw: None }
    }
}

impl Lesson {
    pub fn form(&self) -> &Form {
        &self.form
    }

    pub fn current_draw(&self) -> Option<&Draw> {
        self.draw.as_ref()
    }

    /// A lesson that is opened again still shows its last draw.
    pub(super) fn draw_first(&mut self, cx: &mut Context) {
        if self.draw.is_none() {
            self.draw_field(cx);
        }
    }

    pub(super) fn update(
        &mut self,
        command: LessonCommand,
        table: &mut Table,
        cx: &mut Context,
    ) -> Progress {
        match (command, &mut self.draw) {
            (LessonCommand::Edit(entry, text), _) => self.form.edit(entry, text),
            (LessonCommand::Draw, _) => self.draw_field(cx),
            (LessonCommand::Choose { i, j }, Some(draw)) => draw.choose(i, j),
            (LessonCommand::Play, Some(draw)) => {
                table.open_beside(draw.to_game(), cx);
                return Progress::Done;
            }
            (_, None) => {}
        }
        Progress::StaysOpen
    }

    fn draw_field(&mut self, cx: &mut Context) {
        self.form.clear_errors();
        let size = self.form.read_size(MAX_SIDE, cx.env.lang);
        let chance = self.form.read_chance(cx.env.lang);
        if let Some((size, chance)) = size.zip(chance) {
            let (i, j) = self.draw.as_ref().map_or((3, 3), Draw::indices);
            let field = Field::with_chance(size, chance, &mut cx.rng);
            self.draw.insert(Draw { field, chance, chosen: Cell::new(0, 0) }).choose(i, j);
        } else if let Some(entry) = self.form.first_mistake() {
            cx.tell_view(ViewEffect::FocusEntry(DialogName::Lesson, entry));
        }
    }
}

impl Draw {
    /// The exercise's i and j of the chosen cell.
    pub fn indices(&self) -> (usize, usize) {
        (self.chosen.row + 1, self.chosen.col + 1)
    }

    /// M × N / p, in hundredths.
    pub fn expected_mines(&self) -> u32 {
        let p = self.chance.p();
        (self.field.size().area() as u32 * 100 + p / 2) / p
    }

    fn choose(&mut self, i: usize, j: usize) {
        let size = self.field.size();
        self.chosen = Cell::new(i.clamp(1, size.rows()) - 1, j.clamp(1, size.cols()) - 1);
    }

    fn to_game(&self) -> Game {
        let level = Level { size: self.field.size(), mines: Mines::Chance(self.chance) };
        Game::new(Setup { level, field: self.field.clone(), start: None, origin: Origin::Given })
    }
}
