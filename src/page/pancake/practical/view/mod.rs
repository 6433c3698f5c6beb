//! The practical in the browser. Each part looks up its elements, and shows its share of the model.

mod actions;
mod class;
mod desk;
mod files;
mod menu;
mod player;
mod program;
mod verdicts;

use std::rc::Rc;

use web_sys::Event;

use self::actions::Actions;
use self::class::ClassTable;
use self::desk::Desk;
use self::files::Files;
use self::menu::Menu;
use self::player::Player;
use self::program::ProgramCard;
use self::verdicts::Verdicts;
use super::labels;
use super::model::{Command, Pane, Practical, ViewEffect};
use crate::page::browser::dom::{Dialog, Element, Radios, elements};
use crate::page::host::{self, View};
use crate::page::lang::Label;
use crate::page::model::{Env, Key};
use crate::page::pancake::view::link_dialog::LinkDialog;

type Controls = host::Controls<Practical>;

const EDITOR: &str = "#editor";

pub struct PracticalView {
    parts: Parts,
    program: ProgramCard,
    desk: Rc<Desk>,
}

elements! {
    struct Parts {
        root: Element = ":scope",
        workspace: Element = ".workspace",
        lesson: Element = "#lesson",
        panes: Radios<Pane> = "[name=pane]",
        files: Files = ":scope",
        actions: Actions = ":scope",
        verdicts: Verdicts = ".verdicts",
        player: Player = ".player",
        menu: Menu = ":scope",
        link: LinkDialog = ":scope",
        class: ClassTable = "#class",
    }
}

impl View for PracticalView {
    type Model = Practical;

    const LABELS: &[Label] = labels::LABELS;

    /// The statement stands twice: in its dialog, and on the page that is printed.
    fn markup() -> Element {
        let root = Element::from_markup(concat!(
            include_str!("screen.html"),
            include_str!("dialogs.html"),
            include_str!("../../view/link_dialog.html"),
        ));
        root.set_attribute("class", "pancakes practical");
        for place in root.find::<Vec<Element>>(".statement") {
            _ = place
                .raw()
                .append_child(Element::from_markup(include_str!("statement.html")).raw());
        }
        root
    }

    fn mount(root: Element, controls: &Controls) -> Self {
        let program = ProgramCard::mount(&root, controls);
        let desk = Desk::new(root.find(EDITOR), controls);
        let parts = Parts::from(root);
        controls.on_choice(&parts.panes, Command::ShowPane);
        parts.files.install(controls);
        parts.actions.install(controls);
        parts.verdicts.install(controls);
        parts.player.install(controls);
        parts.menu.install(controls);
        parts.link.install(controls);
        parts.class.install(controls);
        Self { parts, program, desk }
    }

    fn render(&mut self, model: &Practical, env: &Env) {
        let (parts, lang) = (&self.parts, env.lang);
        parts.workspace.set_attribute("data-pane", &model.pane().to_string());
        parts.panes.choose(Some(&model.pane()));
        parts.lesson.set_attribute("href", model.lesson_link());
        parts.files.render(model, lang);
        parts.actions.render(model, lang);
        parts.verdicts.render(model, lang);
        parts.player.render(model, lang);
        parts.menu.render(model, lang);
        parts.link.render(model.sharing(), lang);
        parts.class.render(model.bench().class(), lang);
        self.program.render(model, self.desk.editor(), lang);
    }

    fn perform(&mut self, effect: ViewEffect, model: &Practical, env: &Env) {
        match effect {
            ViewEffect::Interpreter(effect) => self.desk.perform(&effect),
            ViewEffect::PickFiles => self.parts.files.pick(),
            ViewEffect::ShowClass => self.parts.class.open(),
            ViewEffect::ShowLink => {
                self.parts.link.open(&model.shared_link(), model.sharing(), env.lang);
            }
            ViewEffect::ShowStack => self.parts.menu.open_at_stack(),
            ViewEffect::CloseDialogs => Dialog::close_all_in(&self.parts.root),
        }
    }

    fn draw(&mut self, model: &Practical, env: &Env) -> bool {
        self.parts.player.draw(model, env)
    }

    fn shortcut(_: &Practical, key: &Key, event: &Event) -> Option<Command> {
        // The shell cannot see that the editor is a field, since it is in a shadow root.
        Command::of_key(key).filter(|_| Element::closest(event, EDITOR).is_none())
    }
}
