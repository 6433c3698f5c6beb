//! Shows the desk.

mod dates;
mod days;
mod format;
mod list;
mod loader;
mod match_dialog;
mod paper_dialog;
mod plan;
mod row_menu;
mod settings_dialog;
mod versions_dialog;

pub(super) use self::dates::Dates;
use self::days::DaysDialog;
use self::list::{DayList, ListParts};
use self::loader::LoaderForm;
use self::match_dialog::MatchDialog;
use self::paper_dialog::PaperDialog;
use self::row_menu::RowMenu;
use self::settings_dialog::SettingsDialog;
use self::versions_dialog::VersionsDialog;
use super::model::{ArchiveCommand, Command, Desk, FormatCommand, Notice, Panel, ViewEffect};
use super::printing::PrintingPage;
use super::{labels, wording, words};
use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::browser::{offline, window};
use crate::page::host::{Controls, View};
use crate::page::lang::{Label, Lang, Message};
use crate::page::model::{Env, Saving};
use crate::page::tennis::live::view::LiveDialog;
use crate::page::tennis::passing::ReceiverCommand;
use crate::page::tennis::passing::view::{HandoverDialog, ReceiverDialog};
use crate::page::tennis::view::FormatDialog;
use crate::tennis::championship::record::DayRecordError;

elements! {
    struct Parts {
        root: Element = ":scope",
        status: Element = "#desk-status",
        unsaved: Banner = "#desk-unsaved",
        notice: Banner = "#desk-notice",
        follow_notice: Element = "#follow-notice",
        dismiss_notice: Element = "#dismiss-notice",
        page: Element = "#desk",
        name: Element = "#day-name",
        date: Element = "#day-date",
        scan: Element = "#scan-result",
        damage: Banner = "#day-damage",
        recover: Element = "#recover-day",
        /// The menu's buttons that need a day, and those that need one with a match.
        for_a_day: Vec<Element> = "#day-actions > *",
        for_matches: Vec<Element> = "[data-needs-matches], #save-results, #desk-menu :is([data-back-up], [data-new-day])",
        add_match: Vec<Element> = "[data-add-match]",
        go_to_loader: Element = "#go-to-loader",
        ask_settings: Element = "#ask-settings",
        save_results: Element = "#save-results",
        back_up: Vec<Element> = "[data-back-up]",
        new_day: Vec<Element> = "[data-new-day]",
        print_ties: Element = "#print-ties",
        list_days: Element = "#list-days",
        restore: Element = "#restore-day",
        row_menu: RowMenu = "#row-menu",
        match_dialog: MatchDialog = "#match-dialog",
        paper_dialog: PaperDialog = "#paper-dialog",
        versions_dialog: VersionsDialog = "#versions-dialog",
        settings_dialog: SettingsDialog = "#settings-dialog",
        format_dialog: FormatDialog = "#format-dialog",
        days_dialog: DaysDialog = "#days-dialog",
    }

    struct Banner {
        root: Element = ":scope",
        text: Element = "span",
    }
}

pub struct DeskView {
    parts: Parts,
    list: DayList,
    loader: LoaderForm,
    live: LiveDialog,
    handover: HandoverDialog,
    receiver: ReceiverDialog,
    printing: PrintingPage,
    dates: Dates,
}

impl View for DeskView {
    type Model = Desk;

    const LABELS: &[Label] = labels::LABELS;

    fn markup() -> Element {
        let markup = concat!(
            include_str!("screen.html"),
            include_str!("dialogs.html"),
            include_str!("../../format.html")
        );
        let root = crate::page::tennis::view::root_of(markup);
        root.set_attribute("class", "tennis desk");
        root
    }

    fn mount(root: Element, controls: &Controls<Desk>) -> Self {
        let parts = Parts::from(root.clone());
        parts.listen(controls);
        Self {
            parts,
            list: DayList::mount(root.find::<ListParts>("#day-list"), controls),
            loader: LoaderForm::mount(root.find("#loader"), controls),
            live: LiveDialog::mount(&root, true, controls),
            handover: HandoverDialog::mount(&root, controls),
            receiver: ReceiverDialog::mount(&root, controls),
            printing: PrintingPage::mount(&root, controls),
            dates: Dates::default(),
        }
    }

    fn render(&mut self, model: &Desk, env: &Env) {
        let (parts, lang) = (&self.parts, env.lang);
        parts.render_alerts(model, lang);
        parts.render_frame(model, &self.dates, lang);
        self.list.render(model, &self.dates, env);
        self.loader.render(model, &self.dates, lang);
        let printed = self.printing.render(
            model.printing(),
            model.current(),
            model.live().access(),
            &self.dates,
            lang,
        );
        parts.status.set_text(&printed.unwrap_or_else(|| {
            match (model.loader().preview(), model.day()) {
                (Some(preview), _) => preview.tally().forecast(lang),
                (None, Some(day)) => wording::status(lang, day),
                (None, None) => parts.damage.text.text(),
            }
        }));

        parts.row_menu.render(model.selected(), lang);
        parts.match_dialog.render(model, lang);
        parts.paper_dialog.render(model.paper_form(), model.selected(), lang);
        parts.versions_dialog.render(model.selected(), env);
        parts.settings_dialog.render(model.formats(), lang);
        parts.format_dialog.render(model.formats().other(), lang);
        parts.days_dialog.render(model.archive(), &self.dates, env);
        self.live.render(model.live().station(), true, lang);
        self.handover.render(model.handover(), env);
        self.receiver.render(model.receiver(), env);
    }

