//! The form that starts a match.

use super::choices::Kind;
use super::format::{FormatEdit, FormatForm};
use super::names::{NameField, NamesForm};
use crate::page::model::{Context, Settings};
use crate::page::tennis::model::settings::{COURT, FORMAT};
use crate::page::tennis::model::{Umpire, ViewEffect};
use crate::tennis::umpire::{Match, Names, Setup};
use crate::tennis::{Format, Player};

pub struct SetupForm {
    kind: Kind,
    names: NamesForm,
    format: Format,
    other_format: FormatForm,
    first_server: Player,
    on_left: Player,
}

#[derive(Clone, Debug)]
pub enum SetupEdit {
    Kind(Kind),
    Name(NameField, String),
    Format(Format),
    FirstServer(Player),
    OnLeft(Player),
    OpenOtherFormat,
    OtherFormat(FormatEdit),
    UseOtherFormat,
}

impl SetupForm {
    pub fn new(settings: &Settings) -> Self {
        let format = settings.get(&FORMAT).unwrap_or_default();
        Self {
            kind: Kind::Singles,
            names: NamesForm::new(Names { court: settings.get(&COURT), ..Names::default() }),
            format,
            other_format: FormatForm::new(format),
            first_server: Player::One,
            on_left: Player::One,
        }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn names(&self) -> &NamesForm {
        &self.names
    }

    pub fn other_format(&self) -> &FormatForm {
        &self.other_format
    }

    /// What the match would start from.
    pub fn setup(&self, created: u64) -> Setup {
        let doubles = self.kind == Kind::Doubles;
        Setup {
            created,
            format: self.format,
            doubles,
            names: self.names.tidied(doubles),
            first_server: self.first_server,
            on_left: self.on_left,
        }
    }

    pub fn edit(&mut self, edit: SetupEdit, cx: &mut Context<Umpire>) {
        match edit {
            SetupEdit::Kind(kind) => self.kind = kind,
            SetupEdit::Name(field, text) => self.names.edit(field, text),
            SetupEdit::Format(format) => self.format = format,
            SetupEdit::FirstServer(player) => self.first_server = player,
            SetupEdit::OnLeft(player) => self.on_left = player,
            SetupEdit::OpenOtherFormat => {
                self.other_format = FormatForm::new(self.format);
                cx.tell_view(ViewEffect::OpenFormatDialog);
            }
            SetupEdit::OtherFormat(edit) => self.other_format.edit(edit),
            SetupEdit::UseOtherFormat => {
                if let Ok(format) = self.other_format.format() {
                    self.format = format;
                    cx.tell_view(ViewEffect::CloseDialogs);
                }
            }
        }
    }

    /// Gives the match, and makes the form ready for the next one.
    pub fn submit(&mut self, cx: &mut Context<Umpire>) -> Option<Match> {
        if let Err(field) = self.names.submit(self.kind == Kind::Doubles) {
            cx.tell_view(ViewEffect::FocusSetupName(field));
            return None;
        }
        let game = Match::new(self.setup(cx.env.wall_ms)).ok()?;
        // The court and the format last all day; the players and the toss do not.
        cx.set(&FORMAT, &Some(self.format));
        cx.set(&COURT, &game.setup().names.court);
        *self = Self { kind: self.kind, ..Self::new(&cx.env.settings) };
        Some(game)
    }
}
