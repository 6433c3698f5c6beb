//! Finds the rectangle of symbols in a text, between its header and whatever follows it.

use std::borrow::Cow;

use super::ParseError;
use super::spelling::{Spelling, has_symbols, is_filler, symbols};
use crate::mines::Size;

const TIMES: [char; 3] = ['x', 'X', '×'];

/// Tells which symbols are cells, besides the digits 0 to 8. It is given upper case.
pub type Letters = fn(u8) -> bool;

/// A rectangle of symbols, whatever they mean.
pub struct Grid {
    pub size: Size,
    /// The number of mines, if a header gives it.
    pub mines: Option<usize>,
    /// The symbols row by row, in upper case.
    pub symbols: Vec<u8>,
    /// The line of the text that each row stands on.
    pub lines: Vec<usize>,
}

/// What the line above the rows announces.
#[derive(Clone, Copy)]
struct Header {
    size: Size,
    mines: Option<usize>,
}

/// Lines with their numbers. They are gone through several times and never collected, so that a
/// huge text is refused in little memory.
trait Lines<'a>: Iterator<Item = (usize, &'a str)> + Clone {}
impl<'a, T: Iterator<Item = (usize, &'a str)> + Clone> Lines<'a> for T {}

impl Grid {
    pub fn read(text: &str, letters: Letters) -> Result<Self, ParseError> {
        let text = without_separator_line(text.trim_start_matches('\u{feff}'));
        let ending = if text.contains('\n') { '\n' } else { '\r' };
        let lines = (1..).zip(text.split(ending).map(content));
        let mut filled = lines.clone().filter(|(_, line)| has_symbols(line));
        let first = filled.next().ok_or(ParseError::Empty)?;
        let Some(header) = Header::read(first, filled.clone())? else {
            // A huge text is refused before its spelling is worked out.
            Size::new(1 + filled.count(), 1)?;
            return Self::of_rows(lines, None, letters);
        };
        let body = lines.skip(first.0);
        // A board that is whole before a remark, such as another program's name, ends there.
        if let Some(remark) = find_remark(body.clone(), header.size, letters) {
            let rows = body.clone().take_while(move |&(line, _)| line < remark);
            return Self::of_rows(rows, Some(header), letters);
        }
        Self::of_rows(body, Some(header), letters)
    }

    fn of_rows<'a>(
        lines: impl Lines<'a>,
        header: Option<Header>,
        letters: Letters,
    ) -> Result<Self, ParseError> {
        let written = lines.clone().filter(|(_, line)| !line.is_empty());
        let spelling = Spelling::of(written.clone().map(|(_, line)| line));
        // Only among spaces is an empty line a row, and then not after the last that is written.
        let last = match spelling {
            Spelling::Spaces => written.last().map_or(0, |(number, _)| number),
            Spelling::Symbols | Spelling::Fields => usize::MAX,
        };
        let rows = lines
            .skip_while(|(_, line)| line.is_empty())
            .take_while(|&(number, _)| number <= last)
            .filter(|(_, line)| spelling.is_row(line));

        let found = rows.clone().count();
        let width = || rows.clone().next().map_or(0, |(_, row)| spelling.cells(row).count());
        let size = header.map_or_else(|| Size::new(found, width()), |header| Ok(header.size))?;
        if found != size.rows() {
            return Err(ParseError::RowCount { found, expected: size.rows() });
        }

        let mines = header.and_then(|header| header.mines);
        let mut grid = Self { size, mines, symbols: Vec::new(), lines: Vec::new() };
        for (line, row) in rows {
            let before = grid.symbols.len();
            // A row as a program writes it is copied whole, which is several times quicker.
            if matches!(spelling, Spelling::Symbols)
                && row.bytes().all(|byte| byte != b' ' && is_cell(byte, letters))
            {
                grid.symbols.extend_from_slice(row.as_bytes());
            } else {
                for (column, symbol) in (1..).zip(spelling.cells(row)) {
                    let cell = to_cell(symbol, letters);
                    grid.symbols.push(cell.ok_or(ParseError::Symbol { line, column, symbol })?);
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

impl Header {
    /// Reads `30x16x99` (width, height, mines), or `16 30` (rows, columns). There is no header if
    /// the line is the first row.
    fn read<'a>(
        (line, text): (usize, &str),
        below: impl Lines<'a>,
    ) -> Result<Option<Self>, ParseError> {
        if text.contains(TIMES) {
            let [cols, rows, mines] = mine_header(text).ok_or(ParseError::Header { line })?;
            return Ok(Some(Self { size: Size::new(rows, cols)?, mines: Some(mines) }));
        }
        let Some([rows, cols]) = numbers(words(text)) else { return Ok(None) };
        // Two digits are also a row of a board two cells wide, when the others look like it.
        let below = below.map(|(_, row)| row);
        let Some(next) = below.clone().next() else { return Ok(None) };
        let width = symbols(next).count();
        let looks_different =
            words(next).count() != 2 || below.clone().any(|row| row.contains('.'));
        let is_header = width != symbols(text).count()
            || (looks_different && (below.count(), width) == (rows, cols));
        let size = Size::new(rows, cols).ok().filter(|_| is_header);
        Ok(size.map(|size| Self { size, mines: None }))
    }
}

/// A line without its ending. The fence that chats and forums put around a board counts as empty.
fn content(line: &str) -> &str {
    if line.starts_with("```") { "" } else { line.trim_end_matches('\r') }
}

/// Empties the `sep=;` line by which a CSV names its separator to Excel.
fn without_separator_line(text: &str) -> Cow<'_, str> {
    let (first, rest) = text.split_at(text.find(['\r', '\n']).unwrap_or(0));
    let declared = first.trim_start_matches('"').split_at_checked("sep=".len());
    let declared = declared.filter(|(key, _)| key.eq_ignore_ascii_case("sep="));
    match declared.and_then(|(_, value)| value.chars().next()) {
        Some(separator) => rest.replace(separator, ";").into(),
        None => text.into(),
    }
}

/// The first line past the announced rows, if it is not one more row and no other board follows.
fn find_remark<'a>(body: impl Lines<'a>, size: Size, letters: Letters) -> Option<usize> {
    let is_remark = |line: &str| {
        // Programming contests end their input with a size of 0 by 0.
        let is_last_size = size.cols() != 2 && numbers(words(line)) == Some([0, 0]);
        is_last_size || symbols(line).any(|symbol| to_cell(symbol, letters).is_none())
    };
    let mut after = body.filter(|(_, line)| !line.is_empty()).skip(size.rows());
    let (remark, _) = after.clone().find(|(_, line)| is_remark(line))?;
    (!after.any(|(_, line)| mine_header(line).is_some())).then_some(remark)
}

fn mine_header(line: &str) -> Option<[usize; 3]> {
    numbers(line.split(TIMES).map(|number| number.trim_matches(is_filler)))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_filler).filter(|word| !word.is_empty())
}

fn numbers<'a, const N: usize>(words: impl Iterator<Item = &'a str>) -> Option<[usize; N]> {
    let numbers: Option<Vec<usize>> = words.take(N + 1).map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}

fn to_cell(symbol: char, letters: Letters) -> Option<u8> {
    let byte = u8::try_from(symbol.to_ascii_uppercase()).ok()?;
    is_cell(byte, letters).then_some(byte)
}

fn is_cell(byte: u8, letters: Letters) -> bool {
    matches!(byte, b'0'..=b'8') || letters(byte)
}
