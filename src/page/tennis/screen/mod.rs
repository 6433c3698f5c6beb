//! The umpire's screen: which of its pages shows, and the one way in which an event is recorded.

mod corrections;
mod court;
mod fill;
mod format_form;
mod incidents;
mod library;
mod list;
mod names;
mod options;
mod scoreboard;
mod scoring;
mod setup;
mod sheet;
mod spectators;
mod time;

use gloo_timers::callback::Timeout;
pub use spectators::Spectators;

use self::library::{Clash, Library};
use self::time::Ticker;
use super::taps::Taps;
use super::{calls, entry, labels, words};
use crate::page::browser::journal::News;
use crate::page::browser::keys::Key;
use crate::page::browser::logs::Log;
use crate::page::browser::view::View;
use crate::page::browser::wake_lock::WakeLock;
use crate::page::browser::{self, address, speech};
use crate::page::lang::{Label, Lang};
use crate::page::route::Route;
use crate::page::screen::{Host, Screen};
use crate::tennis::Format;
use crate::tennis::umpire::{Event, Match, State};

pub struct Tennis {
    host: Host<Self>,
    library: Library,
    /// What the address asks for, and what shows: nothing until the stored match is read.
    wanted: Option<Page>,
    page: Option<Page>,
    loaded: bool,
    /// A message that stays until it is dismissed or the next event.
    notice: String,
    /// The format chosen for the next match.
    format: Format,
    taps: Taps,
    /// Runs while the point buttons have just moved or gone.
    settling: Option<Timeout>,
    ticker: Ticker,
    /// The start of the last pause for which "Time" was spoken.
    time_called: Option<u64>,
    wake_lock: WakeLock,
    feed: spectators::Feed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Setup,
    Court,
    List,
    Sheet,
}

/// Each page's `view` parameter and its element.
const PAGES: [(Page, &str, &str); 4] = [
    (Page::Setup, "new", "#setup"),
    (Page::Court, "match", "#court"),
    (Page::List, "matches", "#list"),
    (Page::Sheet, "sheet", "#match-sheet"),
];

impl Screen for Tennis {
    const MARKUP: &str = concat!(
        include_str!("../setup.html"),
        include_str!("../court.html"),
        include_str!("../dialogs.html"),
        include_str!("../list.html"),
        include_str!("../sheet.html"),
    );
    const LABELS: &[Label] = labels::LABELS;

    fn mount(host: Host<Self>) -> Self {
        host.when(Library::read_current(), Self::load);
        host.on_click("#dismiss", |tennis| tennis.notice.clear());
        host.on_click("#rescue", Self::export_unsaved);
        host.listen(&browser::window(), "beforeunload", |tennis, event| {
            // The one case where leaving would lose points, so the browser is to ask.
            tennis.library.failure().inspect(|_| event.prevent_default());
            false
        });
        let wires = [setup::wire, format_form::wire, scoring::wire, options::wire, incidents::wire];
        wires
            .into_iter()
            .chain([corrections::wire, list::wire, sheet::wire])
            .for_each(|wire| wire(&host));
        Self {
            library: Library::new(host.callback(Self::hear)),
            wanted: None,
            page: None,
            loaded: false,
            notice: String::new(),
            format: setup::remembered_format(),
            taps: Taps::default(),
            settling: None,
            ticker: Ticker::default(),
            time_called: None,
            wake_lock: WakeLock::default(),
            feed: spectators::Feed::new(host.callback(|tennis, message: String| {
                tennis.feed.hear(&message, tennis.library.on_court());
            })),
            host,
        }
    }

    fn enter(&mut self, route: &Route) {
        self.wanted =
            PAGES.iter().find(|page| route.param("view") == Some(page.1)).map(|page| page.0);
        self.notice.clear();
        if self.loaded {
            self.turn_page();
        }
    }

    fn key(&mut self, key: &Key) -> bool {
        self.page == Some(Page::Court) && self.score_by_key(key)
    }

