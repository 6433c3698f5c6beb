//! What the worker does for this screen.
//!
//! Hints, verdicts and odds are asked of a [`Position`], which does not hold the mines.

use serde::{Deserialize, Serialize};

use super::risks::Risks;
use crate::mines::lines::recover_game;
use crate::mines::{
    Cell, Field, Game, Hint, Line, Move, Position, Report, Size, SolveError, Verdict,
    hard_no_guess, needs_no_guess,
};
use crate::page::model::{Job, JobKind, JobTools};

pub const JOBS: &[JobKind] = &[
    JobKind::of::<DealJob>(),
    JobKind::of::<ProofJob>(),
    JobKind::of::<HintJob>(),
    JobKind::of::<VerdictJob>(),
    JobKind::of::<OddsJob>(),
    JobKind::of::<ReportJob>(),
];

/// Looks for a field that logic clears from `start`.
#[derive(Serialize, Deserialize)]
pub(super) struct DealJob {
    pub size: Size,
    pub mines: usize,
    pub start: Cell,
    pub is_hard: bool,
}

/// Tells whether logic clears a given field from `start`.
#[derive(Serialize, Deserialize)]
pub(super) struct ProofJob {
    pub field: Field,
    pub start: Cell,
}

#[derive(Serialize, Deserialize)]
pub(super) struct HintJob {
    pub position: Position,
    /// The cells that the player takes for mines.
    pub marked: Vec<Cell>,
}

/// Judges the dig at `fatal`.
#[derive(Serialize, Deserialize)]
pub(super) struct VerdictJob {
    pub position: Position,
    pub flags: Vec<Cell>,
    pub fatal: Cell,
}

#[derive(Serialize, Deserialize)]
pub(super) struct OddsJob {
    pub position: Position,
}

/// Finds the moments that mattered in a finished game.
#[derive(Serialize, Deserialize)]
pub(super) struct ReportJob {
    /// The game as it is stored, which is its most compact form.
    lines: Vec<String>,
}

impl ReportJob {
    pub fn on(game: &Game) -> Self {
        let moves = game.moves().iter().map(Move::to_line);
        Self { lines: [game.setup().to_line()].into_iter().chain(moves).collect() }
    }
}

impl Job for ReportJob {
    const KIND: &str = "mines.report";
    type Reply = Option<Report>;

    fn run(self, _: &mut JobTools) -> Self::Reply {
        recover_game(&self.lines).ok().map(|recovered| Report::of(&recovered.game))
    }
}

impl Job for DealJob {
    const KIND: &str = "mines.deal";
    type Reply = Option<Field>;

    fn run(self, tools: &mut JobTools) -> Self::Reply {
        let deal = if self.is_hard { hard_no_guess } else { Field::no_guess };
        deal(self.size, self.mines, self.start, &mut tools.rng).ok()
    }
}

impl Job for ProofJob {
    const KIND: &str = "mines.proof";
    type Reply = bool;

    fn run(self, _: &mut JobTools) -> bool {
        needs_no_guess(&self.field, self.start)
    }
}

impl Job for HintJob {
    const KIND: &str = "mines.hint";
    type Reply = Result<Hint, SolveError>;

    fn run(self, _: &mut JobTools) -> Self::Reply {
        self.position.hint(&self.marked)
    }
}

impl Job for VerdictJob {
    const KIND: &str = "mines.verdict";
    type Reply = Result<Verdict, SolveError>;

    fn run(self, _: &mut JobTools) -> Self::Reply {
        self.position.verdict(&self.flags, self.fatal)
    }
}

impl Job for OddsJob {
    const KIND: &str = "mines.odds";
    type Reply = Result<Risks, SolveError>;

    fn run(self, _: &mut JobTools) -> Self::Reply {
        Risks::of(&self.position)
    }
}
