//! The dialogs that correct the server, the names and the score.

use super::{Tennis, names};
use crate::page::browser::view::View;
use crate::page::screen::Host;
use crate::page::tennis::{describe, entry, words};
use crate::tennis::Player;
use crate::tennis::umpire::Event;

pub fn wire(host: &Host<Tennis>) {
    host.on_click("#swap-ends", |tennis| tennis.record(Event::SwapEnds));
    host.on_click("#swap-receivers", |tennis| tennis.record(Event::OtherReceiver));
    host.on_click("#ask-server", |tennis| {
        tennis
            .state()
            .inspect(|state| names::choose_seat(tennis.host.view(), "server", state.server()));
        tennis.ask("#server-dialog");
    });
    host.on("#server-dialog", "submit", |tennis, _| {
        tennis.submit(|tennis| names::chosen_seat(tennis.host.view(), "server").map(Event::Server));
    });
    host.on_click("#ask-names", |tennis| {
        tennis.state().inspect(|state| names::write(tennis.host.view(), "#rename", &state.names));
        tennis.ask("#names-dialog");
    });
    host.on("#names-dialog", "submit", |tennis, _| tennis.submit(Tennis::new_names));
    host.on_click("#ask-score", Tennis::ask_score);
    host.on("#score-dialog", "submit", |tennis, _| {
        let Some(score) = tennis.new_score() else { return };
        if names::chosen_side(tennis.host.view(), "now-left")
            != tennis.state().map(|state| state.on_left)
        {
            tennis.record(Event::SwapEnds);
        }
        tennis.record(score);
    });
}

impl Tennis {
    fn new_names(&self) -> Option<Event> {
        let (view, lang) = self.view();
        Some(Event::Rename(names::read(view, lang, "#rename", self.state()?.doubles)?.into()))
    }

    fn ask_score(&mut self) {
        let ((view, lang), Some(state)) = (self.view(), self.state()) else { return };
        let (score, format) = (&state.score, state.score.format());
        // A final set that is only a tie-break has no games: its score goes under "points".
        let sets = format.best_of as usize - usize::from(format.final_set.is_only_tie_break());
        let fill = |column: &View, values: [String; 2], label: &dyn Fn(String) -> String| {
            for (input, side) in column.all("input").iter().zip(Player::BOTH) {
                input.set_value("", if values[side] == "0" { "" } else { &values[side] });
                input.attribute("", "aria-label", &label(describe::team(lang, state, side)));
            }
        };
        for (index, column) in view.rows("#score-sets", "#score-set", sets).iter().enumerate() {
            let games = score.sets().get(index).copied().unwrap_or_default().games;
            column.text("span", &words::set_number(lang, index + 1));
            fill(column, games.map(|n| n.to_string()), &|name| {
                words::games_in_set(lang, name, index + 1)
            });
        }
        fill(&view.part("#score-points"), score.points_text(), &|name| {
            words::points_of(lang, name)
        });
        view.text("#score-error", "");
        names::choose_seat(view, "then", state.server());
        view.choose("now-left", &state.on_left.number().to_string());
        self.ask("#score-dialog");
    }

    fn new_score(&self) -> Option<Event> {
        let (view, lang) = self.view();
        let typed = |column: &View| ["input", "input + input"].map(|input| column.value(input));
        let sets: Vec<_> = view.all("#score-sets > *").iter().map(typed).collect();
        let standing =
            entry::standing(lang, &self.state()?.score, &sets, &typed(&view.part("#score-points")));
        view.text("#score-error", standing.as_ref().err().map_or("", String::as_str));
        Some(Event::SetScore(standing.ok()?.into(), names::chosen_seat(view, "then")?))
    }
}
