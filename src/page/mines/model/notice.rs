//! What the banner over the board can say.

use super::link::LinkError;
use super::preferences::NoGuessObstacle;
use super::round::Unsolved;
use crate::mines::Cell;
use crate::mines::lines::Unreadable;
use crate::page::lang::{Lang, Message};
use crate::page::mines::narration::count;
use crate::page::mines::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A game in progress waits behind this one.
    SetAside,
    /// This tab's moves were played after those of another.
    OtherTab,
    Unreadable(UnreadableCount),
    /// The end of a damaged log was dropped.
    Recovered {
        lost_moves: usize,
    },
    BrokenLink(LinkError),
    NoGuessImpossible(NoGuessObstacle),
    /// The dig at `first` got no no-guess field, and can be played on an ordinary one.
    NoField {
        first: Cell,
        cause: Unsolved,
    },
}

/// How many stored games or records are kept but cannot be read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UnreadableCount {
    damaged: usize,
    newer: usize,
}

impl UnreadableCount {
    pub fn add(&mut self, cause: Unreadable) {
        match cause {
            Unreadable::Damaged => self.damaged += 1,
            Unreadable::Newer => self.newer += 1,
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self { damaged: self.damaged + other.damaged, newer: self.newer + other.newer }
    }

    pub fn total(self) -> usize {
        self.damaged + self.newer
    }
}

impl Message for Notice {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::SetAside => words::set_aside(lang),
            Self::OtherTab => words::other_tab(lang),
            Self::Unreadable(unreadable) => unreadable.text(lang),
            Self::Recovered { lost_moves } => words::recovered(lang, count(lang, *lost_moves)),
            Self::BrokenLink(error) => error.text(lang),
            Self::NoGuessImpossible(obstacle) => obstacle.text(lang),
            Self::NoField { cause: Unsolved::TooHard, .. } => words::not_found(lang),
            Self::NoField { cause: Unsolved::NoHardBoard, .. } => words::no_hard_board(lang),
            Self::NoField { cause: Unsolved::Failed, .. } => words::solver_failed(lang),
        }
    }
}

impl Message for UnreadableCount {
    fn text(&self, lang: Lang) -> String {
        let mut sentences = vec![words::unreadable(lang, count(lang, self.total()))];
        match (self.damaged, self.newer) {
            (damaged, 0) => sentences.push(words::all_damaged(lang, damaged)),
            (0, newer) => sentences.push(words::all_newer(lang, newer)),
            (damaged, newer) => sentences.extend([
                words::some_damaged(lang, count(lang, damaged)),
                words::some_newer(lang, count(lang, newer)),
            ]),
        }
        sentences.push(words::nothing_erased(lang));
        sentences.join(" ")
    }
}
