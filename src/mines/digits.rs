//! A layout as links and saved games carry it: row by row, five cells to a digit of `0-9a-v`,
//! the first in the highest bit.

use thiserror::Error;

use super::{Field, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub(crate) enum DigitsError {
    /// `place` counts from 1.
    #[error("character {place} of the layout, “{symbol}”, is not a digit")]
    Symbol { place: usize, symbol: char },
    #[error("the layout has {found} digits instead of {expected}")]
    Length { found: usize, expected: usize },
}

pub fn write(field: &Field) -> String {
    let mines: Vec<bool> = field.rows().flatten().copied().collect();
    let value = |five: &[bool]| (0..).zip(five).map(|(k, &mine)| u32::from(mine) << (4 - k)).sum();
    mines.chunks(5).filter_map(|five| char::from_digit(value(five), 32)).collect()
}

pub fn read(size: Size, digits: &str) -> Result<Field, DigitsError> {
    let mut values = Vec::new();
    for (place, symbol) in (1..).zip(digits.chars()) {
        values.push(symbol.to_digit(32).ok_or(DigitsError::Symbol { place, symbol })? as u8);
    }
    let (found, expected) = (values.len(), size.area().div_ceil(5));
    if found != expected {
        return Err(DigitsError::Length { found, expected });
    }
    Ok(Field::from_fn(size, |cell| {
        let index = size.index(cell);
        values[index / 5] & (16 >> (index % 5)) != 0
    }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::field::tests::fields;

    #[test]
    fn the_highest_bit_comes_first() {
        let field: Field = "*...\n*.**".parse().unwrap();
        assert_eq!(field.to_digits(), "hc");
        let read = |digits| Field::from_digits(field.size(), digits);
        assert_eq!(read("HC").as_ref(), Ok(&field));
        assert_eq!(read("hw"), Err(DigitsError::Symbol { place: 2, symbol: 'w' }));
        assert_eq!(read("h"), Err(DigitsError::Length { found: 1, expected: 2 }));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(128))]

        #[test]
        fn digits_read_back(field in fields(9)) {
            prop_assert_eq!(Field::from_digits(field.size(), &field.to_digits()), Ok(field));
        }
    }
}
