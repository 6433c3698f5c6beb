//! The form that starts a match.

use rand::RngExt;

use super::choices::Kind;
use super::format::FormatChoice;
use super::names::{NameField, NamesForm};
use super::rules::RulesEdit;
use crate::page::model::{Context, Env, Settings};
use crate::page::tennis::model::settings::{self, COURT, FORMAT, RULES, UMPIRE};
use crate::page::tennis::model::{Umpire, ViewEffect};
use crate::tennis::Player;
use crate::tennis::umpire::{Match, MatchId, Names, Rules, Setup};

pub struct SetupForm {
    kind: Kind,
    names: NamesForm,
    pub format: FormatChoice,
    /// Until the umpire changes one, they are the device's usual ones.
    rules: Option<Rules>,
    first_server: Player,
    on_left: Player,
}

#[derive(Clone, Debug)]
pub enum SetupEdit {
    Kind(Kind),
    Name(NameField, String),
    Rules(RulesEdit),
    FirstServer(Player),
    OnLeft(Player),
}

impl SetupForm {
    pub fn new(settings: &Settings) -> Self {
        let names = Names {
            court: settings.get(&COURT),
            umpire: settings.get(&UMPIRE),
            ..Names::default()
        };
        Self {
            kind: Kind::Singles,
            names: NamesForm::new(names),
            format: FormatChoice::new(settings.get(&FORMAT).unwrap_or_default()),
            rules: None,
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

    pub fn rules(&self, env: &Env) -> Rules {
        self.rules.unwrap_or_else(|| settings::usual_rules(env))
    }

    /// What the match would start from, but for its id.
    pub fn setup(&self, env: &Env) -> Setup {
        let doubles = self.kind != Kind::Singles;
        Setup {
            id: None,
            created: env.wall_ms,
            format: self.format.chosen(),
            doubles,
            names: self.names.tidied(doubles),
            first_server: self.first_server,
            on_left: self.on_left,
            rules: Some(Rules { mixed: self.kind == Kind::Mixed, ..self.rules(env) }),
        }
    }

    pub fn edit(&mut self, edit: SetupEdit, env: &Env) {
        match edit {
            SetupEdit::Kind(kind) => self.kind = kind,
            SetupEdit::Name(field, text) => self.names.edit(field, text),
            SetupEdit::Rules(edit) => self.rules = Some(edit.applied_to(self.rules(env))),
            SetupEdit::FirstServer(player) => self.first_server = player,
            SetupEdit::OnLeft(player) => self.on_left = player,
        }
    }

    /// Gives the match, and makes the form ready for the next one.
    pub fn submit(&mut self, cx: &mut Context<Umpire>) -> Option<Match> {
        if let Err(field) = self.names.submit(self.kind != Kind::Singles) {
            cx.tell_view(ViewEffect::FocusSetupName(field));
            return None;
        }
        let id = Some(MatchId::from_random(cx.rng.random()));
        let game = Match::new(Setup { id, ..self.setup(&cx.env) }).ok()?;
        // The court, the umpire and the rules last all day; the players and the toss do not.
        cx.set(&FORMAT, &Some(self.format.chosen()));
        cx.set(&COURT, &game.setup().names.court);
        cx.set(&UMPIRE, &game.setup().names.umpire);
        if self.rules.is_some() {
            cx.set(&RULES, &self.rules);
        }
        *self = Self { kind: self.kind, ..Self::new(&cx.env.settings) };
        Some(game)
    }
}
