//! The whole game from the keyboard.

use super::Minesweeper;
use crate::mines::{Action, Cell};
use crate::page::browser::keys::Key;
use crate::page::geometry::Point;
use crate::page::lang::Lang;
use crate::page::mines::camera::turn;
use crate::page::mines::{narration, words};

const ZOOM_STEP: f64 = 1.25;

impl Minesweeper {
    /// Returns whether `key` is a shortcut.
    pub(super) fn press(&mut self, key: &Key) -> bool {
        match &*key.name {
            "Enter" | " " if self.replay.is_some() => self.toggle_replay(),
            "Enter" | " " => self.act_at_cursor(Action::Dig),
            "f" => self.act_at_cursor(Action::Flag),
            "n" | "F2" => self.restart(),
            // R lies just above F, and a slip must not end a game.
            "r" if self.game.is_over() => self.retry(),
            "u" => self.act(Action::Undo),
            "h" => self.hint(),
            "o" => self.toggle_odds(),
            "s" => self.describe(),
            "Escape" => {
                self.stop();
                self.hushed = true;
            }
            "+" | "=" => self.zoom(ZOOM_STEP),
            "-" => self.zoom(1.0 / ZOOM_STEP),
            "0" => self.camera.reset_zoom(),
            name => return self.view().find("#m-scrub:focus").is_none() && self.walk(name),
        }
        true
    }

    fn act_at_cursor(&mut self, action: fn(Cell) -> Action) {
        self.key_to(self.cursor);
        self.act(action(self.cursor));
    }

    /// Returns whether the key of that name moves the cursor.
    fn walk(&mut self, name: &str) -> bool {
        let (turned, places) = (self.camera.is_turned(), self.camera.places());
        let from @ Cell { row, col } = turn(self.cursor, turned);
        let (bottom, right) = (places.row - 1, places.col - 1);
        let (row, col, edge): (_, _, fn(Lang) -> String) = match name {
            "ArrowUp" => (row.saturating_sub(1), col, words::top_edge),
            "ArrowDown" => (bottom.min(row + 1), col, words::bottom_edge),
            "ArrowLeft" => (row, col.saturating_sub(1), words::left_edge),
            "ArrowRight" => (row, right.min(col + 1), words::right_edge),
            "PageUp" => (0, col, words::top_edge),
            "PageDown" => (bottom, col, words::bottom_edge),
            "Home" => (row, 0, words::left_edge),
            "End" => (row, right, words::right_edge),
            _ => return false,
        };
        if Cell::new(row, col) == from {
            self.speak(edge(self.lang()));
        }
        self.key_to(turn(Cell::new(row, col), turned));
        true
    }

    fn key_to(&mut self, cell: Cell) {
        self.hurry();
        self.grid.keyed = true;
        self.move_cursor(cell);
    }

    pub(super) fn move_cursor(&mut self, cell: Cell) {
        (self.cursor, self.flick) = (cell, None);
        self.camera.reveal(cell);
        self.grid.follow(true);
    }

    fn describe(&mut self) {
        let (lang, game) = (self.lang(), self.shown());
        let around = narration::around(lang, game, self.cursor);
        self.speak(format!("{around} {}", narration::survey(lang, game, self.camera.is_turned())));
    }

    fn zoom(&mut self, factor: f64) {
        let view = self.camera.frame().view;
        let centre = Point::new(view.x / 2.0, view.y / 2.0);
        self.camera.shift(centre, centre, factor);
    }
}
