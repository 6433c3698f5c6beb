//! The home screen's HTML. Its footer is left to `web/offline.js` and the style sheet.

use std::convert::Infallible;

use super::model::Home;
use super::words;
use crate::page::browser::dom::{Element, elements};
use crate::page::host::{Controls, View};
use crate::page::lang::Label;
use crate::page::model::Env;

elements! {
    pub struct HomeView {
        unknown_path: Element = "#lost",
        resume_match: Element = ".for-tennis .resume",
        resume_game: Element = ".for-mines .resume",
    }
}

impl View for HomeView {
    type Model = Home;

    const LABELS: &[Label] = words::LABELS;

    fn markup() -> Element {
        // Taking over what is already painted keeps the focus, and a tap that is under way.
        let painted = Element::page().and_then(|page| page.first("#first-paint"));
        painted.unwrap_or_else(|| Element::from_markup(include_str!("screen.html")))
    }

    fn mount(root: Element, _: &Controls<Home>) -> Self {
        root.into()
    }

    fn render(&mut self, home: &Home, env: &Env) {
        let warning = home.unknown_path().map(|path| words::no_such_screen(env.lang, path));
        self.unknown_path.set_shown(warning.is_some());
        self.unknown_path.set_text(&warning.unwrap_or_default());
        self.resume_match.set_shown(env.settings.is_playing("tennis"));
        self.resume_game.set_shown(env.settings.is_playing("mines"));
    }

    fn perform(&mut self, effect: Infallible, _: &Home, _: &Env) {
        match effect {}
    }
}
