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
    /// Several rows of several cells, or several lists, which have no single order.
    #[error("this is a table: give one row or one column of it")]
    Table,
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
    let list = without_assignment(text);
    let words = list.split(|c| ends_group(c) || c == ',' || is_tight_space(c));
    let words = words.filter(|word| !word.is_empty());
    // A huge text is refused before anything of it is collected. Prose is named as such.
    let count = words.clone().count();
    if count > MAX_PANCAKES {
        words.take(MAX_PANCAKES).try_for_each(|word| number(word).map(drop))?;
        return Err(StackError::TooMany(count));
    }
    let groups: Vec<&str> = list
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
    if let Some(grouped) = number_with_thousands(list) {
        return Err(StackError::Grouped(excerpt(grouped)));
    }
    let stack: Vec<i32> = words.map(number).collect::<Result<_, _>>()?;
    match count {
        0 => Err(StackError::Empty),
        _ if is_table(list) => Err(StackError::Table),
        _ => Ok(stack),
    }
}

/// The no-break and thin spaces that French spreadsheets and typographers put between thousands.
fn is_tight_space(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{202f}' | '\u{2009}' | '\u{2007}')
}

/// A cell is what stands between two explicit separators. It can hold spaces.
fn ends_cell(c: char) -> bool {
    let is_bracket = matches!(c, '[' | ']' | '(' | ')' | '{' | '}' | '"');
    is_bracket || matches!(c, ',' | ';' | '|' | '\t' | '\r' | '\n' | '\u{feff}' | '\u{200b}')
}

/// A group is what stands between two spaces or separators. It can hold commas, which may be
/// decimal points.
fn ends_group(c: char) -> bool {
    (ends_cell(c) && c != ',') || c == '\'' || (c.is_whitespace() && !is_tight_space(c))
}

fn cells(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(ends_cell).map(|cell| cell.trim().trim_matches('\'')).filter(|cell| !cell.is_empty())
}

fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\r', '\n']).filter(|row| cells(row).next().is_some())
}

/// Drops the `tab =` of a pasted line of code.
fn without_assignment(text: &str) -> &str {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    match text.split_once(['=', '←']) {
        Some((name, list)) if name.starts_with(char::is_alphabetic) => list,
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

/// Finds what may be one number with a mark between its thousands. A tight space or an apostrophe
/// is always suspect. A plain space is suspect only where something else separates the numbers, so
/// `1 200 3 400` is a list, and `1 200; 3 400` is not.
fn number_with_thousands(list: &str) -> Option<&str> {
    let is_tight = |c| is_tight_space(c) || matches!(c, '\'' | '’');
    let is_spaced = |cell: &&str| has_thousands(cell, |c| c == ' ');
    // Brackets, or lines of three numbers or more, belong to a list that wraps, not to a column.
    let is_column = || !list.contains('[') && cells(list).all(|cell| cell.split(' ').count() <= 2);
    let has_separators = || rows(list).any(|row| cells(row).nth(1).is_some());
    let mut words = cells(list).flat_map(|cell| cell.split(' '));
    words.find(|word| has_thousands(word, is_tight)).or_else(|| {
        let spaced = cells(list).find(is_spaced)?;
        (cells(list).nth(1).is_some() && (has_separators() || is_column())).then_some(spaced)
    })
}

/// Whether `text` is a number, then one or more times a mark and three digits.
fn has_thousands(text: &str, is_mark: impl Fn(char) -> bool + Copy) -> bool {
    text.split_once(is_mark).is_some_and(|(first, rest)| {
        number(first).is_ok() && rest.split(is_mark).all(|part| part.len() == 3 && is_digits(part))
    })
}

/// Tells a table from a list that wraps over several lines.
fn is_table(list: &str) -> bool {
    let bracketed = list.split(['[', '(', '{']).skip(1);
    let mut lists = bracketed.filter_map(|rest| Some(rest.split_once([']', ')', '}'])?.0));
    if let Some(first) = lists.next() {
        let is_long = |list: &str| cells(list).flat_map(str::split_whitespace).nth(1).is_some();
        return is_long(first) && lists.next().is_some();
    }
    let rows = rows(list);
    // Only a spreadsheet puts a bare tab between two numbers.
    let is_tabbed = |row: &str| row.trim().contains('\t') && !row.contains([',', ';']);
    // A list that wraps has lines of any length, or a separator at the end of all but its last.
    let is_closed = |row: &str| !row.trim_end().ends_with([',', ';']);
    let wraps = rows.clone().position(is_closed) == rows.clone().count().checked_sub(1);
    let width = |row: &str| row.matches([',', ';', '|']).count();
    let is_even = rows.clone().map(width).min() == rows.clone().map(width).max();
    let is_wide = |row: &str| cells(row).nth(1).is_some();
    rows.clone().nth(1).is_some()
        && (rows.clone().any(is_tabbed) || (is_even && !wraps && rows.clone().any(is_wide)))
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
    fn a_list_that_wraps_is_a_list() {
        for text in [
            "215 681 818\n609",
            "215 681 818 609",
            "[215, 681,\n 818, 609]",
            "[\n  215, 681,\n  818, 609,\n]",
            "215; 681;\n818; 609",
            "215,\t681,\n818,\t609",
            "215, 681,\n818, 609",
            "[215 681\n 818 609]",
            "215;\n681;\n818;\n609;",
            "\t215\t\n\t681\t\n\t818\t\n\t609\t",
            "215;681;818;609\n;;;",
            "[215][681][818][609]",
            "['215', '681', '818', '609']",
            "ταξ = 215 681 818 609",
        ] {
            assert_eq!(parse_stack(text), Ok(vec![215, 681, 818, 609]), "{text:?}");
        }
        assert_eq!(parse_stack("0, 1,\n2, 5, 7"), Ok(vec![0, 1, 2, 5, 7]));
        assert_eq!(parse_stack("0 1 2\n5 7 1"), Ok(vec![0, 1, 2, 5, 7, 1]));
    }

    #[test]
    fn a_table_is_refused() {
        for text in [
            "0\t1\t2\n5\t7\t1",
            "0\t1\t2\r\n5\r\n",
            "0;1;2\n5;7;1",
            "0,1,2,\n5,7,1,",
            "| 0 | 1 |\n| 5 | 7 |",
            "[[0, 1, 2], [5, 7, 1]]",
            "[0 1 2]\n[5 7 1]",
        ] {
            assert_eq!(parse_stack(text), Err(Table), "{text:?}");
        }
    }

    #[test]
    fn a_number_with_a_thousands_mark_is_never_split() {
        for (text, culprit) in [
            ("1 200; 3 400; 950", "1 200"),
            ("950, -1 200", "-1 200"),
            ("950\t1 200 300", "1 200 300"),
            ("1 200\n3 400\n950", "1 200"),
            ("\"1 200\" \"950\"", "1 200"),
            ("1'200 950", "1'200"),
            ("1\u{2009}200", "1\u{2009}200"),
            ("1\u{202f}200,3\u{202f}400", "1\u{202f}200"),
        ] {
            assert_eq!(parse_stack(text), Err(Grouped(culprit.into())), "{text:?}");
        }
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
