//! The numbers that make a level, as they are typed in a form or a link.

use crate::mines::{Chance, Mines, Size};
use crate::page::figures::{NumberError, whole_number};
use crate::page::lang::Lang;

/// A count of rows or of columns.
pub fn side(lang: Lang, text: &str, most: usize) -> Result<usize, NumberError> {
    Ok(whole_number(lang, text, 1..=most as u32)? as usize)
}

pub fn chance(lang: Lang, text: &str) -> Result<Chance, NumberError> {
    // People who read "1/p" type "1/6".
    let text = text.trim().strip_prefix("1/").unwrap_or(text);
    let p = whole_number(lang, text, 1..=Chance::MAX)?;
    Ok(Chance::one_in(p).expect("p is within the range of a chance"))
}

/// A count of mines that leaves one cell safe.
pub fn count(lang: Lang, text: &str, size: Size) -> Result<Mines, NumberError> {
    Ok(Mines::Count(whole_number(lang, text, 0..=size.area() as u32 - 1)? as usize))
}
