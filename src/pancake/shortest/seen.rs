//! The stacks that a search has met, in bounded memory.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

const MAX_BYTES: usize = 1 << 24;

/// A new stack replaces whichever held its slot, so a stack can be forgotten. It is stored whole, so
/// it is never mistaken for another, which would make a proof wrong.
pub struct Seen {
    /// In each slot, the stack's spare flips plus one (0 when empty), then its faces.
    bytes: Vec<u8>,
    slots: usize,
}

impl Seen {
    /// Room for up to `stacks` stacks, each of `faces` faces.
    pub fn new(stacks: usize, faces: usize) -> Self {
        let slots = stacks.clamp(1, MAX_BYTES / (faces + 1));
        Self { bytes: vec![0; slots * (faces + 1)], slots }
    }

    /// Records a visit, and tells whether it has more spare flips than any remembered one.
    pub fn visit(&mut self, faces: &[u8], spare: u8) -> bool {
        let start = FxBuildHasher.hash_one(faces) as usize % self.slots * (faces.len() + 1);
        let (mark, stored) = self.bytes[start..=start + faces.len()].split_at_mut(1);
        if mark[0] > spare && stored == faces {
            return false;
        }
        mark[0] = spare.saturating_add(1);
        stored.copy_from_slice(faces);
        true
    }
}
