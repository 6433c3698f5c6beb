//! The state of the Minesweeper screen.
//!
//! A [`Round`] is one game on the board, with its clock and the solver's help. The [`Table`]
//! replaces one round with the next, and keeps them stored. The [`Board`] is how the player sees
//! and touches the round.

pub mod board;
pub mod dialogs;
pub mod hand;
pub mod keys;
mod link;
pub mod look;
pub mod notice;
mod numbers;
pub mod preferences;
pub mod round;
mod storage;
pub mod table;
#[cfg(test)]
mod tests;

use board::{Board, BoardCommand, BoardEffect, Scene};
use dialogs::{
    BackupCommand, CustomCommand, DialogCommand, DialogName, Dialogs, Entry, ExchangeCommand,
    LessonCommand, Progress, ScoresCommand,
};
use hand::HandCommand;
use look::Look;
use round::{Mode, ReviewCommand, Round, RoundCommand};
use storage::{GamesEvent, RecordsEvent};
use table::{Table, TableCommand};

use super::narration::Narrator;
use crate::mines::Cell;
use crate::page::lang::Lang;
use crate::page::model::{JobKind, JournalEvent, Model, PageEvent, Redraw};

type Context = crate::page::model::Context<Minesweeper>;

pub struct Minesweeper {
    table: Table,
    board: Board,
    dialogs: Dialogs,
    revision: u64,
}

#[derive(derive_more::From)]
pub enum Command {
    #[from]
    Page(PageEvent),
    #[from]
    Table(TableCommand),
    #[from]
    Round(RoundCommand),
    #[from]
    Board(BoardCommand),
    #[from]
    Dialog(DialogCommand),
    #[from]
    Hand(HandCommand),
    #[from]
    Games(GamesEvent),
    #[from]
    Records(RecordsEvent),
    /// Lets the solver play on from the position in view.
    Watch,
    /// Closes any dialog, and gives the keys to the board.
    BackToBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewEffect {
    Open(DialogName),
    CloseDialogs,
    FocusBoard,
    FocusReplaySlider,
    FocusEntry(DialogName, Entry),
    /// Writes the clock's digits and nothing else, which needs no frame of the canvas.
    ShowTime,
    /// Paints every cell again, whatever the canvas was thought to show.
    Repaint,
    Vibrate,
}

impl Model for Minesweeper {
    type Command = Command;
    type ViewEffect = ViewEffect;

    const JOBS: &[JobKind] = round::JOBS;

    fn new(cx: &mut Context) -> Self {
        cx.start_worker();
        let table = Table::open(cx);
        let board = Board::new(table.round().game().size());
        Self { table, board, dialogs: Dialogs::default(), revision: 0 }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Redraw {
        let was_replaying = self.round().mode() == Mode::Replay;
        let is_resized = matches!(command, Command::Board(BoardCommand::Measured(_)));
        let mut redraw = self.dispatch(command, cx);
        // A review makes the board smaller, perhaps after its first moment has opened.
        if is_resized && self.round().review().is_some_and(|review| review.chosen().is_some()) {
            self.board.centre_on_cursor();
        }
        // The replay's controls vanish with it, and would take the focus with them.
        if was_replaying && self.round().mode() != Mode::Replay {
            self.board.take_focus(cx);
        }
        if !self.table.is_loading() {
            self.table.end_closed_visit(cx);
            let round = self.table.round_mut();
            self.board.follow(round, cx);
            if let Some(cell) = self.board.likely_dig(round) {
                round.deal_ahead(cell, &cx.env.settings);
            }
            redraw = redraw.max(self.table.catch_up(cx));
        }
        if redraw >= Redraw::CanvasFirst {
            self.revision += 1;
        }
        redraw
    }
}

impl Minesweeper {
    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn round(&self) -> &Round {
        self.table.round()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn dialogs(&self) -> &Dialogs {
        &self.dialogs
    }

    fn dispatch(&mut self, command: Command, cx: &mut Context) -> Redraw {
        match command {
            Command::Table(command) => return self.table.update(command, cx),
            Command::Round(command) => return self.table.round_mut().update(command, cx),
            Command::Board(command) => {
                return self.board.update(command, self.table.round_mut(), cx);
            }
            Command::Games(event) => return self.table.follow_games(event, cx),
            Command::Records(event) => return self.table.follow_records(event, cx),
            Command::Hand(command) => command.apply(cx),
            Command::Page(event) => self.table.follow_page(event, cx),
            Command::Watch => self.table.watch(self.board.cursor().cell(), cx),
            Command::Dialog(command) => {
                if self.dialogs.update(command, &mut self.table, cx) == Progress::Done {
                    self.back_to_board(cx);
                }
            }
            Command::BackToBoard => self.back_to_board(cx),
        }
        Redraw::Everything
    }

    fn back_to_board(&mut self, cx: &mut Context) {
        cx.tell_view(ViewEffect::CloseDialogs);
        self.board.take_focus(cx);
    }
}

impl Scene for Minesweeper {
    fn board(&self) -> &Board {
        &self.board
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn pressed_cells(&self) -> Vec<Cell> {
        self.board.pressed_cells(self.round())
    }

    fn look(&self, cell: Cell, is_pressed: bool) -> Look {
        self.round().look(cell, is_pressed)
    }

    fn label(&self, cell: Cell, look: Look, lang: Lang) -> String {
        let is_turned = self.board.camera().is_turned();
        Narrator { lang, game: self.round().game(), is_turned }.label(cell, look)
    }
}

impl From<BoardEffect> for ViewEffect {
    fn from(effect: BoardEffect) -> Self {
        match effect {
            BoardEffect::Focus => Self::FocusBoard,
            BoardEffect::Repaint => Self::Repaint,
        }
    }
}

/// Lets `.into()` wrap the commands of a part within a part, which deriving cannot.
macro_rules! commands_from {
    ($($part:ty => $wrap:expr,)*) => {$(
        impl From<$part> for Command {
            fn from(command: $part) -> Self {
                $wrap(command)
            }
        }
    )*};
}

commands_from! {
    ReviewCommand => |command| Self::Round(RoundCommand::Review(command)),
    JournalEvent => |event| Self::Games(GamesEvent::Journal(event)),
    CustomCommand => |command| Self::Dialog(DialogCommand::Custom(command)),
    ScoresCommand => |command| Self::Dialog(DialogCommand::Scores(command)),
    BackupCommand => |command| Self::Dialog(DialogCommand::Backup(command)),
    ExchangeCommand => |command| Self::Dialog(DialogCommand::Exchange(command)),
    LessonCommand => |command| Self::Dialog(DialogCommand::Lesson(command)),
}
