//! Reads a stack as people type or paste it.

use thiserror::Error;

use crate::excerpt::excerpt;

/// The most pancakes in a parsed stack.
pub const MAX_PANCAKES: usize = 100;

/// The largest size of a parsed pancake, either side of zero.
pub const MAX_VALUE: i32 = 999_999;

/// Why a text is not a stack. A variant that holds a text holds the culprit, as typed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum StackError {
    /// No number at all.
    #[error("the stack is empty: give at least one whole number")]
    Empty,
    /// A word, or numbers joined by something that is no separator.
    #[error("\"{0}\" is not a whole number")]
    NotANumber(String),
    /// `1.5`, or `1,5` where commas are not the separator.
    #[error("\"{0}\" looks like a decimal: sizes are whole numbers")]
    Decimal(String),
    /// `007`, or a piece of `1 000`.
    #[error("\"{0}\" could be misread: write numbers without leading zeros or thousands marks")]
    Grouped(String),
    /// A size beyond [`MAX_VALUE`].
    #[error("{0} is out of range: sizes go from -{MAX_VALUE} to {MAX_VALUE}")]
    OutOfRange(String),
    /// More than [`MAX_PANCAKES`]; holds how many.
    #[error("{0} pancakes are too many: the limit is {MAX_PANCAKES}")]
    TooMany(usize),
}

/// Reads whole numbers, top first, from a list separated by spaces, commas, semicolons, tabs or
/// new lines. A Python list or a spreadsheet's row or column can be pasted as it is.
///
/// ```
/// # use flip_set_mine::pancake::{StackError, parse_stack};
/// assert_eq!(parse_stack("tab = [5, -7, 0]"), Ok(vec![5, -7, 0]));
/// assert_eq!(parse_stack("1,5 2,5"), Err(StackError::Decimal("1,5".into())));
/// ```
///
/// # Errors
///
/// Refuses what could be misread rather than guess: see [`StackError`].
pub fn parse_stack(text: &str) -> Result<Vec<i32>, StackError> {
    let groups: Vec<&str> = without_assignment(text)
        .split(ends_group)
        .map(|group| group.trim_matches(|c: char| c == ',' || c.is_whitespace()))
        .filter(|group| !group.is_empty())
        .collect();
    if groups.len() > 1 {
        check_cells(text)?;
    }
    if let Some(decimal) = decimal_comma(&groups) {
        return Err(StackError::Decimal(excerpt(decimal)));
    }
    if let Some(grouped) = groups.iter().find(|group| has_thousands_space(group)) {
        return Err(StackError::Grouped(excerpt(grouped)));
    }
    let words = groups.iter().flat_map(|group| group.split([',', NO_BREAK[0], NO_BREAK[1]]));
    let stack: Vec<i32> = words.filter(|w| !w.is_empty()).map(number).collect::<Result<_, _>>()?;
    match stack.len() {
        0 => Err(StackError::Empty),
        1..=MAX_PANCAKES => Ok(stack),
        count => Err(StackError::TooMany(count)),
    }
}

/// The spaces that French spreadsheets put between thousands.
const NO_BREAK: [char; 2] = ['\u{a0}', '\u{202f}'];

fn ends_group(c: char) -> bool {
    const MARKS: &str = ";|[](){}\"'\u{feff}\u{200b}";
    (c.is_whitespace() && !NO_BREAK.contains(&c)) || MARKS.chars().any(|mark| mark == c)
}

/// Drops the `tab =` of a pasted line of code.
fn without_assignment(text: &str) -> &str {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    // Unicode's table of letters would weigh two kilobytes; these are Latin, Greek and Cyrillic.
    let is_letter = |c| matches!(c, 'A'..='Z' | 'a'..='z' | 'À'..='ӿ');
    match text.split_once(['=', '←']) {
        Some((name, list)) if name.starts_with(is_letter) => list,
        _ => text,
    }
}

/// Commas separate when they are all there is, or when a group holds several. Otherwise `1,5` is
/// a French decimal.
fn decimal_comma<'a>(groups: &[&'a str]) -> Option<&'a str> {
    let commas = |group: &str| group.bytes().filter(|&byte| byte == b',').count();

    if groups.len() < 2 || groups.iter().any(|group| commas(group) > 1) {
        return None;
    }
    groups.iter().copied().find(|group| is_decimal(group))
}

