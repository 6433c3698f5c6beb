//! Buttons and forms. A button names its command with `data-do`, and its argument with `value`.

use super::{Minesweeper, Switch};
use crate::mines::{Action, Level};
use crate::page::browser::view::closest;
use crate::page::browser::window;
use crate::page::mines::narration::Said;
use crate::page::screen::Host;

pub fn wire(host: &Host<Minesweeper>) {
    host.listen(host.view().element(), "click", |screen, event| {
        let Some(button) = closest(event, "[data-do]") else { return false };
        let from_menu = closest(event, "#m-menu").is_some();
        if from_menu {
            screen.view().close_dialogs();
        }
        screen.command(&button.data("data-do").unwrap_or_default(), &button.value(""));
        if from_menu && screen.view().find("dialog[open]").is_none() {
            screen.back_to_board();
        }
        true
    });
    host.on("#m-tool", "change", |screen, _| {
        Switch::FLAGGING.set(!screen.view().choice("m-tool").is_empty());
    });
    host.on("#m-opening", "change", |screen, _| {
        Switch::NO_OPENING.set(!screen.view().is_checked("#m-opening"));
    });
    host.on("#m-scrub", "input", |screen, _| screen.scrub());
    host.on("#m-custom", "change", |screen, _| screen.show_laying());
    host.on("#m-custom", "submit", |screen, _| screen.start_custom());
    host.on("#m-file", "change", |screen, _| screen.import_file());
    host.on("#m-lesson", "submit", |screen, _| screen.draw_field());
    host.on("#m-draw", "click", Minesweeper::pick_cell);
    // A page that closes may never be hidden first, and must not keep its writes waiting.
    host.listen(&window(), "pagehide", |_, _| true);
    // These only need the next frame.
    host.on("#m-lesson", "input", |_, _| {});
    host.on("#m-records", "change", |_, _| {});
    host.on("#m-canvas", "contextrestored", |screen, _| screen.painter.forget());
}

impl Minesweeper {
    /// Closes any dialog, and gives the keys to the board rather than to the button that opened it.
    pub(super) fn back_to_board(&mut self) {
        self.view().close_dialogs();
        self.grid.follow(true);
    }

    fn command(&mut self, name: &str, value: &str) {
        match name {
            "new" => self.restart(),
            "level" => self.new_game(Level::STANDARD[value.parse().unwrap_or(0)]),
            "no-guess" => self.toggle_no_guess(),
            "retry" => self.retry(),
            "undo" => self.act(Action::Undo),
            "resume" => self.resume(),
            "ordinary" => self.deal_ordinary(),
            "dismiss" => self.notice = Said::default(),
            "hush" => self.hushed = true,
            "hint" => self.hint(),
            "odds" => self.toggle_odds(),
            "watch" => self.watch(),
            "replay" | "play" => self.toggle_replay(),
            "stop" => self.stop(),
            "custom" => self.open_custom(),
            "records" => self.open_records(),
            "exchange" => self.open_exchange(),
            "copy" => self.copy(value),
            "save" => self.export(value),
            "import" => self.import(Ok(self.view().value("#m-text"))),
            "pick" => self.view().get("#m-file").click(),
            "lesson" => self.open_lesson(),
            "play-draw" => self.play_draw(),
            _ => {}
        }
        // These buttons vanish as they act, and would take the focus with them.
        match name {
            "retry" | "undo" | "resume" | "ordinary" | "dismiss" | "stop" => self.back_to_board(),
            "replay" => {
                self.show_controls();
                self.view().focus("#m-scrub");
            }
            _ => {}
        }
    }
}
