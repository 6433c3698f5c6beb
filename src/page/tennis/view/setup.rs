//! The form that starts a match.

use super::format::FormatSelect;
use super::names::{Captions, NameInputs};
use super::rules::RulesInputs;
use crate::page::browser::dom::{Dialog, Element, Radios, elements};
use crate::page::host::Controls;
use crate::page::model::Env;
use crate::page::tennis::model::forms::{Kind, NameField, SetupEdit, SetupForm, Side};
use crate::page::tennis::model::{Command, Umpire};
use crate::page::tennis::words;

elements! {
    pub struct SetupPage {
        pub root: Element = "#setup",
        names: NameInputs = "#setup",
        captions: Captions = "#setup",
        players: Vec<Element> = "#name-1a, #name-2a",
        partners: Vec<Element> = "#name-1b, #name-2b",
        kind: Radios<Kind> = "#setup [name=kind]",
        format: FormatSelect = "#preset",
        first_server: Radios<Side> = "#setup [name=first]",
        on_left: Radios<Side> = "#setup [name=left]",
        details: Dialog = "#details-dialog",
        detail_names: NameInputs = "#details-dialog",
        rules: RulesInputs = "#details-dialog",
    }
}

impl SetupPage {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        use Command::EditSetup;
        controls.on(&self.root, "submit", |_, _| Some(Command::StartMatch));
        for names in [&self.names, &self.detail_names] {
            names.listen(controls, |field, text| EditSetup(SetupEdit::Name(field, text)));
        }
        controls.on_choice(&self.kind, |kind| EditSetup(SetupEdit::Kind(kind)));
        controls
            .on_choice(&self.first_server, |Side(side)| EditSetup(SetupEdit::FirstServer(side)));
        controls.on_choice(&self.on_left, |Side(side)| EditSetup(SetupEdit::OnLeft(side)));
        self.format.listen(controls, Command::EditFormat);
        self.rules.listen(controls, |edit| EditSetup(SetupEdit::Rules(edit)));
        let details = self.details.clone();
        controls.on(&*self.details, "submit", move |_, _| {
            details.close();
            None
        });
    }

    pub fn render(&self, form: &SetupForm, env: &Env) {
        let (setup, lang) = (form.setup(env), env.lang);
        self.names.render(form.names(), lang);
        self.detail_names.render(form.names(), lang);
        self.captions.render((&setup).into(), lang);
        let hints = match form.kind() {
            Kind::Mixed => [words::woman(lang), words::man(lang)],
            Kind::Singles | Kind::Doubles => [words::optional(lang), words::partner(lang)],
        };
        for (inputs, hint) in [&self.players, &self.partners].into_iter().zip(hints) {
            for input in inputs {
                input.set_attribute("placeholder", &hint);
            }
        }
        self.kind.choose(Some(&form.kind()));
        self.first_server.choose(Some(&Side(setup.first_server)));
        self.on_left.choose(Some(&Side(setup.on_left)));
        self.format.render(setup.format, lang);
        self.rules.render(form.rules(env));
    }

    pub fn focus(&self, field: NameField) {
        if self.detail_names.input(field).is_some() {
            self.details.open();
        }
        if let Some(input) = self.names.input(field).or(self.detail_names.input(field)) {
            input.focus();
        }
    }
}
