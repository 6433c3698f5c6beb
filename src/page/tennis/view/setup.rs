//! The form that starts a match.

use super::names::{Captions, NameInputs};
use super::select::set_options;
use crate::page::browser::dom::{Element, Radios, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::model::forms::{Kind, SetupEdit, SetupForm, Side};
use crate::page::tennis::model::{Command, Umpire};
use crate::page::tennis::{describe, words};
use crate::tennis::{Format, PRESETS};

elements! {
    pub struct SetupPage {
        pub root: Element = ":scope",
        pub names: NameInputs = ":scope",
        captions: Captions = ":scope",
        kind: Radios<Kind> = "[name=kind]",
        format: Rows<Element> = ("#preset", "#option"),
        first_server: Radios<Side> = "[name=first]",
        on_left: Radios<Side> = "[name=left]",
    }
}

impl SetupPage {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        use Command::EditSetup;
        controls.on(&self.root, "submit", |_, _| Some(Command::StartMatch));
        self.names.listen(controls, |field, text| EditSetup(SetupEdit::Name(field, text)));
        controls.on_choice(&self.kind, |kind| EditSetup(SetupEdit::Kind(kind)));
        controls
            .on_choice(&self.first_server, |Side(side)| EditSetup(SetupEdit::FirstServer(side)));
        controls.on_choice(&self.on_left, |Side(side)| EditSetup(SetupEdit::OnLeft(side)));
        controls.on_input(&self.format, |select| {
            Some(EditSetup(
                select.value().parse().map_or(SetupEdit::OpenOtherFormat, SetupEdit::Format),
            ))
        });
    }

    pub fn render(&self, form: &SetupForm, lang: Lang) {
        let setup = form.setup(0);
        self.names.render(form.names(), lang);
        self.captions.render((&setup).into(), lang);
        self.kind.choose(Some(&form.kind()));
        self.first_server.choose(Some(&Side(setup.first_server)));
        self.on_left.choose(Some(&Side(setup.on_left)));
        set_options(&self.format, format_options(setup.format, lang));
        self.format.set_value(&setup.format.to_string());
    }
}

/// The presets, then `chosen` if it is none of them, then the way to any other format.
fn format_options(chosen: Format, lang: Lang) -> Vec<(String, String)> {
    let mut options = Vec::new();
    for (code, name) in PRESETS {
        let meaning = describe::format(lang, code.parse().unwrap_or_default());
        let caption = match name {
            "" => meaning,
            "Grand Slam" => format!("{} · {meaning}", words::grand_slam(lang)),
            _ => format!("{name} · {meaning}"),
        };
        options.push((code.to_owned(), caption));
    }
    let code = chosen.to_string();
    if PRESETS.iter().all(|(preset, _)| *preset != code) {
        options.push((code, describe::format(lang, chosen)));
    }
    options.push(("other".into(), words::other_format(lang)));
    options
}
