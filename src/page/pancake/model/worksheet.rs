//! The worksheet: a trace table for the lesson's stack, blank or filled in.

use super::setup::joined;
use crate::page::lang::Lang;
use crate::page::pancake::words;
use crate::pancake::reverse_up_to;
use crate::pancake::trace::{Line, Part, Trace};

/// How many characters fit across the array's cells on a page. A longer array gets one tall cell.
const LINE_LENGTH: usize = 60;

/// The measures of an A4 page that the style sheet gives, in millimetres.
const TABLE_HEIGHT: f64 = 265.0;
const TITLE_HEIGHT: f64 = 60.0;
const ROW_HEIGHT: f64 = 8.4;
const LINE_HEIGHT: f64 = 5.3;

/// The menu warns of a worksheet with more pages than both sides of one sheet.
const FEW_PAGES: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Printout {
    #[default]
    Blank,
    AnswerKey,
}

pub struct Worksheet {
    pub headings: Vec<String>,
    /// The start, then one row a flip: `i`, `j`, the instruction, and the array.
    pub rows: Vec<Vec<String>>,
    /// On the answer key, it says where a pupil may rightly part from it.
    pub note: String,
}

impl Worksheet {
    pub fn new(lang: Lang, stack: &[i32], printout: Printout) -> Self {
        let cells = ArrayCells::fitting(stack);
        let headings = row("i", "j", words::instruction(lang), cells.headings());
        let mut rows = vec![row("", "", words::at_start(lang), cells.filled(stack))];
        let mut array = stack.to_vec();
        let mut ties = Vec::new();
        let trace = Trace::new(stack, Part::Sort, 0);
        for moment in trace.moments.iter().filter(|moment| moment.starts_flip()) {
            if moment.is_tied(&array) {
                ties.push(moment.i);
            }
            reverse_up_to(&mut array, moment.last());
            let end = if moment.line == Line::ToTop { "j" } else { "i" };
            let (j, values) = match printout {
                Printout::Blank => (String::new(), cells.blank()),
                Printout::AnswerKey => (moment.j.to_string(), cells.filled(&array)),
            };
            rows.push(row(&moment.i.to_string(), &j, words::reverse_to(lang, end), values));
        }
        let has_note = printout == Printout::AnswerKey && !ties.is_empty();
        let note = if has_note { words::ties(lang, joined(&ties, ", ")) } else { String::new() };
        Self { headings, rows, note }
    }
}

/// Says how much paper the worksheet of `stack` takes, if that is a lot.
pub fn length_warning(lang: Lang, stack: &[i32]) -> Option<String> {
    let [blank, key] = [Printout::Blank, Printout::AnswerKey].map(|kind| pages(stack, kind));
    (blank > FEW_PAGES).then(|| words::long_worksheet(lang, blank, key))
}

/// An estimate, since the browser chooses the margins and the font.
fn pages(stack: &[i32], printout: Printout) -> usize {
    let lines = match (ArrayCells::fitting(stack), printout) {
        (ArrayCells::OnePerValue { .. }, _) => 1,
        (ArrayCells::OneForAll { blank_lines }, Printout::Blank) => blank_lines,
        (ArrayCells::OneForAll { .. }, Printout::AnswerKey) => {
            joined(stack, " ").len().div_ceil(LINE_LENGTH)
        }
    };
    let row_height = ROW_HEIGHT.max(lines as f64 * LINE_HEIGHT);
    let rows = (2 * stack.len() - 1) as f64 + TITLE_HEIGHT / row_height;
    (rows / (TABLE_HEIGHT / row_height).floor()).ceil() as usize
}

fn row(i: &str, j: &str, instruction: String, array: Vec<String>) -> Vec<String> {
    [i.to_owned(), j.to_owned(), instruction].into_iter().chain(array).collect()
}

/// How an array is laid out in a row.
enum ArrayCells {
    OnePerValue { values: usize },
    OneForAll { blank_lines: usize },
}

impl ArrayCells {
    fn fitting(stack: &[i32]) -> Self {
        let widest = stack.iter().map(|value| value.to_string().len()).max().unwrap_or(1);
        match stack.len() * (widest + 1) {
            ..=LINE_LENGTH => Self::OnePerValue { values: stack.len() },
            // Handwriting takes about twice the room of print.
            length => Self::OneForAll { blank_lines: 2 * length / LINE_LENGTH },
        }
    }

    fn headings(&self) -> Vec<String> {
        match *self {
            Self::OnePerValue { values } => (0..values).map(|index| index.to_string()).collect(),
            Self::OneForAll { .. } => vec!["tab".into()],
        }
    }

    fn blank(&self) -> Vec<String> {
        match *self {
            Self::OnePerValue { values } => vec![String::new(); values],
            Self::OneForAll { blank_lines } => vec!["\n".repeat(blank_lines)],
        }
    }

    fn filled(&self, array: &[i32]) -> Vec<String> {
        match self {
            Self::OnePerValue { .. } => array.iter().map(i32::to_string).collect(),
            // Only an ordinary space lets a line end before a minus sign.
            Self::OneForAll { .. } => vec![joined(array, " ")],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pancake::stacks::{TAB, sorted};

    fn lines(printout: Printout) -> Vec<String> {
        let Worksheet { headings, rows, .. } = Worksheet::new(Lang::En, &[1, 3, 2], printout);
        [headings].iter().chain(&rows).map(|row| row.join("|")).collect()
    }

    #[test]
    fn the_key_fills_in_what_the_worksheet_leaves_blank() {
        assert_eq!(
            lines(Printout::Blank)[..3],
            ["i|j|instruction|0|1|2", "||at the start|1|3|2", "2||reverse tab[0..j]|||"]
        );
        let key = [
            "2|1|reverse tab[0..j]|3|1|2",
            "2|1|reverse tab[0..i]|2|1|3",
            "1|0|reverse tab[0..j]|2|1|3",
            "1|0|reverse tab[0..i]|1|2|3",
        ];
        assert_eq!(lines(Printout::AnswerKey)[2..], key);
    }

    #[test]
    fn only_the_key_speaks_of_ties() {
        assert!(Worksheet::new(Lang::En, &TAB, Printout::AnswerKey).note.starts_with("At i = 4,"));
        assert_eq!(Worksheet::new(Lang::En, &TAB, Printout::Blank).note, "");
    }

    #[test]
    fn only_a_long_worksheet_comes_with_a_warning() {
        assert_eq!(length_warning(Lang::En, &sorted(20)), None);
        assert!(length_warning(Lang::En, &sorted(100)).unwrap().contains("about 67 pages"));
    }

    #[test]
    fn a_long_array_takes_one_cell() {
        let cells =
            |stack: &[i32]| Worksheet::new(Lang::En, stack, Printout::AnswerKey).rows[1].len() - 3;
        assert_eq!([cells(&sorted(20)), cells(&sorted(21)), cells(&[-999_999; 8])], [20, 1, 1]);
    }
}
