//! What makes a position impossible.

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

use super::{Cell, Position, SolveError};

/// The numbers that are searched, around the one at which the solver stopped.
const MOST_NUMBERS: usize = 256;
/// The cells that may be tried, over all the searches for one position.
const MOST_STEPS: usize = 4_000_000;
/// The cells of all the positions that may be solved in search of a total that fits.
const MOST_CELLS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Contradiction {
    /// The number is greater than its count of hidden neighbours.
    NoRoom { cell: Cell, room: usize },
    /// No layout fits these numbers together. Within the budget, none of them can be left out.
    Numbers(Vec<Cell>),
    /// The numbers near this one contradict it, but too many take part to be listed.
    Around(Cell),
    /// The numbers agree with one another, but not with the total of mines.
    Total { nearest: Option<usize> },
}

impl Contradiction {
    /// Explains the `error` that the solver gave for `position`, if it is one of impossibility.
    pub fn of(position: &Position, error: SolveError) -> Option<Self> {
        match error {
            SolveError::Numbers(cell) => Some(among_numbers(position, cell)),
            SolveError::MineCount => Some(with_total(position)),
            _ => None,
        }
    }

    /// The numbers to look at.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::NoRoom { cell, .. } | Self::Around(cell) => std::slice::from_ref(cell),
            Self::Numbers(cells) => cells,
            Self::Total { .. } => &[],
        }
    }
}

fn with_total(position: &Position) -> Contradiction {
    let hidden = position.clues.iter().filter(|clue| clue.is_none()).count();
    let mut totals: Vec<_> = (0..=hidden).collect();
    totals.sort_by_key(|total| total.abs_diff(position.mines));
    for mines in totals.into_iter().take(MOST_CELLS / position.size.area()) {
        match (Position { mines, ..position.clone() }).odds() {
            Ok(_) => return Contradiction::Total { nearest: Some(mines) },
            Err(SolveError::Numbers(cell)) => return among_numbers(position, cell),
            Err(SolveError::MineCount) => {}
            Err(_) => break,
        }
    }
    Contradiction::Total { nearest: None }
}

fn among_numbers(position: &Position, suspect: Cell) -> Contradiction {
    let no_room = position.size.cells().find_map(|cell| {
        let (number, room) = (position.clue(cell)?, hidden_around(position, cell).count());
        (usize::from(number) > room).then_some(Contradiction::NoRoom { cell, room })
    });
    no_room
        .or_else(|| fewest_numbers(position, suspect).map(Contradiction::Numbers))
        .unwrap_or(Contradiction::Around(suspect))
}

/// Takes in more and more numbers until they conflict, then drops those that play no part.
fn fewest_numbers(position: &Position, suspect: Cell) -> Option<Vec<Cell>> {
    let linked = linked_numbers(position, suspect);
    let mut steps_left = MOST_STEPS;
    let mut conflict =
        |numbers: &[Cell]| Search::new(position, numbers).fits(0, &mut steps_left) == Some(false);
    let length = (1..=linked.len()).find(|&length| conflict(&linked[..length]))?;
    let mut numbers = linked[..length].to_vec();
    for index in (0..length).rev() {
        let dropped = numbers.remove(index);
        if !conflict(&numbers) {
            numbers.insert(index, dropped);
        }
    }
    numbers.sort_by_key(|&cell| position.size.index(cell));
    Some(numbers)
}

/// The numbers that hidden cells link to `first`, the nearest first.
fn linked_numbers(position: &Position, first: Cell) -> Vec<Cell> {
    let mut linked = IndexSet::from([first]);
    for index in 0..MOST_NUMBERS {
        let Some(&number) = linked.get_index(index) else { break };
        let sharing = hidden_around(position, number).flat_map(|cell| position.size.around(cell));
        linked.extend(sharing.filter(|&cell| position.clue(cell).is_some()));
    }
    linked.into_iter().take(MOST_NUMBERS).collect()
}

fn hidden_around(position: &Position, cell: Cell) -> impl Iterator<Item = Cell> {
    position.size.around(cell).filter(|&next| position.clue(next).is_none())
}

