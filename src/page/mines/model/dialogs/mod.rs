//! What the dialogs hold. The browser knows which of them is open.

mod backup;
mod custom;
mod exchange;
mod form;
mod lesson;
mod scores;

pub use backup::{Backup, BackupCommand};
pub use custom::{CustomCommand, CustomForm, Laying};
pub use exchange::{Exchange, ExchangeCommand, Format, board_link, is_unaided};
pub use form::{Entry, Form};
pub use lesson::{Draw, Lesson, LessonCommand};
pub use scores::{Scores, ScoresCommand};
use strum::EnumIter;

use super::table::Table;
use super::{Context, ViewEffect};
use crate::page::model::CopyOutcome;

#[derive(Default)]
pub struct Dialogs {
    custom: CustomForm,
    scores: Scores,
    backup: Backup,
    exchange: Exchange,
    lesson: Lesson,
    /// What became of the last copy, in the dialog that is open.
    copied: Option<CopyOutcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum DialogName {
    Custom,
    Records,
    Exchange,
    Lesson,
    Hand,
}

pub enum DialogCommand {
    Open(DialogName),
    Custom(CustomCommand),
    Scores(ScoresCommand),
    Backup(BackupCommand),
    Exchange(ExchangeCommand),
    Lesson(LessonCommand),
    Copy(String),
    Copied(CopyOutcome),
}

/// Whether a command has ended its dialog's work, by putting a game on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    StaysOpen,
    Done,
}

impl Dialogs {
    pub fn custom(&self) -> &CustomForm {
        &self.custom
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    pub fn backup(&self) -> &Backup {
        &self.backup
    }

    pub fn exchange(&self) -> &Exchange {
        &self.exchange
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn copied(&self) -> Option<&CopyOutcome> {
        self.copied.as_ref()
    }

    pub(super) fn update(
        &mut self,
        command: DialogCommand,
        table: &mut Table,
        cx: &mut Context,
    ) -> Progress {
        self.copied = None;
        match command {
            DialogCommand::Custom(command) => return self.custom.update(command, table, cx),
            DialogCommand::Exchange(command) => return self.exchange.update(command, table, cx),
            DialogCommand::Lesson(command) => return self.lesson.update(command, table, cx),
            DialogCommand::Scores(command) => return self.scores.update(command, table, cx),
            DialogCommand::Backup(command) => self.backup.update(command, table.record_book(), cx),
            DialogCommand::Open(name) => self.open(name, table, cx),
            DialogCommand::Copy(text) => {
                cx.copy(text, |outcome| DialogCommand::Copied(outcome).into());
            }
            DialogCommand::Copied(outcome) => self.copied = Some(outcome),
        }
        Progress::StaysOpen
    }

    fn open(&mut self, name: DialogName, table: &Table, cx: &mut Context) {
        match name {
            DialogName::Custom => self.custom.reset(table.round().level(), &cx.env.settings),
            DialogName::Records => {
                self.scores = Scores::of(table.round(), &cx.env.settings);
                self.backup = Backup::default();
                table.read_records(cx);
            }
            DialogName::Exchange => self.exchange = Exchange::default(),
            DialogName::Lesson => self.lesson.draw_first(cx),
            DialogName::Hand => {}
        }
        cx.tell_view(ViewEffect::Open(name));
    }
}
