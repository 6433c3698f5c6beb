//! The Records dialog's list of recent games, and its files.

use js_sys::{Date, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::mines::{Record, Records};
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::browser::languages;
use crate::page::lang::Lang;
use crate::page::mines::history::{self, words};
use crate::page::mines::model::Minesweeper;
use crate::page::mines::model::dialogs::{BackupCommand, ScoresCommand};
use crate::page::mines::view::Controls;

elements! {
    pub struct History {
        recent: Rows<RecentRow> = ("#m-recent", "#m-past"),
        no_game: Element = "#m-no-game",
        what_is_kept: Element = "#m-kept",
        export: Element = "#m-backup",
        export_csv: Element = "#m-csv",
        pick_file: Element = "#m-restore",
        file: Element = "#m-history-file",
        outcome: Element = "#m-backup-outcome",
        replay_error: Element = "#m-replay-error",
    }

    struct RecentRow {
        button: Element = "button",
        result: Element = "b",
        board: Element = ".m-past-board",
        date: Element = ".m-past-date",
    }
}

impl History {
    pub fn install(&self, controls: &Controls) {
        install_replay_buttons(&self.recent, controls);
        controls.on_click(&self.export, || BackupCommand::Export.into());
        controls.on_click(&self.export_csv, || BackupCommand::ExportCsv.into());
        let file = self.file.clone();
        controls.on(&self.pick_file, "click", move |_, _| {
            file.raw().click();
            None
        });
        controls.on_file(&self.file, |text| BackupCommand::Import(text).into());
    }

    pub fn render(&self, model: &Minesweeper, lang: Lang) {
        let book = model.table().record_book();
        let mut recent = book.all().in_order();
        recent.reverse();
        recent.truncate(Records::RECENT);
        self.no_game.set_shown(recent.is_empty());
        self.export.set_enabled(!recent.is_empty());
        self.export_csv.set_enabled(!recent.is_empty());
        let has_grown = recent.len() > self.recent.rows().len();
        let dates = Dates::new(lang);
        self.recent.fill(recent, |row, (id, record)| {
            row.button.set_value(id);
            row.button.set_enabled(book.has_replay(id, record));
            row.button.set_flag("data-won", record.won);
            row.result.set_text(&history::result(lang, record));
            row.board.set_text(&history::board(lang, record));
            row.date.set_text(&dates.day_and_time(record));
        });
        self.what_is_kept.set_text(&words::what_is_kept(
            lang,
            Records::RECENT,
            Records::RECENT_SIDE,
        ));

        let outcome = model.dialogs().backup().outcome();
        let earlier = self.outcome.text();
        self.outcome.set_message(outcome.as_ref(), lang);
        // On a phone it comes below the dialog's edge, and imported games push it further down.
        if self.outcome.text() != earlier || (has_grown && outcome.is_some()) {
            self.outcome.scroll_into_view();
        }
        self.outcome.set_flag("data-failure", outcome.is_some_and(|outcome| outcome.is_failure()));
        self.replay_error.set_message(model.dialogs().scores().error(), lang);
    }
}

/// Each button under `list` opens the game whose id is its value.
pub fn install_replay_buttons(list: &Element, controls: &Controls) {
    controls.on(list, "click", |_, event| {
        Some(ScoresCommand::Open(Element::closest(event, "button:enabled")?.value()).into())
    });
}

/// Writes when games ended. The browser's own variety of the language decides between 12/25 and 25/12.
pub struct Dates {
    locale: String,
    short: JsValue,
}

impl Dates {
    pub fn new(lang: Lang) -> Self {
        let own = languages().into_iter().find(|tag| Lang::from_tag(tag) == Some(lang));
        let short = Object::new();
        for style in ["dateStyle", "timeStyle"] {
            _ = Reflect::set(&short, &style.into(), &"short".into());
        }
        Self { locale: own.unwrap_or_else(|| lang.tag().into()), short: short.into() }
    }

    pub fn day(&self, record: Record) -> String {
        end_of(record).to_locale_date_string(&self.locale, &JsValue::UNDEFINED).into()
    }

    fn day_and_time(&self, record: Record) -> String {
        end_of(record).to_locale_string(&self.locale, &self.short).into()
    }
}

fn end_of(record: Record) -> Date {
    Date::new(&(f64::from(record.minute) * 60_000.0).into())
}
