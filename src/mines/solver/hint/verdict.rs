//! Whether a risky click could have been avoided.

use serde::{Deserialize, Serialize};

use super::{Deduction, distance, proof_of_mine, way_on};
use crate::mines::{Cell, Position, SolveError};

/// The judgement on a click. `odds` is the chance of a mine that the clicked cell had. A proof is
/// missing only if it is beyond the budget.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    /// No cell was provably safe. `safest` had the `lowest` odds; it is the clicked cell if no
    /// other did better.
    Forced { odds: f64, safest: Cell, lowest: f64 },
    /// `safe_cells` cells were provably safe. `safe` is the nearest of those that `why` proves.
    Needless { odds: f64, safe_cells: usize, safe: Cell, why: Option<Deduction> },
    /// The clicked cell was provably a mine.
    CertainMine { why: Option<Deduction> },
}

impl Verdict {
    pub fn proof(&self) -> Option<&Deduction> {
        match self {
            Self::Forced { .. } => None,
            Self::Needless { why, .. } | Self::CertainMine { why } => why.as_ref(),
        }
    }
}

pub(crate) fn verdict(
    position: &Position,
    flags: &[Cell],
    clicked: Cell,
) -> Result<Verdict, SolveError> {
    let all = position.odds()?;
    let odds = all.at(clicked).unwrap_or(0.0);
    if odds == 1.0 {
        return Ok(Verdict::CertainMine { why: proof_of_mine(position, flags, clicked) });
    }
    let (mut safest, mut lowest) = (clicked, odds);
    for cell in position.size.cells() {
        let Some(odds) = all.at(cell) else { continue };
        // Equal odds can differ by rounding.
        let better = odds < lowest * (1.0 - 1e-9);
        if better || odds == lowest && distance(cell, clicked) < distance(safest, clicked) {
            safest = cell;
            lowest = odds;
        }
    }
    if lowest > 0.0 {
        return Ok(Verdict::Forced { odds, safest, lowest });
    }
    let why = way_on(position, flags, clicked)?;
    let proved = why.iter().flat_map(|why| &why.safe).copied();
    let safe = proved.min_by_key(|&cell| distance(cell, clicked)).unwrap_or(safest);
    let safe_cells = all.cells.iter().filter(|&&odds| odds == Some(0.0)).count();
    Ok(Verdict::Needless { odds, safe_cells, safe, why })
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::*;
    use crate::mines::solver::testing::position;

    #[test]
    fn tells_a_forced_guess_from_a_mistake() {
        let at = |col| Cell::new(0, col);
        let judge = |text, clicked| position(text).verdict(&[], at(clicked)).unwrap();
        assert_eq!(judge("3x1x1\nH1H", 2), Forced { odds: 0.5, safest: at(2), lowest: 0.5 });
        assert_eq!(judge("7x1x2\nH1HHHHH", 0), Forced { odds: 0.5, safest: at(3), lowest: 0.25 });
        assert!(matches!(
            judge("7x1x1\nHHH1HHH", 4),
            Needless { odds: 0.5, safe_cells: 4, safe, why: Some(_) } if safe == at(5)
        ));
        assert!(matches!(
            judge("4x1x2\n1HHH", 1),
            CertainMine { why: Some(why) } if why.mines == [at(1)]
        ));
    }
}
