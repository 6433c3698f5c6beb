//! What a player asks for: a size, and how many mines.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Cell, Chance, DealError, Field, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedLevel")]
pub(crate) struct Level {
    pub size: Size,
    pub mines: Mines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Mines {
    /// Fewer than there are cells.
    Count(usize),
    Chance(Chance),
}

#[derive(Deserialize)]
struct UncheckedLevel {
    size: Size,
    mines: Mines,
}

impl Level {
    /// Beginner, Intermediate and Expert.
    pub const STANDARD: [Self; 3] =
        [Self::standard(9, 9, 10), Self::standard(16, 16, 40), Self::standard(16, 30, 99)];

    const fn standard(rows: usize, cols: usize, mines: usize) -> Self {
        match Size::new(rows, cols) {
            Ok(size) => Self { size, mines: Mines::Count(mines) },
            Err(_) => panic!("a standard level has a valid size"),
        }
    }

    /// The level that deals fields like this one.
    pub fn of(field: &Field) -> Self {
        let size = field.size();
        Self { size, mines: Mines::Count(field.mine_count().min(size.area() - 1)) }
    }

    /// Its place in [`Level::STANDARD`].
    pub fn standard_index(self) -> Option<usize> {
        Self::STANDARD.iter().position(|&level| level == self)
    }

    /// A field in which `first` is safe. With `opening`, a count of mines also spares its
    /// neighbours if there is room; a draw by chance is the exercise's, but for that one cell.
    pub fn deal(self, first: Cell, opening: bool, rng: &mut impl Rng) -> Field {
        match self.mines {
            Mines::Chance(chance) => {
                let mut field = Field::with_chance(self.size, chance, rng);
                field.set_mine(first, false);
                field
            }
            Mines::Count(mines) => {
                let mut safe = vec![first];
                safe.extend(self.size.around(first));
                if !opening || mines + safe.len() > self.size.area() {
                    safe.truncate(1);
                }
                Field::with_count(self.size, mines, &safe, rng)
                    .unwrap_or_else(|_| Field::from_fn(self.size, |cell| cell != first))
            }
        }
    }
}

impl TryFrom<UncheckedLevel> for Level {
    type Error = DealError;

    fn try_from(UncheckedLevel { size, mines }: UncheckedLevel) -> Result<Self, DealError> {
        match mines {
            Mines::Count(mines) if mines >= size.area() => {
                Err(DealError::TooManyMines { mines, room: size.area() - 1 })
            }
            _ => Ok(Self { size, mines }),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;

    use super::*;

    #[test]
    fn the_first_click_is_safe_or_opens_as_asked() {
        let (first, mut rng) = (Cell::new(0, 4), Pcg32::new(1, 1));
        for opening in [false, true] {
            let fields = [(); 50].map(|()| Level::STANDARD[0].deal(first, opening, &mut rng));
            assert!(fields.iter().all(|field| !field.has_mine(first) && field.mine_count() == 10));
            assert_eq!(fields.iter().all(|field| field.mines_around(first) == 0), opening);
        }
    }

    #[test]
    fn crowded_and_tiny_boards_keep_one_safe_cell() {
        let certain = Mines::Chance(Chance::one_in(1).unwrap());
        for (side, mines, text) in [
            (2, Mines::Count(3), ".*\n**"),
            (2, certain, ".*\n**"),
            (1, certain, "."),
            (1, Mines::Count(0), "."),
        ] {
            let level = Level { size: Size::new(side, side).unwrap(), mines };
            assert_eq!(level.deal(Cell::new(0, 0), true, &mut Pcg32::new(1, 1)).to_text(), text);
        }
    }

    #[test]
    fn a_large_board_has_mines_on_its_edges_as_elsewhere() {
        let level = Level { size: Size::new(500, 500).unwrap(), mines: Mines::Count(100_000) };
        let field = level.deal(Cell::new(250, 250), true, &mut Pcg32::new(1, 1));
        for line in 0..500 {
            let across = (0..500).filter(|&col| field.has_mine(Cell::new(line, col))).count();
            let down = (0..500).filter(|&row| field.has_mine(Cell::new(row, line))).count();
            assert!([across, down].iter().all(|mines| (150..250).contains(mines)), "line {line}");
        }
    }
}
