//! The scoreboard for a TV, in a second window.

use super::clock::{MatchClock, Ticker};
use super::feed::{ANYONE, CHANNEL, WATCHING};
use super::library;
use crate::page::model::{Context, Env, Log, Model, PageEvent, Redraw, StorageError};
use crate::tennis::umpire::{Match, record};

#[derive(Default)]
pub struct Spectators {
    game: Option<Match>,
    clock: MatchClock,
    ticker: Ticker,
}

pub enum Command {
    Page(PageEvent),
    Feed(String),
    Stored(Result<Vec<Log>, StorageError>),
    Tick,
}

impl From<PageEvent> for Command {
    fn from(event: PageEvent) -> Self {
        Self::Page(event)
    }
}

impl Spectators {
    pub fn game(&self) -> Option<&Match> {
        self.game.as_ref()
    }

    pub fn now(&self, env: &Env) -> u64 {
        self.game().map_or(env.wall_ms, |game| self.clock.now(game, env.wall_ms))
    }
}

impl Model for Spectators {
    type Command = Command;
    type ViewEffect = std::convert::Infallible;

    fn new(cx: &mut Context<Self>) -> Self {
        cx.listen(CHANNEL, Command::Feed);
        Self::default()
    }

    fn update(&mut self, command: Command, cx: &mut Context<Self>) -> Redraw {
        match command {
            Command::Page(PageEvent::Entered(_)) => {
                self.game = None;
                cx.post(CHANNEL, WATCHING.into());
                library::read_current(cx, Command::Stored);
            }
            Command::Feed(message) if message == ANYONE => cx.post(CHANNEL, WATCHING.into()),
            Command::Feed(message) => {
                if let Ok(mut matches) = record::Import::new(message) {
                    self.game = matches.next();
                }
            }
            // What is stored will do until an umpire's window answers.
            Command::Stored(Ok(logs)) if self.game.is_none() => {
                self.game = logs.first().and_then(|log| record::read_lines(&log.lines).ok());
            }
            Command::Tick => self.ticker.ticked(),
            Command::Page(_) | Command::Stored(_) => {}
        }
        if let Some(game) = &self.game {
            self.clock.follow(game, cx.env.wall_ms);
        }
        let is_running = self.game().is_some_and(|game| game.state().clock.is_running());
        self.ticker.run_if(is_running && cx.env.is_current, Command::Tick, cx);
        Redraw::Everything
    }
}
