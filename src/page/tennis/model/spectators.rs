//! The scoreboard for a TV, in a second window.

use super::clock::{MatchClock, Ticker};
use super::feed::{ANYONE, Bulletin, CHANNEL, WATCHING};
use super::library;
use crate::page::model::{Context, Env, Log, Model, PageEvent, Redraw, StorageError};
use crate::tennis::umpire::{Match, MatchId, record};

#[derive(Default)]
pub struct Spectators {
    game: Option<Match>,
    /// The umpire's window that it follows.
    window: Option<String>,
    /// The match to show if any window has it: at first, that of the window that opened this one.
    wanted: Option<MatchId>,
    clock: MatchClock,
    ticker: Ticker,
}

#[derive(derive_more::From)]
pub enum Command {
    #[from]
    Page(PageEvent),
    Feed(String),
    Stored(Result<Vec<Log>, StorageError>),
    Tick,
}

impl Spectators {
    pub fn game(&self) -> Option<&Match> {
        self.game.as_ref()
    }

    pub fn now(&self, env: &Env) -> u64 {
        self.game().map_or(env.wall_ms, |game| self.clock.now(game, env.wall_ms))
    }

    /// Follows one window for as long as it has a match in play, so that a second match on the
    /// same device does not take over the board with each of its points.
    fn hear(&mut self, Bulletin { window, game }: Bulletin, cx: &mut Context<Self>) {
        let game = game.and_then(|text| record::Import::new(text).ok()?.next());
        let is_followed = self.window.as_ref().is_none_or(|followed| *followed == window);
        let takes_over = game.as_ref().is_some_and(|game| {
            let shown = self.game.as_ref();
            let is_wanted = [shown.map(Match::id), self.wanted].contains(&Some(game.id()));
            is_wanted
                || (!game.state().is_over() && shown.is_none_or(|shown| shown.state().is_over()))
        });
        if is_followed || takes_over {
            self.window = Some(window);
            let left =
                std::mem::replace(&mut self.game, game).filter(|left| !left.state().is_over());
            // Another window may still be scoring the match that this one has left.
            if let Some((left, game)) = left.zip(self.game())
                && left.id() != game.id()
                && self.wanted != Some(game.id())
            {
                self.wanted = Some(left.id());
                cx.post(CHANNEL, WATCHING.into());
            }
        }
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
                self.window = None;
                cx.post(CHANNEL, WATCHING.into());
                library::read_current(cx, Command::Stored);
            }
            Command::Feed(message) if message == ANYONE => cx.post(CHANNEL, WATCHING.into()),
            Command::Feed(message) => {
                if let Ok(bulletin) = serde_json::from_str(&message) {
                    self.hear(bulletin, cx);
                }
            }
            Command::Stored(Ok(logs)) => {
                let stored = logs.first().and_then(|log| record::read_lines(&log.lines).ok());
                self.wanted = stored.as_ref().map(Match::id);
                // What is stored will do until an umpire's window answers.
                if self.window.is_none() {
                    self.game = stored;
                } else if self.game().map(Match::id) != self.wanted {
                    cx.post(CHANNEL, WATCHING.into());
                }
            }
            Command::Tick => self.ticker.ticked(),
            Command::Page(_) | Command::Stored(_) => {}
        }
        if let Some(game) = &self.game {
            self.clock.follow(game, cx.env.wall_ms);
        }
        let is_running = self
            .game()
            .map(Match::state)
            .is_some_and(|state| state.clock.is_running() || state.timer.is_some());
        self.ticker.run_if(is_running && cx.env.is_current, Command::Tick, cx);
        Redraw::Everything
    }
}
