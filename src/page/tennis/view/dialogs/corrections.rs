//! The small dialogs that correct the server, the rules and the times.

use crate::page::browser::clock;
use crate::page::browser::dom::{Element, Radios, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::model::Env;
use crate::page::tennis::model::forms::{
    FormEdit, RulesEdit, RulesForm, ServerEdit, ServerForm, TimesEdit, TimesForm,
};
use crate::page::tennis::model::{Command, Umpire};
use crate::page::tennis::view::format::FormatSelect;
use crate::page::tennis::view::rules::RulesInputs;
use crate::page::tennis::{describe, words};
use crate::tennis::umpire::{Event, Match, Seat, Since, State};

elements! {
    pub struct ServerInputs {
        server: Radios<Seat> = "[name=server]",
        since_group: Element = "#server-since",
        since: Radios<Since> = "[name=since]",
        swap_receivers: Element = "#swap-receivers",
    }

    pub struct RulesCorrectionInputs {
        format: FormatSelect = "#new-format",
        error: Element = "#new-format-error",
        from_now: Element = "#format-from-now",
        rules: RulesInputs = ":scope",
        mixed: Element = "[name=mixed]",
    }

    pub struct TimesInputs {
        started: Element = "#times-started",
        ended_group: Element = "#times-end",
        ended: Element = "#times-ended",
        played: Element = "#times-played",
        error: Element = "#times-error",
    }
}

impl ServerInputs {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        let edit = |edit| Command::EditForm(FormEdit::Server(edit));
        controls.on_choice(&self.server, move |seat| edit(ServerEdit::Server(seat)));
        controls.on_choice(&self.since, move |since| edit(ServerEdit::Since(since)));
        controls.on_click(&self.swap_receivers, || Command::Record(Event::OtherReceiver));
    }

    pub fn render(&self, form: &ServerForm, state: &State) {
        self.server.choose(Some(&form.server()));
        self.since_group.set_shown(state.games.have_recent_points());
        self.since.choose(Some(&form.since()));
    }
}

impl RulesCorrectionInputs {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        let edit = |edit| Command::EditForm(FormEdit::Rules(edit));
        self.format.listen(controls, Command::EditFormat);
        self.rules.listen(controls, edit);
        controls
            .on_input(&self.mixed, move |input| Some(edit(RulesEdit::Mixed(input.is_checked()))));
    }

    pub fn render(&self, form: &RulesForm, game: &Match, lang: Lang) {
        self.format.render(form.format.chosen(), lang);
        self.error.set_message(form.error(game).as_ref(), lang);
        self.from_now.set_shown(form.leaves_points_as_scored(game));
        self.rules.render(form.rules());
        self.mixed.set_checked(form.rules().mixed);
    }
}

impl TimesInputs {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        let edit = |edit| Some(Command::EditForm(FormEdit::Times(edit)));
        controls.on_input(&self.started, move |input| {
            edit(TimesEdit::Started(clock::read_local(&input.value())))
        });
        controls.on_input(&self.ended, move |input| {
            edit(TimesEdit::Ended(clock::read_local(&input.value())))
        });
    }

    pub fn render(&self, form: &TimesForm, game: &Match, env: &Env) {
        for (input, time) in [(&self.started, form.started()), (&self.ended, form.ended())] {
            // Writing to a field that is being typed in would interrupt the typing.
            if let Some(time) = time.filter(|_| !input.has_focus()).map(env.local_time) {
                input.set_value(&format!("{}T{}", time.date(Lang::En), time.time()));
            }
        }
        super::offer(&self.ended_group, game.state().is_over());
        let played = form.seconds_played(game, env.wall_ms);
        let duration =
            played.and_then(Result::ok).map(|seconds| describe::duration(env.lang, seconds));
        self.played
            .set_text(&duration.map(|time| words::time_played(env.lang, time)).unwrap_or_default());
        self.error.set_message(played.and_then(Result::err).as_ref(), env.lang);
    }
}
