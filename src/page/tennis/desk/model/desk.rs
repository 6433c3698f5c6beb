//! The desk: the day's matches, and what the referee does with each.

use rand::RngExt;

use super::loader::Planned;
use super::{
    Action, Archive, ArchiveCommand, Cells, Command, Filter, Formats, Loader, LoaderCommand,
    MatchForm, Notice, Panel, PaperForm, Tally, ViewEffect,
};
use crate::page::model::{Context, Model, Redraw, Timer};
use crate::page::tennis::desk::printing::Printing;
use crate::page::tennis::desk::{CurrentDay, files};
use crate::page::tennis::live::LiveDesk;
use crate::page::tennis::passing::link::Links;
use crate::page::tennis::passing::{Exchange, Handover, HandoverCommand, Receiver};
use crate::tennis::Format;
use crate::tennis::championship::record::Backup;
use crate::tennis::championship::{Change, Choice, Day, DayError, DaySettings, Row, Stage, tidy};
use crate::tennis::umpire::{Match, MatchId};

/// How often the ages of the scores are brought up to date.
const TICK: Timer = Timer("ages");
const TICK_MS: u32 = 5000;

pub struct Desk {
    current: CurrentDay,
    archive: Archive,
    loader: Loader,
    filter: Filter,
    /// The match that the open dialog is about.
    selected: Option<MatchId>,
    match_form: MatchForm,
    paper_form: PaperForm,
    formats: Formats,
    live: LiveDesk,
    handover: Handover,
    receiver: Receiver,
    printing: Printing,
    notice: Option<Notice>,
    is_ticking: bool,
}

impl Model for Desk {
    type Command = Command;
    type ViewEffect = ViewEffect;

    fn new(cx: &mut Context<Self>) -> Self {
        Self {
            current: CurrentDay::new(cx),
            archive: Archive::default(),
            loader: Loader::default(),
            filter: Filter::default(),
            selected: None,
            match_form: MatchForm::default(),
            paper_form: PaperForm::default(),
            formats: Formats::new(&DaySettings::default(), None),
            live: LiveDesk::new(cx),
            handover: Handover::default(),
            receiver: Receiver::default(),
            printing: Printing::default(),
            notice: None,
            is_ticking: false,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context<Self>) -> Redraw {
        let edition = self.current.edition();
        match command {
            Command::Page(event) => {
                self.printing.follow_page(&event);
                self.current.follow_page(&event, cx);
            }
            Command::Printing(command) => self.printing.update(command),
            Command::Format(command) => self.formats.update(command, cx),
            Command::Loader(command) => self.load(command, cx),
            Command::Archive(command) => self.use_archive(command, cx),
            Command::Live(command) => {
                if !self.live.update(command, &mut self.current, cx)
                    && self.current.edition() == edition
                {
                    return Redraw::Nothing;
                }
            }
            Command::Handover(command) => {
                if matches!(command, HandoverCommand::Close) {
                    self.notice = self.selected.map(Notice::HandedOver);
                }
                self.handover.update(command, cx);
            }
            Command::Receiver(command) => {
                if let Some(copy) = self.receiver.update(command) {
                    self.receive(copy, cx);
                }
            }

            Command::Row(id, action) => _ = self.act(id, action, cx),
            Command::AddByHand => {
                self.match_form = self.day().map(MatchForm::adding).unwrap_or_default();
                self.open_with_formats(Panel::Match, None, cx);
            }
            Command::SubmitMatch(cells) => self.submit_match(&cells, cx),
            Command::EditPaper(input) => self.paper_form.edit(input),
            Command::SubmitPaper => self.submit_paper(cx),
            Command::Choose(choice) => self.choose(choice, cx),
            Command::AskSettings => self.open_with_formats(Panel::Settings, None, cx),
            Command::SubmitSettings { name, rules } => {
                let Formats { singles, doubles, .. } = self.formats;
                let settings = DaySettings { name: tidy(&name), singles, doubles, rules };
                self.change(Change::Settings(settings), cx);
            }
            Command::GoToLoader => {
                cx.tell_view(ViewEffect::CloseDialogs);
                cx.tell_view(ViewEffect::FocusLoader);
            }
            Command::Search(search) => self.filter.set_search(search),
            Command::ToggleTie(id) => self.filter.toggle_tie(id),
            Command::SaveTemplate => cx.save_file(files::template(&cx.env)),
            Command::SaveResults => {
                cx.tell_view(ViewEffect::CloseDialogs);
                if let Some(day) = self.day() {
                    cx.save_file(files::results(day, &cx.env));
                }
            }
            Command::FollowNotice => self.follow_notice(cx),
            Command::DismissNotice => self.notice = None,

            Command::Journal(event) => self.current.follow_journal(event, cx),
            Command::Day(event) => self.current.update(event, cx),
            Command::Tick => self.is_ticking = false,
        }
        if let Some(day) = self.current.day().filter(|_| self.current.edition() != edition) {
            self.loader.follow(day);
        }
        if let Some(copy) = self.current.take_misnamed() {
            self.notice = Some(Notice::ReceivedUnderOtherNames(copy));
        }
        self.live.follow(&self.current, cx);
        self.keep_ticking(cx);
        // While a match is umpired in this tab, each point must not cost a rendering of the desk.
        if cx.env.is_current { Redraw::Everything } else { Redraw::Nothing }
    }
}

/// What the view reads.
impl Desk {
    pub fn current(&self) -> &CurrentDay {
        &self.current
    }

