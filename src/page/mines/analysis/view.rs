//! The analysis screen in the browser.

use std::str::FromStr;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event};

use super::model::{Analysis, Command, Finding, ViewEffect, keys};
use super::status::Status;
use super::words;
use crate::mines::{Face, Level};
use crate::page::browser::dom::{Dialog, Element, Field, Radios, elements};
use crate::page::browser::window;
use crate::page::host::{Controls, View};
use crate::page::lang::Label;
use crate::page::mines::model::board::{BoardEffect, Scene};
use crate::page::mines::model::dialogs::Entry;
use crate::page::mines::view::stage::Stage;
use crate::page::model::{Env, Key};

elements! {
    struct Elements {
        root: Element = ":scope",
        undo: Element = "#a-undo",
        brush: Radios<Brush> = "#a-brush input",
        mines: Field = "#a-mines",
        hint: Element = "#a-hint",
        odds: Element = "#a-odds",
        messages: Element = "#a-messages",
        headline: Element = "#a-headline",
        detail: Element = "#a-detail",
        legend: Element = "#a-legend",
        source: Dialog = "#a-source",
        text: Field = "#a-text",
        analyse: Element = "#a-analyse",
        pick_file: Element = "#a-pick",
        file: Element = "#a-file",
        levels: Vec<Element> = "#a-levels button",
        size_form: Element = "#a-grid form",
        rows: Field = "#a-rows",
        cols: Field = "#a-cols",
        clear: Element = "#a-clear",
        save: Element = "#a-save",
    }
}

pub struct AnalysisView {
    elements: Elements,
    stage: Stage,
}

/// What a tap paints, as the value of a radio button.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Brush(Face);

impl View for AnalysisView {
    type Model = Analysis;

    const LABELS: &[Label] = words::LABELS;

    fn markup() -> Element {
        let root = Element::from_markup(include_str!("screen.html"));
        root.set_attribute("class", "mines");
        root
    }

    fn mount(root: Element, controls: &Controls<Analysis>) -> Self {
        let elements = Elements::from(root.clone());
        elements.install(controls);
        Self { elements, stage: Stage::mount(&root, controls) }
    }

    fn render(&mut self, model: &Analysis, env: &Env) {
        self.elements.render(model, env);
        self.stage.render(model, env);
    }

    fn perform(&mut self, effect: ViewEffect, _: &Analysis, _: &Env) {
        match effect {
            ViewEffect::Board(BoardEffect::Focus) => self.stage.focus(),
            ViewEffect::Board(BoardEffect::Repaint) => self.stage.forget_pixels(),
            ViewEffect::CloseDialogs => Dialog::close_all_in(&self.elements.root),
        }
    }

    fn before_frame(&mut self, model: &Analysis) -> Option<Command> {
        self.stage.before_frame(model).map(Command::Board)
    }

    fn draw(&mut self, model: &Analysis, _: &Env) -> bool {
        self.stage.draw(model, true);
        model.board().viewport().is_sliding()
    }

    fn shortcut(_: &Analysis, key: &Key, _: &Event) -> Option<Command> {
        keys::command(key)
    }
}

impl Elements {
    fn install(&self, controls: &Controls<Analysis>) {
        let Self { text, file, .. } = self.clone();
        controls.on_click(&self.undo, || Command::Undo);
        controls.on_choice(&self.brush, |Brush(face)| Command::SetBrush(face));
        controls.on_input(&self.mines, |mines| Some(Command::EditMines(mines.value())));
        controls.on_click(&self.hint, || Command::Hint);
        controls.on_click(&self.odds, || Command::ToggleOdds);

        controls.on_input(&self.text, |_| Some(Command::TextEdited));
        controls.on_click(&self.analyse, move || Command::Open(Ok(text.value())));
        controls.on(&self.pick_file, "click", move |_, _| {
            file.raw().click();
            None
        });
        controls.on_file(&self.file, Command::Open);
        let elements = self.clone();
        controls.on(&window(), "paste", move |_, event| elements.take_paste(event));

        for (button, level) in self.levels.iter().zip(Level::STANDARD) {
            controls.on_click(button, move || Command::Start(level));
        }
        for (entry, field) in self.size_fields() {
            controls.on_input(field, move |field| Some(Command::EditSize(entry, field.value())));
        }
        controls.on(&self.size_form, "submit", |_, _| Some(Command::Resize));
        controls.on_click(&self.clear, || Command::Clear);
        controls.on_click(&self.save, || Command::Save);
    }

    /// A paste outside any field goes through the dialog, which stays open to show an error.
    fn take_paste(&self, event: &Event) -> Option<Command> {
        let is_in_field = Element::closest(event, "textarea, input:not([type=radio])").is_some();
        if is_in_field || !self.root.raw().is_connected() {
            return None;
        }
        let text =
            event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()?;
        event.prevent_default();
        self.text.set_value(&text);
        self.source.open();
        Some(Command::Open(Ok(text)))
    }

    fn render(&self, model: &Analysis, env: &Env) {
        let (lang, study) = (env.lang, model.study());
        let (mines, mines_error) = model.mines_field();
        self.undo.set_enabled(model.can_undo());
        self.brush.choose(Some(&Brush(model.brush())));
        self.mines.set_value(mines);
        self.mines.set_error(mines_error, lang);
        self.odds.set_pressed(Analysis::shows_odds(env) && study.hint().is_none());

        let status = Status::of(model, lang);
        self.headline.set_text(&status.headline);
        self.detail.set_text(&status.detail);
        self.legend.set_text(&status.legend);
        self.messages
            .set_flag("data-impossible", matches!(study.finding(), Finding::Impossible(_)));

        self.text.set_error(model.source_error(), lang);
        for (entry, field) in self.size_fields() {
            field.set_value(model.size_form().text(entry));
            field.set_error(model.size_form().error(entry), lang);
        }
    }

    fn size_fields(&self) -> [(Entry, &Field); 2] {
        [(Entry::Rows, &self.rows), (Entry::Cols, &self.cols)]
    }
}

impl FromStr for Brush {
    type Err = std::num::ParseIntError;

    fn from_str(value: &str) -> Result<Self, Self::Err> {
        Ok(Self(match value {
            "hidden" => Face::Hidden,
            "flag" => Face::Flag,
            number => Face::Open(number.parse()?),
        }))
    }
}
