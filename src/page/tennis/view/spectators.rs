//! The scoreboard for a TV.

use std::convert::Infallible;

use super::countdown::CountdownPanel;
use super::scoreboard::Scoreboard;
use crate::page::browser::dom::{Element, elements};
use crate::page::browser::wake_lock::WakeLock;
use crate::page::host::{Controls, View};
use crate::page::lang::Label;
use crate::page::model::Env;
use crate::page::tennis::countdown::Countdown;
use crate::page::tennis::model::spectators::Spectators;
use crate::page::tennis::{describe, labels, words};

elements! {
    struct Parts {
        scoreboard: Scoreboard = ":scope",
        stage: Element = ".stage",
        countdown: CountdownPanel = "#countdown",
        headline: Element = "#headline",
        status: Element = "[role=status]",
    }
}

pub struct SpectatorsView {
    parts: Parts,
    wake_lock: WakeLock,
}

impl View for SpectatorsView {
    type Model = Spectators;

    const LABELS: &[Label] = labels::LABELS;

    fn markup() -> Element {
        super::root_of(include_str!("../spectators.html"))
    }

    fn mount(root: Element, _: &Controls<Spectators>) -> Self {
        Self { parts: root.into(), wake_lock: WakeLock::new(|_| ()) }
    }

    fn render(&mut self, model: &Spectators, env: &Env) {
        let (parts, lang) = (&self.parts, env.lang);
        parts.stage.set_shown(model.game().is_some());
        let countdown = model.game().and_then(|game| Countdown::of(game.state(), model.now(env)));
        // The overrun is the umpire's business.
        parts.countdown.render(
            countdown.filter(|countdown| countdown.timer().seconds_left(model.now(env)) > 0),
            lang,
        );
        if let Some(game) = model.game() {
            parts.scoreboard.render(game.state(), model.now(env), lang);
            parts.scoreboard.render_billing(game.state());
            parts.headline.set_text(&describe::headline(lang, game));
            parts.status.set_text(&describe::status(lang, game));
        } else {
            parts.scoreboard.render_empty();
            parts.headline.set_text(&words::waiting(lang));
            parts.status.set_text(&words::waiting(lang));
        }
        self.wake_lock.hold(env.is_current);
    }

    fn perform(&mut self, effect: Infallible, _: &Spectators, _: &Env) {
        match effect {}
    }

    fn draw(&mut self, model: &Spectators, env: &Env) -> bool {
        if let Some(game) = model.game() {
            self.parts.scoreboard.draw(game.state(), env.lang);
        }
        false
    }
}