fn is_decimal(group: &str) -> bool {
    group.split_once(',').is_some_and(|(whole, part)| number(whole).is_ok() && is_digits(part))
}

/// Among other cells, a spreadsheet's `"1,200"` is one number, and its `(4)` may mean −4.
fn check_cells(text: &str) -> Result<(), StackError> {
    if let Some(quoted) = text.split('"').skip(1).step_by(2).find(|quoted| is_decimal(quoted)) {
        return Err(StackError::Decimal(excerpt(quoted)));
    }
    let mut bracketed = text.split('(').skip(1).filter_map(|rest| rest.split_once(')'));
    match bracketed.find(|(inside, _)| is_digits(inside)) {
        Some((inside, _)) => Err(StackError::NotANumber(excerpt(&format!("({inside})")))),
        None => Ok(()),
    }
}

fn has_thousands_space(group: &str) -> bool {
    group.split_once(NO_BREAK).is_some_and(|(_, units)| units.len() == 3 && is_digits(units))
}

fn number(word: &str) -> Result<i32, StackError> {
    let (sign, digits) = match word.strip_prefix(['-', '−', '–']) {
        Some(digits) => (-1, digits),
        None => (1, word.strip_prefix('+').unwrap_or(word)),
    };
    let error = if is_digits(digits) {
        match digits.parse::<i32>() {
            _ if digits.len() > 1 && digits.starts_with('0') => StackError::Grouped,
            Ok(size) if size <= MAX_VALUE => return Ok(sign * size),
            _ => StackError::OutOfRange,
        }
    } else if digits.split_once('.').is_some_and(|(_, part)| is_digits(part)) {
        StackError::Decimal
    } else {
        StackError::NotANumber
    };
    Err(error(excerpt(word)))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::StackError::*;
    use super::*;

    #[test]
    fn reads_a_stack_however_it_is_written() {
        for text in [
            "5 -7 1",
            " 5,-7,1, ",
            "5, -7,  1",
            "5;-7;1\r\n",
            "5\t-7\t1\t\t",
            "5\n\n-7\n1",
            "tab = [5, -7, 1]",
            "tab ← (5 ; −7 ; +1)",
            "\u{feff}\"5\",\"-7\",\"1\"",
            "5\u{a0}-7\u{a0}1",
        ] {
            assert_eq!(parse_stack(text), Ok(vec![5, -7, 1]), "{text:?}");
        }
        assert_eq!(parse_stack("1,5"), Ok(vec![1, 5]));
        assert_eq!(parse_stack("(4)"), Ok(vec![4]));
        assert_eq!(parse_stack("1,5,2\n3,4"), Ok(vec![1, 5, 2, 3, 4]));
    }

    #[test]
    fn names_what_could_be_misread() {
        for (text, error) in [
            (" [] ", Empty),
            ("5 sept 1", NotANumber("sept".into())),
            ("5-7-1", NotANumber("5-7-1".into())),
            ("1 2=3", NotANumber("2=3".into())),
            ("5,(4),1", NotANumber("(4)".into())),
            ("5,7,1,\"1,200\",7", Decimal("1,200".into())),
            ("1.5 2", Decimal("1.5".into())),
            ("1,5 2,5", Decimal("1,5".into())),
            ("3;-1,05", Decimal("-1,05".into())),
            ("1 000", Grouped("000".into())),
            ("7\t1\u{202f}234", Grouped("1\u{202f}234".into())),
            ("-1000000", OutOfRange("-1000000".into())),
            (&"9".repeat(99), OutOfRange("9".repeat(24) + "…")),
            (&"1 ".repeat(101), TooMany(101)),
        ] {
            assert_eq!(parse_stack(text), Err(error), "{text:?}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn a_written_stack_reads_back(
            stack in vec(-MAX_VALUE..=MAX_VALUE, 1..=MAX_PANCAKES),
            separator in "( |,|, |;|\t|\r\n)",
        ) {
            let words: Vec<_> = stack.iter().map(i32::to_string).collect();
            prop_assert_eq!(parse_stack(&words.join(&separator)), Ok(stack));
        }

        #[test]
        fn any_text_gives_a_valid_stack_or_an_error(text in "[-−0-9,.;= \u{a0}é\\[\n]{0,12}") {
            if let Ok(stack) = parse_stack(&text) {
                prop_assert!(!stack.is_empty() && stack.iter().all(|size| size.abs() <= MAX_VALUE));
            }
        }
    }
}
