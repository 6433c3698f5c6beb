//! A game: its set-up, and the moves played on it.

use super::cover::Cover;
use super::{Cell, Face, Field, Kind, Level, Mines, Position, Record, Size};

pub(crate) struct Game {
    setup: Setup,
    moves: Vec<Move>,
    cover: Cover,
    mines: usize,
    first_dig: Option<Cell>,
    fatal: Option<Cell>,
    helped: bool,
    /// Whether the first dig was made with no help.
    began_unaided: bool,
    undone: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub level: Level,
    pub field: Field,
    /// The cell from which the board is meant to be played.
    pub start: Option<Cell>,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The field is empty until the first dig.
    Undealt,
    Classic,
    NoGuess,
    /// No-guess, and dealt to need deductions beyond single numbers.
    Hard,
    /// Retried, shared or imported: the player may know it.
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// What the clock showed.
    pub ms: u32,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Opens a hidden cell, or chords on a number.
    Dig(Cell),
    /// Plants or lifts a flag.
    Flag(Cell),
    /// Takes back the fatal dig.
    Undo,
    /// The solver was consulted.
    Help,
    /// Records the clock when the game is put aside.
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Ready,
    Playing,
    Won,
    Lost,
}

impl Setup {
    /// A known field, whose start is the nearest cell to its centre that opens an area, or else
    /// that is safe.
    pub fn given(field: Field) -> Self {
        let centre = field.size().centre();
        let safe = field.size().cells().filter(|&cell| !field.has_mine(cell));
        let start = safe.min_by_key(|&cell| {
            let distance = cell.row.abs_diff(centre.row) + cell.col.abs_diff(centre.col);
            (field.mines_around(cell) > 0, distance)
        });
        Self { level: Level::of(&field), field, start, origin: Origin::Given }
    }
}

