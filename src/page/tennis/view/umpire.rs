//! The umpire's screen as a whole.

use web_sys::Event;

use super::alerts::Alerts;
use super::court::CourtPage;
use super::dialogs::Dialogs;
use super::format::FormatDialog;
use super::list::ListPage;
use super::menu::Menu;
use super::scorecard::ScorecardPage;
use super::setup::SetupPage;
use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::browser::wake_lock::{self, WakeLock};
use crate::page::browser::{offline, share, vibration, window};
use crate::page::host::{Controls, View};
use crate::page::lang::Label;
use crate::page::model::{Env, Key};
use crate::page::tennis::live::view::LiveDialog;
use crate::page::tennis::model::forms::FormatChoiceEdit;
use crate::page::tennis::model::library::Request;
use crate::page::tennis::model::{Command, Notice, Page, Shortcoming, Umpire, ViewEffect};
use crate::page::tennis::passing::view::ExchangeDialogs;
use crate::page::tennis::{describe, labels, words};
use crate::tennis::umpire::Summary;

/// Long enough to be felt through a tablet's case.
const VIBRATION_MS: u32 = 600;

elements! {
    struct Parts {
        root: Element = ":scope",
        status: Element = "#tennis-status",
        alerts: Alerts = ".alerts",
        setup: SetupPage = ":scope",
        format: FormatDialog = "#format-dialog",
        court: CourtPage = "#court",
        menu: Menu = "#match-menu",
        dialogs: Dialogs = ":scope",
        list: ListPage = "#list",
        sheet: ScorecardPage = "#match-sheet",
        shortcomings: Vec<Element> = ".shortcoming",
        sleep_warning: Element = "#sleep-warning",
        copy: Vec<Element> = "[data-copy]",
        share: Vec<Element> = "[data-share]",
        export: Vec<Element> = "[data-export]",
    }
}

pub struct UmpireView {
    parts: Parts,
    exchange: ExchangeDialogs,
    live: LiveDialog,
    wake_lock: WakeLock,
}

impl View for UmpireView {
    type Model = Umpire;

    const LABELS: &[Label] = labels::LABELS;

    fn markup() -> Element {
        super::root_of(concat!(
            include_str!("../alerts.html"),
            include_str!("../setup.html"),
            include_str!("../format.html"),
            include_str!("../court.html"),
            include_str!("../menu.html"),
            include_str!("../incidents.html"),
            include_str!("../corrections.html"),
            include_str!("../list.html"),
            include_str!("../scorecard.html"),
        ))
    }

    fn mount(root: Element, controls: &Controls<Umpire>) -> Self {
        let parts = Parts::from(root);
        parts.alerts.listen(controls);
        parts.setup.listen(controls);
        parts.format.listen(
            controls,
            |edit| Command::EditFormat(FormatChoiceEdit::EditOther(edit)),
            || Command::EditFormat(FormatChoiceEdit::UseOther),
        );
        parts.court.listen(&parts.root, controls);
        parts.menu.listen(controls);
        parts.dialogs.listen(controls);
        parts.list.listen(controls);
        parts.sheet.listen(controls);
        parts.listen(controls);
        let send = controls.sender();
        let wake_lock = WakeLock::new(move |is_refused| send(Command::WakeLock { is_refused }));
        let live = LiveDialog::mount(&parts.root, false, controls);
        Self { exchange: ExchangeDialogs::mount(&parts.root, controls), live, parts, wake_lock }
    }

    fn render(&mut self, model: &Umpire, env: &Env) {
        let (parts, page) = (&self.parts, model.page());
        parts.alerts.render(model, env.lang);
        parts.setup.root.set_shown(page == Some(Page::Setup));
        parts.court.root.set_shown(page == Some(Page::Court));
        parts.list.root.set_shown(page == Some(Page::List));
        parts.sheet.root.set_shown(page == Some(Page::Sheet));

        let status = match (page, model.game()) {
            (Some(Page::Setup), _) => {
                parts.setup.render(model.setup(), env);
                words::set_up(env.lang)
            }
            (Some(Page::Court), Some(game)) => {
                parts.menu.render(game.state(), env);
                if let Some(form) = model.form() {
                    parts.dialogs.render(form, game, env);
                }
                parts.court.render(model, game, env)
            }
            (Some(Page::List), _) => parts.list.render(model, env),
            (Some(Page::Sheet), Some(game)) => parts.sheet.render(game, model.now(env), env),
            _ => String::new(),
        };
        parts.status.set_text(&status);
        self.exchange.render(model, env);
        let live = model.live();
        self.live.render(live.station(), live.is_sending(model.open_matches()), env.lang);
        parts.format.render(model.format_choice().other(), env.lang);

        let shortcoming = shortcoming(model);
        for note in &parts.shortcomings {
            note.set_message(shortcoming.as_ref(), env.lang);
        }
        parts.sleep_warning.set_shown(shortcoming.is_some() && model.must_stay_awake(env));
        self.wake_lock.hold(model.must_stay_awake(env));
    }

    fn perform(&mut self, effect: ViewEffect, model: &Umpire, env: &Env) {
        let parts = &self.parts;
        match effect {
            ViewEffect::OpenFormatDialog => {
                parts.format.open(model.format_choice().other(), env.lang);
            }
            ViewEffect::CloseFormatDialog => parts.format.close(),
            ViewEffect::OpenForm => {
                if let Some((form, game)) = model.form().zip(model.game()) {
                    parts.dialogs.open(form, game, env);
                }
            }
            ViewEffect::CloseDialogs => Dialog::close_all_in(&parts.root),
            ViewEffect::FocusSetupName(field) => parts.setup.focus(field),
            ViewEffect::FocusFormName(field) => parts.dialogs.focus_name(field),
            ViewEffect::FocusUndelete => parts.list.undelete.focus(),
            ViewEffect::ShareResult => {
                if let Some(game) = model.game() {
                    share::text(&describe::result(env.lang, &Summary::of(game)));
                }
            }
            ViewEffect::Vibrate => vibration::vibrate(VIBRATION_MS),
            ViewEffect::KeepStorage => offline::keep_storage(),
        }
    }

    fn draw(&mut self, model: &Umpire, env: &Env) -> bool {
        if let Some(game) = model.game() {
            self.parts.court.scoreboard.draw(game.state(), env.lang);
        }
        false
    }

    fn shortcut(model: &Umpire, key: &Key, _: &Event) -> Option<Command> {
        model.shortcut(key)
    }
}

impl Parts {
    /// The controls that several pages have.
    fn listen(&self, controls: &Controls<Umpire>) {
        for button in &self.copy {
            controls.on_click(button, || Command::CopyResult);
        }
        for button in &self.export {
            controls.on_click(button, || Command::Library(Request::ExportShown));
        }
        for button in &self.share {
            button.set_shown(share::is_available());
            controls.on_click(button, || Command::ShareResult);
        }
        controls.on(&self.sleep_warning, "click", |model, _| {
            shortcoming(model).map(|shortcoming| Command::Notify(Notice::Device(shortcoming)))
        });
        controls.on(&window(), "beforeunload", |model, event| {
            if model.open_matches().would_leaving_lose_points() {
                event.prevent_default();
            }
            None
        });
    }
}

fn shortcoming(model: &Umpire) -> Option<Shortcoming> {
    if !window().is_secure_context() && !offline::is_one_file() {
        Some(Shortcoming::Insecure)
    } else {
        (!wake_lock::works() || model.is_wake_lock_refused()).then_some(Shortcoming::MaySleep)
    }
}
