//! Shows the match in play, around the scoreboard.

use super::{Tennis, fill, options, scoreboard};
use crate::page::browser::journal::Saving;
use crate::page::figures::stopwatch;
use crate::page::tennis::{calls, describe, words};
use crate::tennis::Player;
use crate::tennis::umpire::{Match, Seat, State};

impl Tennis {
    pub(super) fn show_court(&self, game: &Match) -> String {
        let ((view, lang), state) = (self.view(), game.state());
        scoreboard::show_heading(view, lang, state, self.now());
        let (saving, text) = match self.library.saving() {
            Saving::Done => ("done", words::saved(lang)),
            Saving::Pending => ("pending", words::saving(lang)),
            Saving::Failed(_) => ("failed", words::not_saved(lang)),
        };
        view.attribute("#saving", "class", saving);
        view.text("#saving span", &text);

        let call = calls::call(lang, state, options::BALL_CHANGES.is_on());
        view.text("#call", &words::quoted(lang, call.trim_end_matches('.')));
        view.attribute("#call", "class", size_class(&call, [24, 64]));
        self.show_badges(state);
        self.show_buttons(state);
        self.show_history(game);

        view.all("[data-playing], #scoring, #serve")
            .iter()
            .for_each(|part| part.reveal("", !state.is_over()));
        view.reveal("#result", state.is_over());
        view.toggle("#result", "inert", self.settling.is_some());
        view.text(
            "#verdict",
            &if state.is_over() { describe::verdict(lang, state) } else { String::new() },
        );
        view.text("#final-score", &describe::score(lang, state));
        view.text("#match-menu [data-missing]", &options::missing(lang));
        format!("{call} {}", describe::status(lang, state))
    }

    /// Side by side, so that none can hide another.
    fn show_badges(&self, state: &State) {
        let ((view, lang), now) = (self.view(), self.now());
        let new_balls = options::BALL_CHANGES.is_on() && state.needs_new_balls();
        let timer = state.timer.map(|timer| {
            let name = if timer.is_time(now) {
                calls::time(lang)
            } else {
                describe::pause(lang, timer.pause)
            };
            let text = format!(
                "{} {}",
                describe::capitalised(name.trim_end_matches('.')),
                stopwatch(timer.seconds_left(now))
            );
            (if timer.is_time(now) { "urgent" } else { "plain" }, text)
        });
        let [one, two] =
            Player::BOTH.map(|side| Some(("stake", describe::stake(lang, state, side)?)));
        let badges = [
            one,
            two,
            state.changing_ends.then(|| ("urgent", words::change_ends(lang))),
            new_balls.then(|| ("urgent", words::new_balls(lang))),
            state.second_serve.then(|| ("plain", words::second_serve(lang))),
            state.score.in_tie_break().then(|| ("plain", words::tie_break(lang))),
            timer,
        ];
        let (classes, texts): (Vec<_>, Vec<_>) =
            badges.into_iter().flatten().filter(|_| !state.is_over()).unzip();
        for (badge, class) in fill::list(view, "#badges", &texts).iter().zip(classes) {
            badge.attribute("", "class", class);
        }
    }

    fn show_buttons(&self, state: &State) {
        let (view, lang) = self.view();
        let Some(left) = self.arrangement() else { return };
        for (selector, side) in [("#left", left), ("#right", left.other())] {
            let (button, names) =
                (view.part(selector), describe::members(lang, state, side).join("\n"));
            button.attribute("", "data-player", &side.number().to_string());
            button.attribute(
                "",
                "aria-disabled",
                if self.settling.is_some() { "true" } else { "false" },
            );
            button.text("strong", &names);
            button.attribute("strong", "class", size_class(&names, [12, 36]));
            button.text("span", &describe::role(lang, state, side));
        }
        view.reveal("#swap", self.settling.is_some());

        let other =
            |seat: Seat| describe::person(lang, state, Seat { partner: !seat.partner, ..seat });
        view.reveal("#orders", state.doubles);
        view.attribute(
            "#orders",
            "class",
            if state.score.server() == left { "" } else { "reversed" },
        );
        view.reveal("#other-server", state.pairs_may_choose());
        view.text("#other-server span", &words::serves_instead(lang, other(state.server())));
        let receiver = state.receiver().filter(|_| state.pairs_may_choose());
        view.reveal("#other-receiver", receiver.is_some());
        view.text(
            "#other-receiver span",
            &words::receives_instead(lang, receiver.map(other).unwrap_or_default()),
        );

        let fault =
            if state.second_serve { words::double_fault_button } else { words::fault_button };
        view.text("#fault", &fault(lang));
        view.reveal("#resume", state.suspended);
        view.enable("#suspend", !state.suspended);
    }

    fn show_history(&self, game: &Match) {
        let (view, lang) = self.view();
        let [undo, redo] = [game.to_undo(), game.to_redo()]
            .map(|event| Some(describe::event(lang, game.state(), event?)));
        view.enable("#undo", undo.is_some());
        view.text(
            "#undo span",
            &undo.map_or_else(|| words::undo(lang), |event| words::undo_event(lang, event)),
        );
        view.reveal("#redo", redo.is_some());
        view.text("#redo span", &words::redo_event(lang, redo.unwrap_or_default()));
    }
}

/// Longer texts are set smaller, so that they keep to their place.
fn size_class(text: &str, [short, medium]: [usize; 2]) -> &'static str {
    match text.chars().count() {
        length if length <= short => "short",
        length if length <= medium => "medium",
        _ => "long",
    }
}
