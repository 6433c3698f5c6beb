//! What the screen has to say about a game, kept as facts and worded when it is shown.

use super::solver::Unsolved;
use crate::mines::{Action, Cell, Deduction, Event, Hint, Verdict};
use crate::page::mines::model::board::Direction;
use crate::page::mines::model::notice::Notice;

#[derive(Default)]
pub struct Commentary {
    notice: Option<Notice>,
    advice: Option<Advice>,
    announcement: Announcement,
    announcement_count: usize,
    /// On a small screen the messages float over the board, until the player puts them away.
    is_put_away: bool,
}

/// What the solver says, under the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    WhereToStart,
    Searching,
    NoOddsYet,
    OddsShown,
    BoardTooLarge,
    Unsolved(Unsolved),
    Hint(Hint),
    Verdict { verdict: Verdict, fatal: Cell },
    Moment(Event),
}

/// The end of the status, which only screen readers get.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Announcement {
    #[default]
    WholeBoard,
    /// The rest of the status says it all.
    Nothing,
    Move {
        action: Action,
        opened: usize,
    },
    /// A flag was asked for on this open cell.
    AlreadyOpen(Cell),
    Edge(Direction),
    Surroundings(Cell),
}

impl Advice {
    pub fn proof(&self) -> Option<&Deduction> {
        match self {
            Self::Hint(Hint::Certain(why) | Hint::WrongFlag { why, .. }) => Some(why),
            Self::Verdict { verdict, .. } => verdict.proof(),
            Self::Moment(event) => event.proof(),
            _ => None,
        }
    }
}

impl Commentary {
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// The latest announcement, with how many there have been.
    pub fn announcement(&self) -> (Announcement, usize) {
        (self.announcement, self.announcement_count)
    }

    pub fn is_put_away(&self) -> bool {
        self.is_put_away
    }

    pub(super) fn set_notice(&mut self, notice: Option<Notice>) {
        self.notice = notice;
    }

    pub(super) fn advise(&mut self, advice: Advice) {
        self.advice = Some(advice);
        self.is_put_away = false;
    }

    pub(super) fn clear_advice(&mut self) {
        self.advice = None;
    }

    pub(super) fn announce(&mut self, announcement: Announcement) {
        self.announcement = announcement;
        self.announcement_count += 1;
    }

    pub(super) fn set_put_away(&mut self, is_put_away: bool) {
        self.is_put_away = is_put_away;
    }
}
