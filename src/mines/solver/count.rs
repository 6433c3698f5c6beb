//! Counts the layouts of a whole board, by how many mines each region holds.

use std::ops::Range;

use super::board::{Board, State};
use super::region::{Region, Sweeper};
use super::ways::Ways;
use super::{Budget, SolveError};

/// The outcome of counting.
pub struct Count {
    /// How many layouts fit.
    pub layouts: Ways,
    /// The chance of a mine, by place: 0 or 1 only where that is proved.
    pub odds: Vec<f64>,
}

impl Count {
    /// Counts the layouts of `board`, whose *interior* is the unknown cells that touch no number.
    ///
    /// [`try_alone`](super::rules::try_alone) must have run first: a number with no unknown
    /// neighbour is skipped here, even if it is wrong.
    pub fn of(board: &Board, budget: &mut Budget) -> Result<Self, SolveError> {
        budget.spend(4 * board.spots.len())?;
        let mut sweeper = Sweeper::new(board);
        let (mut interior, mut mines_left) = (board.unknown, board.mines_left);
        // The layouts of the regions so far, by how many mines they hold above their fewest.
        let (mut all, mut counts) = (vec![Ways::ONE], Vec::new());
        for at in board.places() {
            if !board.spots[at].is_number() || sweeper.has_taken(at) {
                continue;
            }
            let count = RegionCount::of(sweeper.sweep(board, at, budget)?, budget)?;
            budget.spend(all.len() * (Budget::STORED + 3 * count.totals().len()))?;
            interior -= count.region.size();
            mines_left -= count.fewest() as isize;
            let joined = convolve(&all, count.totals());
            counts.push((count, std::mem::replace(&mut all, joined)));
        }

        // The ways to finish such a layout, with the interior cells and then more and more regions.
        let mut after = fillings(interior, mines_left, all.len());
        let layouts = Ways::dot(&all, &after);
        if layouts.is_zero() {
            return Err(SolveError::MineCount);
        }
        let mut totals = MinedAndSafe::NONE;
        for extra in 0..all.len() {
            let mines = (mines_left as usize).saturating_sub(extra).min(interior);
            totals.add(Ways::dot(&all[extra..=extra], &after[extra..]), mines, interior);
        }
        let mut odds = outside_regions(board, totals.odds());
        while let Some((count, before)) = counts.pop() {
            count.write_odds(&correlate(&before, &after), &mut odds);
            after = correlate(count.totals(), &after);
        }
        Ok(Self { layouts, odds })
    }
}

/// The odds by place, as if every unknown cell were interior.
fn outside_regions(board: &Board, interior: f64) -> Vec<f64> {
    let odds = board.spots.iter().map(|spot| match spot.state {
        State::Unknown => interior,
        State::Mine => 1.0,
        State::Safe | State::Open => 0.0,
    });
    odds.collect()
}

/// A region, with the ways to reach each of its nodes by number of mines.
struct RegionCount {
    region: Region,
    spans: Vec<Span>,
    ways: Vec<Ways>,
}

/// The numbers of mines with which a node can be reached, and where their counts are kept.
#[derive(Clone, Copy)]
struct Span {
    low: u16,
    end: u16,
    offset: u32,
}

impl RegionCount {
    fn of(region: Region, budget: &mut Budget) -> Result<Self, SolveError> {
        let mut spans = vec![Span { low: u16::MAX, end: 0, offset: 0 }; region.nodes];
        spans[0] = Span { low: 0, end: 1, offset: 0 };
        for group in &region.groups {
            let mut work = 0;
            for step in region.steps(group) {
                let (from, mines) = (spans[step.from as usize], u16::from(step.mines));
                let to = &mut spans[step.to as usize];
                to.low = to.low.min(from.low + mines);
                to.end = to.end.max(from.end + mines);
                work = from.len().saturating_add(work);
            }
            budget.spend(work.saturating_mul(3))?;
        }
        let mut length = 0;
        for span in &mut spans {
            budget.spend(span.len() * Budget::STORED)?;
            span.offset = length as u32;
            length += span.len();
        }

        let mut ways = vec![Ways::ZERO; length];
        ways[0] = Ways::ONE;
        for group in &region.groups {
            let choices = &CHOOSE[region.cells(group).len()];
            for step in region.steps(group) {
                let (from, to) = (spans[step.from as usize], spans[step.to as usize]);
                let (earlier, later) = ways.split_at_mut(to.reached(from, step.mines));
                Ways::add_scaled(
                    later,
                    &earlier[from.range()],
                    choices[usize::from(step.mines)].into(),
                );
            }
        }
        Ok(Self { region, spans, ways })
    }

