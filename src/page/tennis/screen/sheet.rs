//! The result: its printable sheet, and its one line to copy or share.

use super::{Tennis, fill, list, names, spectators, time};
use crate::page::browser::view::closest;
use crate::page::browser::{clipboard, share, window};
use crate::page::figures::stopwatch;
use crate::page::lang::Lang;
use crate::page::screen::Host;
use crate::page::tennis::{describe, words};
use crate::tennis::Player;
use crate::tennis::umpire::{Entry, Event, Match, Offence, State, Tally};

pub fn wire(host: &Host<Tennis>) {
    host.view()
        .all("[data-share]")
        .iter()
        .for_each(|button| button.reveal("", share::is_available()));
    host.on_click("#print", |_| _ = window().print());
    host.on_click("#open-display", |_| spectators::open_window());
    for button in ["#export", "#export-sheet"] {
        host.on_click(button, |tennis| list::export(tennis.library.open().as_slice()));
    }
    for place in ["#result", "#match-sheet"] {
        host.on(place, "click", |tennis, event| {
            let lang = tennis.host.lang();
            let line =
                tennis.state().map(|state| describe::result(lang, state)).unwrap_or_default();
            if closest(event, "[data-share]").is_some() {
                share::text(&line);
            } else if closest(event, "[data-copy]").is_some() {
                tennis
                    .host
                    .when(clipboard::copy(lang, line), |tennis, message| tennis.notice = message);
            }
        });
    }
}

impl Tennis {
    pub(super) fn show_sheet(&self, game: &Match) -> String {
        let ((view, lang), state) = (self.view(), game.state());
        let result = describe::result(lang, state);
        names::caption(&view.part("#match-sheet"), lang, state);
        view.text("#sheet-result span", &describe::opponents(lang, state));
        view.text("#sheet-result b", &describe::score(lang, state));
        let progress = describe::capitalised(&describe::progress(lang, state));
        view.text(
            "#sheet-format",
            &format!("{progress} · {}", describe::format(lang, state.score.format())),
        );

        let clock_time = |at: Option<u64>| at.map(|at| time::local(at).time()).unwrap_or_default();
        let facts = [
            time::local(state.started.unwrap_or(game.setup().created)).date(lang),
            state.names.court.clone(),
            clock_time(state.started),
            clock_time(state.ended),
            stopwatch(state.clock.seconds(self.now())),
        ];
        for (cell, fact) in view.all("#sheet-times dd").iter().zip(&facts) {
            cell.text("", if fact.is_empty() { "–" } else { fact });
        }

        view.reveal("#partial", state.statistics.partial);
        for side in Player::BOTH {
            let cells = view.all(&format!("#match-sheet tbody td:nth-of-type({})", side.number()));
            cells
                .iter()
                .zip(figures(lang, state.statistics.sides[side]))
                .for_each(|(cell, text)| cell.text("", &text));
        }
        self.show_games(state);
        self.show_incidents(game);
        result
    }

    fn show_games(&self, state: &State) {
        let (view, lang) = self.view();
        for (index, row) in
            view.rows("#sheet-sets", "#sheet-set", state.score.sets().len()).iter().enumerate()
        {
            let games = state.statistics.games.iter().filter(|game| game.set == index);
            let texts = games.clone().map(|game| match (game.after.games, game.after.tie_break) {
                ([a, b], Some([c, d])) => format!("{a}-{b} ({c}-{d})"),
                ([a, b], None) => format!("{a}-{b}"),
            });
            row.text("b", &words::set_number(lang, index + 1));
            let list = format!("#sheet-sets > :nth-child({}) ol", index + 1);
            for (item, game) in
                fill::list(view, &list, &texts.collect::<Vec<_>>()).iter().zip(games)
            {
                item.toggle("", "data-break", game.is_break);
            }
        }
    }

    fn show_incidents(&self, game: &Match) {
        let (view, lang) = self.view();
        let (mut violations, mut others) = (Vec::new(), Vec::new());
        game.retrace(|Entry(at, event), before| {
            let line = || {
                let (time, score) = (time::local(*at).time(), before.score.text(Player::One));
                format!("{time} · {score} · {}", describe::event(lang, game.state(), event))
            };
            match event {
                Event::Violation(violation) if violation.offence == Offence::Unstated => {
                    violations.push(line());
                }
                Event::Violation(violation) => {
                    violations.push(format!(
                        "{} · {}",
                        line(),
                        describe::offence(lang, violation.offence)
                    ));
                }
                Event::Pause(_) | Event::Suspend | Event::Resume | Event::End(_) => {
                    others.push(line());
                }
                Event::Server(seat) => others.push(format!(
                    "{} → {}",
                    line(),
                    describe::person(lang, game.state(), *seat)
                )),
                Event::SetScore(standing, _) => {
                    let score =
                        standing.reached_from(&before.score).map(|score| score.text(Player::One));
                    others.push(format!("{} → {}", line(), score.unwrap_or_default()));
                }
                Event::SwapEnds | Event::Rename(_) => others.push(line()),
                _ => {}
            }
        });
        fill::list(view, "#sheet-violations", &violations);
        fill::list(view, "#sheet-incidents", &others);
    }
}

/// In the order of the table's rows.
fn figures(lang: Lang, tally: Tally) -> [String; 5] {
    let share = |won: u32, all: u32| match (100 * won + all / 2).checked_div(all) {
        Some(percent) => words::share_of(lang, won, all, percent),
        None => "0/0".to_owned(),
    };
    [
        tally.points.to_string(),
        share(tally.won_on_serve, tally.served),
        share(tally.break_points_won, tally.break_points),
        tally.aces.to_string(),
        tally.double_faults.to_string(),
    ]
}
