//! Which lines of the algorithm are shown, and which of them are running.

use strum::EnumString;

use super::lesson::Snapshot;
use super::setup::Stride;
use crate::pancake::trace::{Action, Line, Part};

/// The sort, or one of the calls that it makes. The markup names each in `data-listing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Listing {
    Sort,
    Search,
    ToTop,
    ToPlace,
}

/// A line of a listing. The markup names each in `data-line`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum CodeLine {
    ForEachRound,
    CallSearch,
    CallToTop,
    CallToPlace,
    StartSearch,
    Compare,
    KeepLarger,
    ReturnLargest,
    ForEachPair,
    Swap,
}

/// Where a run is in the code.
pub struct CodePosition {
    shows_sort: bool,
    /// The function that the sort has called, which only the finest steps enter.
    call: Option<Listing>,
    sort_line: Option<CodeLine>,
    call_line: CodeLine,
    pub keeps_formula_back: bool,
}

impl CodePosition {
    pub fn of(snapshot: &Snapshot) -> Self {
        let Snapshot { moment, part, stride, .. } = *snapshot;
        let call = match (moment.line, part) {
            (Line::Search, _) | (_, Part::Maximum) => Some((Listing::Search, CodeLine::CallSearch)),
            (Line::ToTop, _) => Some((Listing::ToTop, CodeLine::CallToTop)),
            (Line::ToPlace, _) | (_, Part::Reverse) => {
                Some((Listing::ToPlace, CodeLine::CallToPlace))
            }
            (Line::End, Part::Sort) => None,
        };
        let call_line = match (moment.action, moment.line) {
            (Action::Compare { k, .. }, _) if k == moment.j => CodeLine::KeepLarger,
            (Action::Compare { .. }, _) => CodeLine::Compare,
            (Action::Swap { .. }, _) => CodeLine::Swap,
            (Action::Begin, Line::Search) => CodeLine::StartSearch,
            (Action::Begin, Line::End) => CodeLine::ReturnLargest,
            (Action::Begin, Line::ToTop | Line::ToPlace) => CodeLine::ForEachPair,
        };
        Self {
            shows_sort: part == Part::Sort,
            call: call.filter(|_| stride == Stride::Detail).map(|(listing, _)| listing),
            sort_line: call.map(|(_, line)| match stride {
                Stride::Round => CodeLine::ForEachRound,
                Stride::Flip | Stride::Detail => line,
            }),
            call_line,
            keeps_formula_back: snapshot.keeps_formula_back(),
        }
    }

    pub fn shows(&self, listing: Listing) -> bool {
        self.call == Some(listing) || (self.shows_sort && listing == Listing::Sort)
    }

    pub fn is_running(&self, line: CodeLine) -> bool {
        self.sort_line == Some(line) || self.call_line == line
    }
}
