//! The patterns that players know by name. A number counts for the mines that it still needs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::mines::solver::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(clippy::enum_variant_names, reason = "each name spells its numbers")]
pub(crate) enum Pattern {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
}

/// A 1-2-1 or a 1-2-2-1, with what it proves.
pub struct Wall {
    pub pattern: Pattern,
    pub numbers: Vec<usize>,
    pub safe: BTreeSet<usize>,
    pub mines: [usize; 2],
}

impl Pattern {
    pub fn name(self) -> &'static str {
        match self {
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
        }
    }
}

/// The name of a pair that proves something, given with the needier number first.
pub fn of_pair(board: &Board, [first, second]: [usize; 2]) -> Option<Pattern> {
    let side_by_side = [1, board.stride()].contains(&first.abs_diff(second));
    match (board.spots[first].need, board.spots[second].need) {
        (1, 1) if side_by_side => Some(Pattern::OneOne),
        (2, 1) if side_by_side => Some(Pattern::OneTwo),
        _ => None,
    }
}

/// The wall whose first 1 is at `first`, and that runs right or down from there.
pub fn wall_from(board: &Board, first: usize) -> Option<Wall> {
    let stride = board.stride() as isize;
    let ways = [(1, stride), (1, -stride), (board.stride(), 1), (board.stride(), -1)];
    ways.into_iter().find_map(|(along, across)| wall(board, first, along, across))
}

/// Each 2 has no unknown cell but the three that it faces, on the side that `across` leads to.
fn wall(board: &Board, first: usize, along: usize, across: isize) -> Option<Wall> {
    let facing = |at: usize| at.wrapping_add_signed(across);
    let needs = |at: usize, need| board.spots[at].is_number() && board.spots[at].need == need;
    let is_walled_two = |&at: &usize| {
        needs(at, 2) && board.unknown_around(at).eq([at - along, at, at + along].map(facing))
    };
    let twos = (1..=2).map(|steps| first + steps * along).take_while(is_walled_two).count();
    let last = first + (twos + 1) * along;
    let (pattern, mines) = match twos {
        1 => (Pattern::OneTwoOne, [first, last].map(facing)),
        2 => (Pattern::OneTwoTwoOne, [first + along, last - along].map(facing)),
        _ => return None,
    };
    (needs(first, 1) && needs(last, 1)).then(|| {
        let touched = board.unknown_around(first).chain(board.unknown_around(last));
        let safe = touched.filter(|at| !mines.contains(at)).collect();
        Wall { pattern, numbers: (first..=last).step_by(along).collect(), safe, mines }
    })
}
