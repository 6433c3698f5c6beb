//! The umpire's screen: which of its pages shows, and the one way in which an event is recorded.

use strum::EnumString;

use super::absences::Absences;
use super::announcer::Announcer;
use super::clock::{MatchClock, Ticker};
use super::command::{Command, ViewEffect};
use super::court::Court;
use super::feed::Feed;
use super::forms::{FormKind, FormatChoice, FormatChoiceEdit, MatchForm, SetupForm};
use super::library::{self, AfterReceipt, Library, OpenMatches, Report};
use super::notice::Notice;
use super::settings::{FOLLOW_ENDS, Switch};
use crate::page::model::{Context, Env, Key, Model, PageEvent, Redraw};
use crate::page::tennis::countdown::Countdown;
use crate::page::tennis::describe;
use crate::page::tennis::live::LiveCourt;
use crate::page::tennis::passing::{Exchange, ExchangeCommand, ReceiptNews};
use crate::tennis::Player;
use crate::tennis::umpire::{Entry, Event, Match, MatchError, State, Summary};

pub struct Umpire {
    open: OpenMatches,
    library: Library,
    exchange: Exchange,
    live: LiveCourt,
    /// What the address asks for.
    wanted: Option<Page>,
    /// Nothing shows until the stored match is read.
    page: Option<Page>,
    notice: Option<Notice>,
    setup: SetupForm,
    /// The dialog that was last opened on the match.
    form: Option<MatchForm>,
    court: Court,
    clock: MatchClock,
    absences: Absences,
    ticker: Ticker,
    announcer: Announcer,
    feed: Feed,
    is_wake_lock_refused: bool,
}

/// Each is named by the address's `view` parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub enum Page {
    #[strum(serialize = "new")]
    Setup,
    #[strum(serialize = "match")]
    Court,
    #[strum(serialize = "matches")]
    List,
    #[strum(serialize = "sheet")]
    Sheet,
}

impl Model for Umpire {
    type Command = Command;
    type ViewEffect = ViewEffect;

    fn new(cx: &mut Context<Self>) -> Self {
        library::read_current(cx, Command::Loaded);
        Self {
            open: OpenMatches::new(cx),
            library: Library::default(),
            exchange: Exchange::default(),
            live: LiveCourt::new(cx),
            wanted: None,
            page: None,
            notice: None,
            setup: SetupForm::new(&cx.env.settings),
            form: None,
            court: Court::default(),
            clock: MatchClock::default(),
            absences: Absences::default(),
            ticker: Ticker::default(),
            announcer: Announcer::default(),
            feed: Feed::new(Command::Feed, cx),
            is_wake_lock_refused: false,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context<Self>) -> Redraw {
        match command {
            Command::Page(event) => self.follow_page(&event, cx),
            Command::EditSetup(edit) => self.setup.edit(edit, &cx.env),
            Command::EditFormat(edit) => self.edit_format(edit, cx),
            Command::StartMatch => self.start_match(cx),
            Command::Input(input) => match self.court.read(input, self.left_player(&cx.env)) {
                Some(event) => self.record(&event, cx),
                None => return Redraw::Nothing,
            },
            Command::Record(event) => self.record(&event, cx),
            Command::OpenForm(kind) => self.open_form(kind, cx),
            Command::EditForm(edit) => {
                if let (Some(form), Some(game)) = (&mut self.form, self.open.shown()) {
                    form.edit(edit, game);
                }
            }
            Command::SubmitForm => self.submit_form(cx),
            Command::DismissCountdown => {
                if let Some(game) = self.open.shown() {
                    self.announcer.dismiss_countdown(game.state());
                }
            }
            Command::Switch(switch, on) => self.switch(switch, on, cx),
            Command::CopyResult => self.copy_result(cx),
            Command::ShareResult => cx.tell_view(ViewEffect::ShareResult),
            Command::Library(request) => {
                let report = self.library.request(request, &mut self.open, cx);
                self.follow_report(report, cx);
            }
            Command::Exchange(command) => {
                if let Some(request) = self.exchange.update(command, &self.open, &mut self.live, cx)
                {
                    return self.update(Command::Library(request), cx);
                }
            }
            Command::Live(command) => self.live.update(command, &self.open, cx),
            Command::StoreAgain => self.open.store_removed(cx),
            Command::ReloadWithUnsaved => self.open.reload(Command::ReloadRefused, cx),
            Command::Notify(notice) => self.notice = Some(notice),
            Command::DismissNotice => self.notice = None,

            Command::Loaded(logs) => {
                self.notice = self.open.load(logs, cx).map(Notice::Unreadable);
                self.turn_page(cx);
            }
            Command::Journal(event) => {
                let left = self.left_player(&cx.env);
                self.notice = self.open.follow_journal(event, cx).or(self.notice);
                self.follow_buttons(left, cx);
            }
            Command::Answer(answer) => {
                let report = self.library.answer(answer, &mut self.open, cx);
                self.follow_report(report, cx);
            }
            Command::Feed(message) => self.feed.receive(&message),
            Command::ReloadRefused => {
                self.open.cancel_reload();
                self.notice = Some(Notice::NotReloaded);
            }
            Command::WakeLock { is_refused } => self.is_wake_lock_refused = is_refused,
            Command::Settled => self.court.stop_settling(),
            Command::Tick => self.ticker.ticked(),
        }
        // Until the stored matches are read, nothing says whether one is in play.
        if self.page.is_some() && self.exchange.is_agreed(&self.open) {
            return self.update(ExchangeCommand::Accept(AfterReceipt::Open).into(), cx);
        }
        self.follow_match(cx);
        Redraw::Everything
    }
}

/// What the view reads.
impl Umpire {
    pub fn page(&self) -> Option<Page> {
        self.page
    }