    fn perform(&mut self, effect: ViewEffect, model: &Desk, env: &Env) {
        let parts = &self.parts;
        match effect {
            ViewEffect::Open(Panel::RowMenu) => parts.row_menu.dialog.open(),
            ViewEffect::Open(Panel::Match) => parts.match_dialog.open(model, env.lang),
            ViewEffect::Open(Panel::Paper) => parts.paper_dialog.open(),
            ViewEffect::Open(Panel::Versions) => parts.versions_dialog.dialog.open(),
            ViewEffect::Open(Panel::Settings) => {
                if let Some(day) = model.day() {
                    parts.settings_dialog.open(day.settings(), model.formats(), env.lang);
                }
            }
            ViewEffect::Open(Panel::Format) => {
                parts.format_dialog.open(model.formats().other(), env.lang);
            }
            ViewEffect::Open(Panel::Days) => parts.days_dialog.dialog.open(),
            ViewEffect::CloseDialogs => Dialog::close_all_in(&parts.root),
            ViewEffect::CloseFormatDialog => parts.format_dialog.close(),
            ViewEffect::FocusCell(column) => parts.match_dialog.focus(column),
            ViewEffect::FocusLoader => self.loader.focus(),
            ViewEffect::ShowPreview(line) => self.loader.reveal(line),
            ViewEffect::ShowList => parts.root.raw().scroll_into_view(),
            ViewEffect::KeepStorage => offline::keep_storage(),
        }
    }
}

impl Parts {
    fn listen(&self, controls: &Controls<Desk>) {
        controls.on_click(&self.follow_notice, || Command::FollowNotice);
        controls.on_click(&self.dismiss_notice, || Command::DismissNotice);
        controls.on_click(&self.scan, || ReceiverCommand::Open.into());
        controls.on_click(&self.recover, || ArchiveCommand::Recover.into());
        controls.on_click(&self.go_to_loader, || Command::GoToLoader);
        controls.on_click(&self.ask_settings, || Command::AskSettings);
        controls.on_click(&self.save_results, || Command::SaveResults);
        controls.on_click(&self.list_days, || ArchiveCommand::List.into());
        controls.on_file(&self.restore, |text| ArchiveCommand::Restore(text).into());
        for button in &self.add_match {
            controls.on_click(button, || Command::AddByHand);
        }
        for button in &self.back_up {
            controls.on_click(button, || ArchiveCommand::BackUp.into());
        }
        for button in &self.new_day {
            controls.on_click(button, || ArchiveCommand::Begin.into());
        }
        controls.on(&window(), "beforeunload", |model, event| {
            if model.current().has_unsaved_changes() {
                event.prevent_default();
            }
            None
        });
        self.row_menu.listen(controls);
        self.match_dialog.listen(controls);
        self.paper_dialog.listen(controls);
        self.versions_dialog.listen(controls);
        self.settings_dialog.listen(controls);
        self.format_dialog.listen(
            controls,
            |edit| FormatCommand::EditOther(edit).into(),
            || FormatCommand::UseOther.into(),
        );
        self.days_dialog.listen(controls);
    }

    fn render_alerts(&self, model: &Desk, lang: Lang) {
        self.unsaved.render(match model.current().saving() {
            Saving::Failed(error) => Some(words::unsaved(lang, error.text(lang))),
            Saving::Removed => Some(words::day_was_removed(lang)),
            Saving::Done | Saving::Pending => None,
        });
        let notice = model.notice();
        self.notice.render(notice.and_then(|notice| notice.text(lang, model.day())));
        self.notice.root.set_flag("data-refusal", notice.is_some_and(Notice::is_refusal));
        let offer = notice.and_then(|notice| notice.offer(lang));
        self.follow_notice.set_shown(offer.is_some());
        self.follow_notice.set_text(&offer.unwrap_or_default());
    }

    fn render_frame(&self, model: &Desk, dates: &Dates, lang: Lang) {
        let (day, damage) = (model.day(), model.current().damage());
        self.page.set_shown(day.is_some() || damage.is_some());
        self.name.set_text(&wording::day_name(lang, day.map_or("", |day| &day.settings().name)));
        self.date.set_text(&dates.spell(day.and_then(|day| day.date()), lang));
        self.damage.render(damage.map(|cause| words::unreadable_day(lang, cause.text(lang))));
        self.recover.set_shown(matches!(damage, Some(DayRecordError::BadChange(_))));

        let has_matches = day.is_some_and(|day| day.row_count() > 0);
        self.print_ties.set_shown(day.is_some_and(|day| !day.ties().is_empty()));
        self.scan.set_shown(day.is_some());
        self.scan.set_attribute("class", if has_matches { "primary" } else { "" });
        for button in &self.for_a_day {
            button.set_enabled(day.is_some());
        }
        for button in &self.for_matches {
            button.set_shown(has_matches);
        }
    }
}

impl Banner {
    fn render(&self, text: Option<String>) {
        self.root.set_shown(text.is_some());
        self.text.set_text(&text.unwrap_or_default());
    }
}
