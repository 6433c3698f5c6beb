//! The state of the analysis screen: a [`Draft`] on a [`Board`], and the solver's [`Study`] of it.

mod draft;
pub mod keys;
mod source;
mod study;
#[cfg(test)]
mod tests;

use draft::Draft;
use source::SourceError;
pub use study::Finding;
use study::{Report, Study, StudyJob};

use crate::mines::{Cell, Face, Level, SOLVER_SIDE, Size, Sketch, Visible};
use crate::page::figures::{NumberError, whole_number};
use crate::page::lang::Lang;
use crate::page::mines::model::board::{
    Board, BoardCommand, BoardEffect, Click, Device, Direction, Gesture, Phase, PointerInput,
    Reach, Scene,
};
use crate::page::mines::model::dialogs::{Entry, Form};
use crate::page::mines::model::look::{Look, Tile};
use crate::page::mines::model::round::subject;
use crate::page::mines::narration::Narrator;
use crate::page::model::{
    self, File, FileError, JobFailed, JobKind, Model, PageEvent, Redraw, Setting,
};

type Context = model::Context<Analysis>;

/// The position, as a `.mine` text. The game's Import also passes one through it.
const POSITION: Setting<String> = Setting::per_tab("mines.position", String::new());
const SHOWS_ODDS: Setting<bool> = Setting::new("mines.position-odds", true);

pub struct Analysis {
    draft: Draft,
    /// The draft that `study`, the board's size and the field of mines were last brought up to.
    studied: Sketch,
    study: Study,
    board: Board,
    /// What a tap paints.
    brush: Face,
    mines_text: String,
    mines_error: Option<NumberError>,
    size_form: Form,
    source_error: Option<SourceError>,
    revision: u64,
}

