//! The pancake screen in the browser. Each part looks up its elements, and shows its share of the
//! model.

mod argument;
pub mod array;
mod bugs;
mod challenges;
mod chooser;
mod code;
mod commentary;
pub mod link_dialog;
mod menu;
mod options;
pub mod pile;
mod plot;
mod pupil;
mod stage;
mod tally;
mod transport;
mod worksheet;

use std::str::FromStr;

use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use self::argument::ArgumentForm;
use self::bugs::BugHunt;
use self::challenges::ChallengeList;
use self::chooser::ChooserDialog;
use self::code::CodeCard;
use self::commentary::Commentary;
use self::link_dialog::LinkDialog;
use self::menu::Menu;
use self::options::Options;
use self::plot::Plot;
use self::pupil::PupilControls;
use self::stage::Stage;
use self::transport::Transport;
use self::worksheet::WorksheetPage;
use super::labels;
use super::model::handout::HandoutEffect;
use super::model::scene::{Scene, scenes};
use super::model::taps::{Tap, Target};
use super::model::{Classroom, Command, ViewEffect};
use crate::page::browser::dom::{Element, elements};
use crate::page::host::{self, View};
use crate::page::lang::Label;
use crate::page::model::{Env, Key};

type Controls = host::Controls<Classroom>;

pub struct ClassroomView {
    parts: Parts,
    /// Worked out at each change, so that the frames of an animation only have to paint them.
    scenes: Vec<Scene>,
    /// Whether the canvases that have no animation are up to date.
    are_stills_drawn: bool,
}

elements! {
    struct Parts {
        classroom: Element = ".classroom",
        for_teacher: Vec<Element> = "[data-for-teacher]",
        options: Options = ":scope",
        stage: Stage = ".stack-card",
        code: CodeCard = "#code",
        challenges: ChallengeList = ".classroom",
        plot: Plot = ".plot",
        bugs: BugHunt = ".classroom",
        argument: ArgumentForm = "#argument",
        pupil: PupilControls = ".narration-card",
        commentary: Commentary = ".side",
        transport: Transport = ".transport",
        chooser: ChooserDialog = ":scope",
        menu: Menu = ":scope",
        link: LinkDialog = ":scope",
        worksheet: WorksheetPage = ":scope",
    }
}

impl View for ClassroomView {
    type Model = Classroom;

    const LABELS: &[Label] = labels::LABELS;

    fn markup() -> Element {
        let root = Element::from_markup(concat!(
            include_str!("screen.html"),
            include_str!("dialogs.html"),
            include_str!("link_dialog.html"),
            include_str!("worksheet.html"),
        ));
        root.set_attribute("class", "pancakes");
        root
    }

    fn mount(root: Element, controls: &Controls) -> Self {
        let parts = Parts::from(root);
        parts.options.install(controls);
        parts.stage.install(controls);
        parts.challenges.install(controls);
        parts.bugs.install(controls);
        parts.argument.install(controls);
        parts.pupil.install(controls);
        parts.transport.install(controls);
        parts.chooser.install(controls);
        parts.menu.install(controls);
        parts.link.install(controls);
        parts.worksheet.install(controls);
        Self { parts, scenes: Vec::new(), are_stills_drawn: false }
    }

    fn render(&mut self, model: &Classroom, env: &Env) {
        let (parts, lesson, lang) = (&self.parts, model.lesson(), env.lang);
        parts.classroom.set_attribute("data-mode", &lesson.setup().mode.to_string());
        parts.classroom.set_flag("data-proof", lesson.setup().shows_proof());
        for element in &parts.for_teacher {
            element.set_shown(!model.is_for_pupils());
        }
        parts.options.render(lesson.setup());
        parts.stage.render(model, lang);
        parts.code.render(model);
        parts.challenges.render(lesson.setup(), env);
        parts.plot.render(model, lang);
        parts.bugs.render(model, lang);
        parts.argument.render(model, lang);
        parts.pupil.render(model, lang);
        parts.transport.render(model, lang);
        parts.chooser.render(model.chooser(), lang);
        parts.menu.render(model, lang);
        parts.link.render(model.sharing(), lang);
        // The sentence is fitted into the room that all the rest has left.
        parts.commentary.render(model, lang);
        self.scenes = scenes(lesson);
        self.are_stills_drawn = false;
    }

    fn perform(&mut self, effect: ViewEffect, model: &Classroom, env: &Env) {
        let parts = &self.parts;
        match effect {
            ViewEffect::Chooser(effect) => parts.chooser.perform(effect),
            ViewEffect::LeaveArgument => parts.argument.leave(),
            ViewEffect::ShowLink => {
                parts.link.open(&model.shared_link(), model.sharing(), env.lang);
            }
            ViewEffect::Handout(HandoutEffect::FillWorksheet) => {
                parts.worksheet.fill(model, env.lang);
            }
            ViewEffect::Handout(HandoutEffect::Print) => {
                parts.menu.close();
                worksheet::print();
            }
        }
    }

    fn draw(&mut self, model: &Classroom, env: &Env) -> bool {
        if !self.are_stills_drawn {
            self.parts.chooser.draw_preview(model.chooser());
            self.parts.plot.draw(model.lesson(), model.growth(), env.lang);
            self.are_stills_drawn = true;
        }
        self.parts.stage.draw(
            model.lesson(),
            &self.scenes,
            model.animation().time(env.monotonic_ms),
            env.lang,
        )
    }

    fn shortcut(model: &Classroom, key: &Key, _: &Event) -> Option<Command> {
        model.shortcut(key)
    }
}

/// Makes each click on `button` send a tap on `target`. A key or a screen reader cannot tap twice
/// by accident, and sends `by_key` instead.
fn send_tap(controls: &Controls, button: &Element, target: Target, by_key: Command) {
    controls.on(button, "click", move |_, event| {
        let is_by_pointer = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 0);
        let tap = Tap { target, at_ms: event.time_stamp() };
        Some(if is_by_pointer { Command::Tap(tap) } else { by_key.clone() })
    });
}

/// The values that an attribute of the markup lists. A wrong one is a mistake in the code.
fn listed_in<T: FromStr>(element: &Element, attribute: &str) -> Vec<T> {
    let names = element.attribute(attribute).unwrap_or_default();
    let parse = |name: &str| name.parse().unwrap_or_else(|_| panic!("no {attribute} is {name}"));
    names.split(' ').map(parse).collect()
}
