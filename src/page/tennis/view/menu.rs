//! The menu of a match.

use crate::page::browser::dom::{Element, elements};
use crate::page::browser::{address, speech, window};
use crate::page::host::Controls;
use crate::page::model::Env;
use crate::page::tennis::model::forms::{FormKind, IncidentKind};
use crate::page::tennis::model::settings::Switch;
use crate::page::tennis::model::{Command, Umpire};
use crate::tennis::umpire::{Event, Pause, State};

elements! {
    pub struct Menu {
        during_play: Vec<Element> = "[data-playing]",
        replay: Element = "#replay",
        toss: Element = "#ask-toss",
        time_violation: Element = "#ask-time-violation",
        medical: Element = "#medical",
        toilet: Element = "#toilet",
        points: Element = "#ask-points",
        rules: Element = "#ask-rules",
        times: Element = "#ask-times",
        warm_up: Element = "#warm-up",
        suspend: Element = "#suspend",
        swap_ends: Element = "#swap-ends",
        violation: Element = "#ask-violation",
        ending: Element = "#ask-end",
        server: Element = "#ask-server",
        names: Element = "#ask-names",
        score: Element = "#ask-score",
        spectators: Element = "#open-display",
        follow_ends: Element = "#follow-ends",
        speak: Element = "#speak",
    }
}

impl Menu {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        for (button, event) in [
            (&self.replay, Event::Replay),
            (&self.warm_up, Event::Pause(Pause::WarmUp)),
            (&self.swap_ends, Event::SwapEnds),
        ] {
            controls.on_click(button, move || Command::Record(event.clone()));
        }
        for (button, kind) in [
            (&self.toss, FormKind::Toss),
            (&self.violation, FormKind::Incident(IncidentKind::Code)),
            (&self.time_violation, FormKind::Incident(IncidentKind::Time)),
            (&self.medical, FormKind::Incident(IncidentKind::Medical)),
            (&self.toilet, FormKind::Incident(IncidentKind::Toilet)),
            (&self.suspend, FormKind::Incident(IncidentKind::Suspension)),
            (&self.points, FormKind::Points),
            (&self.rules, FormKind::Rules),
            (&self.times, FormKind::Times),
            (&self.ending, FormKind::Ending),
            (&self.server, FormKind::Server),
            (&self.names, FormKind::Names),
            (&self.score, FormKind::Score),
        ] {
            controls.on_click(button, move || Command::OpenForm(kind));
        }
        for (checkbox, switch) in self.switches() {
            controls
                .on_input(checkbox, move |input| Some(Command::Switch(switch, input.is_checked())));
        }
        self.speak.set_enabled(speech::is_available());
        controls.on(&self.spectators, "click", |_, _| {
            open_spectators_window();
            None
        });
    }

    pub fn render(&self, state: &State, env: &Env) {
        for part in &self.during_play {
            part.set_shown(!state.is_over());
        }
        let has_started = state.started.is_some();
        self.toss.set_shown(!has_started);
        self.warm_up.set_shown(!has_started || state.suspended);
        self.replay.set_shown(has_started && !state.suspended);
        self.suspend.set_shown(!state.suspended);
        self.points.set_shown(!state.games.all().is_empty());
        self.times.set_shown(has_started);
        for (checkbox, switch) in self.switches() {
            checkbox.set_checked(env.settings.get(&switch.setting()));
        }
    }

    fn switches(&self) -> [(&Element, Switch); 2] {
        [(&self.follow_ends, Switch::FollowEnds), (&self.speak, Switch::Speak)]
    }
}

fn open_spectators_window() {
    let link = address::link("#/tennis/display");
    let features = "popup,width=1280,height=720";
    _ = window().open_with_url_and_target_and_features(&link, "spectators", features);
}
