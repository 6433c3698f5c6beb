//! MBF, the file in which other programs exchange a board: a byte of width, a byte of height, the
//! number of mines in two bytes (high first), then a column byte and a row byte for each mine.

use thiserror::Error;

use super::{Cell, Field, Size};

const HEADER_BYTES: usize = 4;

/// Why bytes are not an MBF board, or why a field cannot be written as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum MbfError {
    #[error("an MBF board has 1 to 255 rows and columns, not {rows} × {cols}")]
    Size { rows: usize, cols: usize },
    #[error("the MBF data has {found} bytes where {expected} are expected")]
    Length { found: usize, expected: usize },
    #[error("the mine at row {}, column {} is off the board", .0.row, .0.col)]
    OffBoard(Cell),
    #[error("the mine at row {}, column {} is listed twice", .0.row, .0.col)]
    Repeated(Cell),
}

pub fn read(bytes: &[u8]) -> Result<Field, MbfError> {
    let wrong_length = |expected| MbfError::Length { found: bytes.len(), expected };
    let (&[cols, rows, high, low], mines) =
        bytes.split_first_chunk().ok_or(wrong_length(HEADER_BYTES))?;
    let (rows, cols) = (usize::from(rows), usize::from(cols));
    let size = Size::new(rows, cols).map_err(|_| MbfError::Size { rows, cols })?;
    let expected = HEADER_BYTES + 2 * usize::from(u16::from_be_bytes([high, low]));
    if bytes.len() != expected {
        return Err(wrong_length(expected));
    }
    let mut field = Field::empty(size);
    for &[col, row] in mines.as_chunks().0 {
        let cell = Cell::new(row.into(), col.into());
        if !size.contains(cell) {
            return Err(MbfError::OffBoard(cell));
        }
        if field.has_mine(cell) {
            return Err(MbfError::Repeated(cell));
        }
        field.set_mine(cell, true);
    }
    Ok(field)
}

pub fn write(field: &Field) -> Result<Vec<u8>, MbfError> {
    let size = field.size();
    let (Ok(cols), Ok(rows)) = (u8::try_from(size.cols()), u8::try_from(size.rows())) else {
        return Err(MbfError::Size { rows: size.rows(), cols: size.cols() });
    };
    // With sides that fit in a byte, so do the places, and the count fits in two.
    let mut bytes = vec![cols, rows];
    bytes.extend((field.mine_count() as u16).to_be_bytes());
    let mines = size.cells().filter(|&cell| field.has_mine(cell));
    bytes.extend(mines.flat_map(|cell| [cell.col as u8, cell.row as u8]));
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::field::tests::fields;

    #[test]
    fn mines_come_in_any_order() {
        assert_eq!(read(&[3, 2, 0, 2, 2, 1, 0, 0]).unwrap().to_text(), "*..\n..*");
    }

    #[test]
    fn the_largest_board_is_255_a_side() {
        let full = |rows| Field::from_fn(Size::new(rows, 255).unwrap(), |_| true);
        let bytes = write(&full(255)).unwrap();
        assert_eq!((&bytes[..4], read(&bytes)), (&[255, 255, 254, 1][..], Ok(full(255))));
        assert_eq!(write(&full(256)), Err(MbfError::Size { rows: 256, cols: 255 }));
    }

    #[test]
    fn names_what_is_wrong() {
        for (bytes, error) in [
            (&[3, 2][..], MbfError::Length { found: 2, expected: 4 }),
            (&[3, 2, 0, 1, 0], MbfError::Length { found: 5, expected: 6 }),
            (&[3, 2, 0, 0, 0, 0], MbfError::Length { found: 6, expected: 4 }),
            (&[0, 2, 0, 0], MbfError::Size { rows: 2, cols: 0 }),
            (&[3, 2, 0, 1, 1, 2], MbfError::OffBoard(Cell::new(2, 1))),
            (&[3, 2, 0, 2, 2, 1, 2, 1], MbfError::Repeated(Cell::new(1, 2))),
        ] {
            assert_eq!(read(bytes), Err(error));
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(128))]

        #[test]
        fn a_field_reads_back(field in fields(20)) {
            prop_assert_eq!(read(&write(&field).unwrap()), Ok(field));
        }
    }
}
