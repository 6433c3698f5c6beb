//! The printable result sheet.

use super::names::Captions;
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::browser::window;
use crate::page::figures::stopwatch;
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::model::Env;
use crate::page::tennis::model::Umpire;
use crate::page::tennis::sheet::{self, Incidents};
use crate::page::tennis::{describe, words};
use crate::tennis::Player;
use crate::tennis::umpire::{Match, State, Summary};

elements! {
    pub struct SheetPage {
        pub root: Element = ":scope",
        captions: Captions = ":scope",
        print: Element = "#print",
        opponents: Element = "#sheet-result span",
        score: Element = "#sheet-result b",
        format: Element = "#sheet-format",
        facts: Vec<Element> = "#sheet-times dd",
        partial: Element = "#partial",
        statistics: Vec<StatisticRow> = "tbody tr",
        sets: Rows<SetRow> = ("#sheet-sets", "#sheet-set"),
        violations: Rows<Element> = ("#sheet-violations", "#item"),
        stops: Rows<Element> = ("#sheet-incidents", "#item"),
    }

    struct StatisticRow {
        cells: Vec<Element> = "td",
    }

    struct SetRow {
        heading: Element = "b",
        games: Rows<Element> = ("ol", "#item"),
    }
}

impl SheetPage {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        controls.on(&self.print, "click", |_, _| {
            _ = window().print();
            None
        });
    }

    /// Returns what a screen reader is to say.
    pub fn render(&self, game: &Match, now: u64, env: &Env) -> String {
        let (lang, state, summary) = (env.lang, game.state(), Summary::of(game));
        self.captions.render(state.into(), lang);
        self.opponents.set_text(&describe::opponents(lang, &summary));
        self.score.set_text(&describe::score(lang, &summary));
        let progress = describe::capitalised(&describe::progress(lang, &summary));
        let format = describe::format(lang, state.score.format());
        self.format.set_text(&format!("{progress} · {format}"));

        let time = |at: Option<u64>| at.map(|at| (env.local_time)(at).time()).unwrap_or_default();
        let facts = [
            (env.local_time)(state.started.unwrap_or(summary.created)).date(lang),
            state.names.court.clone(),
            time(state.started),
            time(state.ended),
            stopwatch(state.clock.seconds(now)),
        ];
        for (cell, fact) in self.facts.iter().zip(&facts) {
            cell.set_text(if fact.is_empty() { "–" } else { fact });
        }

        self.render_statistics(state, lang);
        self.render_games(state, lang);
        let incidents = Incidents::of(game, lang, env.local_time);
        self.violations.fill(&incidents.violations, |item, line| item.set_text(line));
        self.stops.fill(&incidents.stops, |item, line| item.set_text(line));
        describe::result(lang, &summary)
    }

    fn render_statistics(&self, state: &State, lang: Lang) {
        self.partial.set_shown(state.statistics.partial);
        for (column, side) in Player::BOTH.into_iter().enumerate() {
            let figures = sheet::statistics(lang, state.statistics.sides[side]);
            for (row, figure) in self.statistics.iter().zip(&figures) {
                row.cells[column].set_text(figure);
            }
        }
    }

    fn render_games(&self, state: &State, lang: Lang) {
        self.sets.fill(0..state.score.sets().len(), |row, index| {
            row.heading.set_text(&words::set_number(lang, index + 1));
            let games = state.statistics.games.iter().filter(|game| game.set == index);
            row.games.fill(Vec::from_iter(games), |item, game| {
                item.set_text(&sheet::set_score(game.after));
                item.set_flag("data-break", game.is_break);
            });
        });
    }
}
