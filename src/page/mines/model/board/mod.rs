//! How the player sees and touches the game: the camera, the cursor and the pointers.

pub mod camera;
mod cursor;
mod glide;
mod mouse;
mod moves;
mod pointer;
mod scene;
mod touch;
mod viewport;

use camera::{Camera, turn};
pub use cursor::{Cursor, Direction, Focus, Reach, WINDOW_SIDE};
pub use mouse::Click;
use moves::is_number;
pub use pointer::{Device, Phase, PointerInput, Wheel};
use pointer::{Pointer, Response};
pub use scene::{BoardEffect, Gesture, Scene};
use strum::IntoStaticStr;
pub use viewport::{Surface, Viewport};

use super::hand::{CELL_SIDE, CellSide};
use super::round::{Cue, Mode, Round};
use super::{Context, ViewEffect};
use crate::mines::{Cell, Face, Game, Size};
use crate::page::model::{self, Env, Redraw};

const ZOOM_STEP: f64 = 1.25;

/// The height of a usual message on a phone, in CSS pixels.
const MESSAGE_HEIGHT: f64 = 70.0;

pub struct Board {
    size: Size,
    viewport: Viewport,
    cursor: Cursor,
    pointer: Pointer,
}

#[derive(Clone, Copy)]
pub enum BoardCommand {
    Measured(Surface),
    /// The browser has dropped the canvas's pixels, and given it new ones.
    CanvasRestored,
    Pointer(PointerInput),
    Wheel(Wheel),
    LongPress,
    /// Moves a flicked board on, for the frame that is about to be drawn.
    Slide,
    Walk(Direction, Reach),
    DigAtCursor,
    FlagAtCursor,
    DescribeSurroundings,
    ZoomIn,
    ZoomOut,
    ResetZoom,
    /// The focus has come to a cell of the screen readers' grid.
    Focused(Cell, Focus),
    Blurred,
    /// A screen reader has clicked a cell.
    Activated(Cell),
}

/// Where the messages hide least of a board that fills the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum MessagePlace {
    Under,
    Top,
    Bottom,
}

impl Board {
    pub(super) fn new(size: Size) -> Self {
        let cursor = Cursor::new(size.centre());
        Self { size, viewport: Viewport::new(size), cursor, pointer: Pointer::default() }
    }

    /// A position that is copied from elsewhere has to lie as it does there.
    pub fn never_turned(size: Size) -> Self {
        let mut board = Self::new(size);
        board.viewport.forbid_turning();
        board.centre_on(Cell::new(0, 0));
        board
    }

