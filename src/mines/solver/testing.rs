//! Positions to test on, and slow, plain ways to get the right answers.

use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::mines::{Cell, Deduction, Field, Hint, Position, Rule, Size};

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// A field of up to `side` cells a side, seen with scattered cells open and at most `hidden` not.
pub fn games(side: usize, hidden: usize) -> impl Strategy<Value = (Field, Position)> {
    let shape = (1..=side, 2..=side, 0.1..0.5, 0.1..0.7, any::<u64>());
    let games = shape.prop_map(|(rows, cols, density, open, seed)| {
        let (size, mut rng) = (Size::new(rows, cols).unwrap(), Pcg32::seed_from_u64(seed));
        let field = Field::from_fn(size, |_| rng.random_bool(density));
        let open: Vec<_> = size.cells().map(|_| rng.random_bool(open)).collect();
        let seen = Position::of(&field, |cell| open[size.index(cell)]);
        (field, seen)
    });
    games.prop_filter("too many hidden cells", move |(_, seen)| hidden_cells(seen).len() <= hidden)
}

/// A square with a 2 on every other cell of every other row: one region, far too wide to count.
pub fn lattice(side: usize) -> Position {
    let size = Size::new(side, side).unwrap();
    let clues = size.cells().map(|cell| (cell.row % 2 == 1 && cell.col % 2 == 1).then_some(2));
    Position { size, mines: size.area() / 5, clues: clues.collect() }
}

/// The mines of every layout that fits `numbers`, and the total too if `total` is set.
pub fn layouts(seen: &Position, numbers: &[Cell], total: bool) -> Vec<Vec<Cell>> {
    let hidden = hidden_cells(seen);
    let bits = |cell| {
        let around: Vec<_> = seen.size.around(cell).collect();
        (0..hidden.len()).filter(|&bit| around.contains(&hidden[bit])).map(|bit| 1 << bit).sum()
    };
    let mut sums: Vec<(u32, u32)> =
        numbers.iter().map(|&cell| (bits(cell), seen.clue(cell).unwrap().into())).collect();
    sums.extend(total.then_some((u32::MAX, seen.mines as u32)));
    (0..1_u32 << hidden.len())
        .filter(|mines| sums.iter().all(|&(cells, sum)| (mines & cells).count_ones() == sum))
        .map(|mines| (0..hidden.len()).filter(move |bit| mines >> bit & 1 == 1))
        .map(|bits| bits.map(|bit| hidden[bit]).collect())
        .collect()
}

/// The mines of every layout that fits all that is seen.
pub fn all_layouts(seen: &Position) -> Vec<Vec<Cell>> {
    let numbers: Vec<_> = seen.size.cells().filter(|&cell| seen.clue(cell).is_some()).collect();
    layouts(seen, &numbers, true)
}

/// Whether `numbers`, the known mines and perhaps the total settle all that `why` claims.
pub fn follows(seen: &Position, why: &Deduction, numbers: &[Cell]) -> bool {
    let total = matches!(why.rule, Rule::MineCount { .. });
    let layouts = layouts(seen, numbers, total).into_iter();
    layouts.filter(|mines| why.known.iter().all(|cell| mines.contains(cell))).all(|mines| {
        why.mines.iter().all(|cell| mines.contains(cell))
            && !why.safe.iter().any(|cell| mines.contains(cell))
    })
}

/// The odds row by row, or `None` if no layout fits.
pub fn brute_force(seen: &Position) -> Option<Vec<Option<f64>>> {
    let all = all_layouts(seen);
    let share =
        |cell| all.iter().filter(|mines| mines.contains(&cell)).count() as f64 / all.len() as f64;
    let odds = seen.size.cells().map(|cell| seen.clue(cell).is_none().then(|| share(cell)));
    (!all.is_empty()).then(|| odds.collect())
}

/// Whether opening the cells whose exact odds are 0, again and again, clears `field`.
pub fn logic_clears(field: &Field, start: Cell) -> bool {
    let mut seen = Position::of(field, |cell| cell == start);
    loop {
        let (odds, hidden) = (seen.odds().unwrap(), hidden_cells(&seen));
        let safe: Vec<_> = hidden.iter().filter(|&&cell| odds.at(cell) == Some(0.0)).collect();
        if safe.is_empty() {
            return hidden.len() == seen.mines;
        }
        for &cell in safe {
            assert!(!field.has_mine(cell), "{cell:?} is called safe in {seen:?}");
            seen.clues[seen.size.index(cell)] = Some(field.mines_around(cell));
        }
    }
}

/// The hints that a player gets from `start` on, who plays each of them.
pub fn hints_that_clear(field: &Field, start: Cell) -> Vec<Deduction> {
    let mut seen = Position::of(field, |cell| cell == start);
    let (mut marked, mut hints) = (Vec::new(), Vec::new());
    while let Ok(Hint::Certain(why)) = seen.hint(&marked) {
        marked.extend(&why.mines);
        for &cell in &why.safe {
            seen.clues[seen.size.index(cell)] = Some(field.mines_around(cell));
        }
        hints.push(why);
    }
    hints
}

fn hidden_cells(seen: &Position) -> Vec<Cell> {
    seen.size.cells().filter(|&cell| seen.clue(cell).is_none()).collect()
}
