//! The dialogs for a code violation and for a match that ends early.

use super::{Tennis, fill, names};
use crate::page::browser::settings;
use crate::page::browser::view::closest;
use crate::page::screen::Host;
use crate::page::tennis::{describe, words};
use crate::tennis::Player;
use crate::tennis::umpire::{Ending, Event, Ladder, Offence, Violation};

const LADDER: &str = "tennis.ladder";

pub fn wire(host: &Host<Tennis>) {
    host.on_click("#ask-violation", Tennis::ask_violation);
    host.on("#violation-dialog", "change", |tennis, event| {
        if closest(event, "[data-suggests]").is_some() {
            tennis.suggest_penalty();
        }
    });
    host.on("#violation-dialog", "submit", |tennis, _| tennis.submit(Tennis::violation));
    host.on_click("#ask-end", Tennis::ask_end);
    host.on("#end-dialog", "change", |tennis, _| tennis.ask_who());
    host.on("#end-dialog", "submit", |tennis, _| tennis.submit(Tennis::ending));
}

impl Tennis {
    /// Opens a dialog about the open match, with its players' names in it.
    pub(super) fn ask(&self, dialog: &str) {
        let (view, lang) = self.view();
        self.state().inspect(|state| names::caption(&view.part(dialog), lang, state));
        view.open(dialog);
    }

    /// Records what `read` makes of a dialog, if it makes anything of it.
    pub(super) fn submit(&mut self, read: fn(&Self) -> Option<Event>) {
        if let Some(event) = read(self) {
            self.record(event);
        }
    }

    fn ask_violation(&mut self) {
        let (view, lang) = self.view();
        let offences = Offence::ALL
            .map(|offence| ((offence as u8).to_string(), describe::offence(lang, offence)));
        fill::select(view, "#offence", &offences);
        view.set_value("#offence", "0");
        // Nobody is chosen beforehand: a slip would penalise the wrong player.
        view.choose("offender", "");
        view.choose(
            "ladder",
            &settings::get(LADDER).unwrap_or_else(|| lang.pick("itf", "fft").into()),
        );
        self.suggest_penalty();
        self.ask("#violation-dialog");
    }

    fn ladder(&self) -> Ladder {
        if self.host.view().choice("ladder") == "fft" { Ladder::Fft } else { Ladder::Itf }
    }

    fn suggest_penalty(&self) {
        let ((view, lang), ladder) = (self.view(), self.ladder());
        let worst =
            names::chosen_side(view, "offender").and_then(|side| self.state()?.worst_penalty[side]);
        for (label, penalty) in view.rows("#rungs", "#rung", 4).iter().zip(ladder.rungs()) {
            label.text("span", &describe::capitalised(&describe::penalty(lang, penalty)));
            label.check("input", penalty == ladder.next(worst));
        }
    }

    fn violation(&self) -> Option<Event> {
        let view = self.host.view();
        let rung = view.all("#rungs input").iter().position(|rung| rung.is_checked(""))?;
        settings::set(LADDER, &view.choice("ladder"));
        Some(Event::Violation(Violation {
            offender: names::chosen_side(view, "offender")?,
            offence: *Offence::ALL.get(view.value("#offence").parse::<usize>().ok()?)?,
            penalty: self.ladder().rungs()[rung],
        }))
    }

    fn ask_end(&mut self) {
        let view = self.host.view();
        let started = self.state().is_some_and(|state| state.started.is_some());
        view.reveal("#walkover", !started);
        view.choose("reason", if started { "retirement" } else { "walkover" });
        view.choose("who", "");
        self.ask_who();
        self.ask("#end-dialog");
    }

    fn ask_who(&self) {
        let (view, lang) = self.view();
        let reason = view.choice("reason");
        let question = match reason.as_str() {
            "retirement" => words::who_retires,
            "walkover" => words::who_is_absent,
            "default" => words::who_is_defaulted,
            _ => words::who_wins,
        };
        view.text("#who", &question(lang));
        view.reveal("#nobody", reason == "stopped");
        if reason != "stopped" {
            view.check("#nobody input", false);
        }
    }

    fn ending(&self) -> Option<Event> {
        let view = self.host.view();
        let who = names::chosen_side(view, "who");
        Some(Event::End(match view.choice("reason").as_str() {
            "retirement" => Ending::Retirement(who?),
            "walkover" => Ending::Walkover(who?),
            "default" => Ending::Default(who?),
            _ => Ending::Stopped(who.map(Player::other)),
        }))
    }
}
