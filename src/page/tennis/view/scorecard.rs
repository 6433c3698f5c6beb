//! The printable scorecard.

use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::browser::window;
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::model::Env;
use crate::page::tennis::model::{Umpire, settings};
use crate::page::tennis::scorecard::{GridBox, Scorecard};
use crate::page::tennis::{describe, words};
use crate::tennis::Player;
use crate::tennis::umpire::{GameRecord, Match, Rules, State, Summary};

elements! {
    pub struct ScorecardPage {
        pub root: Element = ":scope",
        print: Element = "#print",
        opponents: Element = "#sheet-result span",
        score: Element = "#sheet-result b",
        format: Element = "#sheet-format",
        sides: Vec<Element> = "[data-place]",
        facts: Vec<Fact> = "#sheet-facts > div",
        set_columns: Rows<SetCells> = ("#sheet-set-columns", "#sheet-set-column"),
        teams: Vec<Element> = "#sheet-score small",
        grid_key: Element = "#grid-key",
        grid: Rows<SetGrid> = ("#sheet-sets", "#sheet-set"),
        incidents: Rows<Cells> = ("#sheet-incidents tbody", "#sheet-incident"),
        recounted: Element = "#recounted",
        recap: Element = "#sheet-recap",
        partial: Element = "#partial",
        statistics: Vec<Cells> = "#sheet-statistics tbody tr",
        umpire: Element = "#sheet-umpire",
    }

    struct Fact {
        root: Element = ":scope",
        value: Element = "dd",
    }

    struct Cells {
        cells: Vec<Element> = "td",
    }

    struct SetCells {
        heading: Element = "small",
        games: Vec<Element> = "b",
        tie_break: Vec<Element> = "sup",
        times: Vec<Element> = "span",
    }

    struct SetGrid {
        root: Element = ":scope",
        heading: Element = "h3",
        games: Rows<GameRow> = ("ol", "#sheet-game"),
    }

    struct GameRow {
        root: Element = ":scope",
        remark: Element = "p",
        servers: Vec<Element> = ".server > *",
        points: Rows<PointBox> = (".boxes", "#sheet-point"),
        games: Vec<Element> = ".after > *",
    }

    struct PointBox {
        root: Element = ":scope",
        lines: Vec<Element> = "i",
    }
}

