//! The small form for any format. Its choices and its code each rewrite the other.

use std::ops::RangeInclusive;

use super::{Tennis, fill};
use crate::page::browser::view::{View, closest};
use crate::page::lang::Lang;
use crate::page::screen::Host;
use crate::page::tennis::{describe, entry};
use crate::tennis::{Format, SetRule, TieBreak};

const RULES: [&str; 2] = ["#set-rule", "#final-rule"];

pub fn wire(host: &Host<Tennis>) {
    let view = host.view();
    for rule in RULES {
        view.rows(rule, "#rule", 1);
        offer(view, &format!("{rule} .games select"), SetRule::GAMES, |n| n.to_string());
        offer(view, &format!("{rule} .points select"), SetRule::TIE_BREAK_POINTS, |n| {
            format!("{n} points")
        });
        offer(view, &format!("{rule} .at select"), 0..=*SetRule::GAMES.end(), |n| {
            format!("{n}-{n}")
        });
    }
    host.on("#format-dialog", "input", |tennis, event| {
        let (view, lang) = tennis.view();
        if closest(event, "#code").is_some() {
            view.value("#code").parse().into_iter().for_each(|format| write(view, format));
        } else {
            // The tie-break usually comes at as many games all as the set has games.
            if let Some(rule) = closest(event, ".games").and(closest(event, ".rule-form")) {
                rule.set_value(".at select", &rule.value(".games select"));
            }
            view.set_value("#code", &code(view));
        }
        check(view, lang);
    });
    host.on_click("#use-format", |tennis| {
        let (view, lang) = tennis.view();
        if let Some(format) = check(view, lang) {
            view.close_dialogs();
            tennis.format = format;
        }
    });
}

pub fn open(view: &View, lang: Lang, format: Format) {
    write(view, format);
    view.set_value("#code", &format.to_string());
    check(view, lang);
    view.open("#format-dialog");
}

fn offer(view: &View, select: &str, numbers: RangeInclusive<u32>, caption: fn(u32) -> String) {
    fill::select(view, select, &numbers.map(|n| (n.to_string(), caption(n))).collect::<Vec<_>>());
}

/// Shows the choices that apply, and what the code means or what is wrong with it.
fn check(view: &View, lang: Lang) -> Option<Format> {
    view.reveal("#final-option", view.choice("sets") != "1");
    view.reveal("#final", has_final_set(view));
    for rule in RULES.map(|rule| view.part(rule)) {
        let kind = rule.value(".kind");
        rule.reveal(".games", kind != "only");
        rule.reveal(".no-ad", kind != "only");
        rule.reveal(".points", kind != "advantage");
        rule.reveal(".at", kind == "tie-break");
    }
    let format = view.validate("#code", entry::format(lang, &view.value("#code")));
    view.text(
        "#code-meaning",
        &format.map(|format| describe::format(lang, format)).unwrap_or_default(),
    );
    format
}

fn has_final_set(view: &View) -> bool {
    view.choice("sets") != "1" && view.is_checked("#final-differs")
}

fn code(view: &View) -> String {
    let [set, last] = RULES.map(|rule| read_rule(&view.part(rule)));
    let best_of = view.choice("sets").parse().unwrap_or(1);
    Format { best_of, set, final_set: if has_final_set(view) { last } else { set } }.to_string()
}

fn read_rule(rule: &View) -> SetRule {
    let [games, points, at] = [".games select", ".points select", ".at select"]
        .map(|select| rule.value(select).parse().unwrap_or(0));
    let (kind, no_ad) = (rule.value(".kind"), rule.is_checked(".no-ad input"));
    if kind == "only" {
        return SetRule::TieBreak { points };
    }
    SetRule::Games {
        games,
        no_ad,
        tie_break: (kind == "tie-break").then_some(TieBreak { points, at }),
    }
}

fn write(view: &View, format: Format) {
    view.choose("sets", &format.best_of.to_string());
    view.check("#final-differs", format.final_set != format.set);
    for (selector, rule) in RULES.into_iter().zip([format.set, format.final_set]) {
        let (kind, games, tie_break) = match rule {
            SetRule::TieBreak { points } => ("only", 6, TieBreak { points, at: 6 }),
            SetRule::Games { games, tie_break: Some(tie_break), .. } => {
                ("tie-break", games, tie_break)
            }
            SetRule::Games { games, .. } => ("advantage", games, TieBreak { points: 7, at: games }),
        };
        let form = view.part(selector);
        form.set_value(".kind", kind);
        form.check(".no-ad input", rule.is_no_ad());
        for (select, number) in [
            (".games select", games),
            (".points select", tie_break.points),
            (".at select", tie_break.at),
        ] {
            form.set_value(select, &number.to_string());
        }
    }
}
