//! Every layout of a connected stretch of numbers, as the paths through a layered graph.
//!
//! Cells that touch the same numbers form a group, and only how many mines a group holds matters.
//! Groups are taken one at a time. A node says how many mines each half-finished number has so
//! far; layouts that agree on that share a node, so a long, thin frontier gives a small graph.

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::board::{Board, State};
use super::{Budget, SolveError};

/// Numbers linked by the unknown cells that they share.
pub struct Region {
    pub numbers: Vec<usize>,
    pub groups: Vec<Group>,
    /// Every layout is a path from node 0 to the last node.
    pub nodes: usize,
    cells: Vec<usize>,
    steps: Vec<Step>,
}

/// Cells that touch the same numbers: one layer of the graph.
pub struct Group {
    cells: Range<usize>,
    steps: Range<usize>,
}

/// One choice of how many mines a group holds.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

impl Region {
    /// How many unknown cells it has.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn cells(&self, group: &Group) -> &[usize] {
        &self.cells[group.cells.clone()]
    }

    /// The choices that belong to some layout.
    pub fn steps(&self, group: &Group) -> &[Step] {
        &self.steps[group.steps.clone()]
    }

    /// Whether the cells of `group` are mines, if all layouts agree.
    pub fn certainty(&self, group: &Group) -> Option<bool> {
        let always = |mines| self.steps(group).iter().all(|step| usize::from(step.mines) == mines);
        if always(0) { Some(false) } else { always(group.cells.len()).then_some(true) }
    }

    /// Drops the steps that lead to a dead end.
    fn prune(&mut self) {
        let mut alive = vec![false; self.nodes];
        alive[self.nodes - 1] = true;
        let mut kept = self.steps.len();
        for group in self.groups.iter_mut().rev() {
            let end = kept;
            for index in group.steps.clone().rev() {
                let step = self.steps[index];
                if alive[step.to as usize] {
                    alive[step.from as usize] = true;
                    kept -= 1;
                    self.steps[kept] = step;
                }
            }
            group.steps = kept..end;
        }
    }
}

/// Builds the regions of one board.
pub struct Sweeper {
    /// The numbers and cells that are in a region already.
    taken: Vec<bool>,
    /// The half-finished numbers, oldest first.
    pending: Vec<Pending>,
    /// One bit for each slot that a pending number holds.
    slots: u32,
    /// The nodes of the last layer: the mines of each pending number, in a slot of four bits.
    layer: Vec<u128>,
    next_layer: IndexSet<u128, FxBuildHasher>,
}

#[derive(Clone, Copy, Default)]
struct Pending {
    at: usize,
    need: i8,
    /// How many of its cells are not taken yet.
    left: i8,
    slot: u8,
}

impl Sweeper {
    pub fn new(board: &Board) -> Self {
        Self {
            taken: vec![false; board.spots.len()],
            pending: Vec::with_capacity(16),
            slots: 0,
            layer: Vec::with_capacity(32),
            next_layer: IndexSet::default(),
        }
    }

    pub fn has_taken(&self, at: usize) -> bool {
        self.taken[at]
    }

    /// The region of the number at `start`.
    pub fn sweep(
        &mut self,
        board: &Board,
        start: usize,
        budget: &mut Budget,
    ) -> Result<Region, SolveError> {
        let mut region = Region {
            numbers: Vec::with_capacity(32),
            groups: Vec::with_capacity(32),
            nodes: 1,
            cells: Vec::with_capacity(64),
            steps: Vec::with_capacity(128),
        };
        self.layer.clear();
        self.layer.push(0);
        let mut next = Some(start);
        while let Some(number) = next {
            self.finish(board, number, &mut region, budget)?;
            // Going on with the number that has the fewest cells left keeps the layers narrow.
            next = self.pending.iter().min_by_key(|number| number.left).map(|number| number.at);
        }
        region.prune();
        Ok(region)
    }

