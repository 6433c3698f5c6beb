//! What the solver makes of the position.

use serde::{Deserialize, Serialize};

use super::{Command, Context};
use crate::mines::{Cell, Contradiction, Hint, Position, Size, Sketch, SolveError};
use crate::page::mines::model::look::{Look, Mark, Tile};
use crate::page::mines::model::round::{Overlay, Risks};
use crate::page::model::{Job, JobFailed, JobTools};

pub struct Study {
    overlay: Overlay,
    finding: Finding,
    hint: Option<Hint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// The mines are not counted, or the worker has not answered yet.
    Pending,
    /// How many hidden cells are proved safe, and how many are proved to be mines.
    Possible {
        safe: usize,
        mines: usize,
    },
    /// Every safe cell is open.
    Cleared,
    Impossible(Contradiction),
    TooHard,
    Failed,
}

/// One job gives the odds and the hint, since starting a second would cancel the first.
#[derive(Serialize, Deserialize)]
pub struct StudyJob {
    position: Position,
    /// The cells that the user takes for mines, if a hint is wanted.
    marked: Option<Vec<Cell>>,
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    finding: Finding,
    risks: Risks,
    hint: Option<Hint>,
}

impl Study {
    pub(super) fn new(size: Size) -> Self {
        Self { overlay: Overlay::new(size), finding: Finding::Pending, hint: None }
    }

    pub fn finding(&self) -> &Finding {
        &self.finding
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub fn common_risk(&self) -> Option<u8> {
        self.overlay.common_risk()
    }

    /// The numbers of a contradiction are lit.
    pub(super) fn look(&self, cell: Cell, tile: Tile) -> Look {
        match &self.finding {
            Finding::Impossible(cause) if cause.cells().contains(&cell) => {
                Look::new(tile, Some(Mark::Lit), None)
            }
            _ => self.overlay.look(cell, tile),
        }
    }

    pub(super) fn ask(&self, sketch: &Sketch, wants_hint: bool, cx: &mut Context) {
        let Some(position) = sketch.position() else { return cx.cancel_job() };
        let marked = wants_hint.then(|| self.overlay.marked(sketch));
        cx.start_job(&StudyJob { position, marked }, |report| {
            Command::Studied(report.map(Box::new))
        });
    }

    /// A hint is shown alone, since the odds would mark more cells than it speaks of.
    pub(super) fn receive(&mut self, report: Result<Box<Report>, JobFailed>, shows_odds: bool) {
        let Report { finding, risks, hint } =
            report.map_or(Report::of(Finding::Failed), |report| *report);
        self.overlay.clear_marks();
        self.overlay.set_odds((shows_odds && hint.is_none()).then_some(risks));
        if let Some(hint) = &hint {
            self.overlay.show_hint(hint);
        }
        self.finding = finding;
        self.hint = hint;
    }
}

impl Report {
    fn of(finding: Finding) -> Self {
        Self { finding, risks: Risks::default(), hint: None }
    }
}

impl Job for StudyJob {
    const KIND: &str = "mines.study";
    type Reply = Report;

    fn run(self, _: &mut JobTools) -> Report {
        let Self { position, marked } = self;
        let mut report = match Risks::of(&position) {
            Ok(risks) => Report { finding: tally(&position, &risks), risks, hint: None },
            Err(error) => Report::of(explain(&position, error)),
        };
        // A position that is too large for exact odds can still have an evident move.
        report.hint = marked.and_then(|marked| position.hint(&marked).ok());
        report
    }
}

fn tally(position: &Position, risks: &Risks) -> Finding {
    let hidden = || (0..position.size().area()).filter_map(|index| risks.at(index));
    let at = |percent| hidden().filter(|risk| risk.percent == percent).count();
    if at(100) == hidden().count() {
        Finding::Cleared
    } else {
        Finding::Possible { safe: at(0), mines: at(100) }
    }
}

fn explain(position: &Position, error: SolveError) -> Finding {
    Contradiction::of(position, error).map_or(Finding::TooHard, Finding::Impossible)
}
