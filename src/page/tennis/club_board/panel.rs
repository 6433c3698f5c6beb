//! One match on the board.

use super::words;
use crate::page::lang::Lang;
use crate::page::tennis::describe::{self, Lineup};
use crate::page::tennis::desk::wording::set_cells;
use crate::page::tennis::live;
use crate::tennis::Player;
use crate::tennis::championship::{Row, Stage, TimeOfDay};
use crate::tennis::umpire::{Clock, Ending, MatchId, Names};

/// A score that is older than a set break is no longer live.
const LIVE_MS: u64 = 3 * 60_000;

pub struct Panel {
    pub id: MatchId,
    pub names: Names,
    pub doubles: bool,
    /// The games of each set. A match tie-break has its points, once it is over.
    pub sets: Vec<[u32; 2]>,
    pub status: Status,
    /// Whether the device that was sending its score live has gone.
    pub is_silent: bool,
}

pub enum Status {
    Due(Option<TimeOfDay>),
    /// The players are on court, and no score has come.
    Called,
    InPlay(Play),
    Over {
        winner: Option<Player>,
        ending: Option<Ending>,
    },
}

pub struct Play {
    pub points: [String; 2],
    pub server: Player,
    pub scored_at: u64,
    pub clock: Clock,
    pub is_suspended: bool,
}

impl Panel {
    pub fn of(row: &Row) -> Self {
        let state = row.game().state();
        let status = match (row.stage(), row.scored_at()) {
            (Stage::ToPlay, _) => Status::Due(row.plan().time),
            (Stage::Finished, _) => Status::Over { winner: row.winner(), ending: row.ending() },
            (Stage::OnCourt, None) => Status::Called,
            (Stage::OnCourt, Some(scored_at)) => Status::InPlay(Play {
                points: state.score.points_text(),
                server: state.score.server(),
                scored_at,
                clock: state.clock,
                is_suspended: state.suspended,
            }),
        };
        let is_over = row.stage() == Stage::Finished;
        let sets = row.score().map(|score| set_cells(score, is_over)).unwrap_or_default();
        let names = row.names().clone();
        Self { id: row.id(), names, doubles: state.doubles, sets, status, is_silent: false }
    }

    pub fn lineup(&self) -> Lineup<'_> {
        Lineup { names: &self.names, doubles: self.doubles }
    }

    pub fn play(&self) -> Option<&Play> {
        if let Status::InPlay(play) = &self.status { Some(play) } else { None }
    }

    pub fn winner(&self) -> Option<Player> {
        if let Status::Over { winner, .. } = self.status { winner } else { None }
    }

    /// A live score has the match's duration, and any other its age.
    pub fn status_text(&self, now: u64, lang: Lang) -> String {
        match &self.status {
            Status::Due(Some(time)) => words::at(lang, time),
            Status::Due(None) => words::to_play(lang),
            Status::Called => words::on_court(lang),
            Status::InPlay(play) if play.is_suspended => words::suspended(lang),
            Status::InPlay(play) if self.is_silent && play.is_live(now) => {
                live::words::silent(lang)
            }
            Status::InPlay(play) if play.is_live(now) => span(play.clock.seconds(now).into(), lang),
            Status::InPlay(play) => words::ago(lang, span((now - play.scored_at) / 1000, lang)),
            Status::Over { ending: Some(ending), .. } => describe::ending(lang, *ending),
            Status::Over { .. } => words::finished(lang),
        }
    }
}

impl Play {
    pub fn is_live(&self, now: u64) -> bool {
        now < self.scored_at + LIVE_MS
    }
}

/// `47 min` or `1 h 12`.
fn span(seconds: u64, lang: Lang) -> String {
    match (seconds / 3600, seconds / 60 % 60) {
        (0, minutes) => words::minutes(lang, minutes),
        (hours, minutes) => words::hours(lang, hours, format!("{minutes:02}")),
    }
}
