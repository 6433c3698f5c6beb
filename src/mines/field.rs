//! Where the mines are.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::cover::Cover;
use super::{
    Cell, Chance, DealError, DigitsError, MbfError, NoGuessError, Size, deal, digits, mbf, solver,
};

/// The hidden layout of a board.
///
/// As in the exercise, m × n cells are stored as (m + 2) × (n + 2) with a mine-free border, so
/// that counting neighbours needs no edge case.
#[doc(alias = "plateau")]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "PackedField", try_from = "PackedField")]
pub struct Field {
    size: Size,
    bordered: Vec<bool>,
}

/// A field as serde carries it, five cells to a digit.
#[derive(Serialize, Deserialize)]
struct PackedField {
    size: Size,
    digits: String,
}

impl Field {
    /// Asks `has_mine` about each cell, row by row.
    pub fn from_fn(size: Size, mut has_mine: impl FnMut(Cell) -> bool) -> Self {
        let mut field = Self::empty(size);
        for (row, line) in
            field.bordered.chunks_mut(size.cols() + 2).skip(1).take(size.rows()).enumerate()
        {
            for col in 0..size.cols() {
                line[col + 1] = has_mine(Cell { row, col });
            }
        }
        field
    }

    /// The exercise's field: each cell is drawn on its own.
    ///
    /// ```
    /// # use flip_set_mine::mines::{Chance, Field, Size};
    /// # use rand::SeedableRng;
    /// let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    /// let field = Field::with_chance(Size::new(2, 3)?, Chance::one_in(1)?, &mut rng);
    /// assert_eq!(field.to_text(), "***\n***");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "initialisation_jeu")]
    pub fn with_chance(size: Size, chance: Chance, rng: &mut impl Rng) -> Self {
        Self::from_fn(size, |_| chance.holds_mine(rng))
    }

    /// Exactly `mines` mines, spread uniformly over the cells that are not in `safe`.
    ///
    /// # Errors
    ///
    /// If they do not fit, or a safe cell is not on the board.
    pub fn with_count(
        size: Size,
        mines: usize,
        safe: &[Cell],
        rng: &mut impl Rng,
    ) -> Result<Self, DealError> {
        deal::with_count(size, mines, safe, rng)
    }

    /// A field in which `start` shows 0, and logic clears the rest from there.
    ///
    /// On the three standard levels, and others as sparse, every such field is equally likely.
    /// Denser and larger ones are mended where they would need a guess.
    ///
    /// ```
    /// # use flip_set_mine::mines::{Cell, Field, Size};
    /// # use rand::SeedableRng;
    /// let (start, mut rng) = (Cell::new(8, 15), rand_pcg::Pcg32::seed_from_u64(1));
    /// let field = Field::no_guess(Size::new(16, 30)?, 99, start, &mut rng)?;
    /// assert_eq!((field.mine_count(), field.mines_around(start)), (99, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board is too large, the mines do not fit, or no such field is found within a fixed
    /// amount of work.
    pub fn no_guess(
        size: Size,
        mines: usize,
        start: Cell,
        rng: &mut impl Rng,
    ) -> Result<Self, NoGuessError> {
        solver::no_guess(size, mines, start, rng)
    }

    /// Reads an MBF file, in which other Minesweeper programs exchange a board.
    ///
    /// ```
    /// # use flip_set_mine::mines::Field;
    /// let field = Field::from_mbf(&[3, 2, 0, 1, 2, 0])?;
    /// assert_eq!(field.to_text(), "..*\n...");
    /// assert_eq!(field.to_mbf()?, [3, 2, 0, 1, 2, 0]);
    /// # Ok::<(), flip_set_mine::mines::MbfError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a side is 0, the length is wrong, or a mine is off the board or listed twice.
    pub fn from_mbf(bytes: &[u8]) -> Result<Self, MbfError> {
        mbf::read(bytes)
    }

    /// Reads what [`Field::to_digits`] writes.
    pub(crate) fn from_digits(size: Size, digits: &str) -> Result<Self, DigitsError> {
        digits::read(size, digits)
    }

    pub(crate) fn empty(size: Size) -> Self {
        Self { size, bordered: vec![false; (size.rows() + 2) * (size.cols() + 2)] }
    }

    /// The rows and columns, without the border.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many mines there are.
    pub fn mine_count(&self) -> usize {
        self.bordered.iter().filter(|&&mine| mine).count()
    }

    /// Whether `cell` holds a mine.
    ///
    /// # Panics
    ///
    /// If `cell` is not on the board.
    pub fn has_mine(&self, cell: Cell) -> bool {
        self.bordered[self.offset(cell)]
    }