    fn show(&mut self) {
        let (view, lang) = self.view();
        for (page, _, selector) in PAGES {
            view.reveal(selector, self.page == Some(page));
        }
        let failure = self.library.failure();
        view.reveal("#unsaved", failure.is_some());
        view.text(
            "#unsaved span",
            &failure.map(|e| words::keep_open(lang, e.message(lang))).unwrap_or_default(),
        );
        view.reveal("#notice", !self.notice.is_empty());
        view.text("#notice span", &self.notice);

        let status = match (self.page, self.library.open()) {
            (Some(Page::Setup), _) => self.show_setup(),
            (Some(Page::List), _) => self.show_list(),
            (Some(Page::Court), Some(game)) => self.show_court(game),
            (Some(Page::Sheet), Some(game)) => self.show_sheet(game),
            _ => String::new(),
        };
        view.text("#tennis-status", &status);

        let state = self.state().filter(|_| self.page == Some(Page::Court) && self.host.is_shown());
        let ticks = state.is_some_and(|state| state.clock.is_running() || state.timer.is_some());
        self.wake_lock.hold(state.is_some_and(|state| !state.is_over()));
        self.ticker.run(ticks, &self.host, Self::tick);
    }

    fn draw(&mut self, _now: f64) -> bool {
        let (view, lang) = self.view();
        self.state().inspect(|state| scoreboard::draw(view, lang, state));
        false
    }
}

impl Tennis {
    fn view(&self) -> (&View, Lang) {
        (self.host.view(), self.host.lang())
    }

    fn state(&self) -> Option<&State> {
        self.library.open().map(Match::state)
    }

    fn now(&self) -> u64 {
        self.library.open().map_or(0, |game| self.ticker.now(game))
    }

    fn load(&mut self, current: Vec<Log>) {
        self.library.resume(current);
        self.loaded = true;
        self.turn_page();
        if let Some(&(_, error)) = self.library.unreadable.first() {
            let lang = self.host.lang();
            self.notice = words::kept_unread(lang, entry::unreadable(lang, error));
        }
        self.feed.send(self.library.on_court());
    }

    fn turn_page(&mut self) {
        if self.wanted.is_none() {
            self.library.select_playing();
        }
        let page = match (self.wanted, self.state()) {
            (Some(Page::Court | Page::Sheet), None) => Page::Setup,
            (Some(page), _) => page,
            (None, Some(state)) if !state.is_over() => Page::Court,
            (None, _) => Page::Setup,
        };
        if page == Page::List {
            self.refresh_list();
        }
        self.page = Some(page);
    }

    /// Shows the open match. A finished one gets its own address, so that a reload keeps it.
    fn go_to_court(&mut self) {
        self.page = Some(Page::Court);
        if self.host.is_shown() {
            address::replace(self.court_address());
        }
        self.feed.send(self.library.on_court());
    }

    fn court_address(&self) -> &'static str {
        if self.state().is_some_and(State::is_over) { "#/tennis?view=match" } else { "#/tennis" }
    }

    /// Every change to the open match comes through here.
    fn record(&mut self, event: Event) {
        let (view, lang) = self.view();
        view.close_dialogs();
        let before = self.arrangement();
        let speaks = event.is_play()
            || matches!(
                event,
                Event::Violation(_) | Event::End(_) | Event::Suspend | Event::Resume
            );
        match self.library.play(self.now(), event) {
            Ok(()) => self.notice.clear(),
            Err(error) => return self.notice = entry::refusal(lang, error),
        }
        self.follow(before);
        if speaks {
            self.speak_call();
        }
    }

    fn hear(&mut self, (id, news): (String, News)) {
        let News::Overtaken { stored, unsaved } = news else { return };
        let (before, lang) = (self.arrangement(), self.host.lang());
        match self.library.catch_up(&id, &stored, &unsaved) {
            Clash::None => {}
            Clash::Merged => self.notice = words::tabs_merged(lang),
            Clash::Forked => self.notice = words::tabs_forked(lang),
        }
        self.follow(before);
    }

    fn speak_call(&self) {
        let lang = self.host.lang();
        if let Some(state) = self.state().filter(|_| options::SPEAK.is_on()) {
            speech::say(
                lang,
                &calls::for_speech(&calls::call(lang, state, options::BALL_CHANGES.is_on())),
            );
        }
    }

    fn tick(&mut self) {
        self.ticker.rang();
        let timer =
            self.state().and_then(|state| state.timer).filter(|timer| timer.is_time(self.now()));
        let since = timer.map(|timer| timer.since);
        if since.is_some()
            && std::mem::replace(&mut self.time_called, since) != since
            && options::SPEAK.is_on()
        {
            speech::say(self.host.lang(), &calls::time(self.host.lang()));
        }
    }
}
