//! The list of matches: resume, review, delete, import and export.

use super::library::{Kept, Library};
use super::{Tennis, time};
use crate::page::browser::view::closest;
use crate::page::browser::{address, clock, files};
use crate::page::lang::Lang;
use crate::page::screen::Host;
use crate::page::tennis::{describe, entry, results, words};
use crate::tennis::umpire::{Match, Summary, record};

pub fn wire(host: &Host<Tennis>) {
    host.on("#matches", "click", Tennis::act_on_match);
    host.on("#unread", "click", Tennis::save_unreadable);
    host.on_click("#undelete", |tennis| {
        if let Some(game) = tennis.library.deleted.pop() {
            tennis.library.add(game);
        }
    });
    host.on_click("#export-all", |tennis| {
        tennis.afresh(String::new(), |tennis, _| export(&tennis.all_matches()));
    });
    host.on_click("#export-results", |tennis| {
        tennis.afresh(String::new(), |tennis, _| {
            let table = results::csv(tennis.host.lang(), &tennis.all_matches(), time::local);
            files::save(&file_name("csv"), "text/csv", &table);
        });
    });
    host.on("#import", "change", |tennis, _| {
        let (view, lang) = tennis.view();
        if let Some(file) = files::take_picked(view, "#import") {
            tennis.host.when(files::read(lang, file), |tennis, text| match text {
                Ok(text) => tennis.afresh(text, Tennis::import),
                Err(cause) => tennis.refuse_import(&cause),
            });
        }
    });
}

pub fn export(matches: &[&Match]) {
    for part in record::export(matches) {
        files::save(&file_name("json"), "application/json", &part);
    }
}

fn file_name(extension: &str) -> String {
    let now = time::local(clock::wall());
    format!("tennis-{}-{:02}{:02}.{extension}", now.date(Lang::En), now.hour, now.minute)
}

impl Tennis {
    pub(super) fn refresh_list(&self) {
        self.host.view().complain("#import", "");
        self.afresh(String::new(), |_, _| ());
    }

    /// Reads the stored matches again, since another tab may have played on, then calls `act`.
    fn afresh(&self, argument: String, act: fn(&mut Self, &str)) {
        let read = async move { (Library::read_all().await, argument, act) };
        self.host.when(read, |tennis, (stored, argument, act)| {
            stored.into_iter().for_each(|stored| tennis.library.refresh(stored));
            act(tennis, &argument);
        });
    }

    pub(super) fn export_unsaved(&mut self) {
        let unsaved = self.library.matches.iter().filter(|kept| kept.failure().is_some());
        export(&unsaved.map(|kept| &kept.game).collect::<Vec<_>>());
    }

    pub(super) fn show_list(&self) -> String {
        let ((view, lang), library) = (self.view(), &self.library);
        for (row, kept) in
            view.rows("#matches", "#match", library.matches.len()).iter().zip(&library.matches)
        {
            let state = kept.game.state();
            let result = describe::result(lang, state);
            row.attribute("", "data-id", &kept.id);
            row.text("strong span", &describe::opponents(lang, state));
            row.text("strong b", &describe::score(lang, state));
            row.text(".note", &self.details(kept));
            row.text(
                "[data-act=open]",
                &if state.is_over() { words::review(lang) } else { words::resume(lang) },
            );
            row.attribute("[data-act=open]", "class", if state.is_over() { "" } else { "primary" });
            row.attribute("[data-act=delete]", "aria-label", &words::delete_match(lang, result));
        }
        let rows = view.rows("#unread", "#unread-match", library.unreadable.len());
        for (row, (log, error)) in rows.iter().zip(&library.unreadable) {
            row.attribute("button", "data-id", &log.id);
            row.text("span", &words::kept_unread(lang, entry::unreadable(lang, *error)));
        }
        view.reveal("#deleted", !library.deleted.is_empty());
        if let Some(game) = library.deleted.last() {
            view.text("#deleted span", &words::deleted(lang, describe::result(lang, game.state())));
        }
        for button in ["#export-all", "#export-results"] {
            view.enable(button, !library.matches.is_empty());
        }
        let count = words::match_count(lang, library.matches.len());
        view.text("#match-count", &count);
        count
    }

    fn details(&self, kept: &Kept) -> String {
        let (lang, setup, state) = (self.host.lang(), kept.game.setup(), kept.game.state());
        let versions =
            self.library.matches.iter().filter(|other| other.game.setup() == setup).count();
        let summary = Summary::of(&kept.game);
        let start = time::local(summary.started.unwrap_or(summary.created));
        let parts = [
            describe::capitalised(&describe::progress(lang, state)),
            format!("{} {}", start.date(lang), start.time()),
            describe::court(state),
            if versions > 1 { words::one_of_several(lang) } else { String::new() },
        ];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    /// The earliest first.
    fn all_matches(&self) -> Vec<&Match> {
        self.library.matches.iter().rev().map(|kept| &kept.game).collect()
    }

    fn act_on_match(&mut self, event: &web_sys::Event) {
        let Some(id) = closest(event, "li").and_then(|row| row.data("data-id")) else { return };
        if closest(event, "[data-act=delete]").is_some() {
            self.afresh(id, |tennis, id| tennis.library.delete(id));
        } else if closest(event, "[data-act=open]").is_some() {
            self.afresh(id, |tennis, id| {
                tennis.library.select(id);
                tennis.feed.send(tennis.library.on_court());
                address::go(tennis.court_address());
            });
        }
    }

    fn save_unreadable(&mut self, event: &web_sys::Event) {
        let id = closest(event, "button").and_then(|button| button.data("data-id"));
        if let Some((log, _)) =
            self.library.unreadable.iter().find(|(log, _)| Some(&log.id) == id.as_ref())
        {
            files::save(&file_name("txt"), "text/plain", &log.lines.join("\n"));
        }
    }

    fn import(&mut self, text: &str) {
        let (view, lang) = self.view();
        view.complain("#import", "");
        let matches = match record::Import::new(text.into()) {
            Ok(matches) => matches,
            Err(error) => return self.refuse_import(&entry::unreadable(lang, error)),
        };
        let (total, loss) = (matches.len(), matches.loss());
        let added = self.library.receive(matches);
        self.notice = words::imported(lang, added, total - added);
        if let Some(loss) = loss {
            self.notice = format!("{} {}", self.notice, words::lines_lost(lang, loss.lines));
        }
    }

    fn refuse_import(&mut self, cause: &str) {
        self.notice.clear();
        self.host.view().complain("#import", &words::not_imported(self.host.lang(), cause));
    }
}
