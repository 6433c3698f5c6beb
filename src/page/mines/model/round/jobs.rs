//! What the worker does for this screen.
//!
//! Hints, verdicts and odds are asked of a [`Position`], which does not hold the mines.

use serde::{Deserialize, Serialize};

use crate::mines::{Cell, Field, Hint, Position, Size, SolveError, Verdict, needs_no_guess};
use crate::page::figures::percent;
use crate::page::model::{Job, JobKind, JobTools};

pub const JOBS: &[JobKind] = &[
    JobKind::of::<DealJob>(),
    JobKind::of::<ProofJob>(),
    JobKind::of::<HintJob>(),
    JobKind::of::<VerdictJob>(),
    JobKind::of::<OddsJob>(),
];

/// Looks for a field that logic clears from `start`.
#[derive(Serialize, Deserialize)]
pub(super) struct DealJob {
    pub size: Size,
    pub mines: usize,
    pub start: Cell,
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
    pub fatal: Cell,
}

/// Gives each cell's risk in percent, row by row.
#[derive(Serialize, Deserialize)]
pub(super) struct OddsJob {
    pub position: Position,
}

impl Job for DealJob {
    const KIND: &str = "mines.deal";
    type Reply = Option<Field>;

    fn run(self, tools: &mut JobTools) -> Self::Reply {
        Field::no_guess(self.size, self.mines, self.start, &mut tools.rng).ok()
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
        self.position.verdict(self.fatal)
    }
}

impl Job for OddsJob {
    const KIND: &str = "mines.odds";
    type Reply = Result<Vec<u8>, SolveError>;

    fn run(self, _: &mut JobTools) -> Self::Reply {
        let odds = self.position.odds()?;
        Ok(odds.cells.iter().map(|odds| percent(odds.unwrap_or(0.0)) as u8).collect())
    }
}
