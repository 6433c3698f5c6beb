//! No-guess fields, which come from the worker while the player goes on clicking.

use gloo_timers::callback::Timeout;

use super::Minesweeper;
use super::play::wants_no_guess;
use crate::mines::{Action, Cell, Field, Origin};
use crate::page::mines::advice::{Advice, Task};
use crate::page::mines::narration::Said;
use crate::page::mines::words;

/// Most deals end long before this, and then no message flashes.
const PATIENCE_MS: u32 = 200;

#[derive(Default)]
pub struct Dealer {
    /// Where the field that was last asked for starts, and its mines once they have come.
    pub start: Option<Cell>,
    mines: Option<Vec<u8>>,
    /// The first dig while its field is being dealt, and the moves made since.
    pub held: Vec<Action>,
    searching: Option<Timeout>,
    /// The first dig for which no field was found.
    pub refused: Option<Cell>,
}

impl Minesweeper {
    /// Deals for the cell that is pressed or has the focus, so that the field is there by the dig.
    /// A custom level could keep the worker busy for a cell that the player then leaves.
    pub(super) fn prepare_deal(&mut self) {
        let level = self.game.setup().level;
        if !self.game.is_dealt()
            && self.dealer.held.is_empty()
            && level.standard_index().is_some()
            && wants_no_guess(level)
            && let Some(first) = self.pressed_cells().pop().or(self.ring())
        {
            self.ask_field(first);
        }
    }

    pub(super) fn deal_no_guess(&mut self, first: Cell) {
        self.dealer.held.push(Action::Dig(first));
        self.ask_field(first);
        match self.dealer.mines.take() {
            Some(mines) => self.play_held(first, &mines),
            None => {
                let tell = |screen: &mut Self| screen.tell(Said::new(&words::searching));
                self.dealer.searching = Some(self.host.after(PATIENCE_MS, tell));
            }
        }
    }

    pub(super) fn deal_ordinary(&mut self) {
        // A search from another cell may be under way, and its field must not replace this one.
        if let Some(first) = std::mem::take(&mut self.dealer).refused {
            (self.notice, self.helper.advice) = Default::default();
            self.deal_classic(first);
        }
    }

    pub(super) fn receive_field(&mut self, Advice { subject, cells, .. }: Advice) {
        let Some(first) = self.dealer.start.filter(|&start| subject.is_none_or(|s| s == start))
        else {
            return;
        };
        if self.dealer.held.is_empty() {
            self.dealer.mines = Some(cells);
            self.skip_words();
        } else {
            self.hurry();
            self.play_held(first, &cells);
        }
    }

    fn ask_field(&mut self, first: Cell) {
        if self.dealer.start.replace(first) != Some(first) {
            self.dealer.mines = None;
            self.ask(Task::Deal);
        }
    }

    fn play_held(&mut self, first: Cell, mines: &[u8]) {
        let (Dealer { held, refused, .. }, size) =
            (std::mem::take(&mut self.dealer), self.game.size());
        self.helper.advice = Advice::default();
        if mines.len() != size.area() {
            self.helper.stop_watching();
            self.dealer.refused = Some(first);
            self.notice = Said::new(&words::not_found);
            return;
        }
        if refused.is_some() {
            self.notice = Said::default();
        }
        let field = Field::from_fn(size, |cell| mines[size.index(cell)] == 1);
        self.deal(field, first, Origin::NoGuess);
        held.iter().skip(1).for_each(|&action| self.play(action));
    }
}
