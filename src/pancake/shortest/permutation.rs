//! A stack of distinct plain pancakes beside its inverse, so that the flips which close a gap are
//! looked up, not searched for.
//!
//! The flips that sort the inverse, read backwards, sort the stack. So a solution can be built
//! from either end: a flip of the stack is the next one, and a flip of the inverse the last one.

/// Room for the largest stack, its plate and two more. A power of two, so that a mask does for a
/// bounds check, and no index has a byte's top bit, which [`moved_indices`] borrows from.
const ROOM: usize = 128;
const _: () = assert!(super::MAX_PANCAKES + 2 < ROOM);

/// One end of a solution.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    First,
    Last,
}

/// The stack, then its inverse. Both go on as the identity, from the plate down.
#[derive(Clone)]
pub struct Permutation([[u8; ROOM]; 2]);

/// The flips at one end that close a gap: at most one for each neighbour in size of the top.
#[derive(Clone, Copy)]
pub struct Closers {
    pub count: usize,
    pub flips: [usize; 2],
}

impl Permutation {
    pub fn new(ranks: &[u8]) -> Self {
        let [mut stack, mut inverse] = [std::array::from_fn(|i| i as u8); 2];
        for (i, &rank) in ranks.iter().enumerate() {
            stack[i] = rank;
            inverse[usize::from(rank)] = i as u8;
        }
        Self([stack, inverse])
    }

    /// The spare flips that flip `i` at `end` uses up: 0 if it closes a gap, 2 if it opens one.
    #[inline(always)]
    pub fn cost(&self, end: End, i: usize) -> usize {
        let (stack, _) = self.seen_from(end);
        let below = at(stack, i + 1);
        usize::from(touch(at(stack, i), below)) + usize::from(!touch(at(stack, 0), below))
    }

    /// The closers at `end`, then those at the other end, as they would be after flip `i` at
    /// `end`: a flip that leads nowhere need not be made.
    #[inline(always)]
    pub fn closers_after(&self, end: End, i: usize) -> [Closers; 2] {
        let (stack, inverse) = self.seen_from(end);
        let moved = |index: usize| if index <= i { i - index } else { index };
        let rank_at = |index| at(stack, moved(index));
        let index_of = |rank| moved(at(inverse, rank));
        [closers(rank_at, index_of), closers(index_of, rank_at)]
    }

    /// Becomes `from` after flip `i` at `end`. This is where the search spends half of its time,
    /// so it goes eight pancakes to a word.
    #[inline(always)]
    pub fn set_flipped(&mut self, from: &Self, end: End, i: usize, height: usize) {
        let (old_stack, old_inverse) = from.seen_from(end);
        let [first, last] = &mut self.0;
        let (stack, inverse) = if end == End::First { (first, last) } else { (last, first) };

        for word in 0..height.div_ceil(8).min(ROOM / 8) {
            stack.as_chunks_mut::<8>().0[word] = old_stack.as_chunks().0[word];
            inverse.as_chunks_mut().0[word] = moved_indices(old_inverse.as_chunks().0[word], i);
        }
        copy_reversed(&old_stack[..=i % ROOM], stack);
    }

    #[inline(always)]
    fn seen_from(&self, end: End) -> (&[u8; ROOM], &[u8; ROOM]) {
        (&self.0[end as usize], &self.0[end.other() as usize])
    }
}

impl End {
    #[inline(always)]
    pub fn other(self) -> Self {
        if self == Self::First { Self::Last } else { Self::First }
    }
}

#[inline(always)]
fn closers(rank_at: impl Fn(usize) -> usize, index_of: impl Fn(usize) -> usize) -> Closers {
    let top = rank_at(0);
    // Below rank 0 the neighbour wraps to the far end of the identity, where there is no gap.
    let (smaller, larger) = (top.wrapping_sub(1) % ROOM, top + 1);
    let (a, b) = (index_of(smaller) - 1, index_of(larger) - 1);
    let (a_closes, b_closes) = (!touch(rank_at(a), smaller), !touch(rank_at(b), larger));
    Closers {
        count: usize::from(a_closes) + usize::from(b_closes),
        flips: [if a_closes { a } else { b }, b],
    }
}

/// Where flip `i` sends each of eight indices.
#[inline(always)]
fn moved_indices(indices: [u8; 8], i: usize) -> [u8; 8] {
    const ONES: u64 = u64::MAX / 0xff;
    const TOP_BITS: u64 = ONES << 7;
    let indices = u64::from_le_bytes(indices);
    // Each byte becomes i − index, and keeps its top bit exactly when index ≤ i.
    let mirrored = ((ONES * i as u64) | TOP_BITS) - indices;
    let turned = (mirrored & TOP_BITS) - ((mirrored & TOP_BITS) >> 7);
    (indices ^ ((indices ^ mirrored) & turned)).to_le_bytes()
}

#[inline(always)]
fn copy_reversed(from: &[u8], to: &mut [u8; ROOM]) {
    let reversed = |word: &[u8; 8]| u64::from_be_bytes(*word).to_le_bytes();
    let Some(last) = from.last_chunk() else {
        return from.iter().rev().zip(to).for_each(|(&rank, slot)| *slot = rank);
    };
    // The words may not add up to the whole, so the first one is copied apart and overlaps.
    to.as_chunks_mut().0[0] = reversed(last);
    let (_, slots) = to[..from.len()].as_rchunks_mut();
    for (slot, word) in slots.iter_mut().rev().zip(from.as_chunks().0) {
        *slot = reversed(word);
    }
}

#[inline(always)]
fn touch(a: usize, b: usize) -> bool {
    a.wrapping_sub(b).wrapping_add(1) <= 2
}

#[inline(always)]
fn at(table: &[u8; ROOM], index: usize) -> usize {
    table[index % ROOM].into()
}
