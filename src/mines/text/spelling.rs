//! How the lines of a text spell rows of cells.

/// What stands for a cell that the text leaves blank.
pub const BLANK: char = ' ';

/// The spelling is chosen once for a whole board, since one line is not enough to tell.
#[derive(Clone, Copy)]
pub enum Spelling {
    /// Each cell is a symbol. Spaces and separators mean nothing.
    Symbols,
    /// Each character is a cell: `*` or a space.
    Spaces,
    /// Each field between separators is a cell, and some are empty.
    Fields,
}

impl Spelling {
    /// `lines` has no empty line.
    pub fn of<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        if has_blank_fields(lines.clone()) {
            Self::Fields
        } else if has_meaningful_spaces(lines) {
            Self::Spaces
        } else {
            Self::Symbols
        }
    }

    /// Whether a line that lies within the board is one of its rows.
    pub fn is_row(self, line: &str) -> bool {
        match self {
            Self::Symbols => has_symbols(line),
            // An empty line may be a row whose spaces were trimmed, so it is not skipped.
            Self::Spaces => true,
            Self::Fields => has_symbols(line) || has_separator(line),
        }
    }

    pub fn cells(self, line: &str) -> Box<dyn Iterator<Item = char> + '_> {
        match self {
            Self::Symbols => Box::new(symbols(line)),
            Self::Spaces => Box::new(line.chars().map(|c| if c == '*' { c } else { BLANK })),
            Self::Fields => {
                Box::new(fields(line).map(|text| symbols(text).next().unwrap_or(BLANK)))
            }
        }
    }
}

/// The characters of a line, less what editors and spreadsheets put around them.
pub fn symbols(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !is_filler(c))
}

pub fn has_symbols(line: &str) -> bool {
    symbols(line).next().is_some()
}

pub fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{feff}' | '\u{200b}')
}

fn has_separator(line: &str) -> bool {
    line.bytes().any(|byte| matches!(byte, b';' | b',' | b'\t'))
}

fn fields(line: &str) -> std::str::Split<'_, char> {
    // Beside semicolons or commas, a tab is only padding.
    let separator = [';', ','].into_iter().find(|&separator| line.contains(separator));
    line.split(separator.unwrap_or('\t'))
}

/// Whether the text has one field a cell, and leaves some of the board's cells empty.
fn has_blank_fields<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let rows = lines.filter(|line| has_symbols(line));
    let all_fields = || rows.clone().flat_map(fields);
    if !rows.clone().any(has_separator)
        || all_fields().any(|field| symbols(field).nth(1).is_some())
        || all_fields().all(has_symbols)
    {
        return false;
    }
    // Around a full block that spells out its safe cells, empty columns are only a margin.
    let spells_safe_cells = rows.clone().flat_map(symbols).any(|symbol| symbol != '*');
    let mut runs = rows.map(filled_run);
    let first = runs.next().flatten();
    !(spells_safe_cells && first.is_some() && runs.all(|run| run == first))
}

/// Where the filled fields of a row start, and how many they are, if no empty one lies among them.
fn filled_run(row: &str) -> Option<(usize, usize)> {
    let start = fields(row).position(has_symbols)?;
    let length = fields(row).skip(start).take_while(|field| has_symbols(field)).count();
    (length == symbols(row).count()).then_some((start, length))
}

/// Whether the text holds only mines and spaces, and is not simply a board full of mines.
fn has_meaningful_spaces<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_drawn = |c: char| c == '*' || (c.is_whitespace() && c != '\t');
    if !lines.clone().flat_map(str::chars).all(is_drawn) {
        return false;
    }
    let mut mined = lines.clone().filter(|line| line.contains('*'));
    let Some(first) = mined.next() else { return false };
    let width = first.chars().count();
    let is_rectangle = lines.clone().all(|line| line.chars().count() == width);
    let is_spaced_out = |line: &str| {
        line.trim().len() > 1 && line.trim().split(char::is_whitespace).all(|word| word == "*")
    };
    let is_solid = |line: &str| line.chars().all(|c| c == '*');
    let is_full_of_mines = if is_rectangle {
        (is_solid(first) || is_spaced_out(first)) && lines.all(|line| line == first)
    } else {
        (is_solid(first.trim_end()) || is_spaced_out(first))
            && mined.all(|line| line.trim_end() == first.trim_end())
    };
    !is_full_of_mines
}