    pub fn day(&self) -> Option<&Day> {
        self.current.day()
    }

    pub fn archive(&self) -> &Archive {
        &self.archive
    }

    pub fn loader(&self) -> &Loader {
        &self.loader
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    pub fn selected(&self) -> Option<&Row> {
        self.day()?.row(self.selected?)
    }

    pub fn match_form(&self) -> &MatchForm {
        &self.match_form
    }

    pub fn paper_form(&self) -> &PaperForm {
        &self.paper_form
    }

    pub fn formats(&self) -> &Formats {
        &self.formats
    }

    pub fn live(&self) -> &LiveDesk {
        &self.live
    }

    pub fn handover(&self) -> &Handover {
        &self.handover
    }

    pub fn receiver(&self) -> &Receiver {
        &self.receiver
    }

    pub fn printing(&self) -> &Printing {
        &self.printing
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }
}

/// The order of play.
impl Desk {
    fn load(&mut self, command: LoaderCommand, cx: &mut Context<Self>) {
        self.notice = None;
        if let LoaderCommand::File(Ok(text), _) = &command
            && Backup::is_one(text)
        {
            return self.use_archive(ArchiveCommand::Restore(Ok(text.clone())), cx);
        }
        let Some(day) = self.current.day() else { return };
        if let Some((matches, tally)) = self.loader.update(command, day, cx)
            && self.schedule(matches, cx)
        {
            self.loader.clear(cx);
            self.filter = Filter::default();
            self.notice = Some(Notice::Loaded(tally));
        }
    }

    fn open_with_formats(
        &mut self,
        panel: Panel,
        of_match: Option<Format>,
        cx: &mut Context<Self>,
    ) {
        if let Some(day) = self.day() {
            self.formats = Formats::new(day.settings(), of_match);
            cx.tell_view(ViewEffect::Open(panel));
        }
    }

    fn submit_match(&mut self, cells: &Cells, cx: &mut Context<Self>) {
        let Some(day) = self.current.day() else { return };
        match self.match_form.submit(cells, self.formats.of_match, day) {
            Ok(planned @ (Some(_), _)) => _ = self.schedule(vec![planned], cx),
            Ok(planned) => {
                if self.schedule(vec![planned], cx) {
                    self.filter = Filter::default();
                    self.notice = Some(Notice::Loaded(Tally { added: 1, ..Tally::default() }));
                }
            }
            Err(column) => cx.tell_view(ViewEffect::FocusCell(column)),
        }
    }

    fn schedule(&mut self, matches: Vec<Planned>, cx: &mut Context<Self>) -> bool {
        cx.tell_view(ViewEffect::KeepStorage);
        let mut new_id = || MatchId::from_random(cx.rng.random());
        let matches: Vec<_> =
            matches.into_iter().map(|(id, plan)| (id.unwrap_or_else(&mut new_id), plan)).collect();
        matches.is_empty() || self.change(Change::Schedule { at: cx.env.wall_ms, matches }, cx)
    }