    pub fn game(&self) -> Option<&Match> {
        self.open.shown()
    }

    pub fn open_matches(&self) -> &OpenMatches {
        &self.open
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn exchange(&self) -> &Exchange {
        &self.exchange
    }

    pub fn live(&self) -> &LiveCourt {
        &self.live
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn setup(&self) -> &SetupForm {
        &self.setup
    }

    pub fn form(&self) -> Option<&MatchForm> {
        self.form.as_ref()
    }

    pub fn court(&self) -> &Court {
        &self.court
    }

    /// The format that is being chosen: for a new match or, on court, for the one in play.
    pub fn format_choice(&self) -> &FormatChoice {
        match &self.form {
            Some(MatchForm::Rules(form)) if self.page == Some(Page::Court) => &form.format,
            _ => &self.setup.format,
        }
    }

    /// The time of the shown match, which stands still while it is left for another.
    pub fn now(&self, env: &Env) -> u64 {
        let Some(game) = self.game() else { return env.wall_ms };
        Absences::left_at(game, env).unwrap_or_else(|| self.clock.now(game, env.wall_ms))
    }

    pub fn countdown(&self, env: &Env) -> Option<Countdown> {
        self.announcer.countdown(self.state()?, self.now(env))
    }

    /// Whose point button is on the left. `None` when there are no point buttons.
    pub fn left_player(&self, env: &Env) -> Option<Player> {
        let state = self.state().filter(|state| !state.is_over())?;
        Some(if env.settings.get(&FOLLOW_ENDS) { state.on_left } else { Player::One })
    }

    pub fn must_stay_awake(&self, env: &Env) -> bool {
        self.state_on_screen(env).is_some_and(|state| !state.is_over())
    }

    pub fn is_wake_lock_refused(&self) -> bool {
        self.is_wake_lock_refused
    }

    pub fn shortcut(&self, key: &Key) -> Option<Command> {
        let game = self.game().filter(|_| self.page == Some(Page::Court))?;
        Court::read_key(key, game).map(Command::Record)
    }

    fn state(&self) -> Option<&State> {
        self.game().map(Match::state)
    }

    fn state_on_screen(&self, env: &Env) -> Option<&State> {
        self.state().filter(|_| self.page == Some(Page::Court) && env.is_current)
    }
}

/// Going from page to page.
impl Umpire {
    fn follow_page(&mut self, event: &PageEvent, cx: &mut Context<Self>) {
        self.open.follow_page(event, cx);
        match event {
            PageEvent::Entered(route) => {
                self.exchange.follow_route(route, cx);
                self.wanted = route.param("view").and_then(|view| view.parse().ok());
                self.notice = None;
                if self.page.is_some() {
                    self.turn_page(cx);
                }
            }
            PageEvent::Left => self.library.leave_list(),
            PageEvent::Shown | PageEvent::StorageClosed => {
                if self.page == Some(Page::List) && cx.env.is_current {
                    self.library.refresh(cx);
                }
            }
            PageEvent::Hidden | PageEvent::Closing => {}
        }
    }

    fn turn_page(&mut self, cx: &mut Context<Self>) {
        if self.wanted.is_none() {
            self.open.show_playing(cx);
        }
        let page = match (self.wanted, self.state()) {
            (Some(Page::Court | Page::Sheet), None) => Page::Setup,
            (Some(page), _) => page,
            (None, Some(state)) if !state.is_over() => Page::Court,
            (None, _) => Page::Setup,
        };
        if page == Page::List {
            self.library.enter_list(cx);
        } else {
            self.library.leave_list();
        }
        self.page = Some(page);
    }

    /// A finished match has an address of its own, so that a reload keeps it on the screen.
    fn court_address(&self) -> &'static str {
        if self.state().is_some_and(State::is_over) { "#/tennis?view=match" } else { "#/tennis" }
    }

    fn follow_report(&mut self, report: Option<Report>, cx: &mut Context<Self>) {
        match report {
            Some(Report::Opened) if cx.env.is_current => cx.go_to(self.court_address()),
            Some(Report::Deleted) => {
                self.notice = None;
                cx.tell_view(ViewEffect::FocusUndelete);
            }
            Some(Report::Notice(notice)) => self.notice = Some(notice),
            Some(Report::Received(then, placement)) => {
                let opens_card = then == AfterReceipt::Open && self.exchange.wants_scorecard();
                // A referee who asks for the card has already been told of the other versions.
                let news = ReceiptNews::of(then, placement)
                    .filter(|&news| !(opens_card && news == ReceiptNews::Diverged));
                self.notice = news.map(Notice::Received);
                if opens_card {
                    self.page = Some(Page::Sheet);
                    cx.replace_address("#/tennis?view=sheet");
                } else if then == AfterReceipt::Open {
                    self.page = Some(Page::Court);
                    cx.replace_address(self.court_address());
                }
                cx.tell_view(ViewEffect::KeepStorage);
            }
            Some(Report::ImportBegan) => self.notice = None,
            Some(Report::Opened) | None => {}
        }
        // A deletion can commit after the user has gone back to that match.
        if matches!(self.page, Some(Page::Court | Page::Sheet)) && self.game().is_none() {
            self.page = Some(Page::Setup);
        }
    }
}

/// The match.
impl Umpire {
    fn start_match(&mut self, cx: &mut Context<Self>) {
        let Some(game) = self.setup.submit(cx) else { return };
        Announcer::say_call(game.state(), cx);
        self.open.start(game, cx);
        self.notice = None;
        self.page = Some(Page::Court);
        cx.replace_address(self.court_address());
        cx.tell_view(ViewEffect::KeepStorage);
    }

