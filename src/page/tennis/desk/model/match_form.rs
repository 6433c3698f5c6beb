//! The form that adds a match by hand, or edits one. Its fields are read as a sheet's cells are.

use super::loader::Planned;
use crate::page::lang::{Lang, Message};
use crate::page::tennis::desk::{refusals, words};
use crate::tennis::championship::order_of_play::{CellError, Column, read_match};
use crate::tennis::championship::{DateOrder, Day, Row, ScheduledMatch};
use crate::tennis::umpire::MatchId;
use crate::tennis::{Format, Player};

/// The text of each field.
pub type Cells = Vec<(Column, String)>;

#[derive(Default)]
pub struct MatchForm {
    /// The match that it edits.
    id: Option<MatchId>,
    start: Cells,
    error: Option<(Column, FieldError)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FieldError {
    Cell(CellError),
    /// Singles would become doubles, or the reverse, after a score has come in.
    KindIsFixed,
    DayIsFull,
}

impl MatchForm {
    /// The next match is most often of the same tie as the last.
    pub(super) fn adding(day: &Day) -> Self {
        let mut start = day.rows().last().map(|row| cells_of(row.plan())).unwrap_or_default();
        start.retain(|(column, _)| {
            matches!(column, Column::Date | Column::Category | Column::Team(_))
        });
        start.push((Column::Value, "1".into()));
        Self { id: None, start, error: None }
    }

    pub(super) fn editing(row: &Row) -> Self {
        Self { id: Some(row.id()), start: cells_of(&row.current_plan()), error: None }
    }

    pub fn id(&self) -> Option<MatchId> {
        self.id
    }

    /// What a field holds when the form opens.
    pub fn start(&self, column: Column) -> &str {
        cell(&self.start, column)
    }

    pub fn error_in(&self, column: Column) -> Option<&FieldError> {
        self.error.as_ref().filter(|(wrong, _)| *wrong == column).map(|(_, error)| error)
    }

    /// Gives the match, or the field to mend.
    pub(super) fn submit(
        &mut self,
        cells: &Cells,
        format: Option<Format>,
        day: &Day,
    ) -> Result<Planned, Column> {
        let read = self.read(cells, day);
        self.error = read.as_ref().err().cloned();
        read.map(|plan| (self.id, ScheduledMatch { format, ..plan })).map_err(|(column, _)| column)
    }

    fn read(&self, cells: &Cells, day: &Day) -> Result<ScheduledMatch, (Column, FieldError)> {
        let plan = read_match(|column| cell(cells, column), DateOrder::DayFirst)
            .map_err(|(column, error)| (column, FieldError::Cell(error)))?;
        let scored = self.id.and_then(|id| day.row(id)).filter(|row| row.score().is_some());
        let first = Column::Players(Player::One);
        if scored.is_some_and(|row| row.game().state().doubles != plan.is_doubles()) {
            Err((first, FieldError::KindIsFixed))
        } else if self.id.is_none() && day.is_full() {
            Err((first, FieldError::DayIsFull))
        } else {
            Ok(plan)
        }
    }
}

fn cell(cells: &Cells, wanted: Column) -> &str {
    cells.iter().find(|(column, _)| *column == wanted).map_or("", |(_, text)| text)
}

fn cells_of(plan: &ScheduledMatch) -> Cells {
    Column::ALL.map(|column| (column, plan.cell(column))).into()
}

impl Message for FieldError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Cell(error) => error.text(lang),
            Self::KindIsFixed => words::kind_is_fixed(lang),
            Self::DayIsFull => refusals::day_is_full(lang),
        }
    }
}
