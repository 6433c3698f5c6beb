//! What the solver has put on the board: the marks of a hint or a verdict, and the odds.

use std::collections::HashSet;

use crate::mines::{Action, Cell, Face, Game, Hint, Size, State, Verdict};
use crate::page::mines::model::look::{Look, Mark, Tile};

pub struct Overlay {
    size: Size,
    /// Row by row, or empty while nothing is marked.
    marks: Vec<Option<Mark>>,
    /// The mines that hints have shown, so that a player who plants no flag gets further.
    shown_mines: HashSet<Cell>,
    /// In percent and row by row, while the odds are on. It is empty until they have come.
    odds: Option<Vec<u8>>,
}

impl Overlay {
    pub fn new(size: Size) -> Self {
        Self { size, marks: Vec::new(), shown_mines: HashSet::new(), odds: None }
    }

    pub fn look(&self, cell: Cell, tile: Tile) -> Look {
        let odds = self.odds.as_ref().and_then(|odds| odds.get(self.size.index(cell)));
        Look::new(tile, self.mark(cell), odds.copied())
    }

    pub fn shows_odds(&self) -> bool {
        self.odds.is_some()
    }

    pub fn set_odds(&mut self, odds: Option<Vec<u8>>) {
        self.odds = odds;
    }

    /// The cells that the player takes for mines: the flags, and the mines that hints have shown.
    pub fn marked(&self, game: &Game) -> Vec<Cell> {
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
                self.add_marks(&why.safe, Mark::Safe);
                self.add_marks(&why.mines, Mark::Mine);
                self.add_marks(&why.known, Mark::Mine);
                self.add_marks(&why.numbers, Mark::Lit);
                self.shown_mines.extend(&why.mines);
            }
        }
    }

    /// Marks the cell that would have been better than `fatal`, if there was one.
    pub fn show_verdict(&mut self, verdict: Verdict, fatal: Cell) {
        self.clear_marks();
        match verdict {
            Verdict::Forced { safest, .. } if safest == fatal => {}
            Verdict::Forced { safest, .. } => self.add_marks(&[safest], Mark::Guess),
            Verdict::Mistake { safe, .. } => self.add_marks(safe.as_slice(), Mark::Safe),
        }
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
