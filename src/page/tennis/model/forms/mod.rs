//! What the forms hold, and what they make of it.

mod choices;
mod ending;
mod format;
mod names;
mod score;
mod setup;
mod violation;

pub use choices::{Kind, Side};
pub use ending::{EndingEdit, EndingForm, Reason, Who};
pub use format::{FormatEdit, FormatForm, RuleChoices, SetKind, Which};
pub use names::{NameField, NamesForm};
pub use score::{ScoreEdit, ScoreForm};
pub use setup::{SetupEdit, SetupForm};
pub use violation::{ViolationEdit, ViolationForm};

use super::settings::LADDER;
use super::{Umpire, ViewEffect};
use crate::page::model::{Context, Env};
use crate::tennis::umpire::{Event, Ladder, Seat, State};

/// The dialogs that record something in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormKind {
    Violation,
    Ending,
    Server,
    Names,
    Score,
}

pub enum MatchForm {
    Violation(ViolationForm),
    Ending(EndingForm),
    Server(Seat),
    Names(NamesForm),
    Score(ScoreForm),
}

#[derive(Clone, Debug)]
pub enum FormEdit {
    Violation(ViolationEdit),
    Ending(EndingEdit),
    Server(Seat),
    Name(NameField, String),
    Score(ScoreEdit),
}

impl MatchForm {
    pub fn new(kind: FormKind, state: &State, env: &Env) -> Self {
        match kind {
            FormKind::Violation => {
                let ladder = env.settings.get(&LADDER);
                let usual = env.lang.pick(Ladder::Itf, Ladder::Fft);
                Self::Violation(ViolationForm::new(state, ladder.unwrap_or(usual)))
            }
            FormKind::Ending => Self::Ending(EndingForm::new(state)),
            FormKind::Server => Self::Server(state.server()),
            FormKind::Names => Self::Names(NamesForm::new(state.names.clone())),
            FormKind::Score => Self::Score(ScoreForm::new(state)),
        }
    }

    pub fn edit(&mut self, edit: FormEdit) {
        match (self, edit) {
            (Self::Violation(form), FormEdit::Violation(edit)) => form.edit(edit),
            (Self::Ending(form), FormEdit::Ending(edit)) => form.edit(edit),
            (Self::Server(seat), FormEdit::Server(chosen)) => *seat = chosen,
            (Self::Names(form), FormEdit::Name(field, text)) => form.edit(field, text),
            (Self::Score(form), FormEdit::Score(edit)) => form.edit(edit),
            _ => {}
        }
    }

    /// The events to record. `None` keeps the dialog open, since something is missing or wrong.
    pub fn submit(&mut self, state: &State, cx: &mut Context<Umpire>) -> Option<Vec<Event>> {
        match self {
            Self::Violation(form) => {
                let violation = form.violation()?;
                cx.set(&LADDER, &Some(form.ladder()));
                Some(vec![Event::Violation(violation)])
            }
            Self::Ending(form) => Some(vec![Event::End(form.ending()?)]),
            Self::Server(seat) => Some(vec![Event::Server(*seat)]),
            Self::Names(form) => match form.submit(state.doubles) {
                Ok(names) if names == state.names => Some(Vec::new()),
                Ok(names) => Some(vec![Event::Rename(names.into())]),
                Err(field) => {
                    cx.tell_view(ViewEffect::FocusFormName(field));
                    None
                }
            },
            Self::Score(form) => form.submit(state),
        }
    }
}