    /// Every change that the umpire makes to the match comes through here.
    fn record(&mut self, event: &Event, cx: &mut Context<Self>) {
        cx.tell_view(ViewEffect::CloseDialogs);
        let left = self.left_player(&cx.env);
        let is_announced = Announcer::announces(event);
        let played = self.play(event, cx);
        self.notice = played.err().map(Notice::Refused);
        self.follow_buttons(left, cx);
        if let Some(state) = self.state().filter(|_| is_announced && played.is_ok()) {
            Announcer::say_call(state, cx);
        }
    }

    fn play(&mut self, event: &Event, cx: &mut Context<Self>) -> Result<(), MatchError> {
        let game = self.open.shown().ok_or(MatchError::Over)?;
        let now = match event {
            // The times are corrected against the device's clock, which is taken to be right again.
            Event::Times(_) => cx.env.wall_ms,
            _ => self.clock.now(game, cx.env.wall_ms),
        };
        let left_at = Absences::left_at(game, &cx.env)
            .filter(|_| !matches!(event, Event::Undo | Event::Redo));
        let entries = game.entries_for(now, event.clone());
        let mut outcome = Ok(());
        for Entry(at, played) in
            left_at.map(|at| Entry(at, Event::Suspend)).into_iter().chain(entries)
        {
            let is_asked_for = played == *event;
            let result = self.open.play(at, played, cx);
            if is_asked_for {
                outcome = result;
            }
        }
        outcome
    }

