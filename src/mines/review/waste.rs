//! The clicks of a game that did nothing to clear the board.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::mines::{Action, Cell, Face, Game};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Waste {
    /// Flags that were planted, and that no chord relied on.
    pub unused_flags: usize,
    pub lifted_flags: usize,
    /// Chords, and digs on a flag, that had nothing to open.
    pub empty_clicks: usize,
    /// Where they were, row by row.
    pub cells: Vec<Cell>,
}

impl Waste {
    /// There is none if every click served.
    pub fn of(game: &Game) -> Option<Self> {
        let (mut shown, mut waste) = (Game::new(game.setup().clone()), Self::default());
        let (mut unused, mut cells) = (HashSet::new(), HashSet::new());
        for played in game.steps() {
            match played.action.cell().map(|cell| (played.action, cell, shown.face(cell))) {
                Some((Action::Flag(_), cell, Face::Hidden)) => _ = unused.insert(cell),
                Some((Action::Flag(_), cell, Face::Flag)) => {
                    waste.unused_flags += usize::from(unused.remove(&cell));
                    waste.lifted_flags += 1;
                    cells.insert(cell);
                }
                Some((action, cell, _))
                    if action != Action::Dig(cell) || shown.targets(cell).is_empty() =>
                {
                    waste.empty_clicks += 1;
                    cells.insert(cell);
                }
                Some((_, cell, Face::Open(_))) => {
                    for flag in shown.around(cell, Face::Flag) {
                        unused.remove(&flag);
                    }
                }
                _ => {}
            }
            shown.play(played);
        }
        waste.unused_flags += unused.len();
        waste.cells = cells.union(&unused).copied().collect();
        waste.cells.sort_by_key(|cell| (cell.row, cell.col));
        (waste.clicks() > 0).then_some(waste)
    }

    pub fn clicks(&self) -> usize {
        self.unused_flags + self.lifted_flags + self.empty_clicks
    }
}
