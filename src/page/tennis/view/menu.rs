//! The menu of a match.

use crate::page::browser::dom::{Element, elements};
use crate::page::browser::{address, speech, window};
use crate::page::host::Controls;
use crate::page::model::Env;
use crate::page::tennis::model::forms::FormKind;
use crate::page::tennis::model::settings::Switch;
use crate::page::tennis::model::{Command, Umpire};
use crate::tennis::umpire::{Event, Pause, State};

elements! {
    pub struct Menu {
        during_play: Vec<Element> = "[data-playing]",
        replay: Element = "#replay",
        medical: Element = "#medical",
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
        ball_changes: Element = "#ball-changes",
    }
}

impl Menu {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        for (button, event) in [
            (&self.replay, Event::Replay),
            (&self.medical, Event::Pause(Pause::Medical)),
            (&self.warm_up, Event::Pause(Pause::WarmUp)),
            (&self.suspend, Event::Suspend),
            (&self.swap_ends, Event::SwapEnds),
        ] {
            controls.on_click(button, move || Command::Record(event.clone()));
        }
        for (button, kind) in [
            (&self.violation, FormKind::Violation),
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
        self.suspend.set_enabled(!state.suspended);
        for (checkbox, switch) in self.switches() {
            checkbox.set_checked(env.settings.get(&switch.setting()));
        }
    }

    fn switches(&self) -> [(&Element, Switch); 3] {
        [
            (&self.follow_ends, Switch::FollowEnds),
            (&self.speak, Switch::Speak),
            (&self.ball_changes, Switch::BallChanges),
        ]
    }
}

fn open_spectators_window() {
    let link = address::link("#/tennis/display");
    let features = "popup,width=1280,height=720";
    _ = window().open_with_url_and_target_and_features(&link, "spectators", features);
}
