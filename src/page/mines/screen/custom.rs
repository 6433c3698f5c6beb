//! The form for a board of any size.

use super::Minesweeper;
use super::play::{no_guess_obstacle, prefer_no_guess, wants_no_guess};
use crate::mines::{Level, Mines, Size};
use crate::page::mines::link;

impl Minesweeper {
    pub(super) fn open_custom(&self) {
        let (view, level @ Level { size, mines }) = (self.view(), self.game.setup().level);
        let (laying, field, amount) = match mines {
            Mines::Count(mines) => ("count", "#m-mines", mines),
            Mines::Chance(chance) => ("chance", "#m-p", chance.p() as usize),
        };
        for (field, value) in [("#m-rows", size.rows()), ("#m-cols", size.cols()), (field, amount)]
        {
            view.set_value(field, &value.to_string());
            view.complain(field, "");
        }
        view.choose("m-laying", laying);
        view.check("#m-sure", wants_no_guess(level));
        view.complain("#m-sure", "");
        self.show_laying();
        view.open("#m-custom");
    }

    pub(super) fn show_laying(&self) {
        let by_count = self.view().choice("m-laying") == "count";
        self.view().reveal("#m-mines-field", by_count);
        self.view().reveal("#m-sure-field", by_count);
        self.view().reveal("#m-p-field", !by_count);
    }

    pub(super) fn start_custom(&mut self) {
        let Some(level) = self.read_custom() else { return self.focus_mistake("#m-custom") };
        self.back_to_board();
        self.new_game(level);
    }

    fn read_custom(&self) -> Option<Level> {
        let (view, lang) = (self.view(), self.lang());
        let size = self.read_size(["#m-rows", "#m-cols"], Size::MAX_SIDE);
        if view.choice("m-laying") == "chance" {
            let chance = view.validate("#m-p", link::chance(lang, &view.value("#m-p")));
            return Some(Level { size: size?, mines: Mines::Chance(chance?) });
        }
        let mines = view.validate("#m-mines", link::count(lang, &view.value("#m-mines"), size?));
        let (level, no_guess) = (Level { size: size?, mines: mines? }, view.is_checked("#m-sure"));
        let obstacle = no_guess_obstacle(level).filter(|_| no_guess);
        view.validate("#m-sure", obstacle.map_or(Ok(()), |say| Err(say(lang))))?;
        prefer_no_guess(level, no_guess);
        Some(level)
    }

    /// Reads the fields for rows and columns, each with its own message.
    pub(super) fn read_size(&self, fields: [&str; 2], most: usize) -> Option<Size> {
        let view = self.view();
        let side = |field| view.validate(field, link::side(self.lang(), &view.value(field), most));
        let (rows, cols) = (side(fields[0]), side(fields[1]));
        Size::new(rows?, cols?).ok()
    }

    pub(super) fn focus_mistake(&self, dialog: &str) {
        if let Some(field) =
            self.view().part(dialog).find(".field:not([hidden]) [aria-invalid=true]")
        {
            field.focus("");
        }
    }
}
