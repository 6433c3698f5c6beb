//! Which records the Records dialog shows, and the game that is opened from it.

use indexmap::IndexSet;

use super::Progress;
use crate::mines::lines::recover_game;
use crate::mines::{Game, Kind, Level, Records, Statistics};
use crate::page::lang::{Lang, Message};
use crate::page::mines::history::words;
use crate::page::mines::model::Context;
use crate::page::mines::model::round::Round;
use crate::page::mines::model::storage::{REPLAYS, Replays};
use crate::page::mines::model::table::Table;
use crate::page::model::{Log, Settings, StorageError};

pub struct Scores {
    level: Level,
    kind: Kind,
    /// The level that the dialog opened on, which is offered even if it has no record.
    opened_on: Level,
    error: Option<UnreadableReplay>,
}

pub struct UnreadableReplay;

pub enum ScoresCommand {
    SetLevel(Level),
    SetKind(Kind),
    /// Shows the past game of that id.
    Open(String),
    ReplayRead(Result<Log, StorageError>),
}

impl Default for Scores {
    fn default() -> Self {
        let level = Level::STANDARD[0];
        Self { level, kind: Kind::NoGuess, opened_on: level, error: None }
    }
}

impl Scores {
    /// Starts from the level and the kind of the game on the board.
    pub(super) fn of(round: &Round, settings: &Settings) -> Self {
        let kind = match round.ending().map_or(round.game().kind(), |ending| ending.record.kind) {
            Kind::Classic if round.is_hard(settings) => Kind::Hard,
            Kind::Classic if round.is_no_guess(settings) => Kind::NoGuess,
            kind => kind,
        };
        Self { level: round.level(), kind, opened_on: round.level(), error: None }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The levels to choose from: the standard ones, then the others in the order of their first game.
    pub fn levels(&self, records: &Records) -> IndexSet<Level> {
        let played = records.iter().map(|(_, record)| record.level);
        Level::STANDARD.into_iter().chain(played).chain([self.opened_on]).collect()
    }

    pub fn statistics<'a>(&self, records: &'a Records) -> Statistics<'a> {
        records.statistics(self.level, self.kind)
    }

    pub fn error(&self) -> Option<&UnreadableReplay> {
        self.error.as_ref()
    }

    pub(super) fn update(
        &mut self,
        command: ScoresCommand,
        table: &mut Table,
        cx: &mut Context,
    ) -> Progress {
        self.error = None;
        match command {
            ScoresCommand::SetLevel(level) => self.level = level,
            ScoresCommand::SetKind(kind) => self.kind = kind,
            ScoresCommand::Open(id) => match table.record_book().unstored_replay(&id) {
                Some(log) => return self.show(play(log), table, cx),
                None => REPLAYS.read(&id, cx, |stored| ScoresCommand::ReplayRead(stored).into()),
            },
            ScoresCommand::ReplayRead(stored) => {
                let game = stored.ok().and_then(|stored| {
                    play(&Replays::unpack(&stored, table.records().get(&stored.id)?))
                });
                return self.show(game, table, cx);
            }
        }
        Progress::StaysOpen
    }

    fn show(&mut self, game: Option<Game>, table: &mut Table, cx: &mut Context) -> Progress {
        let Some(game) = game else {
            self.error = Some(UnreadableReplay);
            return Progress::StaysOpen;
        };
        table.visit(game, cx);
        Progress::Done
    }
}

/// The game of a log that is whole.
fn play(log: &[String]) -> Option<Game> {
    recover_game(log).ok().filter(|recovered| recovered.lost_lines == 0).map(|whole| whole.game)
}

impl Message for UnreadableReplay {
    fn text(&self, lang: Lang) -> String {
        words::replay_gone(lang)
    }
}
