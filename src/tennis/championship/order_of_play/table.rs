//! Finds the table in a text: its separator, its header and its rows.

use csv::{ReaderBuilder, StringRecord};

use super::{Cause, Column, MAX_MATCHES, OrderOfPlayError};
use crate::excerpt::excerpt;
use crate::tennis::Player;
use crate::tennis::championship::text::{key, tidy};

const SEPARATORS: [u8; 3] = *b"\t;,";

/// How many rows of titles may stand above the header.
const MAX_TITLE_ROWS: usize = 50;

pub struct Table {
    header: Header,
    pub rows: Vec<Row>,
}

/// A row that is not empty.
pub struct Row {
    /// From 1.
    pub line: usize,
    cells: StringRecord,
    /// Whether a quote opens in it, and takes in every later line.
    is_unclosed: bool,
}

struct Header {
    row: Row,
    separator: u8,
    /// The known columns, each with its place in a row.
    places: Vec<(Column, usize)>,
}

impl Table {
    pub fn read(text: &str) -> Result<Self, OrderOfPlayError> {
        let mut text =
            text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let header = Header::find(&text)?;
        // A quote opens a cell only right after the separator, and typists put a space there.
        if header.row.cells.iter().skip(1).all(|cell| cell.starts_with(' ')) {
            let separator = char::from(header.separator);
            text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
        }
        let below = rows(&text, header.separator).skip_while(|row| row.line <= header.row.line);
        let mut rows: Vec<_> =
            below.filter(|row| !header.is_repeated_by(row)).take(MAX_MATCHES + 1).collect();
        if let Some(extra) = rows.drain(rows.len().min(MAX_MATCHES)..).next() {
            return Err(OrderOfPlayError::at(extra.line, Cause::TooManyMatches));
        }
        Ok(Self { header, rows })
    }

    /// The text of `column` in `row`, which is empty if the table has no such column.
    pub fn cell<'a>(&self, row: &'a Row, column: Column) -> &'a str {
        self.header.place_of(column).and_then(|place| row.cells.get(place)).unwrap_or_default()
    }

    /// The header of `column`, as the table spells it.
    pub fn title(&self, column: Column) -> String {
        excerpt(&tidy(self.cell(&self.header.row, column)))
    }

    /// The headers of the columns that are not read.
    pub fn ignored(&self) -> Vec<String> {
        let Header { row, places, .. } = &self.header;
        let unknown = (row.cells.iter().enumerate())
            .filter(|(place, _)| places.iter().all(|(_, known)| known != place));
        unknown.map(|(_, title)| excerpt(&tidy(title))).filter(|title| !title.is_empty()).collect()
    }

    pub fn absent(&self) -> Vec<Column> {
        Column::ALL.into_iter().filter(|&column| self.header.place_of(column).is_none()).collect()
    }

    /// Fails if the cells of `row` may not be under their headers.
    pub fn check_shape(&self, row: &Row) -> Result<(), OrderOfPlayError> {
        let mut beyond = row.cells.iter().skip(self.header.row.cells.len());
        // Pasted cells cannot slip, since no cell holds a tab: those beyond are only remarks.
        let has_slipped =
            self.header.separator != b'\t' && beyond.any(|cell| !cell.trim().is_empty());
        match (row.is_unclosed, has_slipped) {
            (true, _) => Err(OrderOfPlayError::at(row.line, Cause::UnclosedQuote)),
            (_, true) => Err(OrderOfPlayError::at(row.line, Cause::TooManyCells)),
            _ => Ok(()),
        }
    }
}

impl Header {
    /// The first row that names both sides' players, with whichever separator makes it do so.
    fn find(text: &str) -> Result<Self, OrderOfPlayError> {
        let mut closest: Option<Self> = None;
        for separator in declared_separator(text).into_iter().chain(SEPARATORS) {
            for row in rows(text, separator).take(MAX_TITLE_ROWS + 1) {
                let header = Self::new(row, separator);
                if header.missing_side().is_none() {
                    return header.checked();
                }
                if header.places.len() > closest.as_ref().map_or(0, |other| other.places.len()) {
                    closest = Some(header);
                }
            }
        }
        let missing = closest.and_then(|header| Some((header.row.line, header.missing_side()?)));
        Err(match missing {
            Some((line, side)) => OrderOfPlayError::at(line, Cause::NoPlayersColumn(side)),
            None => OrderOfPlayError::at(1, Cause::NoHeader),
        })
    }

    fn new(row: Row, separator: u8) -> Self {
        // Beside a date, a column "Day" holds the day of the week.
        let has_date = row.cells.iter().any(|title| key(title) == "date");
        let places = row.cells.iter().enumerate().filter_map(|(place, title)| {
            let column = Column::named(title)?;
            let is_weekday = column == Column::Date && has_date && key(title) != "date";
            (!is_weekday).then_some((column, place))
        });
        Self { places: places.collect(), row, separator }
    }

    fn checked(self) -> Result<Self, OrderOfPlayError> {
        let title = |place: usize| excerpt(&tidy(&self.row.cells[place]));
        for &(column, place) in &self.places {
            if let Some(first) = self.place_of(column).filter(|&first| first != place) {
                let cause = Cause::TwoColumns(title(first), title(place));
                return Err(OrderOfPlayError::at(self.row.line, cause));
            }
        }
        Ok(self)
    }

    fn place_of(&self, column: Column) -> Option<usize> {
        self.places.iter().find(|(known, _)| *known == column).map(|&(_, place)| place)
    }

    fn missing_side(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&side| self.place_of(Column::Players(side)).is_none())
    }

    /// A long sheet repeats its header above each of its parts.
    fn is_repeated_by(&self, row: &Row) -> bool {
        (self.places.iter())
            .all(|&(column, place)| row.cells.get(place).and_then(Column::named) == Some(column))
            && self.places.len() > Player::BOTH.len()
    }
}

/// The separator that a first line such as `sep=;` gives to Excel.
fn declared_separator(text: &str) -> Option<u8> {
    let start = text.trim_start_matches('"');
    start.strip_prefix("sep=")?.bytes().next().filter(u8::is_ascii_punctuation)
}

/// The rows of `text`, whose lines all end in `\n`.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut cells = StringRecord::new();
    std::iter::from_fn(move || {
        loop {
            let start = reader.position().clone();
            // A text that is split at ASCII characters cannot fail to be read.
            reader.read_record(&mut cells).ok().filter(|&is_read| is_read)?;
            if cells.iter().all(|cell| cell.trim().is_empty()) {
                continue;
            }
            let source = text.get(start.byte() as usize..reader.position().byte() as usize)?;
            let empty_lines = source.len() - source.trim_start_matches('\n').len();
            return Some(Row {
                line: start.line() as usize + empty_lines,
                cells: cells.clone(),
                is_unclosed: cells.as_slice().contains('\n')
                    && source.matches('"').count() % 2 == 1,
            });
        }
    })
}
