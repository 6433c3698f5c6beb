//! Random fields: by the exercise's 1/p, or by mine count.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Cell, Field, Size};

/// The exercise's p: a cell holds a mine with probability 1/p.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedChance")]
pub struct Chance(u32);

#[derive(Deserialize)]
struct UncheckedChance(u32);

/// Why a field cannot be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum DealError {
    /// A p of 0, or above [`Chance::MAX`].
    #[error("p goes from 1 to {max}, not {0}", max = Chance::MAX)]
    Chance(u32),
    /// The mines do not fit beside the cells that must stay safe.
    #[error("{mines} mines do not fit: there is room for {room}")]
    TooManyMines {
        /// How many were asked for.
        mines: usize,
        /// How many fit.
        room: usize,
    },
    /// A cell that must stay safe is not on the board.
    #[error("row {}, column {} is not on the board", .0.row, .0.col)]
    Outside(Cell),
}

impl Chance {
    /// The largest p.
    pub const MAX: u32 = 1_000_000;

    /// One chance in `p`.
    ///
    /// # Errors
    ///
    /// If `p` is 0 or more than [`Chance::MAX`].
    pub const fn one_in(p: u32) -> Result<Self, DealError> {
        match p {
            1..=Self::MAX => Ok(Self(p)),
            _ => Err(DealError::Chance(p)),
        }
    }

    /// The p of "one chance in p".
    pub const fn p(self) -> u32 {
        self.0
    }

    /// True with probability 1/p: a draw from 1 to p comes up 1.
    ///
    /// ```
    /// # use flip_set_mine::mines::Chance;
    /// # use rand::SeedableRng;
    /// let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    /// assert!(Chance::one_in(1)?.holds_mine(&mut rng));
    ///
    /// let die = Chance::one_in(6)?;
    /// let mines = (0..6000).filter(|_| die.holds_mine(&mut rng)).count();
    /// assert!((900..1100).contains(&mines));
    /// # Ok::<(), flip_set_mine::mines::DealError>(())
    /// ```
    #[doc(alias = "contient_bombe")]
    pub fn holds_mine(self, rng: &mut impl Rng) -> bool {
        rng.random_range(1..=self.0) == 1
    }
}

impl TryFrom<UncheckedChance> for Chance {
    type Error = DealError;

    fn try_from(UncheckedChance(p): UncheckedChance) -> Result<Self, DealError> {
        Self::one_in(p)
    }
}

pub fn with_count(
    size: Size,
    mines: usize,
    safe: &[Cell],
    rng: &mut impl Rng,
) -> Result<Field, DealError> {
    let mut free = vec![true; size.area()];
    for &cell in safe {
        if !size.contains(cell) {
            return Err(DealError::Outside(cell));
        }
        free[size.index(cell)] = false;
    }
    let room = free.iter().filter(|&&free| free).count();
    if mines > room {
        return Err(DealError::TooManyMines { mines, room });
    }
    // Each cell takes its share of the mines that are left, which is uniform at any density.
    let (mut mines, mut room) = (mines as u32, room as u32);
    Ok(Field::from_fn(size, |cell| {
        free[size.index(cell)] && {
            let mine = rng.random_range(1..=room) <= mines;
            mines -= u32::from(mine);
            room -= 1;
            mine
        }
    }))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_pcg::Pcg32;

    use super::*;

    #[test]
    fn a_counted_deal_is_exact_safe_and_even() {
        let (size, safe) = (Size::new(3, 4).unwrap(), [Cell::new(1, 1), Cell::new(0, 3)]);
        let mut rng = Pcg32::seed_from_u64(1);
        let deal = |_| Field::with_count(size, 4, &safe, &mut rng).unwrap();
        let fields: Vec<_> = (0..5000).map(deal).collect();
        assert!(fields.iter().all(|field| field.mine_count() == 4));
        for cell in size.cells() {
            let hits = fields.iter().filter(|field| field.has_mine(cell)).count();
            let expected = if safe.contains(&cell) { 0..=0 } else { 1880..=2120 };
            assert!(expected.contains(&hits), "{hits} mines at {cell:?}");
        }
    }

    #[test]
    fn an_impossible_deal_says_why() {
        let size = Size::new(3, 3).unwrap();
        let deal = |mines, safe| Field::with_count(size, mines, &[safe], &mut Pcg32::new(1, 1));
        assert_eq!(deal(9, Cell::new(0, 0)), Err(DealError::TooManyMines { mines: 9, room: 8 }));
        assert_eq!(deal(1, Cell::new(0, 3)), Err(DealError::Outside(Cell::new(0, 3))));
        assert_eq!(Chance::one_in(0), Err(DealError::Chance(0)));
    }
}
