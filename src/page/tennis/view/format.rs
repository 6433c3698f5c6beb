//! The list of the usual formats, and the dialog for any other.

use std::ops::RangeInclusive;

use super::select::set_options;
use crate::page::browser::dom::{Dialog, Element, Field, Radios, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::model::Model;
use crate::page::tennis::model::forms::{
    FormatChoiceEdit, FormatEdit, FormatForm, RuleChoices, SetKind, Which,
};
use crate::page::tennis::{describe, format_labels, words};
use crate::tennis::{Format, PRESETS, SetRule, TieBreak};

elements! {
    pub struct FormatSelect {
        select: Rows<Element> = (":scope", "#option"),
    }

    pub struct FormatDialog {
        dialog: Dialog = ":scope",
        best_of: Radios<u32> = "[name=sets]",
        each_set: Rows<RuleInputs> = ("#set-rule", "#rule"),
        final_set: Rows<RuleInputs> = ("#final-rule", "#rule"),
        final_option: Element = "#final-option",
        final_differs: Element = "#final-differs",
        final_group: Element = "#final",
        code: Field = "#code",
        meaning: Element = "#code-meaning",
        form: Element = "form",
    }

    struct RuleInputs {
        root: Element = ":scope",
        kind: Element = ".kind",
        games: NumberSelect = ".games",
        points: NumberSelect = ".points",
        at: NumberSelect = ".at",
        no_ad_label: Element = ".no-ad",
        no_ad: Element = ".no-ad input",
        deciding_point_label: Element = ".deciding-point",
        deciding_point: Element = ".deciding-point input",
    }

    struct NumberSelect {
        label: Element = ":scope",
        select: Rows<Element> = ("select", "#option"),
    }
}

impl FormatSelect {
    pub fn listen<M: Model>(
        &self,
        controls: &Controls<M>,
        send: fn(FormatChoiceEdit) -> M::Command,
    ) {
        controls.on_input(&self.select, move |select| {
            Some(send(
                select
                    .value()
                    .parse()
                    .map_or(FormatChoiceEdit::OpenOther, FormatChoiceEdit::Choose),
            ))
        });
    }

    pub fn render(&self, chosen: Format, lang: Lang) {
        set_options(&self.select, format_options(chosen, lang));
        self.select.set_value(&chosen.to_string());
    }
}

impl FormatDialog {
    pub fn listen<M: Model>(
        &self,
        controls: &Controls<M>,
        edit: fn(FormatEdit) -> M::Command,
        submit: fn() -> M::Command,
    ) {
        self.each_set.resize(1)[0].listen(Which::EachSet, controls, edit);
        self.final_set.resize(1)[0].listen(Which::FinalSet, controls, edit);
        controls.on_choice(&self.best_of, move |sets| edit(FormatEdit::BestOf(sets)));
        controls.on_input(&self.final_differs, move |input| {
            Some(edit(FormatEdit::FinalDiffers(input.is_checked())))
        });
        controls.on_input(&self.code, move |input| Some(edit(FormatEdit::Code(input.value()))));
        controls.on(&self.form, "submit", move |_, _| Some(submit()));
    }

    pub fn open(&self, form: &FormatForm, lang: Lang) {
        self.dialog.open_above();
        self.render(form, lang);
    }

    pub fn close(&self) {
        self.dialog.close();
    }

    pub fn render(&self, form: &FormatForm, lang: Lang) {
        if !self.dialog.is_open() {
            return;
        }
        self.dialog.translate(format_labels::LABELS, lang);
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
    fn listen<M: Model>(
        &self,
        which: Which,
        controls: &Controls<M>,
        edit: fn(FormatEdit) -> M::Command,
    ) {
        self.games.offer(SetRule::GAMES, |n| n.to_string());
        let points = |n| if n == 1 { "1 point".into() } else { format!("{n} points") };
        self.points.offer(1..=*SetRule::TIE_BREAK_POINTS.end(), points);
        self.at.offer(0..=*SetRule::GAMES.end(), |n| format!("{n}-{n}"));
        let inputs = self.clone();
        controls.on_input(&self.root, move |_| Some(edit(FormatEdit::Rule(which, inputs.read()?))));
    }

    fn read(&self) -> Option<RuleChoices> {
        Some(RuleChoices {
            kind: self.kind.value().parse().ok()?,
            games: self.games.read()?,
            no_ad: self.no_ad.is_checked(),
            tie_break: TieBreak {
                points: self.points.read()?,
                at: self.at.read()?,
                no_ad: self.deciding_point.is_checked(),
            },
        })
    }

    fn render(&self, RuleChoices { kind, games, no_ad, tie_break }: RuleChoices) {
        self.kind.set_value(&kind.to_string());
        self.games.render(games, kind != SetKind::OnlyTieBreak);
        self.points.render(tie_break.points, kind != SetKind::Advantage);
        self.at.render(tie_break.at, kind == SetKind::WithTieBreak);
        self.no_ad_label.set_shown(kind != SetKind::OnlyTieBreak);
        self.no_ad.set_checked(no_ad);
        self.deciding_point_label.set_shown(kind != SetKind::Advantage);
        self.deciding_point.set_checked(tie_break.no_ad);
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

/// The presets, then `chosen` if it is none of them, then the way to any other format.
pub fn format_options(chosen: Format, lang: Lang) -> Vec<(String, String)> {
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
