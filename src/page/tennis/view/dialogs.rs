//! The dialogs that record something in a match.

use super::names::{Captions, NameInputs};
use super::select::set_options;
use crate::page::browser::dom::{Dialog, Element, Radios, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::model::forms::{
    EndingEdit, EndingForm, FormEdit, FormKind, MatchForm, NameField, Reason, ScoreEdit, ScoreForm,
    Side, ViolationEdit, ViolationForm, Who,
};
use crate::page::tennis::model::{Command, Umpire};
use crate::page::tennis::{describe, words};
use crate::tennis::Player;
use crate::tennis::umpire::{Event, Ladder, Offence, Seat, State};

elements! {
    pub struct Dialogs {
        violation: FormDialog<ViolationInputs> = "#violation-dialog",
        ending: FormDialog<EndingInputs> = "#end-dialog",
        server: FormDialog<ServerInputs> = "#server-dialog",
        names: FormDialog<NameInputs> = "#names-dialog",
        score: FormDialog<ScoreInputs> = "#score-dialog",
    }

    struct ViolationInputs {
        offender: Radios<Side> = "[name=offender]",
        offence: Rows<Element> = ("#offence", "#option"),
        ladder: Radios<Ladder> = "[name=ladder]",
        rungs: Rows<Rung> = ("#rungs", "#rung"),
    }

    struct Rung {
        input: Element = "input",
        caption: Element = "span",
    }

    struct EndingInputs {
        reason: Radios<Reason> = "[name=reason]",
        walkover: Element = "#walkover",
        question: Element = "#who",
        who: Radios<Who> = "[name=who]",
        nobody: Element = "#nobody",
    }

    struct ServerInputs {
        server: Radios<Seat> = "[name=server]",
        swap_receivers: Element = "#swap-receivers",
    }

    struct ScoreInputs {
        sets: Rows<ScoreColumn> = ("#score-sets", "#score-set"),
        points: ScoreColumn = "#score-points",
        error: Element = "#score-error",
        server: Radios<Seat> = "[name=then]",
        on_left: Radios<Side> = "[name=now-left]",
    }

    struct ScoreColumn {
        root: Element = ":scope",
        heading: Element = "span",
        inputs: Vec<Element> = "input",
    }
}

/// A dialog with the players' names in it, around its own inputs.
#[derive(Clone)]
struct FormDialog<I> {
    dialog: Dialog,
    captions: Captions,
    inputs: I,
}

impl<I: From<Element>> From<Element> for FormDialog<I> {
    fn from(root: Element) -> Self {
        Self { dialog: root.clone().into(), captions: root.clone().into(), inputs: root.into() }
    }
}

impl<I> FormDialog<I> {
    fn submitting(&self, controls: &Controls<Umpire>) -> &I {
        controls.on(&*self.dialog, "submit", |_, _| Some(Command::SubmitForm));
        &self.inputs
    }

    fn captioned(&self, state: &State, lang: Lang) -> &I {
        self.captions.render(state.into(), lang);
        &self.inputs
    }
}

impl Dialogs {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        self.violation.submitting(controls).listen(controls);
        self.ending.submitting(controls).listen(controls);
        self.server.submitting(controls).listen(controls);
        self.score.submitting(controls).listen(controls);
        let rename = |field, text| Command::EditForm(FormEdit::Name(field, text));
        self.names.submitting(controls).listen(controls, rename);
    }

    pub fn render(&self, form: Option<&MatchForm>, state: &State, lang: Lang) {
        let Some(form) = form else { return };
        match form {
            MatchForm::Violation(form) => self.violation.captioned(state, lang).render(form, lang),
            MatchForm::Ending(form) => self.ending.captioned(state, lang).render(form, state, lang),
            MatchForm::Server(seat) => self.server.captioned(state, lang).server.choose(Some(seat)),
            MatchForm::Names(form) => self.names.captioned(state, lang).render(form, lang),
            MatchForm::Score(form) => self.score.captioned(state, lang).render(form, state, lang),
        }
    }

    pub fn open(&self, kind: FormKind) {
        match kind {
            FormKind::Violation => self.violation.dialog.open(),
            FormKind::Ending => self.ending.dialog.open(),
            FormKind::Server => self.server.dialog.open(),
            FormKind::Names => self.names.dialog.open(),
            FormKind::Score => self.score.dialog.open(),
        }
    }

    pub fn focus_name(&self, field: NameField) {
        self.names.inputs.focus(field);
    }
}

