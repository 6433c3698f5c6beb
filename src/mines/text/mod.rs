//! Reads boards from text as people save it: the exercise's two texts, and `.mine`.

mod grid;
mod spelling;

use std::str::FromStr;

use thiserror::Error;

use self::grid::Grid;
use super::link::PastedLink;
use super::{Face, Field, Position, SizeError, Sketch};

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
    #[error("the link gives no size: it needs rows and cols, or a b such as 3 or 3016")]
    LinkSize,
    #[error("character {place} of the link's m, \"{symbol}\", is not one of 0-9 and a-v")]
    LinkDigit { place: usize, symbol: char },
    #[error("the link's m has {found} characters where its size needs {expected}")]
    LinkLength { found: usize, expected: usize },
}

/// Reads either of the exercise's texts, or a `.mine` layout, where `F`, `M` and `?` are mines.
/// The numbers that the text shows must be right. A cell that is left blank is safe.
///
/// It also reads a link to a board, whose `m` holds the mines, and whose `rows` and `cols`, or `b`,
/// give the size.
impl FromStr for Field {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(link) = PastedLink::find(text) {
            return link.field();
        }
        let grid =
            Grid::read(text, |c| matches!(c, b'*' | b'.' | b' ' | b'F' | b'M' | b'?' | b'H'))?;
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
        let Grid { size, mines, symbols, lines } = Grid::read(text, is_hidden)?;
        let mines = mines.ok_or(ParseError::Header { line: lines[0] })?;
        Ok(Self { size, mines, clues: symbols.into_iter().map(clue).collect() })
    }
}

/// Reads a `.mine` position with its flags, with or without its header.
impl FromStr for Sketch {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let Grid { size, mines, symbols, .. } = Grid::read(text, is_hidden)?;
        let face = |symbol| match clue(symbol) {
            Some(number) => Face::Open(number),
            None if symbol == b'F' => Face::Flag,
            None => Face::Hidden,
        };
        Ok(Self { size, mines, faces: symbols.into_iter().map(face).collect() })
    }
}

impl Sketch {
    /// Reads a text that is no layout as a position, unless it has no hidden cell, or has an `M`,
    /// which only a layout does.
    pub fn unless_a_layout(text: &str) -> Option<Self> {
        let symbols = Grid::read(text, |symbol| symbol != b'M' && is_hidden(symbol)).ok()?.symbols;
        symbols.into_iter().any(is_hidden).then(|| text.parse().ok())?
    }
}

fn is_hidden(symbol: u8) -> bool {
    matches!(symbol, b'F' | b'M' | b'?' | b'H')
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

    #[track_caller]
    fn check(text: &str, rows: &str) {
        assert_eq!(text.parse().map(|field: Field| field.to_text()), Ok(rows.into()), "{text:?}");
    }

    #[test]
    fn among_mines_alone_a_space_is_a_safe_cell() {
        check("   \n * \n   ", "...\n.*.\n...");
        check("\n* *\r\n   \r\n* *\r\n\r\n", "*.*\n...\n*.*");
        check(" * *\n* * ", ".*.*\n*.*.");
        check("*\u{a0}\n\u{a0}*", "*.\n.*");
        check("2 3\n   \n * ", "...\n.*.");
        for full in
            ["* * *\n* * *", "* * * \n* * * \n", "* * * \n\n* * *", "*** \n***\n ", "***\n\n***"]
        {
            check(full, "***\n***");
        }
    }

    #[test]
    fn a_board_of_spaces_that_an_editor_trimmed_is_refused() {
        assert_eq!("*\n *".parse::<Field>(), Err(Ragged { line: 2, found: 2, expected: 1 }));
        assert_eq!("* \n\n *".parse::<Field>(), Err(Ragged { line: 2, found: 0, expected: 2 }));
    }

    #[test]
    fn an_empty_cell_of_a_spreadsheet_is_safe() {
        check("*;;\n;;*\n", "*..\n..*");
        check("\t\t\n\t*\t\n\t\t", "...\n.*.\n...");
        check("\"*\",\"1\",\"\"\n,,\n\"\",\"1\",\"*\"", "*..\n...\n..*");
        check("*;*\n;", "**");
        assert_eq!("*;;\n;*".parse::<Field>(), Err(Ragged { line: 2, found: 2, expected: 3 }));
        let blank = Symbol { line: 2, column: 2, symbol: ' ' };
        assert_eq!("3x1x1\nH;;H".parse::<Position>(), Err(blank));
    }

    #[test]
    fn what_surrounds_a_board_is_left_out() {
        for text in [
            "sep=;\n*;2;1\n1;2;*\n",
            "\u{feff}\"SEP=|\"\r\n*||\r\n||*",
            ";;;;\n;*;.;.;\n;.;.;*;\n;;;;",
            "*..,\n..*,",
            "```text\r\n3x2x2\r\nM2h\r\nhhm\r\n```\r\n",
            "```\n*..\n..*\n```",
            "3x2x2\r\nM2h\r\nhhm\r\nSaved by a program 1.04\r\nSeed = 1\r\n",
            "3x2x2\nM2h\nhhm\n\nSeed = 1\n12345",
            "2 3\n*..\n..*",
            "2;3;\n*;2;1\n1;2;*",
            "2 3\n*..\n..*\n0 0\n",
        ] {
            check(text, "*..\n..*");
        }
    }

    #[test]
    fn two_numbers_are_a_size_unless_they_are_a_row_like_the_others() {
        check("2 2\n**\n..", "**\n..");
        check("2 2\n* .\n. .", "*.\n..");
        check("2 2\n* *\n2 2", "..\n**\n..");
        check("0 0\n0 0", "..\n..");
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
            ("3x1x1\nFHH\nhhh\nSeed = 1", RowCount { found: 2, expected: 1 }),
            ("3x1x1\nFHH\n3x1x1\nHHF", RowCount { found: 3, expected: 1 }),
            ("3 4\n*...\n.*..", RowCount { found: 2, expected: 3 }),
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
