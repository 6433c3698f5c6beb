//! Whether a losing click could have been avoided.

use serde::{Deserialize, Serialize};

use crate::mines::{Cell, Position, SolveError};

/// The judgement on a click. `odds` is the chance of a mine that the clicked cell had.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Verdict {
    /// No cell was provably safe. `safest` had the `lowest` odds; it is the clicked cell if no
    /// other did better.
    Forced { odds: f64, safest: Cell, lowest: f64 },
    /// A cell was provably safe, and `safe` is the nearest such; or else the clicked cell was
    /// provably a mine, and `odds` is 1.
    Mistake { odds: f64, safe: Option<Cell> },
}

pub(crate) fn verdict(position: &Position, clicked: Cell) -> Result<Verdict, SolveError> {
    let all = position.odds()?;
    let odds = all.at(clicked).unwrap_or(0.0);
    let distance =
        |cell: Cell| cell.row.abs_diff(clicked.row).pow(2) + cell.col.abs_diff(clicked.col).pow(2);
    let (mut safest, mut lowest) = (clicked, odds);
    for cell in position.size.cells() {
        let Some(odds) = all.at(cell) else { continue };
        // Equal odds can differ by rounding.
        let better = odds < lowest * (1.0 - 1e-9);
        if better || odds == lowest && distance(cell) < distance(safest) {
            safest = cell;
            lowest = odds;
        }
    }
    Ok(if lowest == 0.0 || odds == 1.0 {
        Verdict::Mistake { odds, safe: (lowest == 0.0).then_some(safest) }
    } else {
        Verdict::Forced { odds, safest, lowest }
    })
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::*;
    use crate::mines::solver::testing::position;

    #[test]
    fn tells_a_forced_guess_from_a_mistake() {
        let at = |col| Cell::new(0, col);
        for (text, clicked, verdict) in [
            ("3x1x1\nH1H", 2, Forced { odds: 0.5, safest: at(2), lowest: 0.5 }),
            ("7x1x2\nH1HHHHH", 0, Forced { odds: 0.5, safest: at(3), lowest: 0.25 }),
            ("7x1x1\nHHH1HHH", 4, Mistake { odds: 0.5, safe: Some(at(5)) }),
            ("4x1x2\n1HHH", 1, Mistake { odds: 1.0, safe: None }),
        ] {
            assert_eq!(position(text).verdict(at(clicked)), Ok(verdict), "{text}");
        }
    }
}
