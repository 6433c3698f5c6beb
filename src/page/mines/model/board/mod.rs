//! How the player sees and touches the game: the camera, the cursor and the pointers.

pub mod camera;
mod cursor;
mod glide;
mod mouse;
mod pointer;
mod touch;
mod viewport;

use camera::{Camera, turn};
pub use cursor::{Cursor, Direction, Focus, Reach, WINDOW_SIDE};
use mouse::Click;
pub use pointer::{Device, Phase, PointerInput, Wheel};
use pointer::{Pointer, Response};
use strum::IntoStaticStr;
pub use viewport::{Surface, Viewport};

use super::preferences::FLAGGING;
use super::round::{Announcement, Cue, Mode, Round};
use super::{Context, ViewEffect};
use crate::mines::{Action, Cell, Face, Game, Size};
use crate::page::model::Redraw;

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
        let cursor = self.cursor.cell();
        match command {
            BoardCommand::Pointer(input) => return self.point(input, round, cx),
            BoardCommand::LongPress => return self.long_press(round, cx),
            BoardCommand::Slide => {
                self.viewport.slide_on(cx.env.monotonic_ms);
                // The screen readers' grid follows once the board has stopped.
                return if self.viewport.is_sliding() {
                    Redraw::Canvas
                } else {
                    Redraw::CanvasFirst
                };
            }
            BoardCommand::Walk(direction, reach) => {
                let cell = self.cursor.towards(direction, reach, self.camera());
                if cell == cursor {
                    round.announce(Announcement::Edge(direction));
                }
                return self.key_to(cell, cx);
            }
            BoardCommand::DigAtCursor => {
                self.act(Action::Dig(cursor), round, cx);
                return self.key_to(cursor, cx);
            }
            BoardCommand::FlagAtCursor => {
                self.act(Action::Flag(cursor), round, cx);
                return self.key_to(cursor, cx);
            }
            BoardCommand::Focused(cell, focus) => return self.focus(cell, focus),
            BoardCommand::Blurred => {
                self.cursor.set_focus(Focus::Elsewhere);
                return Redraw::Canvas;
            }
            BoardCommand::Measured(surface) => self.set_surface(surface),
            BoardCommand::CanvasRestored => cx.tell_view(ViewEffect::Repaint),
            BoardCommand::Wheel(wheel) => self.viewport.shift(&wheel.motion()),
            BoardCommand::DescribeSurroundings => {
                round.announce(Announcement::Surroundings(cursor));
            }
            BoardCommand::ZoomIn => self.viewport.zoom(ZOOM_STEP),
            BoardCommand::ZoomOut => self.viewport.zoom(1.0 / ZOOM_STEP),
            BoardCommand::ResetZoom => self.viewport.reset_zoom(),
            BoardCommand::Activated(cell) if self.size.contains(cell) => {
                self.use_tool(cell, cx.get(&FLAGGING), round, cx);
            }
            BoardCommand::Activated(_) => {}
        }
        Redraw::Everything
    }

    /// Follows every command, to turn to a new game, to a hint or to a replayed move.
    pub(super) fn follow(&mut self, round: &mut Round, cx: &mut Context) {
        // An element that leaves the document loses the focus with no event.
        if !cx.env.is_current {
            self.cursor.set_focus(Focus::Elsewhere);
        }
        match round.take_cue() {
            Some(Cue::NewGame) => self.show_game(round.game()),
            Some(Cue::Hint(cell)) => {
                self.move_cursor(cell);
                if round.mode() != Mode::Watch {
                    cx.tell_view(ViewEffect::FocusBoard);
                }
            }
            Some(Cue::Replayed(cell)) => self.viewport.reveal(cell),
            None => {}
        }
    }

    pub(super) fn take_focus(&mut self, cx: &mut Context) {
        self.cursor.move_to(self.cursor.cell(), self.viewport.camera());
        cx.tell_view(ViewEffect::FocusBoard);
    }

    /// The cursor goes to the last move, or to the start. A new board of the same size keeps it.
    fn show_game(&mut self, game: &Game) {
        let last = game.moves().iter().rev().find_map(|played| played.action.cell());
        let kept = (game.size() == self.size).then_some(self.cursor.cell());
        self.size = game.size();
        self.centre_on(last.or(game.setup().start).or(kept).unwrap_or(self.size.centre()));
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
    fn key_to(&mut self, cell: Cell, cx: &mut Context) -> Redraw {
        self.cursor.note_key();
        self.move_cursor(cell);
        if self.cursor.has_focus() {
            return Redraw::CanvasFirst;
        }
        cx.tell_view(ViewEffect::FocusBoard);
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

    fn point(&mut self, input: PointerInput, round: &mut Round, cx: &mut Context) -> Redraw {
        let response = self.pointer.update(input, &mut self.viewport, cx);
        if input.phase == Phase::Down {
            round.put_off_tick(cx);
        }
        match response {
            Response::Nothing => Redraw::Nothing,
            Response::Changed if self.is_held() => Redraw::Canvas,
            Response::Changed => Redraw::CanvasFirst,
            Response::Clicked(cell, click) => {
                self.click(cell, click, round, cx);
                Redraw::CanvasFirst
            }
        }
    }

    fn long_press(&mut self, round: &mut Round, cx: &mut Context) -> Redraw {
        if !self.is_held() {
            return Redraw::Nothing;
        }
        let cell = self.pointer.end_long_press().and_then(|at| self.viewport.cell_at(at));
        let Some(cell) = cell.filter(|_| !round.game().is_over()) else { return Redraw::Canvas };
        self.use_tool(cell, !cx.get(&FLAGGING), round, cx);
        // The finger hides the cell.
        cx.tell_view(ViewEffect::Vibrate);
        Redraw::Everything
    }

    fn click(&mut self, cell: Cell, click: Click, round: &mut Round, cx: &mut Context) {
        match click {
            _ if round.game().is_over() => round.toggle_result(cx.env.monotonic_ms),
            Click::Dig => self.use_tool(cell, cx.get(&FLAGGING), round, cx),
            Click::Flag => self.act(Action::Flag(cell), round, cx),
            Click::Chord if is_number(round.game(), cell) => self.act(Action::Dig(cell), round, cx),
            Click::Chord => {}
        }
    }

    /// Either tool chords on a number.
    fn use_tool(&mut self, cell: Cell, is_flagging: bool, round: &mut Round, cx: &mut Context) {
        let plants_flag = is_flagging && !is_number(round.game(), cell);
        self.act(if plants_flag { Action::Flag(cell) } else { Action::Dig(cell) }, round, cx);
    }

    fn act(&mut self, action: Action, round: &mut Round, cx: &mut Context) {
        // A flag on a number would do nothing but lower the efficiency.
        if matches!(action, Action::Flag(cell) if is_number(round.game(), cell)) {
            return;
        }
        if let Some(cell) = action.cell() {
            self.cursor.point_at(cell, self.viewport.camera());
        }
        round.act(action, cx);
    }
}

fn is_number(game: &Game, cell: Cell) -> bool {
    matches!(game.face(cell), Face::Open(_))
}