    pub fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    pub fn camera(&self) -> &Camera {
        self.viewport.camera()
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// Whether a button or a finger is down on the board.
    pub fn is_held(&self) -> bool {
        self.pointer.is_down()
    }

    /// The hidden cells that a release would open, or the first dig while it waits for its field.
    pub fn pressed_cells(&self, round: &Round) -> Vec<Cell> {
        let game = round.game();
        match self.pointer.pressed(&self.viewport) {
            _ if game.is_over() => Vec::new(),
            Some((cell, _)) if is_number(game, cell) => game.around(cell, Face::Hidden),
            Some((cell, Click::Dig)) => vec![cell],
            Some(_) => Vec::new(),
            None => round.waiting_dig().into_iter().collect(),
        }
    }

    /// Under the board if there is room, or else away from the cursor.
    pub fn message_place(&self) -> MessagePlace {
        let frame = self.camera().frame();
        if frame.view.y - frame.board.bottom() > MESSAGE_HEIGHT * self.camera().ratio() {
            MessagePlace::Under
        } else if frame.rect(turn(self.cursor.cell(), frame.turned)).y > frame.view.y / 2.0 {
            MessagePlace::Top
        } else {
            MessagePlace::Bottom
        }
    }

    /// Where the first dig will probably be: under the pointer that is down, or in the focus ring.
    pub(super) fn likely_dig(&self, round: &Round) -> Option<Cell> {
        if round.game().is_dealt() {
            return None;
        }
        self.pressed_cells(round).pop().or(self.cursor.ring())
    }

    pub(super) fn update(
        &mut self,
        command: BoardCommand,
        round: &mut Round,
        cx: &mut Context,
    ) -> Redraw {
        let (redraw, gesture) = self.steer(command, cx);
        if matches!(command, BoardCommand::Pointer(PointerInput { phase: Phase::Down, .. })) {
            round.put_off_tick(cx);
        }
        if let Some(cell) = gesture.and_then(|gesture| moves::play(gesture, round, cx)) {
            self.point_at(cell);
        }
        redraw
    }

    /// Moves the camera, the cursor and the pointers, and leaves to the screen what concerns a cell.
    pub fn steer<M: Scene>(
        &mut self,
        command: BoardCommand,
        cx: &mut model::Context<M>,
    ) -> (Redraw, Option<Gesture>) {
        let cursor = self.cursor.cell();
        let mut gesture = None;
        match command {
            BoardCommand::Pointer(input) => return self.point(input, cx),
            BoardCommand::LongPress if !self.is_held() => return (Redraw::Nothing, None),
            BoardCommand::LongPress => match self.pointer.end_long_press(&self.viewport) {
                Some(cell) => gesture = Some(Gesture::LongPress(cell)),
                None => return (Redraw::Canvas, None),
            },
            BoardCommand::Slide => {
                self.viewport.slide_on(cx.env.monotonic_ms);
                // The screen readers' grid follows once the board has stopped.
                let is_sliding = self.viewport.is_sliding();
                return (if is_sliding { Redraw::Canvas } else { Redraw::CanvasFirst }, None);
            }
            BoardCommand::Walk(direction, reach) => {
                let cell = self.cursor.towards(direction, reach, self.camera());
                return (
                    self.key_to(cell, cx),
                    (cell == cursor).then_some(Gesture::Edge(direction)),
                );
            }
            BoardCommand::DigAtCursor => {
                return (self.key_to(cursor, cx), Some(Gesture::DigKey(cursor)));
            }
            BoardCommand::FlagAtCursor => {
                return (self.key_to(cursor, cx), Some(Gesture::FlagKey(cursor)));
            }
            BoardCommand::Focused(cell, focus) => return (self.focus(cell, focus), None),
            BoardCommand::Blurred => {
                self.cursor.set_focus(Focus::Elsewhere);
                return (Redraw::Canvas, None);
            }
            BoardCommand::Measured(surface) => self.set_surface(surface),
            BoardCommand::CanvasRestored => cx.tell_view(BoardEffect::Repaint.into()),
            BoardCommand::Wheel(wheel) => self.viewport.shift(&wheel.motion()),
            BoardCommand::DescribeSurroundings => gesture = Some(Gesture::Describe(cursor)),
            BoardCommand::ZoomIn => self.viewport.zoom(ZOOM_STEP),
            BoardCommand::ZoomOut => self.viewport.zoom(1.0 / ZOOM_STEP),
            BoardCommand::ResetZoom => self.viewport.reset_zoom(),
            BoardCommand::Activated(cell) => {
                gesture = self.size.contains(cell).then_some(Gesture::Activate(cell));
            }
        }
        (Redraw::Everything, gesture)
    }

    /// Brings the cursor to a cell that was clicked.
    pub fn point_at(&mut self, cell: Cell) {
        self.cursor.point_at(cell, self.viewport.camera());
    }

    pub fn reveal(&mut self, cell: Cell) {
        self.viewport.reveal(cell);
    }

    /// Turns to a board of that size, with the cursor on `cell`.
    pub fn show_size(&mut self, size: Size, cell: Cell) {
        self.size = size;
        self.centre_on(cell);
    }

    /// Follows every command.
    pub fn follow_page(&mut self, env: &Env) {
        // An element that leaves the document loses the focus with no event.
        if !env.is_current {
            self.cursor.set_focus(Focus::Elsewhere);
        }
    }

    /// Follows every command, to turn to a new game, to a hint or to a replayed move.
    pub(super) fn follow(&mut self, round: &mut Round, cx: &mut Context) {
        self.follow_page(&cx.env);
        self.viewport.choose_side(cx.get(&CELL_SIDE).map(|CellSide(side)| side.into()));
        match round.take_cue() {
            Some(Cue::NewGame) => self.show_game(round.game()),
            Some(Cue::Hint(cell)) => {
                self.move_cursor(cell);
                if round.mode() != Mode::Watch {
                    cx.tell_view(ViewEffect::FocusBoard);
                }
            }
            Some(Cue::Moment(cell)) => self.centre_on(cell),
            Some(Cue::Replayed(cell)) => self.viewport.reveal(cell),
            None => {}
        }
    }

    pub(super) fn centre_on_cursor(&mut self) {
        self.centre_on(self.cursor.cell());
    }

    pub(super) fn take_focus(&mut self, cx: &mut Context) {
        self.cursor.move_to(self.cursor.cell(), self.viewport.camera());
        cx.tell_view(ViewEffect::FocusBoard);
    }

    /// The cursor goes to the last move, or to the start. A new board of the same size keeps it.
    fn show_game(&mut self, game: &Game) {
        let last = game.moves().iter().rev().find_map(|played| played.action.cell());
        let kept = (game.size() == self.size).then_some(self.cursor.cell());
        self.show_size(
            game.size(),
            last.or(game.setup().start).or(kept).unwrap_or(game.size().centre()),
        );
    }

    fn set_surface(&mut self, surface: Surface) {
        let was_turned = self.camera().is_turned();
        self.viewport.set_surface(surface);
        if self.camera().is_turned() != was_turned {
            self.centre_on(self.cursor.cell());
        }
    }

    fn centre_on(&mut self, cell: Cell) {
        self.viewport.show_board(self.size, cell);
        self.cursor.move_to(cell, self.viewport.camera());
    }

    fn move_cursor(&mut self, cell: Cell) {
        self.viewport.reveal(cell);
        self.cursor.move_to(cell, self.viewport.camera());
    }

    /// Within the board the painted ring leads, and the focus follows with the words. From
    /// elsewhere the focus comes at once, so as to be there for the next key.
    fn key_to<M: Scene>(&mut self, cell: Cell, cx: &mut model::Context<M>) -> Redraw {
        self.cursor.note_key();
        self.move_cursor(cell);
        if self.cursor.has_focus() {
            return Redraw::CanvasFirst;
        }
        cx.tell_view(BoardEffect::Focus.into());
        Redraw::Everything
    }

    /// Most often the focus has only followed the cursor, and then the ring is all that can change.
    fn focus(&mut self, cell: Cell, focus: Focus) -> Redraw {
        let before = (self.cursor.cell(), self.cursor.tab_stop(), self.camera().frame());
        self.cursor.set_focus(focus);
        // The grid is that of the previous game until it is rendered again.
        if self.size.contains(cell) {
            self.move_cursor(cell);
        }
        let has_moved = before != (cell, cell, self.camera().frame());
        if has_moved { Redraw::Everything } else { Redraw::Canvas }
    }

    fn point<M: Scene>(
        &mut self,
        input: PointerInput,
        cx: &mut model::Context<M>,
    ) -> (Redraw, Option<Gesture>) {
        match self.pointer.update(input, &mut self.viewport, cx) {
            Response::Nothing => (Redraw::Nothing, None),
            Response::Changed if self.is_held() => (Redraw::Canvas, None),
            Response::Changed => (Redraw::CanvasFirst, None),
            Response::LongPressed(cell) => (Redraw::Everything, Some(Gesture::LongPress(cell))),
            Response::Clicked(cell, click) => {
                (Redraw::CanvasFirst, Some(Gesture::Click(cell, click)))
            }
        }
    }
}