    /// If the point buttons are no longer as they were with `left_before`, taps wait a moment.
    fn follow_buttons(&mut self, left_before: Option<Player>, cx: &mut Context<Self>) {
        let left = self.left_player(&cx.env);
        if left_before.is_none() && left.is_some() {
            self.court.stop_settling();
        } else if left != left_before {
            self.court.start_settling(Command::Settled, cx);
        }
        if self.page == Some(Page::Court) && left.is_some() != left_before.is_some() {
            cx.replace_address(self.court_address());
        }
    }

    /// Keeps the clock and the spectators in step with whatever a command has changed.
    fn follow_match(&mut self, cx: &mut Context<Self>) {
        if let Some(game) = self.open.shown() {
            self.clock.follow(game, cx.env.wall_ms);
        }
        let state = self.state_on_screen(&cx.env);
        let ticks = state.is_some_and(|state| state.clock.is_running() || state.timer.is_some());
        self.ticker.run_if(ticks, Command::Tick, cx);
        let now = self.now(&cx.env);
        if let Some(game) = self.open.shown().filter(|_| ticks) {
            self.announcer.follow_pause(game.state(), now, cx);
        }
        self.absences.follow(self.open.on_court().map(|(_, game)| game), cx);
        self.feed.update(self.open.on_court(), cx);
        self.live.follow(&self.open, cx);
    }

    fn edit_format(&mut self, edit: FormatChoiceEdit, cx: &mut Context<Self>) {
        let choice = match &mut self.form {
            Some(MatchForm::Rules(form)) if self.page == Some(Page::Court) => &mut form.format,
            _ => &mut self.setup.format,
        };
        match choice.edit(edit) {
            Some(true) => cx.tell_view(ViewEffect::OpenFormatDialog),
            Some(false) => cx.tell_view(ViewEffect::CloseFormatDialog),
            None => {}
        }
    }

    fn open_form(&mut self, kind: FormKind, cx: &mut Context<Self>) {
        if let Some(state) = self.state() {
            self.form = Some(MatchForm::new(kind, state, &cx.env));
            cx.tell_view(ViewEffect::OpenForm);
        }
    }

    fn submit_form(&mut self, cx: &mut Context<Self>) {
        let (Some(form), Some(game)) = (&mut self.form, self.open.shown()) else { return };
        let Some(events) = form.submit(game, cx) else { return };
        self.form = None;
        cx.tell_view(ViewEffect::CloseDialogs);
        for event in events {
            self.record(&event, cx);
        }
    }

    fn switch(&self, switch: Switch, on: bool, cx: &mut Context<Self>) {
        cx.set(&switch.setting(), &on);
        // It lets the umpire set the volume, and iOS wants the first speech to come from a tap.
        if let Some(state) = self.state().filter(|_| switch == Switch::Speak) {
            Announcer::say_call(state, cx);
        }
    }

    fn copy_result(&self, cx: &mut Context<Self>) {
        if let Some(game) = self.game() {
            let result = describe::result(cx.env.lang, &Summary::of(game));
            cx.copy(result, |outcome| Command::Notify(Notice::Copy(outcome)));
        }
    }
}
