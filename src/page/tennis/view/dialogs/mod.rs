//! The dialogs that record something in a match.

mod corrections;
mod incident;
mod points;
mod score;
mod toss;

use self::corrections::{RulesCorrectionInputs, ServerInputs, TimesInputs};
use self::incident::{EndingInputs, IncidentInputs};
use self::points::PointsList;
use self::score::ScoreInputs;
use self::toss::TossInputs;
use super::names::{Captions, NameInputs};
use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::host::Controls;
use crate::page::model::Env;
use crate::page::tennis::model::forms::{FormEdit, MatchForm, NameField};
use crate::page::tennis::model::{Command, Umpire};
use crate::tennis::umpire::Match;

elements! {
    pub struct Dialogs {
        toss: FormDialog<TossInputs> = "#toss-dialog",
        incident: FormDialog<IncidentInputs> = "#incident-dialog",
        ending: FormDialog<EndingInputs> = "#end-dialog",
        points: FormDialog<PointsList> = "#points-dialog",
        server: FormDialog<ServerInputs> = "#server-dialog",
        names: FormDialog<NameInputs> = "#names-dialog",
        score: FormDialog<ScoreInputs> = "#score-dialog",
        rules: FormDialog<RulesCorrectionInputs> = "#rules-dialog",
        times: FormDialog<TimesInputs> = "#times-dialog",
    }

    /// A dialog with the players' names in it.
    struct Frame {
        dialog: Dialog = ":scope",
        captions: Captions = ":scope",
    }
}

#[derive(Clone)]
struct FormDialog<I> {
    frame: Frame,
    inputs: I,
}

impl<I: From<Element>> From<Element> for FormDialog<I> {
    fn from(root: Element) -> Self {
        Self { frame: root.clone().into(), inputs: root.into() }
    }
}

impl<I> FormDialog<I> {
    fn submitting(&self, controls: &Controls<Umpire>) -> &I {
        controls.on(&*self.frame.dialog, "submit", |_, _| Some(Command::SubmitForm));
        &self.inputs
    }
}

impl Dialogs {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        self.toss.submitting(controls).listen(controls);
        self.incident.submitting(controls).listen(controls);
        self.ending.submitting(controls).listen(controls);
        self.points.inputs.listen(controls);
        self.server.submitting(controls).listen(controls);
        self.score.submitting(controls).listen(controls);
        self.rules.submitting(controls).listen(controls);
        self.times.submitting(controls).listen(controls);
        let rename = |field, text| Command::EditForm(FormEdit::Name(field, text));
        self.names.submitting(controls).listen(controls, rename);
    }

    /// A dialog that has been closed is left alone, so that it costs a point nothing.
    pub fn render(&self, form: &MatchForm, game: &Match, env: &Env) {
        if self.frame_of(form).dialog.is_open() {
            self.fill(form, game, env);
        }
    }

    pub fn open(&self, form: &MatchForm, game: &Match, env: &Env) {
        self.fill(form, game, env);
        self.frame_of(form).dialog.open();
    }

    pub fn focus_name(&self, field: NameField) {
        if let Some(input) = self.names.inputs.input(field) {
            input.focus();
        }
    }

    fn fill(&self, form: &MatchForm, game: &Match, env: &Env) {
        let (state, lang) = (game.state(), env.lang);
        self.frame_of(form).captions.render(state.into(), lang);
        match form {
            MatchForm::Toss(form) => self.toss.inputs.render(form),
            MatchForm::Incident(form) => self.incident.inputs.render(form, state, lang),
            MatchForm::Ending(form) => self.ending.inputs.render(form, state, lang),
            MatchForm::Points(form) => self.points.inputs.render(form, state, lang),
            MatchForm::Server(form) => self.server.inputs.render(form, state),
            MatchForm::Names(form) => self.names.inputs.render(form, lang),
            MatchForm::Score(form) => self.score.inputs.render(form, state, lang),
            MatchForm::Rules(form) => self.rules.inputs.render(form, game, lang),
            MatchForm::Times(form) => self.times.inputs.render(form, game, env),
        }
    }

    fn frame_of(&self, form: &MatchForm) -> &Frame {
        match form {
            MatchForm::Toss(_) => &self.toss.frame,
            MatchForm::Incident(_) => &self.incident.frame,
            MatchForm::Ending(_) => &self.ending.frame,
            MatchForm::Points(_) => &self.points.frame,
            MatchForm::Server(_) => &self.server.frame,
            MatchForm::Names(_) => &self.names.frame,
            MatchForm::Score(_) => &self.score.frame,
            MatchForm::Rules(_) => &self.rules.frame,
            MatchForm::Times(_) => &self.times.frame,
        }
    }
}

/// A hidden group is disabled too, or its required inputs would keep the form from being submitted.
fn offer(group: &Element, applies: bool) {
    group.set_shown(applies);
    group.set_enabled(applies);
}
