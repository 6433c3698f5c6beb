//! The odds as the board shows them.

use serde::{Deserialize, Serialize};

use crate::mines::{Position, SolveError};
use crate::page::figures::percent;

/// It is empty until the solver has answered.
#[derive(Default, Serialize, Deserialize)]
pub struct Risks {
    /// Row by row; `None` where open.
    cells: Vec<Option<Risk>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Risk {
    pub percent: u8,
    /// Whether the cell touches no number. All such cells have the same risk.
    pub is_common: bool,
}

impl Risks {
    pub fn of(position: &Position) -> Result<Self, SolveError> {
        let (odds, size) = (position.odds()?, position.size());
        let risk = |cell| {
            let percent = percent(odds.at(cell)?) as u8;
            let is_common = size.around(cell).all(|next| position.clue(next).is_none());
            Some(Risk { percent, is_common })
        };
        Ok(Self { cells: size.cells().map(risk).collect() })
    }

    pub fn at(&self, index: usize) -> Option<Risk> {
        self.cells.get(index).copied().flatten()
    }

    /// The risk of the cells that touch no number, unless they are proved and so carry a mark.
    pub fn common(&self) -> Option<u8> {
        let common = self.cells.iter().flatten().find(|risk| risk.is_common);
        common.map(|risk| risk.percent).filter(|percent| (1..100).contains(percent))
    }
}
