//! Which records the Records dialog shows.

use crate::mines::{Kind, Level, Records, Statistics};
use crate::page::mines::model::round::Round;
use crate::page::model::Settings;

pub struct Scores {
    level: Level,
    kind: Kind,
    /// The level that the dialog opened on, which is offered even if it has no record.
    opened_on: Level,
}

#[derive(Clone, Copy)]
pub enum ScoresCommand {
    SetLevel(Level),
    SetKind(Kind),
}

impl Default for Scores {
    fn default() -> Self {
        Self { level: Level::STANDARD[0], kind: Kind::NoGuess, opened_on: Level::STANDARD[0] }
    }
}

impl Scores {
    /// Starts from the level and the kind of the game on the board.
    pub(super) fn of(round: &Round, settings: &Settings) -> Self {
        let kind = match round.game().kind() {
            Kind::Classic if round.is_no_guess(settings) => Kind::NoGuess,
            kind => kind,
        };
        Self { level: round.level(), kind, opened_on: round.level() }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The levels to choose from: the standard ones, then the others in the order of their first game.
    pub fn levels(&self, records: &Records) -> Vec<Level> {
        let mut levels = Level::STANDARD.to_vec();
        for level in records.iter().map(|record| record.level).chain([self.opened_on]) {
            if !levels.contains(&level) {
                levels.push(level);
            }
        }
        levels
    }

    pub fn statistics(&self, records: &Records) -> Statistics {
        records.statistics(self.level, self.kind)
    }

    pub(super) fn update(&mut self, command: ScoresCommand) {
        match command {
            ScoresCommand::SetLevel(level) => self.level = level,
            ScoresCommand::SetKind(kind) => self.kind = kind,
        }
    }
}
