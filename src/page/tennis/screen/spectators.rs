//! The scoreboard for a TV, in a second window, and the umpire's feed to it.
//!
//! The feed is the match itself, sent over a channel, so it works where nothing can be stored.

use super::library::Library;
use super::scoreboard;
use super::time::Ticker;
use crate::page::browser::channel::Channel;
use crate::page::browser::wake_lock::WakeLock;
use crate::page::browser::{Callback, address, window};
use crate::page::lang::Label;
use crate::page::route::Route;
use crate::page::screen::{Host, Screen};
use crate::page::tennis::{describe, labels, words};
use crate::tennis::Player;
use crate::tennis::umpire::{Match, record};

const CHANNEL: &str = "spectators";
/// An umpire's window that has just opened asks this, and each spectators' window answers.
const ANYONE: &str = "anyone?";
const WATCHING: &str = "watching";

pub fn open_window() {
    let link = address::link("#/tennis/display");
    _ = window().open_with_url_and_target_and_features(
        &link,
        "spectators",
        "popup,width=1280,height=720",
    );
}

/// The umpire's end. It sends nothing until someone watches.
pub struct Feed {
    channel: Channel,
    watched: bool,
}

impl Feed {
    pub fn new(receive: Callback<String>) -> Self {
        let channel = Channel::open(CHANNEL, receive);
        channel.post(ANYONE);
        Self { channel, watched: false }
    }

    pub fn hear(&mut self, message: &str, game: Option<&Match>) {
        if message == WATCHING {
            self.watched = true;
            self.send(game);
        }
    }

    pub fn send(&self, game: Option<&Match>) {
        if let Some(game) = game.filter(|_| self.watched) {
            self.channel.post(&record::export(&[game]).concat());
        }
    }
}

pub struct Spectators {
    host: Host<Self>,
    game: Option<Match>,
    channel: Channel,
    ticker: Ticker,
    wake_lock: WakeLock,
}

impl Screen for Spectators {
    const MARKUP: &str = include_str!("../spectators.html");
    const LABELS: &[Label] = labels::LABELS;

    fn mount(host: Host<Self>) -> Self {
        let receive = host.callback(|spectators, message: String| {
            if message == ANYONE {
                spectators.channel.post(WATCHING);
            } else if let Ok(mut matches) = record::Import::new(message) {
                spectators.game = matches.next();
            }
        });
        let channel = Channel::open(CHANNEL, receive);
        Self {
            host,
            game: None,
            channel,
            ticker: Ticker::default(),
            wake_lock: WakeLock::default(),
        }
    }

    fn enter(&mut self, _route: &Route) {
        self.game = None;
        self.channel.post(WATCHING);
        // What is stored will do until an umpire's window answers.
        self.host.when(Library::read_current(), |spectators, current| {
            let stored = current.first().and_then(|log| record::read_lines(&log.lines).ok());
            spectators.game = spectators.game.take().or(stored);
        });
    }

    fn show(&mut self) {
        let (view, lang, shown) = (self.host.view(), self.host.lang(), self.host.is_shown());
        let state = self.game.as_ref().map(Match::state);
        let headline = match state {
            None => words::waiting(lang),
            Some(state) if state.is_over() => describe::verdict(lang, state),
            Some(state) if state.suspended => describe::capitalised(&words::suspended(lang)),
            Some(state) => {
                let stakes =
                    Player::BOTH.into_iter().filter_map(|side| describe::stake(lang, state, side));
                let tie_break = state.score.in_tie_break().then(|| words::tie_break(lang));
                stakes.chain(tie_break).collect::<Vec<_>>().join(" — ")
            }
        };
        view.text("#headline", &headline);
        view.text("[role=status]", &state.map_or(headline, |state| describe::status(lang, state)));
        view.reveal(".stage", state.is_some());
        match &self.game {
            Some(game) => scoreboard::show_heading(view, lang, game.state(), self.ticker.now(game)),
            None => view.text("#court-name", "Tennis"),
        }
        let ticks = shown && state.is_some_and(|state| state.clock.is_running());
        self.ticker.run(ticks, &self.host, |spectators| spectators.ticker.rang());
        self.wake_lock.hold(shown);
    }

    fn draw(&mut self, _now: f64) -> bool {
        self.game
            .as_ref()
            .inspect(|game| scoreboard::draw(self.host.view(), self.host.lang(), game.state()));
        false
    }
}