/// Looks for one layout that fits some of a position's numbers, whatever the others say.
struct Search {
    /// For each hidden cell, the numbers that touch it.
    touching: Vec<Vec<usize>>,
    /// For each number, how many more mines it takes, then how many more safe cells.
    allowed: Vec<[i32; 2]>,
}

impl Search {
    fn new(position: &Position, numbers: &[Cell]) -> Self {
        let mut touching: IndexMap<Cell, Vec<usize>> = IndexMap::new();
        let mut allowed = Vec::new();
        for (index, &number) in numbers.iter().enumerate() {
            let mines = i32::from(position.clue(number).unwrap_or(0));
            allowed.push([mines, hidden_around(position, number).count() as i32 - mines]);
            for cell in hidden_around(position, number) {
                touching.entry(cell).or_default().push(index);
            }
        }
        Self { touching: touching.into_values().collect(), allowed }
    }

    /// Whether the cells from `next` on can be settled; `None` once the steps are spent.
    fn fits(&mut self, next: usize, steps_left: &mut usize) -> Option<bool> {
        if next == self.touching.len() {
            return Some(true);
        }
        *steps_left = steps_left.checked_sub(1)?;
        for kind in 0..2 {
            if self.touching[next].iter().all(|&number| self.allowed[number][kind] > 0) {
                self.allow(next, kind, -1);
                if self.fits(next + 1, steps_left)? {
                    return Some(true);
                }
                self.allow(next, kind, 1);
            }
        }
        Some(false)
    }

    fn allow(&mut self, cell: usize, kind: usize, change: i32) {
        for &number in &self.touching[cell] {
            self.allowed[number][kind] += change;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::{Field, Size};

    fn explain(position: &Position) -> Option<Contradiction> {
        Contradiction::of(position, position.odds().err()?)
    }

    #[test]
    fn points_at_the_cause() {
        let cells = |cols: &[usize]| cols.iter().map(|&col| Cell::new(0, col)).collect();
        for (text, expected) in [
            ("3x1x1\n3HH", Contradiction::NoRoom { cell: Cell::new(0, 0), room: 1 }),
            ("7x1x2\n0H1H0HH", Contradiction::Numbers(cells(&[0, 2, 4]))),
            ("3x1x2\nH1H", Contradiction::Total { nearest: Some(1) }),
            ("5x1x0\nH2HHH", Contradiction::Total { nearest: Some(2) }),
            ("5x1x900\nH2HHH", Contradiction::Total { nearest: Some(4) }),
        ] {
            assert_eq!(explain(&text.parse().unwrap()), Some(expected), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn every_claim_holds_over_all_layouts(
            clues in proptest::collection::vec(proptest::option::weighted(0.4, 0..3_u8), 12),
            mines in 0..7_usize,
        ) {
            let size = Size::new(3, 4).unwrap();
            let position = Position { size, mines, clues };
            let layouts: Vec<_> = (0..1_u32 << 12)
                .filter(|bits| (0..12).all(|at| bits >> at & 1 == 0 || position.clues[at].is_none()))
                .map(|bits| Field::from_fn(size, |cell| bits >> size.index(cell) & 1 == 1))
                .collect();
            let fits = |field: &Field, cell| position.clue(cell).is_none_or(|n| n == field.mines_around(cell));
            let agree = |cells: &[Cell]| layouts.iter().any(|field| cells.iter().all(|&cell| fits(field, cell)));
            let whole = layouts.iter().filter(|field| size.cells().all(|cell| fits(field, cell)));
            let gap = whole.map(|field| field.mine_count().abs_diff(mines)).min();
            match explain(&position) {
                None => prop_assert_eq!(gap, Some(0)),
                Some(Contradiction::Total { nearest }) => {
                    prop_assert!(gap > Some(0));
                    prop_assert_eq!(nearest.map(|total| total.abs_diff(mines)), gap);
                }
                Some(found) => {
                    prop_assert!(!agree(found.cells()), "{:?}", found);
                    for index in 0..found.cells().len() {
                        let mut fewer = found.cells().to_vec();
                        fewer.remove(index);
                        prop_assert!(agree(&fewer));
                    }
                }
            }
        }
    }
}
