//! The dialog for any format.

use std::ops::RangeInclusive;

use super::select::set_options;
use crate::page::browser::dom::{Dialog, Element, Field, Radios, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::describe;
use crate::page::tennis::model::forms::{
    FormatEdit, FormatForm, RuleChoices, SetKind, SetupEdit, Which,
};
use crate::page::tennis::model::{Command, Umpire};
use crate::tennis::{SetRule, TieBreak};

elements! {
    pub struct FormatDialog {
        pub dialog: Dialog = ":scope",
        best_of: Radios<u32> = "[name=sets]",
        each_set: Rows<RuleInputs> = ("#set-rule", "#rule"),
        final_set: Rows<RuleInputs> = ("#final-rule", "#rule"),
        final_option: Element = "#final-option",
        final_differs: Element = "#final-differs",
        final_group: Element = "#final",
        code: Field = "#code",
        meaning: Element = "#code-meaning",
        submit: Element = "#use-format",
    }

    struct RuleInputs {
        root: Element = ":scope",
        kind: Element = ".kind",
        games: NumberSelect = ".games",
        points: NumberSelect = ".points",
        at: NumberSelect = ".at",
        no_ad_label: Element = ".no-ad",
        no_ad: Element = ".no-ad input",
    }

    struct NumberSelect {
        label: Element = ":scope",
        select: Rows<Element> = ("select", "#option"),
    }
}

fn edit(edit: FormatEdit) -> Command {
    Command::EditSetup(SetupEdit::OtherFormat(edit))
}

impl FormatDialog {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        self.each_set.resize(1)[0].listen(Which::EachSet, controls);
        self.final_set.resize(1)[0].listen(Which::FinalSet, controls);
        controls.on_choice(&self.best_of, |sets| edit(FormatEdit::BestOf(sets)));
        controls.on_input(&self.final_differs, |input| {
            Some(edit(FormatEdit::FinalDiffers(input.is_checked())))
        });
        controls.on_input(&self.code, |input| Some(edit(FormatEdit::Code(input.value()))));
        controls.on_click(&self.submit, || Command::EditSetup(SetupEdit::UseOtherFormat));
    }

    pub fn render(&self, form: &FormatForm, lang: Lang) {
        self.best_of.choose(Some(&form.best_of()));
        self.each_set.fill([form.rule(Which::EachSet)], RuleInputs::render);
        self.final_set.fill([form.rule(Which::FinalSet)], RuleInputs::render);
        self.final_option.set_shown(form.best_of() > 1);
        self.final_differs.set_checked(form.has_final_set());
        self.final_group.set_shown(form.has_final_set());
        let format = form.format();
        self.code.set_value(form.code());
        self.code.set_error(format.as_ref().err(), lang);
        self.meaning
            .set_text(&format.map(|format| describe::format(lang, format)).unwrap_or_default());
    }
}

impl RuleInputs {
    fn listen(&self, which: Which, controls: &Controls<Umpire>) {
        self.games.offer(SetRule::GAMES, |n| n.to_string());
        self.points.offer(SetRule::TIE_BREAK_POINTS, |n| format!("{n} points"));
        self.at.offer(0..=*SetRule::GAMES.end(), |n| format!("{n}-{n}"));
        let inputs = self.clone();
        controls.on_input(&self.root, move |_| Some(edit(FormatEdit::Rule(which, inputs.read()?))));
    }

    fn read(&self) -> Option<RuleChoices> {
        Some(RuleChoices {
            kind: self.kind.value().parse().ok()?,
            games: self.games.read()?,
            no_ad: self.no_ad.is_checked(),
            tie_break: TieBreak { points: self.points.read()?, at: self.at.read()? },
        })
    }

    fn render(&self, RuleChoices { kind, games, no_ad, tie_break }: RuleChoices) {
        self.kind.set_value(&kind.to_string());
        self.games.render(games, kind != SetKind::OnlyTieBreak);
        self.points.render(tie_break.points, kind != SetKind::Advantage);
        self.at.render(tie_break.at, kind == SetKind::WithTieBreak);
        self.no_ad_label.set_shown(kind != SetKind::OnlyTieBreak);
        self.no_ad.set_checked(no_ad);
    }
}

impl NumberSelect {
    fn offer(&self, numbers: RangeInclusive<u32>, caption: fn(u32) -> String) {
        set_options(&self.select, numbers.map(|number| (number.to_string(), caption(number))));
    }

    fn read(&self) -> Option<u32> {
        self.select.value().parse().ok()
    }

    fn render(&self, number: u32, applies: bool) {
        self.select.set_value(&number.to_string());
        self.label.set_shown(applies);
    }
}
