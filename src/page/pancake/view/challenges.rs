//! Play's challenges: buttons with a tick on those that are won, or a drop-down list on a phone.

use super::Controls;
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::model::Env;
use crate::page::pancake::model::Command;
use crate::page::pancake::model::challenges::Challenge;
use crate::page::pancake::model::setup::Setup;
use crate::page::pancake::words;

elements! {
    pub struct ChallengeList {
        buttons: Rows<ChallengeButton> = ("#challenges", "#challenge"),
        /// Its first option stands for a stack that is no challenge.
        drop_down: Rows<Element> = ("#challenge-list", "#challenge-option"),
    }

    struct ChallengeButton {
        button: Element = ":scope",
        number: Element = "span",
    }
}

impl ChallengeList {
    pub fn install(&self, controls: &Controls) {
        let buttons = self.buttons.clone();
        controls.on(&*self.buttons, "click", move |_, event| {
            buttons.index_of(event).map(Command::OpenChallenge)
        });
        controls.on_input(&self.drop_down, |drop_down| {
            drop_down.value().parse().ok().map(Command::OpenChallenge)
        });
    }

    pub fn render(&self, setup: &Setup, env: &Env) {
        let challenges = Challenge::all(setup.variant());
        let current = Challenge::place_of(setup);
        let buttons = self.buttons.resize(challenges.len());
        let options = self.drop_down.resize(challenges.len() + 1);
        options[0].set_text(&words::no_challenge(env.lang));
        options[0].set_attribute("value", "");
        options[0].set_enabled(false);
        for (place, challenge) in challenges.iter().enumerate() {
            let is_won = challenge.is_won(&env.settings);
            let name = if is_won { words::challenge_won } else { words::challenge };
            let name = name(env.lang, place + 1);
            let (row, option) = (&buttons[place], &options[place + 1]);
            row.number.set_text(&(place + 1).to_string());
            row.button.set_attribute("aria-label", &name);
            row.button.set_attribute("aria-current", &(current == Some(place)).to_string());
            row.button.set_flag("data-won", is_won);
            option.set_text(&name);
            option.set_attribute("value", &place.to_string());
        }
        self.drop_down.set_value(&current.map(|place| place.to_string()).unwrap_or_default());
    }
}
