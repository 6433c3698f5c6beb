//! Boards that come and go: links, texts and files.

use super::Minesweeper;
use crate::mines::{Action, Game, Kind, Setup};
use crate::page::browser::{address, clipboard, files};
use crate::page::mines::link::{self, Link};
use crate::page::mines::narration::{self, Said};
use crate::page::mines::words;
use crate::page::route::Route;

impl Minesweeper {
    pub(super) fn follow_link(&mut self, route: &Route) {
        match link::read(self.lang(), route) {
            Ok(None) => {}
            Ok(Some(Link::Level(level))) => self.open_beside(Game::undealt(level)),
            Ok(Some(Link::Board(setup))) => self.open_beside(Game::new(setup)),
            // The address stays until the next game, to be mended.
            Err(_) => {
                self.notice = Said::new(&|lang| link::read(lang, route).err().unwrap_or_default());
            }
        }
    }

    pub(super) fn open_exchange(&self) {
        let (view, lang, dealt) = (self.view(), self.lang(), self.game.is_dealt());
        let hash = link::write(self.game.setup()).filter(|_| dealt);
        let note = match hash {
            _ if !dealt => words::not_dealt(lang),
            None => words::too_large_for_link(lang, link::MAX_SIDE),
            Some(_) if !address::is_shareable() => words::local_link(lang),
            Some(_) => String::new(),
        };
        view.reveal("#m-link-field", hash.is_some());
        view.set_value("#m-link", &address::link(&hash.unwrap_or_default()));
        view.text("#m-link-note", &note);
        view.reveal("#m-export", dealt);
        view.reveal("#m-spoiler", self.is_unaided());
        view.complain("#m-text", "");
        self.tell_copied("");
        view.open("#m-exchange");
    }

    pub(super) fn copy(&self, field: &str) {
        let copied = clipboard::copy(self.lang(), self.view().value(field));
        self.host.when(copied, |screen, message| screen.tell_copied(&message));
    }

    pub(super) fn tell_copied(&self, message: &str) {
        self.view().all(".m-copied").iter().for_each(|note| note.text("", message));
    }

    /// Whether seeing the mines would change the kind of the game.
    fn is_unaided(&self) -> bool {
        let game = &self.game;
        game.is_dealt() && !game.is_over() && !game.was_undone() && game.kind() != Kind::Assisted
    }

    pub(super) fn export(&mut self, name: &str) {
        if self.is_unaided() {
            self.play(Action::Help);
        }
        let field = &self.game.setup().field;
        let (mime, text) = match name {
            "mines.txt" => ("text/plain", field.to_text()),
            "counts.txt" => ("text/plain", field.to_counts_text()),
            // Browsers add ".txt" to a plain text of an unknown extension.
            _ => ("application/octet-stream", self.game.to_mine_layout()),
        };
        files::save(name, mime, &(text + "\n"));
    }

    pub(super) fn import_file(&self) {
        if let Some(file) = files::take_picked(self.view(), "#m-file") {
            self.host.when(files::read(self.lang(), file), Self::import);
        }
    }

    pub(super) fn import(&mut self, text: Result<String, String>) {
        let lang = self.lang();
        let field =
            text.and_then(|text| text.parse().map_err(|e| narration::parse_error(lang, &e)));
        if let Some(field) = self.view().validate("#m-text", field) {
            self.back_to_board();
            self.open_beside(Game::new(Setup::given(field)));
        }
    }
}
