//! The dialog of live scores: a form until the screen is live, and then how that is going.

use super::form::FormParts;
use super::indicator::{Indicator, dropped};
use crate::page::browser::address;
use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::host::Controls;
use crate::page::lang::{Lang, Message};
use crate::page::tennis::live::command::Carrier;
use crate::page::tennis::live::connection::{Connection, Status};
use crate::page::tennis::live::station::Station;
use crate::page::tennis::live::{Access, LiveCommand, words};
use crate::page::tennis::passing::view::{CodeCycle, full_link};

elements! {
    struct Parts {
        /// The screen has these two in its own markup.
        opener: Element = "#open-live",
        indicator: Indicator = ".live-state",

        dialog: Dialog = "#live-dialog",
        form: FormParts = "#live-dialog form",
        running: Element = "#live-running",
        host: Element = "#live-host",
        status: Element = "#live-status",
        dropped: Element = "#live-dropped",
        slips: Element = "#live-slips",
        sharing: Element = "#live-sharing",
        local: Element = "#live-local",
        link: Element = "#live-link",
        copy: Element = "#live-copy",
        copied: Element = "#live-copied",
        ask_stop: Element = "#live-ask-stop",
        question: Element = "#live-question",
        consequence: Element = "#live-question p",
        go_on: Element = "#live-go-on",
        stop: Element = "#live-stop",
    }
}

pub struct LiveDialog {
    parts: Parts,
    code: CodeCycle,
    /// The language of the labels, once they are written.
    lang: Option<Lang>,
}

impl LiveDialog {
    /// Adds the dialog to `screen`. Only a desk `has_slips`.
    pub fn mount(screen: &Element, has_slips: bool, controls: &Controls<impl Carrier>) -> Self {
        let dialog: Element = Element::from_markup(include_str!("dialog.html")).find("dialog");
        _ = screen.raw().append_child(dialog.raw());
        let parts = Parts::from(screen.clone());
        parts.form.listen(controls);
        let link = parts.link.clone();
        controls.on_click(&parts.copy, move || LiveCommand::CopyLink(link.value()).into());
        controls.on_click(&parts.ask_stop, || LiveCommand::AskToStop(true).into());
        controls.on_click(&parts.go_on, || LiveCommand::AskToStop(false).into());
        controls.on(&dialog, "close", |_, _| Some(LiveCommand::AskToStop(false).into()));
        controls.on_click(&parts.stop, || LiveCommand::Stop.into());
        parts.local.set_shown(!address::is_shareable());
        parts.slips.set_shown(has_slips);
        Self { parts, code: dialog.find("figure"), lang: None }
    }

    /// The screen says that it is live only if what it shows `is_sent`.
    pub fn render(&mut self, station: &Station, is_sent: bool, lang: Lang) {
        let parts = &self.parts;
        if self.lang.replace(lang) != Some(lang) {
            parts.dialog.translate(words::LABELS, lang);
            parts.opener.set_text(&words::title(lang));
            parts.slips.set_text(&words::slips_are_keys(lang));
        }
        // An umpire who has stopped, or whose day has ended, has no use for the form.
        if parts.running.attribute("hidden").is_none() && station.connection().is_none() {
            parts.dialog.close();
        }
        let hash = station.spectators().map(Access::board_link);
        self.code.render(hash.as_slice(), lang);
        parts.sharing.set_shown(hash.is_some());
        parts.link.set_value(&hash.as_deref().map(full_link).unwrap_or_default());
        parts.indicator.render(station.connection().filter(|_| is_sent), lang);
        parts.form.root.set_shown(station.connection().is_none());
        parts.running.set_shown(station.connection().is_some());
        match station.connection() {
            Some(connection) => parts.render_running(station, connection, lang),
            None => parts.form.render(station.form(), lang),
        }
    }
}

impl Parts {
    fn render_running(&self, station: &Station, connection: &Connection, lang: Lang) {
        let status = connection.status();
        self.host.set_text(connection.access().broker.host());
        self.status.set_text(&status.text(lang));
        let is_well = matches!(status, Status::Live | Status::Connecting);
        self.status.set_attribute("class", if is_well { "" } else { "warning" });
        self.dropped.set_text(&dropped(connection, lang));
        self.copied.set_message(station.copy_outcome(), lang);

        let had_focus = self.ask_stop.has_focus() || self.go_on.has_focus();
        self.ask_stop.set_shown(!station.is_asking_to_stop());
        self.question.set_shown(station.is_asking_to_stop());
        if had_focus {
            if station.is_asking_to_stop() { &self.go_on } else { &self.ask_stop }.focus();
        }
        self.consequence.set_text(&match station.spectators() {
            None => words::stop_here(lang),
            Some(_) if status == Status::Live => words::stop_for_all(lang),
            Some(_) => words::stop_unheard(lang),
        });
    }
}