impl Action {
    /// Whether a replay shows it, and counts it as a move.
    pub fn is_step(self) -> bool {
        !matches!(self, Self::Help | Self::Pause)
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Dig(cell) | Self::Flag(cell) => Some(cell),
            _ => None,
        }
    }
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let cover = Cover::new(&setup.field);
        let mines = setup.field.size().area() - cover.safe_left;
        Self {
            setup,
            moves: Vec::new(),
            cover,
            mines,
            first_dig: None,
            fatal: None,
            helped: false,
            began_unaided: false,
            undone: false,
        }
    }

    /// A game that takes flags, and waits for [`Game::deal`] before it takes a dig.
    pub fn undealt(level: Level) -> Self {
        let field = Field::empty(level.size);
        Self::new(Setup { level, field, start: None, origin: Origin::Undealt })
    }

    /// Puts `field` under the flags planted so far.
    pub fn deal(&mut self, field: Field, start: Cell, origin: Origin) {
        let dealt = Self::new(Setup { level: self.setup.level, field, start: Some(start), origin });
        for early in std::mem::replace(self, dealt).moves {
            self.play(early);
        }
    }

    /// Returns whether the move counts. A click that opens nothing does: it lowers the efficiency.
    pub fn play(&mut self, Move { ms, action }: Move) -> bool {
        let on_board = action.cell().is_none_or(|cell| self.size().contains(cell));
        match (self.state(), action) {
            _ if !on_board => return false,
            (State::Lost, Action::Undo) => {
                self.fatal = None;
                self.undone = true;
            }
            (State::Won | State::Lost, _) | (_, Action::Undo) => return false,
            (_, Action::Dig(_)) if !self.is_dealt() => return false,
            (_, Action::Dig(cell)) => self.dig(cell),
            (_, Action::Flag(cell)) => self.cover.toggle_flag(cell),
            (_, Action::Help) if self.helped || self.undone => return false,
            (_, Action::Help) => self.helped = true,
            (_, Action::Pause) => {}
        }
        self.moves.push(Move { ms: ms.max(self.ms()), action });
        true
    }

    /// A dig that meets a mine opens nothing, so the position in which it was made stays in view.
    fn dig(&mut self, cell: Cell) {
        let targets = self.targets(cell);
        if targets.is_empty() {
            return;
        }
        if self.first_dig.is_none() {
            self.first_dig = Some(cell);
            self.began_unaided = !self.helped;
        }
        self.fatal = targets.iter().copied().find(|&target| self.setup.field.has_mine(target));
        if self.fatal.is_none() {
            for target in targets {
                self.cover.open(target);
            }
        }
    }

    /// The hidden cells that a dig at `cell` would open, before any flood.
    pub fn targets(&self, cell: Cell) -> Vec<Cell> {
        match self.cover.face(cell) {
            Face::Hidden => vec![cell],
            Face::Open(number) if self.around(cell, Face::Flag).len() == usize::from(number) => {
                self.around(cell, Face::Hidden)
            }
            _ => Vec::new(),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn size(&self) -> Size {
        self.setup.level.size
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves that a replay shows.
    pub fn steps(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().copied().filter(|played| played.action.is_step())
    }

    /// The time of the last move.
    pub fn ms(&self) -> u32 {
        self.moves.last().map_or(0, |last| last.ms)
    }

    pub fn state(&self) -> State {
        match (self.first_dig, self.fatal) {
            (None, _) => State::Ready,
            (_, Some(_)) => State::Lost,
            _ if self.cover.safe_left == 0 => State::Won,
            _ => State::Playing,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state(), State::Won | State::Lost)
    }

    pub fn is_dealt(&self) -> bool {
        self.setup.origin != Origin::Undealt
    }

    /// Whether the solver was consulted before the first loss.
    pub fn was_helped(&self) -> bool {
        self.helped
    }

    pub fn was_undone(&self) -> bool {
        self.undone
    }

    /// Whether play has begun anywhere else than at the start cell.
    pub fn began_off_start(&self) -> bool {
        self.first_dig.is_some() && self.first_dig != self.setup.start
    }

    pub fn fatal(&self) -> Option<Cell> {
        self.fatal
    }

    /// A win flags every mine.
    pub fn face(&self, cell: Cell) -> Face {
        match self.cover.face(cell) {
            Face::Hidden if self.state() == State::Won => Face::Flag,
            face => face,
        }
    }

    /// The neighbours of `cell` that show `face`.
    pub fn around(&self, cell: Cell, face: Face) -> Vec<Cell> {
        self.size().around(cell).filter(|&next| self.face(next) == face).collect()
    }

    /// Mines minus flags; unknown while they are still to be drawn by chance.
    pub fn mines_left(&self) -> Option<i32> {
        let mines = match self.setup.level.mines {
            _ if self.state() == State::Won => return Some(0),
            _ if self.is_dealt() => self.mines,
            Mines::Count(mines) => mines,
            Mines::Chance(_) => return None,
        };
        Some(mines as i32 - self.cover.flags as i32)
    }

    pub fn flags(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.face(cell) == Face::Flag).collect()
    }

    pub fn safe_left(&self) -> usize {
        self.cover.safe_left
    }

    pub fn clicks(&self) -> usize {
        self.moves.iter().filter(|played| played.action.cell().is_some()).count()
    }

    /// The part of the 3BV that is open, then the whole 3BV.
    pub fn bbbv(&self) -> (usize, usize) {
        self.cover.bbbv()
    }

    pub fn position(&self) -> Position {
        Position::of(&self.setup.field, |cell| matches!(self.face(cell), Face::Open(_)))
    }

    /// The game as a `.mine` text, in which `hidden` gives the letter of each cell that is not open.
    pub fn to_mine_text(&self, hidden: impl Fn(Cell) -> u8) -> String {
        let rows = self.setup.field.lines(|cell| match self.face(cell) {
            Face::Open(number) => b'0' + number,
            _ => hidden(cell),
        });
        format!("{}x{}x{}\n{rows}", self.size().cols(), self.size().rows(), self.mines)
    }

    /// The `.mine` text with the layout: `F` for a flagged mine, `M` for another.
    pub fn to_mine_layout(&self) -> String {
        self.to_mine_text(|cell| match self.face(cell) {
            _ if !self.setup.field.has_mine(cell) => b'H',
            Face::Flag => b'F',
            _ => b'M',
        })
    }

    /// What a win would count as.
    pub fn kind(&self) -> Kind {
        if self.was_helped() { Kind::Assisted } else { self.unaided_kind() }
    }

    fn unaided_kind(&self) -> Kind {
        match self.setup().origin {
            Origin::Given => Kind::Assisted,
            Origin::NoGuess => Kind::NoGuess,
            Origin::Hard => Kind::Hard,
            Origin::Classic | Origin::Undealt => Kind::Classic,
        }
    }

    /// What to keep if the game ends here, and the whole board's 3BV. The game is lost unless it
    /// was won with no undo. Help that came after the first dig does not take a loss off the ranking.
    pub fn record(&self, minute: u32) -> (Record, u32) {
        let (solved, whole) = self.bbbv();
        let won = self.state() == State::Won && !self.was_undone();
        let record = Record {
            level: self.setup().level,
            kind: if self.began_unaided && !won { self.unaided_kind() } else { self.kind() },
            won,
            ms: self.ms(),
            bbbv: solved as u32,
            clicks: self.clicks() as u32,
            minute,
            turn: 0,
        };
        (record, whole as u32)
    }
}

#[cfg(test)]
pub(crate) mod tests;
