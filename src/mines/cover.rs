//! What lies over a field: which cells are open or flagged. Floods and the 3BV live here.

use std::ops::Range;

use super::{Cell, Field};

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Hidden,
    Flag,
    Open(u8),
}

/// One byte a cell, inside a border of open cells at which a flood stops by itself.
pub(super) struct Cover {
    width: usize,
    bytes: Vec<u8>,
    /// How many safe cells are still to be opened.
    pub safe_left: usize,
    pub flags: usize,
}

const COUNT: u8 = 0x0f;
const MINE: u8 = 0x10;
const FLAG: u8 = 0x20;
const OPEN: u8 = 0x40;

impl Cover {
    pub fn new(field: &Field) -> Self {
        let size = field.size();
        let width = size.cols() + 2;
        let mut bytes = vec![OPEN; width * (size.rows() + 2)];
        for row in bytes.chunks_mut(width).skip(1).take(size.rows()) {
            row[1..width - 1].fill(0);
        }
        let mut cover = Self { width, bytes, safe_left: size.area(), flags: 0 };
        for (row, mines) in field.rows().enumerate() {
            for (at, &mine) in (cover.offset(Cell::new(row, 0))..).zip(mines) {
                if mine {
                    cover.bytes[at] |= MINE;
                    cover.safe_left -= 1;
                    cover.around(at).iter().for_each(|&next| cover.bytes[next] += 1);
                }
            }
        }
        cover
    }

    pub fn face(&self, cell: Cell) -> Face {
        match self.bytes[self.offset(cell)] {
            byte if byte & OPEN != 0 => Face::Open(byte & COUNT),
            byte if byte & FLAG != 0 => Face::Flag,
            _ => Face::Hidden,
        }
    }

    pub fn toggle_flag(&mut self, cell: Cell) {
        match self.face(cell) {
            Face::Hidden => self.flags += 1,
            Face::Flag => self.flags -= 1,
            Face::Open(_) => return,
        }
        let at = self.offset(cell);
        self.bytes[at] ^= FLAG;
    }

    /// Opens a safe cell and, from a 0, the whole opening, whose flags were plainly wrong.
    pub fn open(&mut self, cell: Cell) {
        self.flood(self.offset(cell));
    }

    /// The part of the 3BV that is open, and the whole.
    pub fn bbbv(&self) -> (usize, usize) {
        let mut unplayed = Self { bytes: self.bytes.clone(), ..*self };
        for row in unplayed.bytes.chunks_mut(self.width).skip(1).rev().skip(1) {
            row[1..self.width - 1].iter_mut().for_each(|byte| *byte &= COUNT | MINE);
        }
        // Floods count `safe_left` down, and must not take it below zero.
        unplayed.safe_left = unplayed.bytes.len();
        let (mut solved, mut total) = (0, 0);
        // One click opens each opening, and then one opens each number that is left.
        for highest in [0, COUNT] {
            for at in 0..self.bytes.len() {
                if unplayed.bytes[at] <= highest {
                    unplayed.flood(at);
                    solved += usize::from(self.bytes[at] & OPEN != 0);
                    total += 1;
                }
            }
        }
        (solved, total)
    }

    fn flood(&mut self, from: usize) {
        if !is_closed_zero(self.bytes[from]) {
            return self.uncover(from..from + 1);
        }
        let mut seeds = vec![from];
        while let Some(seed) = seeds.pop() {
            if is_closed_zero(self.bytes[seed]) {
                self.sweep(seed, &mut seeds);
            }
        }
    }

    /// Opens the run of zeros through `seed` and the numbers around it. Each run of zeros that it
    /// touches, above or below, becomes a seed.
    fn sweep(&mut self, seed: usize, seeds: &mut Vec<usize>) {
        let (mut left, mut right) = (seed, seed);
        while is_closed_zero(self.bytes[left]) {
            left -= 1;
        }
        while is_closed_zero(self.bytes[right]) {
            right += 1;
        }
        self.uncover(left..right + 1);
        for start in [left - self.width, left + self.width] {
            let mut in_run = false;
            for at in start..start + right + 1 - left {
                let (byte, was_in_run) = (self.bytes[at], in_run);
                in_run = is_closed_zero(byte);
                if in_run && !was_in_run {
                    seeds.push(at);
                } else if !in_run && byte & OPEN == 0 {
                    self.uncover(at..at + 1);
                }
            }
        }
    }

    fn uncover(&mut self, run: Range<usize>) {
        for byte in &mut self.bytes[run] {
            self.flags -= usize::from(*byte & FLAG != 0);
            self.safe_left -= usize::from(*byte & OPEN == 0);
            *byte = *byte & COUNT | OPEN;
        }
    }

    fn around(&self, at: usize) -> [usize; 8] {
        let (above, below) = (at - self.width, at + self.width);
        [above - 1, above, above + 1, at - 1, at + 1, below - 1, below, below + 1]
    }

    fn offset(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.width + cell.col + 1
    }
}

fn is_closed_zero(byte: u8) -> bool {
    byte & !FLAG == 0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::field::tests::fields;

    #[test]
    fn counts_openings_and_lone_numbers() {
        for (text, bbbv) in [("*", 0), (".", 1), ("..*..", 2), ("...\n.*.\n...", 8), ("*.*..", 2)] {
            assert_eq!(text.parse::<Field>().unwrap().bbbv(), bbbv, "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(512))]

        #[test]
        fn a_flood_opens_its_opening_and_no_more(field in fields(9), index in 0..81_usize) {
            let (size, mut cover) = (field.size(), Cover::new(&field));
            let mut open = vec![size.cell(index % size.area())];
            open.retain(|&cell| !field.has_mine(cell));
            open.iter().for_each(|&cell| cover.open(cell));
            for k in 0..size.area() {
                let zero = open.get(k).copied().filter(|&cell| field.mines_around(cell) == 0);
                let around = zero.into_iter().flat_map(|zero| size.around(zero));
                open.extend(around.filter(|cell| !open.contains(cell)).collect::<Vec<_>>());
            }
            for cell in size.cells() {
                prop_assert_eq!(cover.face(cell) != Face::Hidden, open.contains(&cell));
            }
        }

        #[test]
        fn clicking_the_zeros_first_clears_a_field_in_its_3bv(field in fields(9)) {
            let (mut cover, mut clicks) = (Cover::new(&field), 0);
            let mut safe: Vec<_> = field.size().cells().filter(|&c| !field.has_mine(c)).collect();
            safe.sort_by_key(|&cell| field.mines_around(cell));
            for cell in safe {
                if cover.face(cell) == Face::Hidden {
                    cover.open(cell);
                    clicks += 1;
                }
                prop_assert_eq!(cover.face(cell), Face::Open(field.mines_around(cell)));
                prop_assert_eq!(cover.bbbv(), (clicks, field.bbbv()));
            }
            prop_assert_eq!((cover.safe_left, clicks), (0, field.bbbv()));
        }
    }
}
