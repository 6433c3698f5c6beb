//! Reads boards from text as people save it: the exercise's two texts, and `.mine`.

use std::str::FromStr;

use thiserror::Error;

use super::{Field, Position, Size, SizeError};

/// Why a text is not a board. Lines count from 1 as in an editor; columns count cells, from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum ParseError {
    #[error("the text holds no board")]
    Empty,
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("line {line}: expected a header such as 30x16x99 (width, height, mines)")]
    Header { line: usize },
    #[error("line {line} has {found} cells where {expected} are expected")]
    Ragged { line: usize, found: usize, expected: usize },
    #[error("the header announces {expected} rows, but there are {found}")]
    RowCount { found: usize, expected: usize },
    #[error("the header announces {expected} mines, but there are {found}")]
    MineCount { found: usize, expected: usize },
    #[error("line {line}, column {column}: \"{symbol}\" is not a cell")]
    Symbol { line: usize, column: usize, symbol: char },
    #[error("line {line}, column {column} shows {shown}, but touches {actual} mines")]
    WrongCount { line: usize, column: usize, shown: u8, actual: u8 },
}

/// Reads either of the exercise's texts, or a `.mine` layout, where `F`, `M` and `?` are mines.
/// The numbers that the text shows must be right.
impl FromStr for Field {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let grid = Grid::read(text, b"*.FM?H")?;
        let size = grid.size;
        let field = Self::from_fn(size, |cell| b"*FM?".contains(&grid.symbols[size.index(cell)]));
        for (cell, &symbol) in size.cells().zip(&grid.symbols) {
            let Some(shown) = clue(symbol) else { continue };
            let actual = field.mines_around(cell);
            if shown != actual {
                let (line, column) = (grid.lines[cell.row], cell.col + 1);
                return Err(ParseError::WrongCount { line, column, shown, actual });
            }
        }
        match (grid.mines, field.mine_count()) {
            (Some(expected), found) if found != expected => {
                Err(ParseError::MineCount { found, expected })
            }
            _ => Ok(field),
        }
    }
}

/// Reads a `.mine` position: `0` to `8` are open; `H`, `F`, `M` and `?` are all hidden.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let Grid { size, mines, symbols, lines } = Grid::read(text, b"FM?H")?;
        let mines = mines.ok_or(ParseError::Header { line: lines[0] })?;
        Ok(Self { size, mines, clues: symbols.into_iter().map(clue).collect() })
    }
}

/// A rectangle of symbols, whatever they mean.
struct Grid {
    size: Size,
    /// From the header, if there is one.
    mines: Option<usize>,
    /// Row by row, in upper case.
    symbols: Vec<u8>,
    /// The line of the text that each row stands on.
    lines: Vec<usize>,
}

impl Grid {
    /// Accepts the digits 0 to 8 and `letters`.
    fn read(text: &str, letters: &[u8]) -> Result<Self, ParseError> {
        let ending = if text.contains('\n') { '\n' } else { '\r' };
        let mut rows = (1..).zip(text.split(ending)).filter(|(_, row)| cells(row).next().is_some());
        let (line, first) = rows.clone().next().ok_or(ParseError::Empty)?;
        let (size, mines) = if first.contains(TIMES) {
            rows.next();
            let [cols, rows, mines] = header(first).ok_or(ParseError::Header { line })?;
            (Size::new(rows, cols)?, Some(mines))
        } else {
            (Size::new(rows.clone().count(), cells(first).count())?, None)
        };
        let found = rows.clone().count();
        if found != size.rows() {
            return Err(ParseError::RowCount { found, expected: size.rows() });
        }

        let mut allowed = [false; 256];
        letters.iter().chain(b"012345678").for_each(|&byte| allowed[usize::from(byte)] = true);
        let mut grid = Self { size, mines, symbols: Vec::new(), lines: Vec::new() };
        for (line, row) in rows {
            let before = grid.symbols.len();
            for (column, symbol) in (1..).zip(cells(row)) {
                match u8::try_from(symbol.to_ascii_uppercase()) {
                    Ok(byte) if allowed[usize::from(byte)] => grid.symbols.push(byte),
                    _ => return Err(ParseError::Symbol { line, column, symbol }),
                }
            }
            let found = grid.symbols.len() - before;
            if found != size.cols() {
                return Err(ParseError::Ragged { line, found, expected: size.cols() });
            }
            grid.lines.push(line);
        }
        Ok(grid)
    }
}

const TIMES: [char; 3] = ['x', 'X', '×'];

/// The characters of a line, less what editors and spreadsheets put around them.
fn cells(line: &str) -> impl Iterator<Item = char> {
    line.chars()
        .filter(|&c| !c.is_whitespace() && !matches!(c, ',' | ';' | '"' | '\u{feff}' | '\u{200b}'))
}

fn header(line: &str) -> Option<[usize; 3]> {
    let line: String = cells(line).collect();
    let numbers: Option<Vec<usize>> = line.split(TIMES).map(|part| part.parse().ok()).collect();
    numbers?.try_into().ok()
}

fn clue(symbol: u8) -> Option<u8> {
    matches!(symbol, b'0'..=b'8').then(|| symbol - b'0')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::ParseError::*;
    use super::*;
    use crate::mines::Cell;
    use crate::mines::field::tests::fields;

    #[test]
    fn reads_a_field_however_it_was_saved() {
        for text in [
            "*..\r\n..*\r\n",
            "*..\r..*",
            "\u{feff}\n* . .\n\n. . *\n\n",
            "*\t2\t1\n1;2;*\n;;",
            "3x2x2\nFHH\nH2M",
            " 3 X 2 X 2\nfhh\nhh?",
        ] {
            assert_eq!(text.parse().map(|f: Field| f.to_text()), Ok("*..\n..*".into()), "{text:?}");
        }
    }

    #[test]
    fn names_the_place_and_the_cause() {
        for (text, error) in [
            (" \n", Empty),
            ("*..\n\n..", Ragged { line: 3, found: 2, expected: 3 }),
            ("*.é", Symbol { line: 1, column: 3, symbol: 'é' }),
            ("*31\n12*", WrongCount { line: 1, column: 2, shown: 3, actual: 2 }),
            ("3x2\nFHH", Header { line: 1 }),
            ("3x2x1\nFHH", RowCount { found: 1, expected: 2 }),
            ("3x1x2\nFHH", MineCount { found: 1, expected: 2 }),
            ("5000x1x2\nFHH", Size(SizeError::Cols(5000))),
        ] {
            assert_eq!(text.parse::<Field>(), Err(error), "{text:?}");
        }
    }

    #[test]
    fn a_position_hides_flags_and_needs_its_header() {
        let position: Position = "3x1x1\nF1H".parse().unwrap();
        assert_eq!([0, 1, 2].map(|col| position.clue(Cell::new(0, col))), [None, Some(1), None]);
        assert_eq!("F1H".parse::<Position>(), Err(Header { line: 1 }));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(128))]

        #[test]
        fn both_texts_read_back(field in fields(9)) {
            prop_assert_eq!(field.to_text().parse(), Ok(field.clone()));
            prop_assert_eq!(field.to_counts_text().parse(), Ok(field));
        }
    }
}