    fn last(&self) -> Span {
        self.spans[self.spans.len() - 1]
    }

    fn fewest(&self) -> usize {
        self.last().low.into()
    }

    /// The region's layouts, by how many mines they hold above the fewest.
    fn totals(&self) -> &[Ways] {
        &self.ways[self.last().range()]
    }

    /// Walks the graph backwards, given the layouts of the rest of the board for each total.
    fn write_odds(&self, outside: &[Ways], odds: &mut [f64]) {
        let Self { region, spans, ways } = self;
        let mut onward = vec![Ways::ZERO; ways.len()];
        onward[self.last().range()].copy_from_slice(outside);
        for group in region.groups.iter().rev() {
            let (cells, mut totals) = (region.cells(group), MinedAndSafe::NONE);
            for step in region.steps(group) {
                let (from, to) = (spans[step.from as usize], spans[step.to as usize]);
                let choices = CHOOSE[cells.len()][usize::from(step.mines)];
                let (earlier, later) = onward.split_at_mut(to.reached(from, step.mines));
                Ways::add_scaled(&mut earlier[from.range()], later, choices.into());
                let through = Ways::dot(&ways[from.range()], later) * choices.into();
                totals.add(through, step.mines.into(), cells.len());
            }
            let chance = totals.odds();
            cells.iter().for_each(|&at| odds[at] = chance);
        }
    }
}

impl Span {
    fn len(self) -> usize {
        self.end.saturating_sub(self.low).into()
    }

    fn range(self) -> Range<usize> {
        self.offset as usize..self.offset as usize + self.len()
    }

    /// Where the first count of `from` goes after a step of `mines`.
    fn reached(self, from: Self, mines: u8) -> usize {
        self.offset as usize + usize::from(from.low + u16::from(mines) - self.low)
    }
}

/// The mined and the safe cells of a set of alike cells, summed over layouts. Keeping both tells
/// "certain" from "nearly certain" at either end.
struct MinedAndSafe {
    mined: Ways,
    safe: Ways,
}

impl MinedAndSafe {
    const NONE: Self = Self { mined: Ways::ZERO, safe: Ways::ZERO };

    fn add(&mut self, layouts: Ways, mines: usize, cells: usize) {
        self.mined += layouts * mines as f64;
        self.safe += layouts * (cells - mines) as f64;
    }

    fn odds(&self) -> f64 {
        if self.mined.is_zero() || self.safe.is_zero() {
            return f64::from(!self.mined.is_zero());
        }
        let mut all = self.mined;
        all += self.safe;
        self.mined.divided_by(all).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
    }
}

/// Pascal's triangle, as far as the largest group.
const CHOOSE: [[u8; 9]; 9] = {
    let mut rows = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut index = 9;
    while index < 81 {
        let (n, k) = (index / 9, index % 9);
        if k > 0 {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
        }
        index += 1;
    }
    rows
};

/// The ways to put `mines`, `mines` − 1, … (`length` values) in `cells` cells.
fn fillings(cells: usize, mines: isize, length: usize) -> Vec<Ways> {
    let (mut fillings, mut ways) = (vec![Ways::ZERO; length], Ways::ONE);
    for placed in 0..=mines.min(cells as isize) {
        if let Some(filling) = fillings.get_mut((mines - placed) as usize) {
            *filling = ways;
        }
        ways = ways * ((cells as isize - placed) as f64 / (placed + 1) as f64);
    }
    fillings
}

/// `result[m]` sums `left[i] × right[m − i]`.
fn convolve(left: &[Ways], right: &[Ways]) -> Vec<Ways> {
    let mut result = vec![Ways::ZERO; left.len() + right.len() - 1];
    for (shift, &factor) in right.iter().enumerate() {
        Ways::add_scaled(&mut result[shift..], left, factor);
    }
    result
}

/// `result[m]` sums `short[i] × long[m + i]`.
fn correlate(short: &[Ways], long: &[Ways]) -> Vec<Ways> {
    (0..=long.len() - short.len()).map(|shift| Ways::dot(short, &long[shift..])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_too_close_to_0_or_1_for_a_float_is_not_called_certain() {
        let many = fillings(10_000, 5000, 1)[0];
        assert_eq!(MinedAndSafe { mined: Ways::ONE, safe: many }.odds(), f64::MIN_POSITIVE);
        assert!(MinedAndSafe { mined: many, safe: Ways::ONE }.odds() < 1.0);
    }
}
