//! The form for a board of any size.

use strum::EnumString;

use super::form::{Entry, Form};
use super::{DialogName, Progress};
use crate::mines::{Level, Mines, Size};
use crate::page::lang::Lang;
use crate::page::mines::model::preferences::{
    CUSTOM_NO_GUESS, FROM_CUSTOM, LAST_CUSTOM, NoGuessObstacle, is_custom, wants_no_guess,
};
use crate::page::mines::model::table::Table;
use crate::page::mines::model::{Context, ViewEffect};
use crate::page::model::Settings;

pub struct CustomForm {
    form: Form,
    laying: Laying,
    is_no_guess: bool,
    obstacle: Option<NoGuessObstacle>,
}

/// How the mines are laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Laying {
    Count,
    Chance,
}

pub enum CustomCommand {
    Edit(Entry, String),
    SetLaying(Laying),
    SetNoGuess(bool),
    Submit,
}

impl Default for CustomForm {
    fn default() -> Self {
        let form = Form::new([(Entry::Mines, 10), (Entry::Chance, 6)]);
        Self { form, laying: Laying::Count, is_no_guess: false, obstacle: None }
    }
}

impl CustomForm {
    pub fn form(&self) -> &Form {
        &self.form
    }

    pub fn laying(&self) -> Laying {
        self.laying
    }

    pub fn is_no_guess(&self) -> bool {
        self.is_no_guess
    }

    /// Why the level that was submitted cannot be free of guesses.
    pub fn obstacle(&self) -> Option<&NoGuessObstacle> {
        self.obstacle.as_ref()
    }

    /// Starts from the level in play if that is a custom one, and else from the last that was.
    pub(super) fn reset(&mut self, in_play: Level, settings: &Settings) {
        let last = settings.get(&LAST_CUSTOM).filter(|_| !is_custom(in_play, settings));
        let level = last.unwrap_or(in_play);
        let (laying, entry, amount) = match level.mines {
            Mines::Count(mines) => (Laying::Count, Entry::Mines, mines.to_string()),
            Mines::Chance(chance) => (Laying::Chance, Entry::Chance, chance.p().to_string()),
        };
        self.form.edit(Entry::Rows, level.size.rows().to_string());
        self.form.edit(Entry::Cols, level.size.cols().to_string());
        self.form.edit(entry, amount);
        self.form.clear_errors();
        self.laying = laying;
        self.is_no_guess = match last {
            Some(_) => settings.get(&CUSTOM_NO_GUESS) && NoGuessObstacle::of(level).is_none(),
            None => wants_no_guess(level, settings),
        };
        self.obstacle = None;
    }

    pub(super) fn update(
        &mut self,
        command: CustomCommand,
        table: &mut Table,
        cx: &mut Context,
    ) -> Progress {
        self.obstacle = None;
        match command {
            CustomCommand::Edit(entry, text) => self.form.edit(entry, text),
            CustomCommand::SetLaying(laying) => self.laying = laying,
            CustomCommand::SetNoGuess(on) => self.is_no_guess = on,
            CustomCommand::Submit => return self.submit(table, cx),
        }
        Progress::StaysOpen
    }

    fn submit(&mut self, table: &mut Table, cx: &mut Context) -> Progress {
        let Some(level) = self.read(cx.env.lang) else {
            if let Some(entry) = self.form.first_mistake() {
                cx.tell_view(ViewEffect::FocusEntry(DialogName::Custom, entry));
            }
            return Progress::StaysOpen;
        };
        if self.laying == Laying::Count {
            self.obstacle = NoGuessObstacle::of(level).filter(|_| self.is_no_guess);
            if self.obstacle.is_some() {
                return Progress::StaysOpen;
            }
            cx.set(&CUSTOM_NO_GUESS, &self.is_no_guess);
        }
        cx.set(&LAST_CUSTOM, &Some(level));
        cx.set(&FROM_CUSTOM, &true);
        table.start(level, cx);
        Progress::Done
    }

    fn read(&mut self, lang: Lang) -> Option<Level> {
        self.form.clear_errors();
        let size = self.form.read_size(Size::MAX_SIDE, lang);
        let mines = match self.laying {
            Laying::Count => self.form.read_count(size?, lang),
            Laying::Chance => self.form.read_chance(lang).map(Mines::Chance),
        };
        Some(Level { size: size?, mines: mines? })
    }
}
