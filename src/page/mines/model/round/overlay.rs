//! What the solver has put on the board: the marks of a hint or a verdict, and the odds.

use std::collections::HashSet;

use super::risks::Risks;
use crate::mines::{
    Action, Cell, Deduction, Event, Face, Game, Hint, Size, State, Verdict, Visible,
};
use crate::page::mines::model::look::{Look, Mark, Tile};

pub struct Overlay {
    size: Size,
    /// Row by row, or empty while nothing is marked.
    marks: Vec<Option<Mark>>,
    /// The mines that hints have shown, so that a player who plants no flag gets further.
    shown_mines: HashSet<Cell>,
    /// `None` while the odds are off.
    odds: Option<Risks>,
}

impl Overlay {
    pub fn new(size: Size) -> Self {
        Self { size, marks: Vec::new(), shown_mines: HashSet::new(), odds: None }
    }

    pub fn look(&self, cell: Cell, tile: Tile) -> Look {
        let risk = self.odds.as_ref().and_then(|odds| odds.at(self.size.index(cell)));
        let look = Look::new(tile, self.mark(cell), risk.map(|risk| risk.percent));
        Look { has_common_odds: risk.is_some_and(|risk| risk.is_common), ..look }
    }

    /// The risk, in percent, of the hidden cells that show none.
    pub fn common_risk(&self) -> Option<u8> {
        self.odds.as_ref()?.common()
    }

    pub fn shows_odds(&self) -> bool {
        self.odds.is_some()
    }

    pub fn set_odds(&mut self, odds: Option<Risks>) {
        self.odds = odds;
    }

    /// The cells that the player takes for mines: the flags, and the mines that hints have shown.
    pub fn marked(&self, game: &impl Visible) -> Vec<Cell> {
        let is_marked = |cell: &Cell| match game.face(*cell) {
            Face::Flag => true,
            Face::Hidden => self.shown_mines.contains(cell),
            Face::Open(_) => false,
        };
        self.size.cells().filter(is_marked).collect()
    }

    pub fn show_hint(&mut self, hint: &Hint) {
        self.clear_marks();
        match hint {
            Hint::Guess { cell, .. } => self.add_marks(&[*cell], Mark::Guess),
            Hint::Certain(why) | Hint::WrongFlag { why, .. } => {
                self.mark_proof(why);
                self.shown_mines.extend(&why.mines);
            }
        }
    }

    /// Marks the proof that `clicked` missed, or else a safer cell if there was one.
    pub fn show_verdict(&mut self, verdict: &Verdict, clicked: Cell) {
        self.clear_marks();
        match verdict {
            Verdict::Needless { why: Some(why), .. } | Verdict::CertainMine { why: Some(why) } => {
                self.mark_proof(why);
            }
            Verdict::Needless { safe, .. } => self.add_marks(&[*safe], Mark::Safe),
            Verdict::Forced { safest, .. } if *safest != clicked => {
                self.add_marks(&[*safest], Mark::Guess);
            }
            Verdict::Forced { .. } | Verdict::CertainMine { .. } => {}
        }
    }

    pub fn show_event(&mut self, event: &Event) {
        self.clear_marks();
        match event {
            Event::Pause { way_on: Ok(Some(why)), .. } => self.mark_proof(why),
            Event::Pause { .. } => {}
            Event::Risk { cell, verdict, .. } => {
                if let Ok(verdict) = verdict {
                    self.show_verdict(verdict, *cell);
                }
                if self.mark(*cell).is_none() {
                    self.add_marks(&[*cell], Mark::Risked);
                }
            }
            Event::Waste(waste) => self.add_marks(&waste.cells, Mark::Lit),
        }
    }

    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    pub fn forget_hints(&mut self) {
        self.clear_marks();
        self.shown_mines.clear();
    }

    pub fn clear_marks(&mut self) {
        self.marks.clear();
    }

    /// A hint's marks stay while the player works through them.
    pub fn follow_move(&mut self, action: Action, game: &Game) {
        let is_marked = |cell| self.mark(cell).is_some();
        let is_in_use = game.state() == State::Playing
            && action.cell().is_some_and(is_marked)
            && self.size.cells().any(|cell| is_marked(cell) && game.face(cell) == Face::Hidden);
        if !is_in_use {
            self.clear_marks();
        }
    }

    /// The cells that carry one of `marks`, row by row.
    pub fn cells_with(&self, marks: &[Mark]) -> Vec<Cell> {
        let carries = |cell: &Cell| self.mark(*cell).is_some_and(|mark| marks.contains(&mark));
        self.size.cells().filter(carries).collect()
    }

    fn mark_proof(&mut self, why: &Deduction) {
        self.add_marks(&why.known, Mark::Known);
        self.add_marks(&why.doubted, Mark::Doubted);
        self.add_marks(&why.safe, Mark::Safe);
        self.add_marks(&why.mines, Mark::Mine);
        self.add_marks(&why.numbers, Mark::Lit);
        for (letter, cell) in letters(why) {
            self.add_marks(&[cell], Mark::Lettered(letter));
        }
    }

    fn mark(&self, cell: Cell) -> Option<Mark> {
        self.marks.get(self.size.index(cell)).copied().flatten()
    }

    fn add_marks(&mut self, cells: &[Cell], mark: Mark) {
        self.marks.resize(self.size.area(), None);
        for &cell in cells {
            self.marks[self.size.index(cell)] = Some(mark);
        }
    }
}

/// The cell that a hint asks the player to act on.
pub fn subject(hint: &Hint) -> Option<Cell> {
    match hint {
        Hint::Guess { cell, .. } | Hint::WrongFlag { cell, .. } => Some(*cell),
        Hint::Certain(why) => why.safe.first().or(why.mines.first()).copied(),
    }
}

/// The letters by which an argument names its numbers, on the board and in words.
pub fn letters(why: &Deduction) -> impl Iterator<Item = (char, Cell)> {
    ('A'..='Z').zip(why.numbers.iter().copied()).filter(|_| why.argument.is_some())
}
