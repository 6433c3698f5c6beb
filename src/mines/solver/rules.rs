//! The ways to prove a cell, from the cheapest to the dearest.

use super::board::{Board, Patch, State, Tried};
use super::count::Count;
use super::region::Sweeper;
use super::{Budget, SolveError};

/// What one number, or a pair of them, proves.
#[derive(Clone, Copy)]
pub struct Finding {
    pub safe: Patch,
    pub mines: Patch,
}

impl Board {
    /// Settles all that the numbers prove without the total of mines. After an error, what has
    /// been settled still holds.
    pub fn prove_by_numbers(&mut self, budget: &mut Budget) -> Result<(), SolveError> {
        self.prove_nearby()?;
        while self.try_regions(budget)? {
            self.prove_nearby()?;
        }
        Ok(())
    }

    /// Like [`Board::prove_all`], but makes do with less, and gives no count, if that is too dear.
    pub fn prove_within_budget(&mut self) -> Result<Option<Count>, SolveError> {
        let result = match self.prove_all(&mut { Budget::FULL }) {
            Err(SolveError::OverBudget) => {
                self.prove_by_numbers(&mut { Budget::FULL }).map(|()| None)
            }
            result => result.map(Some),
        };
        if matches!(result, Err(SolveError::OverBudget)) { Ok(None) } else { result }
    }

    /// Settles all that can be proved, and gives the odds of the rest.
    pub fn prove_all(&mut self, budget: &mut Budget) -> Result<Count, SolveError> {
        self.prove_nearby()?;
        let count = Count::of(self, budget)?;
        for at in self.places() {
            if self.state(at) == State::Unknown && matches!(count.odds[at], 0.0 | 1.0) {
                self.settle(at, count.odds[at] == 1.0);
            }
        }
        Ok(count)
    }

    /// Settles all that numbers prove alone or in pairs.
    pub fn prove_nearby(&mut self) -> Result<(), SolveError> {
        self.try_alone()?;
        while self.try_pairs() {
            self.try_alone()?;
        }
        Ok(())
    }

    /// Looks at each changed number, until none is left.
    pub fn try_alone(&mut self) -> Result<(), SolveError> {
        while let Some(at) = self.changed.pop() {
            let (need, unknown) = (self.spots[at].need, self.unknown_around(at));
            if need < 0 || need > unknown.size() {
                return Err(SolveError::Numbers(self.cell(at)));
            }
            if need == 0 || need == unknown.size() {
                for next in unknown {
                    self.settle(next, need > 0);
                }
            } else {
                self.spots[at].tried = Tried::Alone;
                self.unpaired.push(at);
            }
        }
        Ok(())
    }

    /// Applies the first pair that proves something, and tells whether there was one.
    pub fn try_pairs(&mut self) -> bool {
        while let Some(at) = self.unpaired.pop() {
            let spot = &mut self.spots[at];
            if spot.tried != Tried::Alone {
                continue;
            }
            spot.tried = Tried::Pairs;
            if let Some((_, finding)) = self.pair(at, &|_| true) {
                self.apply(finding);
                // It may prove more with another partner.
                self.changed.push(at);
                return true;
            }
        }
        false
    }

    /// Applies the first changed region that proves something, and tells whether there was one.
    pub fn try_regions(&mut self, budget: &mut Budget) -> Result<bool, SolveError> {
        budget.spend(self.spots.len())?;
        let mut sweeper = Sweeper::new(self);
        for at in self.places() {
            if self.spots[at].tried != Tried::Pairs || !self.spots[at].is_number() {
                continue;
            }
            let region = sweeper.sweep(self, at, budget)?;
            region.numbers.iter().for_each(|&at| self.spots[at].tried = Tried::Region);
            let before = self.unknown;
            for group in &region.groups {
                if let Some(mine) = region.certainty(group) {
                    region.cells(group).iter().for_each(|&at| self.settle(at, mine));
                }
            }
            if self.unknown < before {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn apply(&mut self, finding: Finding) {
        finding.safe.for_each(|at| self.settle(at, false));
        finding.mines.for_each(|at| self.settle(at, true));
    }

    /// What the number at `at` proves alone.
    pub fn alone(&self, at: usize) -> Option<Finding> {
        let unknown = self.unknown_around(at);
        match self.spots[at].need {
            0 => Some(Finding { safe: unknown, mines: unknown.with(0) }),
            need if need == unknown.size() => {
                Some(Finding { safe: unknown.with(0), mines: unknown })
            }
            _ => None,
        }
    }

    /// A partner with which the number at `at` proves something `wanted`.
    ///
    /// If one number needs as many more mines than the other as it has cells of its own, those
    /// are mines, and the other's own cells are safe. Two numbers prove nothing else.
    pub fn pair(&self, at: usize, wanted: &dyn Fn(Finding) -> bool) -> Option<(usize, Finding)> {
        let (need, unknown) = (self.spots[at].need, self.unknown_around(at));
        let mut partners = unknown.grown();
        while let Some((partner, bit)) = partners.pop() {
            let spot = self.spots[partner];
            if spot.state != State::Open {
                continue;
            }
            let ours = unknown.with(unknown.bits & !spot.unknown_at(bit));
            let theirs = unknown.with(spot.unknown_at(bit) & !unknown.bits);
            let finding = if need - spot.need == ours.size() {
                Finding { safe: theirs, mines: ours }
            } else if spot.need - need == theirs.size() {
                Finding { safe: ours, mines: theirs }
            } else {
                continue;
            };
            if ours.bits | theirs.bits != 0 && wanted(finding) {
                return Some((partner, finding));
            }
        }
        None
    }
}
