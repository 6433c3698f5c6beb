//! The Minesweeper screen in the browser.

mod brushes;
mod buttons;
mod dialogs;
mod grid;
mod input;
mod menu;
mod messages;
mod painter;
mod review;
pub(super) mod stage;
mod tiles;

use buttons::Buttons;
use dialogs::DialogViews;
use menu::Menu;
use messages::Messages;
use review::ReviewPanel;
use stage::Stage;
use web_sys::Event;

use super::model::hand::HIDE_CLOCK;
use super::model::{Command, Minesweeper, ViewEffect};
use super::{labels, narration};
use crate::mines::State;
use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::browser::vibration;
use crate::page::figures::stopwatch;
use crate::page::host::View;
use crate::page::lang::Label;
use crate::page::model::{Env, Key};

type Controls = crate::page::host::Controls<Minesweeper>;

const VIBRATION_MS: u32 = 20;

const SHORT_COUNT: usize = "999".len();
const SHORT_TIME: usize = "59:59".len();

elements! {
    struct Elements {
        root: Element = ":scope",
        game: Element = "#m",
        counter: Element = "#m-left",
        clock: Element = "#m-clock",
        messages: Messages = "#m",
        review: ReviewPanel = "#m",
        menu: Menu = ":scope",
    }
}

pub struct MinesView {
    elements: Elements,
    buttons: Buttons,
    stage: Stage,
    dialogs: DialogViews,
    /// Whether the next frame follows a render, and so is not for the board alone.
    has_rendered: bool,
}

impl View for MinesView {
    type Model = Minesweeper;

    const LABELS: &[Label] = labels::LABELS;

    fn markup() -> Element {
        let markup = concat!(include_str!("../screen.html"), include_str!("../dialogs.html"));
        let root = Element::from_markup(markup);
        root.set_attribute("class", "mines");
        root
    }

    fn mount(root: Element, controls: &Controls) -> Self {
        let elements = Elements::from(root.clone());
        elements.messages.install(controls);
        elements.review.install(controls);
        elements.menu.install(controls);
        Self {
            elements,
            buttons: Buttons::mount(root.clone(), controls),
            stage: Stage::mount(&root, controls),
            dialogs: DialogViews::mount(root, controls),
            has_rendered: false,
        }
    }

    fn render(&mut self, model: &Minesweeper, env: &Env) {
        let (Elements { game, counter, messages, .. }, round) = (&self.elements, model.round());
        if model.table().is_loading() {
            return game.set_attribute("data-state", "loading");
        }
        game.set_attribute("data-state", round.mode().into());
        game.set_flag("data-paused", round.game().state() == State::Playing && !env.is_in_view());
        show_meter(counter, &narration::mines_left(env.lang, round.shown_game()), SHORT_COUNT);
        game.set_flag("data-no-clock", env.settings.get(&HIDE_CLOCK));
        self.show_time(model, env);
        self.buttons.render(model, env);
        messages.render(model, env);
        self.elements.review.render(round, env.lang);
        self.stage.render(model, env);
        self.dialogs.render(model, env);
        self.elements.menu.render();
        self.has_rendered = true;
    }

    fn perform(&mut self, effect: ViewEffect, model: &Minesweeper, env: &Env) {
        match effect {
            ViewEffect::Open(name) => self.dialogs.open(name, model, env),
            ViewEffect::CloseDialogs => Dialog::close_all_in(&self.elements.root),
            ViewEffect::FocusBoard => self.stage.focus(),
            ViewEffect::FocusReplaySlider => self.elements.review.focus_slider(),
            ViewEffect::FocusEntry(name, entry) => self.dialogs.focus(name, entry),
            ViewEffect::ShowTime => self.show_time(model, env),
            ViewEffect::Repaint => self.stage.forget_pixels(),
            ViewEffect::Vibrate => vibration::vibrate(VIBRATION_MS),
        }
    }

    fn before_frame(&mut self, model: &Minesweeper) -> Option<Command> {
        if model.table().is_loading() {
            return None;
        }
        self.stage.before_frame(model).map(Command::Board)
    }

    fn draw(&mut self, model: &Minesweeper, _: &Env) -> bool {
        let has_rendered = std::mem::take(&mut self.has_rendered);
        self.stage.draw(model, has_rendered);
        if has_rendered {
            self.dialogs.draw(model);
        }
        model.board().viewport().is_sliding()
    }

    fn shortcut(model: &Minesweeper, key: &Key, event: &Event) -> Option<Command> {
        input::shortcut(model, key, event)
    }
}

impl MinesView {
    fn show_time(&self, model: &Minesweeper, env: &Env) {
        show_meter(&self.elements.clock, &stopwatch(model.round().ms(env) / 1000), SHORT_TIME);
    }
}

/// A small screen writes a text of more than `short` characters in smaller type.
fn show_meter(meter: &Element, text: &str, short: usize) {
    meter.set_text(text);
    meter.set_flag("data-long", text.chars().count() > short);
}
