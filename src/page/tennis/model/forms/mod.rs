//! What the forms hold, and what they make of it.

mod choices;
mod ending;
mod format;
mod incident;
mod names;
mod note;
mod points;
mod rules;
mod score;
mod server;
mod setup;
mod times;
mod toss;

pub use choices::{Kind, Side};
pub use ending::{EndingEdit, EndingForm, Reason, Who};
pub use format::{
    FormatChoice, FormatChoiceEdit, FormatEdit, FormatForm, RuleChoices, SetKind, Which,
};
pub use incident::{IncidentEdit, IncidentForm, IncidentKind};
pub use names::{NameField, NamesForm};
pub use note::Note;
pub use points::{Outcome, PointsForm};
pub use rules::{RulesEdit, RulesForm};
pub use score::{ScoreEdit, ScoreForm};
pub use server::{ServerEdit, ServerForm};
pub use setup::{SetupEdit, SetupForm};
pub use times::{TimesEdit, TimesForm};
pub use toss::{TossEdit, TossForm};

use super::{Umpire, ViewEffect, settings};
use crate::page::model::{Context, Env};
use crate::tennis::umpire::{Event, Match, State};

/// The dialogs that record something in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormKind {
    Toss,
    Incident(IncidentKind),
    Ending,
    Points,
    Server,
    Names,
    Score,
    Rules,
    Times,
}

pub enum MatchForm {
    Toss(TossForm),
    Incident(IncidentForm),
    Ending(EndingForm),
    Points(PointsForm),
    Server(ServerForm),
    Names(NamesForm),
    Score(ScoreForm),
    Rules(RulesForm),
    Times(TimesForm),
}

#[derive(Clone, Debug)]
pub enum FormEdit {
    Toss(TossEdit),
    Incident(IncidentEdit),
    Ending(EndingEdit),
    /// Chooses the point whose entry has that position.
    Point(usize),
    Server(ServerEdit),
    Name(NameField, String),
    Score(ScoreEdit),
    Rules(RulesEdit),
    Times(TimesEdit),
}

impl MatchForm {
    pub fn new(kind: FormKind, state: &State, env: &Env) -> Self {
        let rules = settings::rules_of(state, env);
        match kind {
            FormKind::Toss => Self::Toss(TossForm::new(state)),
            FormKind::Incident(kind) => Self::Incident(IncidentForm::new(kind, rules.ladder)),
            FormKind::Ending => Self::Ending(EndingForm::new(state)),
            FormKind::Points => Self::Points(PointsForm::default()),
            FormKind::Server => Self::Server(ServerForm::new(state)),
            FormKind::Names => Self::Names(NamesForm::new(state.names.clone())),
            FormKind::Score => Self::Score(ScoreForm::new(state)),
            FormKind::Rules => Self::Rules(RulesForm::new(state.score.format(), rules)),
            FormKind::Times => Self::Times(TimesForm::new(state)),
        }
    }

    pub fn edit(&mut self, edit: FormEdit, game: &Match) {
        match (self, edit) {
            (Self::Toss(form), FormEdit::Toss(edit)) => form.edit(edit),
            (Self::Incident(form), FormEdit::Incident(edit)) => form.edit(edit),
            (Self::Ending(form), FormEdit::Ending(edit)) => form.edit(edit),
            (Self::Points(form), FormEdit::Point(position)) => form.choose(position, game),
            (Self::Server(form), FormEdit::Server(edit)) => form.edit(edit),
            (Self::Names(form), FormEdit::Name(field, text)) => form.edit(field, text),
            (Self::Score(form), FormEdit::Score(edit)) => form.edit(edit),
            (Self::Rules(form), FormEdit::Rules(edit)) => form.edit(edit),
            (Self::Times(form), FormEdit::Times(edit)) => form.edit(edit),
            _ => {}
        }
    }

    /// The events to record, of which a form that changes nothing has none. `None` keeps the dialog
    /// open, since something is missing or wrong.
    pub fn submit(&mut self, game: &Match, cx: &mut Context<Umpire>) -> Option<Vec<Event>> {
        let state = game.state();
        match self {
            Self::Toss(form) => form.events(state),
            Self::Incident(form) => Some(vec![form.incident(state)?.into()]),
            Self::Ending(form) => Some(vec![form.incident()?.into()]),
            Self::Points(_) => None,
            Self::Server(form) => Some(Vec::from_iter(form.event())),
            Self::Names(form) => match form.submit(state.doubles) {
                Ok(names) if names == state.names => Some(Vec::new()),
                Ok(names) => Some(vec![Event::Rename(names.into())]),
                Err(field) => {
                    cx.tell_view(ViewEffect::FocusFormName(field));
                    None
                }
            },
            Self::Score(form) => Some(vec![form.submit(state)?]),
            Self::Rules(form) => {
                form.error(game).is_none().then(|| Vec::from_iter(form.event(game)))
            }
            Self::Times(form) => {
                form.seconds_played(game, cx.env.wall_ms)?.ok()?;
                Some(vec![form.event()?])
            }
        }
    }
}