#[derive(derive_more::From)]
pub enum Command {
    #[from]
    Page(PageEvent),
    #[from]
    Board(BoardCommand),
    SetBrush(Face),
    /// Paints the cell at the cursor, and moves on to the next.
    Type(Face),
    EditMines(String),
    EditSize(Entry, String),
    Resize,
    /// Starts from a hidden board of that level.
    Start(Level),
    Clear,
    Undo,
    /// A text that was pasted, or that of a file.
    Open(Result<String, FileError>),
    TextEdited,
    Save,
    Hint,
    ToggleOdds,
    Studied(Result<Box<Report>, JobFailed>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum ViewEffect {
    #[from]
    Board(BoardEffect),
    CloseDialogs,
}

/// Opens the analysis on `sketch`, from another screen.
pub fn hand_over(sketch: &Sketch, cx: &mut model::Context<impl Model>) {
    cx.set(&POSITION, &sketch.to_text());
    cx.go_to("#/mines/analysis");
}

impl Model for Analysis {
    type Command = Command;
    type ViewEffect = ViewEffect;

    const JOBS: &[JobKind] = &[JobKind::of::<StudyJob>()];

    fn new(cx: &mut Context) -> Self {
        let sketch = stored(cx).unwrap_or_else(|| Sketch::of_level(Level::STANDARD[0]));
        let mut analysis = Self {
            draft: Draft::new(sketch.clone()),
            study: Study::new(sketch.size()),
            board: Board::never_turned(sketch.size()),
            brush: Face::Open(1),
            mines_text: String::new(),
            mines_error: None,
            size_form: size_form(sketch.size()),
            source_error: None,
            revision: 0,
            studied: sketch,
        };
        analysis.show_mines();
        analysis.study.ask(analysis.draft.sketch(), false, cx);
        analysis
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Redraw {
        let mut redraw = self.dispatch(command, cx);
        if *self.sketch() != self.studied {
            self.follow_draft(cx);
            redraw = Redraw::Everything;
        }
        self.board.follow_page(&cx.env);
        if redraw >= Redraw::CanvasFirst {
            self.revision += 1;
        }
        redraw
    }
}

impl Analysis {
    pub fn sketch(&self) -> &Sketch {
        self.draft.sketch()
    }

    pub fn can_undo(&self) -> bool {
        self.draft.can_undo()
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn brush(&self) -> Face {
        self.brush
    }

    pub fn mines_field(&self) -> (&str, Option<&NumberError>) {
        (&self.mines_text, self.mines_error.as_ref())
    }

    pub fn size_form(&self) -> &Form {
        &self.size_form
    }

    pub fn source_error(&self) -> Option<&SourceError> {
        self.source_error.as_ref()
    }

    pub fn shows_odds(env: &model::Env) -> bool {
        env.settings.get(&SHOWS_ODDS)
    }

    pub fn narrator(&self, lang: Lang) -> Narrator<'_, dyn Visible> {
        Narrator { lang, game: self.sketch(), is_turned: false }
    }

    fn dispatch(&mut self, command: Command, cx: &mut Context) -> Redraw {
        match command {
            Command::Board(command) => return self.steer(command, cx),
            Command::Page(PageEvent::Entered(_)) => {
                if let Some(sketch) = stored(cx).filter(|sketch| sketch != self.sketch()) {
                    self.load(sketch, cx);
                }
            }
            Command::Page(_) => {}
            Command::SetBrush(face) => self.brush = face,
            Command::Type(face) => self.type_in(face, cx),
            Command::EditMines(text) => self.edit_mines(text, cx.env.lang),
            Command::EditSize(entry, text) => self.size_form.edit(entry, text),
            Command::Resize => {
                if let Some(size) = self.size_form.read_size(SOLVER_SIDE, cx.env.lang) {
                    self.load(self.sketch().resized(size), cx);
                }
            }
            Command::Start(level) => self.load(Sketch::of_level(level), cx),
            Command::Clear => {
                self.load(Sketch::hidden(self.sketch().size(), self.sketch().mines), cx);
            }
            Command::Undo => {
                self.draft.undo();
                self.show_mines();
            }
            Command::Open(text) => match source::read(text) {
                Ok(sketch) => self.load(sketch, cx),
                Err(error) => self.source_error = Some(error),
            },
            Command::TextEdited => self.source_error = None,
            Command::Save => {
                let text = self.sketch().to_text() + "\n";
                cx.save_file(File { name: "position.mine".into(), mime: File::ANY_TYPE, text });
            }
            Command::Hint => self.study.ask(self.draft.sketch(), true, cx),
            Command::ToggleOdds => {
                // A hint hides the odds, so the button first brings them back.
                cx.set(&SHOWS_ODDS, &(self.study.hint().is_some() || !cx.get(&SHOWS_ODDS)));
                self.study.ask(self.draft.sketch(), false, cx);
            }
            Command::Studied(report) => self.receive(report, cx),
        }
        Redraw::Everything
    }

    fn steer(&mut self, command: BoardCommand, cx: &mut Context) -> Redraw {
        let (redraw, gesture) = self.board.steer(command, cx);
        let ends_a_drag = match command {
            BoardCommand::Pointer(input) => self.follow_stroke(input),
            _ => false,
        };
        let (cell, face) = match gesture.filter(|_| !ends_a_drag) {
            Some(
                Gesture::Click(cell, Click::Dig) | Gesture::Activate(cell) | Gesture::DigKey(cell),
            ) => (cell, self.brush),
            Some(Gesture::Click(cell, Click::Flag) | Gesture::LongPress(cell)) => {
                (cell, Face::Flag)
            }
            _ => return redraw,
        };
        self.draft.end_stroke();
        self.draft.toggle(cell, face);
        self.board.point_at(cell);
        redraw
    }

    /// A drag paints, unless it is needed to move the board. Returns whether `input` ends one.
    fn follow_stroke(&mut self, PointerInput { phase, device, at }: PointerInput) -> bool {
        let paints = !self.board.camera().frame().can_pan()
            && matches!(
                device,
                Device::Mouse { buttons: 1, ctrl: false } | Device::Finger { is_first: true, .. }
            );
        let cell = self.board.viewport().cell_at(at).filter(|_| paints);
        match (phase, cell) {
            (Phase::Down, _) => self.draft.begin_stroke(cell),
            (Phase::Move, Some(cell)) => self.draft.drag(cell, self.brush),
            (Phase::Move, None) => {}
            (Phase::Up | Phase::Cancel, _) => return self.draft.end_stroke(),
        }
        false
    }

    /// At the end of a row the cursor goes on to the next, as in a text.
    fn type_in(&mut self, face: Face, cx: &mut Context) {
        let (cell, size) = (self.board.cursor().cell(), self.sketch().size());
        self.draft.paint(cell, face);
        if cell.col + 1 == size.cols() && cell.row + 1 < size.rows() {
            self.board.steer(BoardCommand::Walk(Direction::Down, Reach::OneCell), cx);
            self.board.steer(BoardCommand::Walk(Direction::Left, Reach::ToTheEdge), cx);
        } else {
            self.board.steer(BoardCommand::Walk(Direction::Right, Reach::OneCell), cx);
        }
    }

    fn edit_mines(&mut self, text: String, lang: Lang) {
        let mines = whole_number(lang, &text, 0..=self.sketch().size().area() as u32);
        self.draft.set_mines(mines.as_ref().ok().map(|&mines| mines as usize));
        self.mines_error = mines.err().filter(|_| !text.trim().is_empty());
        self.mines_text = text;
    }

    fn load(&mut self, sketch: Sketch, cx: &mut Context) {
        self.draft.replace(sketch);
        self.source_error = None;
        self.show_mines();
        cx.tell_view(ViewEffect::CloseDialogs);
    }

    fn show_mines(&mut self) {
        self.mines_text = self.sketch().mines.map(|mines| mines.to_string()).unwrap_or_default();
        self.mines_error = None;
    }

    /// What the solver said of the previous position goes at once, since it may be false of this one.
    fn follow_draft(&mut self, cx: &mut Context) {
        let size = self.sketch().size();
        if size != self.studied.size() {
            self.board.show_size(size, Cell::new(0, 0));
            self.size_form = size_form(size);
        }
        self.studied = self.sketch().clone();
        self.study = Study::new(size);
        self.study.ask(&self.studied, false, cx);
        cx.set(&POSITION, &self.studied.to_text());
    }

    fn receive(&mut self, report: Result<Box<Report>, JobFailed>, cx: &Context) {
        self.study.receive(report, Self::shows_odds(&cx.env));
        let pointed = match self.study.finding() {
            // A position is often impossible while it is painted, and must not move under the finger.
            Finding::Impossible(cause) if !self.draft.is_being_painted() => {
                cause.cells().first().copied()
            }
            _ => self.study.hint().and_then(subject),
        };
        if let Some(cell) = pointed {
            self.board.reveal(cell);
        }
    }
}

impl Scene for Analysis {
    fn board(&self) -> &Board {
        &self.board
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn pressed_cells(&self) -> Vec<Cell> {
        Vec::new()
    }

    fn look(&self, cell: Cell, _: bool) -> Look {
        let tile = match self.sketch().face(cell) {
            Face::Hidden => Tile::Hidden,
            Face::Flag => Tile::Flag,
            Face::Open(number) => Tile::Open(number),
        };
        self.study.look(cell, tile)
    }

    fn label(&self, cell: Cell, look: Look, lang: Lang) -> String {
        self.narrator(lang).label(cell, look)
    }
}

fn stored(cx: &Context) -> Option<Sketch> {
    source::read(Ok(cx.get(&POSITION))).ok()
}

fn size_form(size: Size) -> Form {
    Form::new([(Entry::Rows, size.rows()), (Entry::Cols, size.cols())])
}