    /// Takes the remaining cells of `number`, group by group.
    fn finish(
        &mut self,
        board: &Board,
        number: usize,
        region: &mut Region,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let (mut cells, mut count) = ([(0, 0); 8], 0);
        let mut unknown = board.unknown_around(number);
        let patch = unknown;
        while let Some((at, bit)) = unknown.pop() {
            if !self.taken[at] {
                cells[count] = (at, open_around(board, at) << (bit - 9));
                count += 1;
            }
        }
        for &(at, numbers) in &cells[..count] {
            if self.taken[at] {
                continue;
            }
            let first = region.cells.len();
            for &(other, _) in cells[..count].iter().filter(|other| other.1 == numbers) {
                self.taken[other] = true;
                region.cells.push(other);
            }
            let size = (region.cells.len() - first) as i8;
            let (mut touched, mut count) = ([Pending::default(); 8], 0);
            for at in patch.with(numbers) {
                touched[count] = self.touch(board, at, size, region)?;
                count += 1;
            }
            let steps = self.advance(&touched[..count], size, region, budget)?;
            if steps.is_empty() {
                return Err(SolveError::Numbers(board.cell(number)));
            }
            region.groups.push(Group { cells: first..region.cells.len(), steps });
        }
        Ok(())
    }

    /// Notes that `size` more cells of the number at `at` are taken.
    fn touch(
        &mut self,
        board: &Board,
        at: usize,
        size: i8,
        region: &mut Region,
    ) -> Result<Pending, SolveError> {
        let index = self.pending.iter().position(|number| number.at == at);
        let index = index.unwrap_or(self.pending.len());
        if index == self.pending.len() {
            let slot = self.slots.trailing_ones();
            self.slots |= 1u32.checked_shl(slot).ok_or(SolveError::OverBudget)?;
            self.taken[at] = true;
            region.numbers.push(at);
            let (need, left) = (board.spots[at].need, board.unknown_around(at).size());
            self.pending.push(Pending { at, need, left, slot: slot as u8 });
        }
        self.pending[index].left -= size;
        Ok(if self.pending[index].left == 0 {
            self.pending.remove(index)
        } else {
            self.pending[index]
        })
    }

    /// Adds the layer of a group of `size` cells, and gives its steps.
    fn advance(
        &mut self,
        touched: &[Pending],
        size: i8,
        region: &mut Region,
        budget: &mut Budget,
    ) -> Result<Range<usize>, SolveError> {
        // What one more mine adds to a node, and what the finished numbers then hold.
        let (mut one, mut finished) = ([0; 16], [0; 16]);
        let mut most = size;
        for number in touched {
            let (byte, shift) = number.nibble();
            one[byte] |= 1 << shift;
            most = most.min(number.need);
            if number.left == 0 {
                finished[byte] |= (number.need as u8) << shift;
                self.slots &= !(1 << number.slot);
            }
        }
        let (one, finished) = (u128::from_le_bytes(one), u128::from_le_bytes(finished));

        let room = self.layer.len() * (most.max(0) as usize + 1);
        budget.spend(room * Budget::STORED)?;
        let (first_step, first_node) = (region.steps.len(), region.nodes - self.layer.len());
        for (index, &node) in self.layer.iter().enumerate() {
            let (bytes, mut low, mut high) = (node.to_le_bytes(), 0, size);
            for number in touched {
                let (byte, shift) = number.nibble();
                let need = number.need - (bytes[byte] >> shift & 15) as i8;
                low = low.max(need - number.left);
                high = high.min(need);
            }
            let mut next = node.wrapping_sub(finished);
            for mines in 0..high + 1 {
                if mines >= low {
                    let (found, _) = self.next_layer.insert_full(next);
                    let (from, to) = (first_node + index, region.nodes + found);
                    region.steps.push(Step {
                        from: from as u32,
                        to: to as u32,
                        mines: mines as u8,
                    });
                }
                next = next.wrapping_add(one);
            }
        }
        region.nodes += self.next_layer.len();
        self.layer.clear();
        self.layer.extend(&self.next_layer);
        self.next_layer.clear();
        Ok(first_step..region.steps.len())
    }
}

impl Pending {
    /// Where its slot lies in a node: the byte, and the shift within it.
    fn nibble(self) -> (usize, u8) {
        (usize::from(self.slot / 2 % 16), self.slot % 2 * 4)
    }
}

/// The open neighbours, as three rows of eight bits.
fn open_around(board: &Board, at: usize) -> u64 {
    let row = |middle: usize| {
        let spots = &board.spots[middle - 1..middle + 2];
        let open = |col: usize| u64::from(spots[col].state == State::Open) << col;
        open(0) | open(1) | open(2)
    };
    row(at - board.stride()) | row(at) << 8 | row(at + board.stride()) << 16
}
