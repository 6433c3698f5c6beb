//! What lies over a field: which cells are open or flagged. Floods and the 3BV live here.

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

impl Field {
    /// The 3BV: the fewest left clicks that clear the field. Each opening takes one, and so does
    /// each number that no opening shows.
    ///
    /// ```
    /// # use flip_set_mine::mines::Field;
    /// assert_eq!(".*...".parse::<Field>()?.bbbv(), 2);
    /// # Ok::<(), flip_set_mine::mines::ParseError>(())
    /// ```
    pub fn bbbv(&self) -> usize {
        Cover::new(self).bbbv().1
    }
}

impl Cover {
    pub fn new(field: &Field) -> Self {
        let size = field.size();
        let width = size.cols() + 2;
        let mut bytes = vec![OPEN; width * (size.rows() + 2)];
        for row in bytes.chunks_mut(width).skip(1).take(size.rows()) {
            row[1..width - 1].fill(0);
        }
        let mut cover = Self { width, bytes, safe_left: size.area(), flags: 0 };
        for mine in size.cells().filter(|&cell| field.has_mine(cell)) {
            let at = cover.offset(mine);
            cover.bytes[at] |= MINE;
            cover.safe_left -= 1;
            for next in cover.around(at) {
                cover.bytes[next] += 1;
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
        let mut fresh = Self { bytes: self.bytes.clone(), ..*self };
        for row in fresh.bytes.chunks_mut(self.width).skip(1).rev().skip(1) {
            row[1..self.width - 1].iter_mut().for_each(|byte| *byte &= COUNT | MINE);
        }
        fresh.safe_left = fresh.bytes.len();
        let (mut solved, mut total) = (0, 0);
        // The openings first, then the numbers that they leave.
        for highest in [0, COUNT] {
            for at in 0..self.bytes.len() {
                if fresh.bytes[at] <= highest {
                    fresh.flood(at);
                    solved += usize::from(self.bytes[at] & OPEN != 0);
                    total += 1;
                }
            }
        }
        (solved, total)
    }

    fn flood(&mut self, from: usize) {
        let mut zeros = Vec::new();
        if self.bytes[from] & OPEN == 0 {
            self.lift(from, &mut zeros);
        }
        while let Some(zero) = zeros.pop() {
            for &next in &self.around(zero) {
                if self.bytes[next] & OPEN == 0 {
                    self.lift(next, &mut zeros);
                }
            }
        }
    }

    fn lift(&mut self, at: usize, zeros: &mut Vec<usize>) {
        let byte = self.bytes[at];
        self.bytes[at] = byte & COUNT | OPEN;
        self.flags -= usize::from(byte & FLAG != 0);
        self.safe_left -= 1;
        if byte & COUNT == 0 {
            zeros.push(at);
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
        #![proptest_config(crate::testing::seeded(128))]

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
