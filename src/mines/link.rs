//! A board in a pasted link: ours, with `rows`, `cols` and `m`, or another site's, with `b` and `m`.

use super::{DigitsError, Field, Level, ParseError, Size};

/// Links put their parameters before or after the `#`, so all three marks count alike.
const SEPARATORS: [char; 3] = ['?', '&', '#'];

/// A link that has some parameter of a board.
#[derive(Clone, Copy)]
pub(crate) struct PastedLink<'a>(&'a str);

impl<'a> PastedLink<'a> {
    /// Looks in the first line of `text`, where a sentence may surround the link.
    pub fn find(text: &'a str) -> Option<Self> {
        let line = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let line = line.lines().next().filter(|line| line.contains('='))?;
        let words = line.split_whitespace();
        words
            .map(|word| Self(word.trim_matches(|c: char| !c.is_alphanumeric())))
            .find(|link| ["m", "b", "rows"].into_iter().any(|name| link.param(name).is_some()))
    }

    /// Its parameters, joined by `&`.
    pub fn query(self) -> String {
        self.0.replace(SEPARATORS, "&")
    }

    pub fn field(self) -> Result<Field, ParseError> {
        let side = |name| self.param(name)?.parse().ok();
        let size = match side("rows").zip(side("cols")) {
            Some((rows, cols)) => Size::new(rows, cols)?,
            None => self.param("b").and_then(size_of_code).ok_or(ParseError::LinkSize)?,
        };
        Field::from_digits(size, self.param("m").unwrap_or_default()).map_err(|error| match error {
            DigitsError::Symbol { place, symbol } => ParseError::LinkDigit { place, symbol },
            DigitsError::Length { found, expected } => ParseError::LinkLength { found, expected },
        })
    }

    fn param(self, name: &str) -> Option<&'a str> {
        let mut params = self.0.split(SEPARATORS).filter_map(|param| param.split_once('='));
        // Mail often hands `&` on as `&amp;`.
        let is_named = |key: &str| key.trim_start_matches("amp;").eq_ignore_ascii_case(name);
        params.find(|(key, _)| is_named(key)).map(|(_, value)| value)
    }
}

/// The standard level that a `b` of 1, 2 or 3 names.
pub(crate) fn level_of_code(code: &str) -> Option<Level> {
    let index = ["1", "2", "3"].iter().position(|&known| known == code)?;
    Some(Level::STANDARD[index])
}

/// Reads `b`: a standard level, or else the width and the height with as many digits each.
pub(crate) fn size_of_code(code: &str) -> Option<Size> {
    if let Some(level) = level_of_code(code) {
        return Some(level.size);
    }
    if !code.len().is_multiple_of(2) || !code.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let (cols, rows) = code.split_at(code.len() / 2);
    Size::new(rows.parse().ok()?, cols.parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_however_it_was_pasted() {
        for text in [
            "https://example.org/#/mines?rows=2&cols=4&m=hc&start=0,1",
            "https://example.org/play?b=42&m=hc#top",
            "\u{feff}\r\n https://example.org/?from=mail#/editor?M=HC&amp;b=0402\r\n",
            "Try this one (https://example.org/?b=004002&m=hc).\nIt is hard.",
            "b=42&m=hc",
        ] {
            assert_eq!(text.parse::<Field>().unwrap().to_text(), "*...\n*.**", "{text:?}");
        }
    }

    #[test]
    fn a_link_under_a_board_is_only_a_remark() {
        let field: Field = "2x1x1\nMH\nhttps://example.org/?b=42&m=hc".parse().unwrap();
        assert_eq!(field.to_text(), "*.");
    }

    #[test]
    fn a_code_gives_the_width_first() {
        let sides = |code| size_of_code(code).map(|size| (size.cols(), size.rows()));
        assert_eq!(["1", "3", "2009"].map(sides), [(9, 9), (30, 16), (20, 9)].map(Some));
        assert_eq!(["", "4", "209", "90", "+9+9", "é"].map(sides), [None; 6]);
    }

    #[test]
    fn a_broken_link_names_the_cause() {
        for (text, error) in [
            ("?m=hc", ParseError::LinkSize),
            ("?b=402&m=hc", ParseError::LinkSize),
            ("?b=42", ParseError::LinkLength { found: 0, expected: 2 }),
            ("?b=42&m=hz", ParseError::LinkDigit { place: 2, symbol: 'z' }),
        ] {
            assert_eq!(text.parse::<Field>(), Err(error), "{text}");
        }
    }
}
