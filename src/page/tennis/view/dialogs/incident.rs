//! The dialogs for an incident, and for an early end.

use super::offer;
use crate::page::browser::dom::{Element, Field, Radios, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::model::forms::{
    EndingEdit, EndingForm, FormEdit, IncidentEdit, IncidentForm, IncidentKind, MatchForm, Note,
    Reason, Who,
};
use crate::page::tennis::model::{Command, Umpire};
use crate::page::tennis::view::select::set_options;
use crate::page::tennis::{describe, words};
use crate::tennis::umpire::{Offence, Seat, State, SuspensionReason};

elements! {
    pub struct IncidentInputs {
        title: Element = "h2",
        player_group: Element = "#incident-player",
        question: Element = "#incident-player legend",
        player: Radios<Seat> = "[name=player]",
        offence_group: Element = "#offence-group",
        offence: Rows<Element> = ("#offence", "#option"),
        penalty_group: Element = "#penalty-group",
        rungs: Rows<Rung> = ("#rungs", "#rung"),
        ladder_note: Element = "#ladder-note",
        reason_group: Element = "#suspension-reason",
        reason: Radios<SuspensionReason> = "[name=weather]",
        note: NoteInput = "#incident-note",
    }

    struct Rung {
        input: Element = "input",
        caption: Element = "span",
    }

    pub struct EndingInputs {
        reason: Radios<Reason> = "[name=reason]",
        walkover: Element = "#walkover",
        questions: Vec<Element> = ".question",
        side_group: Element = "#end-side",
        who: Radios<Who> = "[name=who]",
        nobody: Element = "#nobody",
        player_group: Element = "#end-player",
        player: Radios<Seat> = "[name=player]",
        note: NoteInput = "#end-note",
    }

    struct NoteInput {
        field: Field = ":scope",
    }
}

impl IncidentInputs {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        let edit = |edit| Command::EditForm(FormEdit::Incident(edit));
        controls.on_choice(&self.player, move |seat| edit(IncidentEdit::Player(seat)));
        controls.on_choice(&self.reason, move |reason| edit(IncidentEdit::Reason(reason)));
        controls
            .on_input(&self.note.field, move |input| Some(edit(IncidentEdit::Note(input.value()))));
        controls.on_input(&self.offence, move |select| {
            let offence = Offence::ALL.get(select.value().parse::<usize>().ok()?)?;
            Some(edit(IncidentEdit::Offence(*offence)))
        });
        // A click also tells of a step that was already selected, which the umpire thereby chooses.
        let rungs = self.rungs.clone();
        controls.on(&*self.rungs, "click", move |model, event| {
            let Some(MatchForm::Incident(form)) = model.form() else { return None };
            let rung = rungs.index_of(event)?;
            Some(edit(match form.kind() {
                IncidentKind::Time => IncidentEdit::TimePenalty(
                    *form.time_penalties(model.game()?.state()).get(rung)?,
                ),
                _ => IncidentEdit::Penalty(*form.ladder().rungs().get(rung)?),
            }))
        });
    }

    pub fn render(&self, form: &IncidentForm, state: &State, lang: Lang) {
        let kind = form.kind();
        let is_violation = matches!(kind, IncidentKind::Code | IncidentKind::Time);
        self.title.set_text(&describe::capitalised(&match kind {
            IncidentKind::Code => words::code_violation(lang),
            IncidentKind::Time => words::time_violation(lang),
            IncidentKind::Medical => words::medical(lang),
            IncidentKind::Toilet => words::toilet(lang),
            IncidentKind::Suspension => words::suspension(lang),
        }));
        offer(&self.player_group, kind != IncidentKind::Suspension);
        self.question.set_text(&if is_violation {
            words::against(lang)
        } else {
            words::for_whom(lang)
        });
        self.player.choose(form.player().as_ref());
        offer(&self.reason_group, kind == IncidentKind::Suspension);
        self.reason.choose(form.reason().as_ref());
        self.note.render(form.note(), lang);

        self.offence_group.set_shown(kind == IncidentKind::Code);
        let offences = Offence::ALL.into_iter().enumerate();
        set_options(
            &self.offence,
            offences.map(|(index, offence)| (index.to_string(), describe::offence(lang, offence))),
        );
        let chosen = Offence::ALL.iter().position(|&offence| offence == form.offence());
        self.offence.set_value(&chosen.unwrap_or_default().to_string());

        self.penalty_group.set_shown(is_violation);
        self.ladder_note.set_text(&words::ladder_note(lang, describe::ladder(lang, form.ladder())));
        let rungs: Vec<_> = if kind == IncidentKind::Time {
            let rung = |penalty| {
                (describe::time_penalty(lang, penalty), penalty == form.time_penalty(state))
            };
            form.time_penalties(state).map(rung).into()
        } else {
            let rung = |penalty| (describe::penalty(lang, penalty), penalty == form.penalty(state));
            form.ladder().rungs().map(rung).into()
        };
        self.rungs.fill(rungs, |rung, (caption, is_chosen)| {
            rung.caption.set_text(&describe::capitalised(&caption));
            rung.input.set_checked(is_chosen);
        });
    }
}

impl EndingInputs {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        let edit = |edit| Command::EditForm(FormEdit::Ending(edit));
        controls.on_choice(&self.reason, move |reason| edit(EndingEdit::Reason(reason)));
        controls.on_choice(&self.who, move |who| edit(EndingEdit::Who(who)));
        controls.on_choice(&self.player, move |seat| edit(EndingEdit::Player(seat)));
        controls
            .on_input(&self.note.field, move |input| Some(edit(EndingEdit::Note(input.value()))));
    }

    pub fn render(&self, form: &EndingForm, state: &State, lang: Lang) {
        self.walkover.set_shown(state.started.is_none());
        self.reason.choose(Some(&form.reason()));
        let question = match form.reason() {
            Reason::Retirement => words::who_retires(lang),
            Reason::Walkover => words::who_is_absent(lang),
            Reason::Default => words::who_is_defaulted(lang),
            Reason::Stopped => words::who_wins(lang),
        };
        for legend in &self.questions {
            legend.set_text(&question);
        }
        offer(&self.player_group, form.names_a_player());
        self.player.choose(form.player().as_ref());
        offer(&self.side_group, !form.names_a_player());
        self.who.choose(form.who().as_ref());
        self.nobody.set_shown(form.reason() == Reason::Stopped);
        self.note.render(form.note(), lang);
    }
}

impl NoteInput {
    fn render(&self, note: &Note, lang: Lang) {
        self.field.set_value(note.typed());
        self.field.set_error(note.text().err().as_ref(), lang);
    }
}
