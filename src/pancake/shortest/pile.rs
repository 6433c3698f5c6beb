//! Any stack, plain or burnt, with or without repeats, that keeps count of its gaps.

use super::Variant;
use crate::pancake::trimmed_sort;

/// A pancake is named by its upper face: its rank, followed when burnt by a bit for the side.
///
/// With repeats, a gap is a pair of faces that touch more often than in the sorted stack. The
/// plate counts as a last pancake, so only the sorted stack has no gap.
#[derive(Clone)]
pub struct Pile {
    faces: Vec<u8>,
    /// The bit that turning a pancake changes: 1 when burnt, else 0.
    side_bit: u8,
    has_repeats: bool,
    /// For each pair of faces, how many more times they touch than in the sorted stack.
    surplus: Vec<i8>,
    gaps: usize,
}

impl Pile {
    /// Leaves out the pancakes already in place at the bottom, which no shortest solution needs
    /// to move. `stack` holds at most [`super::MAX_PANCAKES`].
    pub fn new(stack: &[i32], variant: Variant) -> Self {
        let side_bit = u8::from(variant == Variant::Burnt);
        let size = |value: i32| if side_bit == 1 { i64::from(value).abs() } else { value.into() };
        let rank = |value| stack.iter().filter(|&&other| size(other) < size(value)).count() as u8;
        let face = |&value: &i32| rank(value) << side_bit | u8::from(value < 0) & side_bit;
        let mut faces: Vec<u8> = stack.iter().map(face).collect();
        let mut sorted = sorted(&faces, side_bit);
        while !faces.is_empty() && faces.last() == sorted.last() {
            faces.pop();
            sorted.pop();
        }
        let plate = (faces.len() as u8) << side_bit;
        faces.push(plate);
        sorted.push(plate);

        let has_repeats = sorted.windows(2).any(|pair| pair[0] == pair[1]);
        let surplus = vec![0; pair(plate, plate) + 1];
        let mut pile = Self { faces: sorted, side_bit, has_repeats, surplus, gaps: 0 };
        pile.rearrange(&faces);
        pile
    }

    /// Top first, and the plate last.
    pub fn faces(&self) -> &[u8] {
        &self.faces
    }

    pub fn height(&self) -> usize {
        self.faces.len() - 1
    }

    pub fn gaps(&self) -> usize {
        self.gaps
    }

    pub fn is_permutation(&self) -> bool {
        self.side_bit == 0 && !self.has_repeats
    }

    /// The spare flips that flip `i` uses up: 0 if it closes a gap, 2 if it opens one, else 1.
    /// It is `None` if the flip need not be tried, because some shortest solution starts otherwise.
    #[inline(always)]
    pub fn cost(&self, i: usize) -> Option<usize> {
        let (above, below) = (self.faces[i], self.faces[i + 1]);
        let (parted, joined) = (self.pair_under(i), pair(self.faces[0], below));
        let parts_gap = self.surplus[parted] > 0;
        // Equal neighbours move as one pancake, and so do burnt neighbours when no size repeats.
        let move_as_one = above == below || (self.side_bit == 1 && !self.has_repeats && !parts_gap);
        if move_as_one || (i == 0 && self.side_bit == 0) {
            None
        } else if parted == joined {
            Some(1)
        } else {
            Some(usize::from(!parts_gap) + usize::from(self.surplus[joined] >= 0))
        }
    }

    pub fn can_close_a_gap(&self) -> bool {
        (0..self.height()).any(|i| self.cost(i) == Some(0))
    }

    pub fn flip(&mut self, i: usize) {
        self.part(i);
        let turned = &mut self.faces[..=i];
        turned.reverse();
        for face in turned {
            *face ^= self.side_bit;
        }
        self.join(i);
    }

    /// Becomes another arrangement of the same pancakes.
    pub fn rearrange(&mut self, faces: &[u8]) {
        (0..self.height()).for_each(|i| self.part(i));
        self.faces.copy_from_slice(faces);
        (0..self.height()).for_each(|i| self.join(i));
    }

    /// Sorts as the exercise does, largest first: long, but sure to end.
    pub fn sort_naively(mut self) -> Vec<usize> {
        if self.side_bit == 0 {
            return trimmed_sort(&mut self.faces);
        }
        let mut flips = Vec::new();
        let sorted = sorted(&self.faces[..self.height()], self.side_bit);
        for (i, &face) in sorted.iter().enumerate().rev() {
            let j = (0..=i).rfind(|&j| self.faces[j] & !self.side_bit == face).unwrap_or(i);
            let lands_burnt_side_up = self.faces[j] != face;
            for flip in [Some(j), lands_burnt_side_up.then_some(0), Some(i)].into_iter().flatten() {
                self.flip(flip);
                flips.push(flip);
            }
        }
        flips
    }

    #[inline(always)]
    fn part(&mut self, i: usize) {
        let pair = self.pair_under(i);
        self.gaps -= usize::from(self.surplus[pair] > 0);
        self.surplus[pair] -= 1;
    }

    #[inline(always)]
    fn join(&mut self, i: usize) {
        let pair = self.pair_under(i);
        self.surplus[pair] += 1;
        self.gaps += usize::from(self.surplus[pair] > 0);
    }

    #[inline(always)]
    fn pair_under(&self, i: usize) -> usize {
        pair(self.faces[i] ^ self.side_bit, self.faces[i + 1])
    }
}

/// The index of an unordered pair of faces in a triangular table.
#[inline(always)]
fn pair(a: u8, b: u8) -> usize {
    let (low, high) = (usize::from(a.min(b)), usize::from(a.max(b)));
    high * (high + 1) / 2 + low
}

/// The same pancakes in order, each with its burnt side down.
fn sorted(faces: &[u8], side_bit: u8) -> Vec<u8> {
    let mut sorted: Vec<u8> = faces.iter().map(|face| face & !side_bit).collect();
    sorted.sort_unstable();
    sorted
}
