//! Reasons that a person can follow, for what a group of numbers or the mine count proves.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Rule;
use crate::mines::solver::board::{Board, State};

/// Nobody follows an argument over more numbers than this.
const MAX_NUMBERS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Argument {
    /// The first `leaders` numbers stand to the others as the first of a pair does to the second.
    /// Within each team, no two numbers share a cell.
    Teams { leaders: usize },
    /// The numbers share no cell, so their needs add up. The mines that are left over, if any, fill
    /// all the cells that the numbers do not touch.
    Remainder,
    /// If the one cell proved were otherwise, these would follow, and the last is impossible.
    Supposition(Vec<Link>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Link {
    /// An index into the deduction's numbers, or `None` for the total of mines.
    pub number: Option<usize>,
    /// A number that limits the mines in the cells that both touch. With it, "all its other cells"
    /// are those that it does not touch, and its own other cells are then safe.
    pub partner: Option<usize>,
    pub consequence: Consequence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Consequence {
    /// It has all its mines, so its other cells are safe.
    Full,
    /// It needs all its other cells.
    NeedsAll,
    TooMany,
    TooFew,
}

/// An argument, with the numbers in its order and the places that it proves.
pub struct Argued {
    pub argument: Argument,
    pub numbers: Vec<usize>,
    pub safe: Vec<usize>,
    pub mines: Vec<usize>,
}

/// So many mines among those cells.
#[derive(Clone, Default)]
struct Sum {
    /// The numbers that say so. There is none for the total of mines.
    numbers: Vec<usize>,
    cells: BTreeSet<usize>,
    mines: isize,
}

/// An argument that settles `target`, which takes every one of `numbers` to prove.
pub fn find(
    board: &Board,
    rule: Rule,
    numbers: &[usize],
    target: usize,
    is_mine: bool,
) -> Option<Argued> {
    if !(1..=MAX_NUMBERS).contains(&numbers.len()) {
        return None;
    }
    let mut sums: Vec<_> = numbers.iter().map(|&at| Sum::of_number(board, at)).collect();
    if matches!(rule, Rule::MineCount { .. }) {
        sums.push(Sum::of_total(board));
    }
    let settles_target =
        |argued: &Argued| argued.safe.contains(&target) || argued.mines.contains(&target);
    compare_teams(sums.clone()).filter(settles_target).or_else(|| suppose(sums, target, is_mine))
}

fn compare_teams(sums: Vec<Sum>) -> Option<Argued> {
    let [one, other] = split_in_teams(sums)?;
    [(&one, &other), (&other, &one)].into_iter().find_map(|(leaders, others)| {
        let mines: Vec<_> = leaders.cells.difference(&others.cells).copied().collect();
        let has_total = leaders.numbers.is_empty() || others.numbers.is_empty();
        let teams = Argument::Teams { leaders: leaders.numbers.len() };
        (leaders.mines - others.mines == mines.len() as isize).then(|| Argued {
            argument: if has_total { Argument::Remainder } else { teams },
            numbers: [&leaders.numbers[..], &others.numbers].concat(),
            safe: others.cells.difference(&leaders.cells).copied().collect(),
            mines,
        })
    })
}

/// Adds up the sums in two teams, if that can be done with no cell counted twice in a team.
fn split_in_teams(mut sums: Vec<Sum>) -> Option<[Sum; 2]> {
    let mut teams = [sums.remove(0), Sum::default()];
    while !sums.is_empty() {
        let next = sums.iter().position(|sum| teams.iter().any(|team| team.overlaps(sum)))?;
        let sum = sums.remove(next);
        teams.iter_mut().find(|team| !team.overlaps(&sum))?.add(sum);
    }
    Some(teams)
}

/// Supposes that `target` is not what it is, and follows the sums to a contradiction.
fn suppose(mut sums: Vec<Sum>, target: usize, is_mine: bool) -> Option<Argued> {
    let (mut numbers, mut links) = (Vec::new(), Vec::new());
    let (proved, none) = (BTreeSet::from([target]), BTreeSet::new());
    let (safe, mines) = if is_mine { (none, proved) } else { (proved, none) };
    settle(&mut sums, &mines, &safe);
    loop {
        let (first, second, consequence) = next_link(&sums)?;
        let mut name = |sum: &Sum| {
            let number = *sum.numbers.first()?;
            if !numbers.contains(&number) {
                numbers.push(number);
            }
            numbers.iter().position(|&named| named == number)
        };
        links.push(Link { number: name(first), partner: second.and_then(name), consequence });
        let theirs = second.map(|sum| sum.cells.clone()).unwrap_or_default();
        let (ours, theirs) = (&first.cells - &theirs, &theirs - &first.cells);
        match consequence {
            Consequence::Full => settle(&mut sums, &ours, &theirs),
            Consequence::NeedsAll => settle(&mut sums, &theirs, &ours),
            Consequence::TooMany | Consequence::TooFew => break,
        }
    }
    let (safe, mines) = (safe.into_iter().collect(), mines.into_iter().collect());
    Some(Argued { argument: Argument::Supposition(links), numbers, safe, mines })
}

/// What follows from one sum, or else from one beside a partner. A contradiction comes first.
fn next_link(sums: &[Sum]) -> Option<(&Sum, Option<&Sum>, Consequence)> {
    let alone = sums.iter().filter_map(|sum| Some((sum, None, sum.follow()?)));
    let numbers = || sums.iter().filter(|sum| !sum.numbers.is_empty());
    let pairs = numbers().flat_map(|sum| {
        numbers().filter_map(move |partner| Some((sum, Some(partner), sum.follow_beside(partner)?)))
    });
    alone.chain(pairs).min_by_key(|(_, partner, consequence)| {
        (partner.is_some(), matches!(consequence, Consequence::Full | Consequence::NeedsAll))
    })
}

fn settle(sums: &mut [Sum], safe: &BTreeSet<usize>, mines: &BTreeSet<usize>) {
    for sum in sums {
        sum.mines -= sum.cells.intersection(mines).count() as isize;
        sum.cells.retain(|at| !safe.contains(at) && !mines.contains(at));
    }
}

impl Sum {
    fn of_number(board: &Board, at: usize) -> Self {
        let cells = board.unknown_around(at).collect();
        Self { numbers: vec![at], cells, mines: board.spots[at].need.into() }
    }

    fn of_total(board: &Board) -> Self {
        let cells = board.places().filter(|&at| board.state(at) == State::Unknown).collect();
        Self { numbers: Vec::new(), cells, mines: board.mines_left }
    }

    fn overlaps(&self, other: &Self) -> bool {
        !self.cells.is_disjoint(&other.cells)
    }

    fn add(&mut self, other: Self) {
        self.numbers.extend(other.numbers);
        self.cells.extend(other.cells);
        self.mines += other.mines;
    }

    /// What follows for the cells that `partner` does not touch, once it has taken all that it can.
    fn follow_beside(&self, partner: &Self) -> Option<Consequence> {
        let own = self.cells.difference(&partner.cells).count() as isize;
        match (self.mines - partner.mines).cmp(&own) {
            Ordering::Greater => Some(Consequence::TooFew),
            Ordering::Equal if self.cells != partner.cells => Some(Consequence::NeedsAll),
            _ => None,
        }
    }

    fn follow(&self) -> Option<Consequence> {
        match (self.mines, self.cells.len() as isize) {
            (..0, _) => Some(Consequence::TooMany),
            (mines, room) if mines > room => Some(Consequence::TooFew),
            (_, 0) => None,
            (0, _) => Some(Consequence::Full),
            (mines, room) => (mines == room).then_some(Consequence::NeedsAll),
        }
    }
}
