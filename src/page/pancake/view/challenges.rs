//! The buttons of Play's challenges, with a tick on those that are won.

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
    }

    pub fn render(&self, setup: &Setup, env: &Env) {
        let current = Challenge::place_of(setup);
        let challenges = Challenge::all(setup.variant()).iter().enumerate();
        self.buttons.fill(challenges, |row, (place, challenge)| {
            let is_won = challenge.is_won(&env.settings);
            let name = if is_won { words::challenge_won } else { words::challenge };
            row.number.set_text(&(place + 1).to_string());
            row.button.set_attribute("aria-label", &name(env.lang, place + 1));
            row.button.set_attribute("aria-current", &(current == Some(place)).to_string());
            row.button.set_flag("data-won", is_won);
        });
    }
}