impl ViolationInputs {
    fn listen(&self, controls: &Controls<Umpire>) {
        let edit = |edit| Command::EditForm(FormEdit::Violation(edit));
        controls.on_choice(&self.offender, move |Side(side)| edit(ViolationEdit::Offender(side)));
        controls.on_choice(&self.ladder, move |ladder| edit(ViolationEdit::Ladder(ladder)));
        controls.on_input(&self.offence, move |select| {
            let offence = Offence::ALL.get(select.value().parse::<usize>().ok()?)?;
            Some(edit(ViolationEdit::Offence(*offence)))
        });
        // A click also tells of a step that was already selected, which the umpire thereby chooses.
        let rungs = self.rungs.clone();
        controls.on(&*self.rungs, "click", move |_, event| {
            Some(edit(ViolationEdit::Rung(rungs.index_of(event)?)))
        });
    }

    fn render(&self, form: &ViolationForm, lang: Lang) {
        self.offender.choose(form.offender().map(Side).as_ref());
        let offences = Offence::ALL.into_iter().enumerate();
        set_options(
            &self.offence,
            offences.map(|(index, offence)| (index.to_string(), describe::offence(lang, offence))),
        );
        let chosen = Offence::ALL.iter().position(|&offence| offence == form.offence());
        self.offence.set_value(&chosen.unwrap_or_default().to_string());
        self.ladder.choose(Some(&form.ladder()));
        self.rungs.fill(form.ladder().rungs(), |rung, penalty| {
            rung.caption.set_text(&describe::capitalised(&describe::penalty(lang, penalty)));
            rung.input.set_checked(penalty == form.penalty());
        });
    }
}

impl EndingInputs {
    fn listen(&self, controls: &Controls<Umpire>) {
        let edit = |edit| Command::EditForm(FormEdit::Ending(edit));
        controls.on_choice(&self.reason, move |reason| edit(EndingEdit::Reason(reason)));
        controls.on_choice(&self.who, move |who| edit(EndingEdit::Who(who)));
    }

    fn render(&self, form: &EndingForm, state: &State, lang: Lang) {
        self.walkover.set_shown(state.started.is_none());
        self.reason.choose(Some(&form.reason()));
        self.question.set_text(&match form.reason() {
            Reason::Retirement => words::who_retires(lang),
            Reason::Walkover => words::who_is_absent(lang),
            Reason::Default => words::who_is_defaulted(lang),
            Reason::Stopped => words::who_wins(lang),
        });
        self.who.choose(form.who().as_ref());
        self.nobody.set_shown(form.reason() == Reason::Stopped);
    }
}

impl ServerInputs {
    fn listen(&self, controls: &Controls<Umpire>) {
        controls.on_choice(&self.server, |seat| Command::EditForm(FormEdit::Server(seat)));
        controls.on_click(&self.swap_receivers, || Command::Record(Event::OtherReceiver));
    }
}

impl ScoreInputs {
    fn listen(&self, controls: &Controls<Umpire>) {
        let edit = |edit| Command::EditForm(FormEdit::Score(edit));
        let sets = self.sets.clone();
        controls.on(&*self.sets, "input", move |_, event| {
            let index = sets.index_of(event)?;
            Some(edit(ScoreEdit::Games(index, sets.rows()[index].read())))
        });
        let points = self.points.clone();
        controls.on_input(&self.points.root, move |_| Some(edit(ScoreEdit::Points(points.read()))));
        controls.on_choice(&self.server, move |seat| edit(ScoreEdit::Server(seat)));
        controls.on_choice(&self.on_left, move |Side(side)| edit(ScoreEdit::OnLeft(side)));
    }

    fn render(&self, form: &ScoreForm, state: &State, lang: Lang) {
        let team = |side| describe::team(lang, state, side);
        self.sets.fill(form.sets().iter().enumerate(), |column, (index, games)| {
            column.heading.set_text(&words::set_number(lang, index + 1));
            column.render(games, |side| words::games_in_set(lang, team(side), index + 1));
        });
        self.points.render(form.points(), |side| words::points_of(lang, team(side)));
        self.error.set_message(form.error(), lang);
        self.server.choose(Some(&form.server()));
        self.on_left.choose(Some(&Side(form.on_left())));
    }
}

impl ScoreColumn {
    fn read(&self) -> [String; 2] {
        [self.inputs[0].value(), self.inputs[1].value()]
    }

    fn render(&self, typed: &[String; 2], label: impl Fn(Player) -> String) {
        for (input, side) in self.inputs.iter().zip(Player::BOTH) {
            input.set_value(&typed[side]);
            input.set_attribute("aria-label", &label(side));
        }
    }
}