impl ScorecardPage {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        controls.on(&self.print, "click", |_, _| {
            _ = window().print();
            None
        });
    }

    /// Returns what a screen reader is to say.
    pub fn render(&self, game: &Match, now: u64, env: &Env) -> String {
        let (lang, state, summary) = (env.lang, game.state(), Summary::of(game));
        let card = Scorecard::new(game, lang, env.local_time);
        let rules = settings::rules_of(state, env);
        self.opponents.set_text(&describe::opponents(lang, &summary));
        self.score.set_text(&describe::score(lang, &summary));
        let progress = describe::capitalised(&describe::progress(lang, &summary));
        let format = describe::format(lang, state.score.format());
        let own_rules = state.rules.map(|rules| describe::rules(lang, rules, state.doubles));
        self.format.set_text(
            &[progress, format].into_iter().chain(own_rules).collect::<Vec<_>>().join(" · "),
        );
        for (place, side) in self.sides.iter().zip(card.sides().into_iter().cycle()) {
            place.set_text(&describe::team(lang, state, side));
        }
        self.recap.set_text(&format!("{} · {}", card.dates(), describe::result(lang, &summary)));
        self.umpire.set_text(&state.names.umpire);

        self.render_facts(&card, state, now, lang);
        self.render_sets(&card, state, lang);
        self.render_grid(&card, state, rules, lang);
        let incidents = card.incidents();
        self.recounted.set_shown(incidents.iter().any(|line| line.is_recounted));
        self.incidents.fill(incidents, |row, line| {
            row.fill([line.time, line.score, line.who, line.what, line.note]);
        });
        self.partial.set_shown(state.games.are_partial());
        let [first, second] = card.statistics();
        for (row, figures) in self.statistics.iter().zip(first.into_iter().zip(second)) {
            row.fill::<2>(figures.into());
        }
        describe::result(lang, &summary)
    }

    fn render_facts(&self, card: &Scorecard, state: &State, now: u64, lang: Lang) {
        let time = |at: Option<u64>| at.map(|at| card.time(at)).unwrap_or_default();
        let played = state.started.map(|_| describe::duration(lang, state.clock.seconds(now)));
        let facts = [
            state.names.event.clone(),
            card.dates(),
            state.names.court.clone(),
            state.names.umpire.clone(),
            time(state.started),
            time(state.ended),
            played.unwrap_or_default(),
            card.toss(),
        ];
        for (place, fact) in self.facts.iter().zip(&facts) {
            place.root.set_shown(!fact.is_empty());
            place.value.set_text(fact);
        }
    }

    fn render_sets(&self, card: &Scorecard, state: &State, lang: Lang) {
        for (place, side) in self.teams.iter().zip(card.sides()) {
            place.set_text(&state.names.teams[side]);
        }
        self.set_columns.fill(card.sets().into_iter().enumerate(), |cells, (index, set)| {
            cells.heading.set_text(&words::set_number(lang, index + 1));
            for (line, (games, points)) in set.scores.iter().enumerate() {
                cells.games[line].set_text(games);
                cells.tie_break[line].set_text(points);
            }
            cells.times[0].set_text(&set.times);
            cells.times[1].set_text(&set.duration);
        });
    }

    fn render_grid(&self, card: &Scorecard, state: &State, rules: Rules, lang: Lang) {
        let [top, bottom] = card.sides().map(|side| describe::team(lang, state, side));
        self.grid_key.set_text(&words::grid_key(lang, top, bottom));
        let sets = state.games.all().iter().map(|game| game.set() + 1).max().unwrap_or(0);
        let grid = card.grid();
        self.grid.fill(0..sets, |set, index| {
            let games = Vec::from_iter(grid.iter().filter(|(game, _)| game.set() == index));
            set.root.set_shown(!games.is_empty());
            set.heading.set_text(&words::set_number(lang, index + 1));
            set.games.fill(games, |row, (game, boxes)| {
                row.remark.set_text(&card.remark(game, rules));
                row.render(game, boxes, card.sides(), state, lang);
            });
        });
    }
}

impl Cells {
    fn fill<const N: usize>(&self, texts: [String; N]) {
        for (cell, text) in self.cells.iter().zip(texts) {
            cell.set_text(&text);
        }
    }
}

impl GameRow {
    fn render(
        &self,
        game: &GameRecord,
        boxes: &[GridBox],
        sides: [Player; 2],
        state: &State,
        lang: Lang,
    ) {
        self.root.set_flag("data-break", game.is_break());
        for (line, side) in sides.into_iter().enumerate() {
            let server =
                game.points.iter().map(|point| point.server).find(|seat| seat.side == side);
            self.servers[line].set_text(
                &server.map(|seat| describe::person(lang, state, seat)).unwrap_or_default(),
            );
            let tally = game.after.map(|set| match set.tie_break {
                Some(points) if game.start.rule().is_only_tie_break() => points[side],
                _ => set.games[side],
            });
            self.games[line].set_text(&tally.map(|tally| tally.to_string()).unwrap_or_default());
        }
        self.points.fill(boxes, |place, GridBox { marks, point }| {
            place.root.set_flag("data-amended", point.is_some_and(|point| point.is_amended));
            for (line, side) in place.lines.iter().zip(sides) {
                let served = point.filter(|point| point.server.side == side);
                line.set_text(marks[side]);
                line.set_flag("data-serves", served.is_some());
                line.set_flag("data-fault", served.is_some_and(|point| point.is_second_serve));
            }
        });
        let winners = game.points.iter().map(|point| describe::team(lang, state, point.winner));
        self.points.set_attribute("aria-label", &winners.collect::<Vec<_>>().join(", "));
    }
}