    /// The mines among the eight neighbours of `cell`, which does not count itself.
    ///
    /// ```
    /// # use flip_set_mine::mines::{Cell, Field};
    /// let field: Field = "*..\n..*".parse()?;
    /// assert_eq!(field.mines_around(Cell::new(1, 1)), 2);
    /// assert_eq!(field.mines_around(Cell::new(0, 0)), 0);
    /// # Ok::<(), flip_set_mine::mines::ParseError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `cell` is not on the board.
    #[doc(alias = "nombre_bombes")]
    pub fn mines_around(&self, cell: Cell) -> u8 {
        let (centre, width) = (self.offset(cell), self.size.cols() + 2);
        let mine = |at: usize| u8::from(self.bordered[at]);
        let three = |middle: usize| mine(middle - 1) + mine(middle) + mine(middle + 1);
        three(centre - width) + three(centre) + three(centre + width) - mine(centre)
    }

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

    /// One line a row: `*` for a mine, `.` for a safe cell.
    ///
    /// ```
    /// # use flip_set_mine::mines::{Field, Size};
    /// let field = Field::from_fn(Size::new(2, 3)?, |cell| cell.col == 2 * cell.row);
    /// assert_eq!(field.to_text(), "*..\n..*");
    /// # Ok::<(), flip_set_mine::mines::SizeError>(())
    /// ```
    #[doc(alias = "affichage")]
    pub fn to_text(&self) -> String {
        self.lines(|cell| if self.has_mine(cell) { b'*' } else { b'.' })
    }

    /// One line a row: `*` for a mine, the count of neighbouring mines elsewhere.
    ///
    /// ```
    /// # use flip_set_mine::mines::Field;
    /// let field: Field = "*..\n..*".parse()?;
    /// assert_eq!(field.to_counts_text(), "*21\n12*");
    /// # Ok::<(), flip_set_mine::mines::ParseError>(())
    /// ```
    #[doc(alias = "affichage_nbre_bombes")]
    pub fn to_counts_text(&self) -> String {
        self.lines(|cell| if self.has_mine(cell) { b'*' } else { b'0' + self.mines_around(cell) })
    }

    /// The bytes of an MBF file, with the mines row by row.
    ///
    /// # Errors
    ///
    /// If a side is more than 255.
    pub fn to_mbf(&self) -> Result<Vec<u8>, MbfError> {
        mbf::write(self)
    }

    /// The layout as links and saved games carry it, five cells to a digit.
    pub(crate) fn to_digits(&self) -> String {
        digits::write(self)
    }

    /// Each row's mines, without the border. On a million cells this beats asking for each.
    pub(super) fn rows(&self) -> impl Iterator<Item = &[bool]> {
        let lines = self.bordered.chunks(self.size.cols() + 2).skip(1).take(self.size.rows());
        lines.map(|line| &line[1..line.len() - 1])
    }

    pub(crate) fn set_mine(&mut self, cell: Cell, mine: bool) {
        let offset = self.offset(cell);
        self.bordered[offset] = mine;
    }

    /// One line a row, each cell written as the ASCII character that `symbol` gives it.
    pub(super) fn lines(&self, symbol: impl Fn(Cell) -> u8) -> String {
        let mut text = String::with_capacity(self.size.area() + self.size.rows());
        for cell in self.size.cells() {
            if cell.col == 0 && cell.row > 0 {
                text.push('\n');
            }
            text.push(symbol(cell).into());
        }
        text
    }

    fn offset(&self, cell: Cell) -> usize {
        assert!(self.size.contains(cell), "the cell is not on the board");
        (cell.row + 1) * (self.size.cols() + 2) + cell.col + 1
    }
}

impl From<Field> for PackedField {
    fn from(field: Field) -> Self {
        Self { size: field.size, digits: field.to_digits() }
    }
}

impl TryFrom<PackedField> for Field {
    type Error = DigitsError;

    fn try_from(packed: PackedField) -> Result<Self, DigitsError> {
        Self::from_digits(packed.size, &packed.digits)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Fields of every density, up to `side` cells a side.
    pub fn fields(side: usize) -> impl Strategy<Value = Field> {
        (1..=side, 1..=side, 0.0..=1.0).prop_flat_map(|(rows, cols, density)| {
            let size = Size::new(rows, cols).unwrap();
            proptest::collection::vec(proptest::bool::weighted(density), size.area())
                .prop_map(move |mines| Field::from_fn(size, |cell| mines[size.index(cell)]))
        })
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(128))]

        #[test]
        fn neighbour_counts_match_a_naive_count(field in fields(9)) {
            let size = field.size();
            for cell in size.cells() {
                let touches = |o: &Cell| o.row.abs_diff(cell.row).max(o.col.abs_diff(cell.col)) == 1;
                let neighbours: Vec<_> = size.cells().filter(touches).collect();
                let naive = neighbours.iter().filter(|&&other| field.has_mine(other)).count();
                prop_assert_eq!(usize::from(field.mines_around(cell)), naive);
                prop_assert_eq!(size.around(cell).collect::<Vec<_>>(), neighbours);
            }
        }
    }
}
