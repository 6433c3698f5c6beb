//! The list of matches: resume, review, delete, import and export.

use crate::page::browser::dom::{Element, Field, Rows, elements};
use crate::page::figures::grouped;
use crate::page::host::Controls;
use crate::page::lang::{Lang, Message};
use crate::page::model::Env;
use crate::page::tennis::model::library::{Damage, Listed, Request};
use crate::page::tennis::model::{Command, Umpire};
use crate::page::tennis::{describe, refusals, words};

elements! {
    pub struct ListPage {
        pub root: Element = ":scope",
        pub undelete: Element = "#undelete",
        export_results: Element = "#export-results",
        export_all: Element = "#export-all",
        import: Field = "#import",
        deleted: Element = "#deleted",
        deleted_text: Element = "#deleted span",
        damaged: Rows<DamagedRow> = ("#damaged", "#damaged-match"),
        count: Element = "#match-count",
        progress: Element = "#progress",
        matches: Rows<MatchRow> = ("#matches", "#match"),
        more: Element = "#more-matches",
    }

    struct MatchRow {
        root: Element = ":scope",
        opponents: Element = "strong span",
        score: Element = "strong b",
        details: Element = ".note",
        open: Element = "[data-act=open]",
        delete: Element = "[data-act=delete]",
    }

    struct DamagedRow {
        root: Element = ":scope",
        cause: Element = "span",
        recover: Element = "[data-act=recover]",
        save: Element = "[data-act=save]",
        delete: Element = "[data-act=delete]",
    }
}

impl ListPage {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        controls.on_click(&self.undelete, || Command::Library(Request::Undelete));
        controls.on_click(&self.export_results, || Command::Library(Request::ExportResults));
        controls.on_click(&self.export_all, || Command::Library(Request::ExportAll));
        controls.on_click(&self.more, || Command::Library(Request::ShowMore));
        controls.on_file(&self.import, |text| Command::Library(Request::Import(text)));
        on_row_click(&self.matches, controls);
        on_row_click(&self.damaged, controls);
    }

    /// Returns what a screen reader is to say.
    pub fn render(&self, model: &Umpire, env: &Env) -> String {
        let (library, lang) = (model.library(), env.lang);
        self.import.set_error(library.import_error(), lang);
        self.deleted.set_shown(library.last_deleted().is_some());
        if let Some(summary) = library.last_deleted() {
            let result = summary.map(|summary| describe::result(lang, summary));
            let title = result.unwrap_or_else(|| words::damaged_match(lang));
            self.deleted_text.set_text(&words::deleted(lang, title));
        }

        let damaged = library.damaged();
        let damaged = &damaged[..damaged.len().min(library.rows_wanted())];
        drop_moved_rows(&self.damaged, damaged.iter().map(|(id, _)| *id));
        self.damaged.fill(damaged, |row, (id, damage)| row.render(id, damage, lang));

        let matches = library.matches(model.open_matches());
        let count = matches.as_ref().map(|matches| grouped(lang, matches.len() as u32));
        let count = count.map(|count| words::match_count(lang, count)).unwrap_or_default();
        let matches = matches.unwrap_or_default();
        let shown = &matches[..matches.len().min(library.rows_wanted())];
        drop_moved_rows(&self.matches, shown.iter().map(|listed| listed.id));
        self.matches.fill(shown, |row, listed| row.render(listed, env));
        self.more.set_shown(matches.len().max(library.damaged().len()) > library.rows_wanted());
        self.export_results.set_enabled(!matches.is_empty());
        self.export_all.set_enabled(!matches.is_empty());

        self.count.set_text(&count);
        match library.failure() {
            Some(error) => {
                self.progress
                    .set_text(&words::not_read(lang, refusals::storage_cause(lang, error)));
            }
            None => self.progress.set_message(library.progress().as_ref(), lang),
        }
        count
    }
}

/// A row about the stored log whose id is in its `data-id`.
trait LogRow: From<Element> + Clone + 'static {
    fn id(&self) -> Option<String>;

    /// Each button, with what it asks for.
    fn actions(&self) -> Vec<(&Element, Action)>;
}

type Action = fn(String) -> Request;

impl LogRow for MatchRow {
    fn id(&self) -> Option<String> {
        self.root.attribute("data-id")
    }

    fn actions(&self) -> Vec<(&Element, Action)> {
        vec![(&self.open, Request::Open), (&self.delete, Request::Delete)]
    }
}

impl LogRow for DamagedRow {
    fn id(&self) -> Option<String> {
        self.root.attribute("data-id")
    }

    fn actions(&self) -> Vec<(&Element, Action)> {
        vec![
            (&self.recover, Request::Recover),
            (&self.save, Request::SaveCopy),
            (&self.delete, Request::Delete),
        ]
    }
}

fn on_row_click(list: &Rows<impl LogRow>, controls: &Controls<Umpire>) {
    let rows = list.clone();
    controls.on(&**list, "click", move |_, event| {
        let row = rows.rows().get(rows.index_of(event)?)?.clone();
        let (_, request) = row.actions().into_iter().find(|(button, _)| button.holds(event))?;
        Some(Command::Library(request(row.id()?)))
    });
}

/// A row never passes from one match to another, or a second tap on Delete would hit the next one.
fn drop_moved_rows<'a>(list: &Rows<impl LogRow>, ids: impl Iterator<Item = &'a str>) {
    let unmoved =
        list.rows().iter().zip(ids).take_while(|(row, id)| row.id().as_deref() == Some(id)).count();
    list.resize(unmoved);
}

impl MatchRow {
    fn render(&self, listed: &Listed, env: &Env) {
        let (summary, lang) = (listed.summary.as_ref(), env.lang);
        self.root.set_attribute("data-id", listed.id);
        self.opponents.set_text(&describe::opponents(lang, summary));
        self.score.set_text(&describe::score(lang, summary));

        let start = (env.local_time)(summary.started.unwrap_or(summary.created));
        let details = [
            Some(describe::capitalised(&describe::progress(lang, summary))),
            Some(format!("{} {}", start.date(lang), start.time())),
            Some(describe::court(&summary.names)).filter(|court| !court.is_empty()),
            listed.has_other_versions.then(|| words::one_of_several(lang)),
            listed.is_unsaved.then(|| words::not_saved(lang)),
        ];
        self.details.set_text(&details.into_iter().flatten().collect::<Vec<_>>().join(" · "));

        let is_over = summary.ended.is_some();
        self.open.set_text(&if is_over { words::review(lang) } else { words::resume(lang) });
        self.open.set_attribute("class", if is_over { "" } else { "primary" });
        let label = words::delete_match(lang, describe::result(lang, summary));
        self.delete.set_attribute("aria-label", &label);
    }
}

impl DamagedRow {
    fn render(&self, id: &str, damage: &Damage, lang: Lang) {
        self.root.set_attribute("data-id", id);
        self.cause.set_text(&damage.text(lang));
        self.recover.set_shown(damage.readable.is_some());
        self.delete.set_shown(damage.can_be_deleted());
    }
}
