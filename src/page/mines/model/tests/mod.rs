//! The screen as a player meets it, in simulated tabs.

mod dealing;
mod dialogs;
mod hand;
mod history;
mod input;
mod review;
mod sentences;
mod solver;
mod storage;

use super::board::{BoardCommand, Device, Phase, PointerInput, Surface};
use super::storage::{GAMES, RECORDS};
use super::{Minesweeper, keys};
use crate::mines::{Cell, Face, Line, Record};
use crate::page::geometry::Point;
use crate::page::lang::Message;
use crate::page::mines::model::board::camera::turn;
use crate::page::mines::status::Status;
use crate::page::model::simulator::{Disk, Tab};
use crate::page::model::{Key, Redraw};

/// Logic clears it from its start, at the top right.
/// ```text
/// *....
/// .....
/// .....
/// **..*
/// ```
const SMALL: &str = "#/mines?rows=4&cols=5&m=g00p&start=0,4";
/// The digs that win [`SMALL`].
const SMALL_WIN: [(usize, usize); 5] = [(0, 4), (1, 0), (2, 0), (3, 2), (3, 3)];
const EXPERT: &str = "#/mines?rows=16&cols=30&mines=99";

/// A tab with a canvas, and a player's hands.
struct Player {
    tab: Tab<Minesweeper>,
}

impl Player {
    fn open(disk: &Disk, hash: &str) -> Self {
        Self::on(Tab::open(disk, hash))
    }

    fn alone(hash: &str) -> Self {
        Self::open(&Disk::default(), hash)
    }

    fn reload(self) -> Self {
        Self::on(self.tab.reload())
    }

    fn on(tab: Tab<Minesweeper>) -> Self {
        let mut player = Self { tab };
        player.resize(1000.0, 600.0);
        player
    }

    fn resize(&mut self, width: f64, height: f64) {
        let surface = Surface { size: Point::new(width, height), ratio: 1.0 };
        self.tab.run(BoardCommand::Measured(surface).into());
    }

    fn centre_of(&self, row: usize, col: usize) -> Point {
        let frame = self.tab.model.board().camera().frame();
        frame.rect(turn(Cell::new(row, col), frame.turned)).centre()
    }

    /// Answers none of the effects, as do [`Self::finger`] and [`Self::click`].
    fn mouse(&mut self, phase: Phase, buttons: u16, row: usize, col: usize) -> Redraw {
        let (device, at) = (Device::Mouse { buttons, ctrl: false }, self.centre_of(row, col));
        self.tab.send(BoardCommand::Pointer(PointerInput { phase, device, at }).into())
    }

    fn finger(&mut self, phase: Phase, at: Point) -> Redraw {
        let device = Device::Finger { id: 1, is_first: true, ms: self.tab.env().monotonic_ms };
        self.tab.send(BoardCommand::Pointer(PointerInput { phase, device, at }).into())
    }

    fn click(&mut self, buttons: u16, row: usize, col: usize) {
        self.mouse(Phase::Down, buttons, row, col);
        self.mouse(Phase::Up, 0, row, col);
    }

    fn dig(&mut self, row: usize, col: usize) {
        self.click(1, row, col);
        self.tab.settle();
    }

    fn flag(&mut self, row: usize, col: usize) {
        self.click(2, row, col);
        self.tab.settle();
    }

    fn press(&mut self, name: &str) {
        self.tab.run(keys::command(&self.tab.model, &Key::named(name)).unwrap());
    }

    fn face(&self, row: usize, col: usize) -> Face {
        self.tab.model.round().shown_game().face(Cell::new(row, col))
    }

    fn status(&mut self) -> Status {
        let env = self.tab.env().clone();
        Status::of(&self.tab.model, &env)
    }

    fn notice(&mut self) -> String {
        let lang = self.tab.env().lang;
        let notice = self.tab.model.round().commentary().notice();
        notice.map(|notice| notice.text(lang)).unwrap_or_default()
    }

    fn clock_ms(&mut self) -> u32 {
        let env = self.tab.env().clone();
        self.tab.model.round().ms(&env)
    }
}

/// The moves of each stored game, without their times.
fn stored_moves(disk: &Disk) -> Vec<String> {
    let moves = |lines: &[String]| -> Vec<String> {
        lines[1..].iter().map(|line| line.split_once(' ').unwrap().1.to_owned()).collect()
    };
    disk.logs(GAMES).iter().map(|log| moves(&log.lines).join("; ")).collect()
}

/// Whether each stored record is a win.
fn stored_wins(disk: &Disk) -> Vec<bool> {
    disk.logs(RECORDS).iter().map(|log| Record::from_line(&log.lines[0]).unwrap().won).collect()
}

#[track_caller]
fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "{text:?} does not say {expected:?}");
}