    fn use_archive(&mut self, command: ArchiveCommand, cx: &mut Context<Self>) {
        self.filter = Filter::default();
        if matches!(command, ArchiveCommand::Begin) {
            self.live.end(cx);
        }
        self.notice = self.archive.update(command, &mut self.current, cx);
    }
}

/// One match.
impl Desk {
    fn act(&mut self, id: MatchId, action: Action, cx: &mut Context<Self>) -> Option<()> {
        let row = self.current.day()?.row(id).filter(|row| action.applies_to(row))?;
        self.selected = Some(id);
        match action {
            Action::Menu => cx.tell_view(ViewEffect::Open(Panel::RowMenu)),
            Action::HandOver => self.handover.hand_out(row.game(), self.live.access()),
            Action::PrintSlip => self.printing.open_slip(id, cx),
            Action::UmpireHere | Action::Scorecard => {
                match Links::handed_out(row.game(), self.live.access()) {
                    Some(links) if action == Action::Scorecard => {
                        Exchange::open_here(row.game(), links.to_scorecard(), cx);
                    }
                    Some(links) => Exchange::open_here(row.game(), links.whole, cx),
                    None => self.notice = Some(Notice::TooLongToOpen),
                }
            }
            Action::Call => _ = self.change(Change::Call(id, Some(cx.env.wall_ms)), cx),
            Action::Recall => _ = self.change(Change::Call(id, None), cx),
            Action::Paper => {
                self.paper_form = PaperForm::new(row);
                cx.tell_view(ViewEffect::Open(Panel::Paper));
            }
            Action::WithdrawPaper => {
                let notice = Notice::PaperWithdrawn(id, row.versions().paper()?.clone().into());
                self.change(Change::Paper(id, None), cx);
                self.notice = Some(notice);
            }
            Action::Versions => cx.tell_view(ViewEffect::Open(Panel::Versions)),
            Action::Edit => {
                self.match_form = MatchForm::editing(row);
                self.open_with_formats(Panel::Match, row.current_plan().format, cx);
            }
            Action::Remove => {
                let notice = Notice::Removed(row.game().clone().into());
                self.change(Change::Remove(id), cx);
                self.notice = Some(notice);
            }
        }
        Some(())
    }

    fn receive(&mut self, copy: Match, cx: &mut Context<Self>) {
        let id = copy.id();
        if self.day().and_then(|day| day.row(id)).is_none() {
            self.notice = Some(Notice::Stranger(copy.into()));
        } else if self.current.receive(&copy, cx) {
            self.report_arrival(id, cx);
        } else {
            self.notice = Some(Notice::AlreadyKnown(id));
        }
    }

    fn submit_paper(&mut self, cx: &mut Context<Self>) {
        if let (Some(id), Some(result)) = (self.selected, self.paper_form.submit())
            && self.change(Change::Paper(id, Some(result.into())), cx)
        {
            self.report_arrival(id, cx);
        }
    }

    /// A question is put at once, while the umpire is still at the desk.
    fn report_arrival(&mut self, id: MatchId, cx: &mut Context<Self>) {
        self.selected = Some(id);
        self.notice = Some(Notice::Received(id));
        if self.selected().is_some_and(|row| row.versions().question().is_some()) {
            cx.tell_view(ViewEffect::Open(Panel::Versions));
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context<Self>) {
        if let Some(id) = self.selected
            && self.change(Change::Choose(id, choice), cx)
        {
            self.report_arrival(id, cx);
        }
    }

    fn follow_notice(&mut self, cx: &mut Context<Self>) {
        match self.notice.take() {
            Some(Notice::Stranger(copy)) => {
                let change = self.day().map(|day| day.change_to_admit(&copy, cx.env.wall_ms));
                if change.is_some_and(|change| self.change(change, cx)) {
                    self.current.receive(&copy, cx);
                    self.report_arrival(copy.id(), cx);
                }
            }
            Some(Notice::HandedOver(id)) => _ = self.act(id, Action::Call, cx),
            Some(Notice::Removed(game)) => _ = self.change(Change::Restore(game.id()), cx),
            Some(Notice::PaperWithdrawn(id, paper)) => {
                self.change(Change::Paper(id, Some(paper)), cx);
            }
            Some(Notice::DayDeleted(log)) => self.current.open(log, cx),
            _ => {}
        }
    }

    /// Returns whether the change was made.
    fn change(&mut self, change: Change, cx: &mut Context<Self>) -> bool {
        cx.tell_view(ViewEffect::CloseDialogs);
        let outcome = self.current.change(change, cx);
        self.notice = (outcome == Err(DayError::Full)).then_some(Notice::Full);
        outcome.is_ok()
    }

    fn keep_ticking(&mut self, cx: &mut Context<Self>) {
        let has_ages =
            self.day().is_some_and(|day| day.rows().any(|row| row.stage() == Stage::OnCourt));
        if has_ages && cx.env.is_in_view() && !self.is_ticking {
            self.is_ticking = true;
            cx.start_timer(TICK, TICK_MS, Command::Tick);
        }
    }
}
