//! The worksheet: a trace table for the lesson's stack, blank or filled in.

use super::setup::joined;
use super::words;
use crate::page::lang::Lang;
use crate::pancake::Variant;
use crate::pancake::stacks::flipped;
use crate::pancake::trace::{Line, Part, Trace};

/// How many characters fit across the boxes of a page. A longer array gets one tall cell.
const LINE: usize = 60;

pub struct Sheet {
    /// The headings, the start, then one row a flip: `i`, `j`, the instruction, and the array.
    pub rows: Vec<Vec<String>>,
    /// On the answer key, where a pupil may rightly part from it.
    pub note: String,
}

pub fn sheet(lang: Lang, stack: &[i32], answers: bool) -> Sheet {
    let length =
        stack.len() * stack.iter().fold(2, |widest, v| widest.max(v.to_string().len() + 1));
    let boxed = length <= LINE;
    let blank = if boxed { String::new() } else { "\n".repeat(2 * length / LINE) };
    let row = |[i, j, instruction]: [String; 3], values: &[i32], filled: bool| {
        let mut cells = vec![i, j, instruction];
        for cell in values.chunks(if boxed { 1 } else { values.len() }) {
            cells.push(if filled { joined(cell, "\u{2002}") } else { blank.clone() });
        }
        cells
    };
    let indices: Vec<i32> = (0..stack.len() as i32).collect();
    let mut rows = vec![
        row(["i".into(), "j".into(), words::instruction(lang)], &indices, true),
        row([String::new(), String::new(), words::at_start(lang)], stack, true),
    ];
    if !boxed {
        rows[0][3] = "tab".into();
    }
    let (mut array, mut ties) = (stack.to_vec(), Vec::new());
    for moment in Trace::new(stack, Part::Sort, 0).moments.iter().filter(|m| m.starts_flip()) {
        if answers && moment.is_tied(&array) {
            ties.push(moment.i);
        }
        array = flipped(&array, &[moment.last()], Variant::Plain);
        let j = if answers { moment.j.to_string() } else { String::new() };
        let end = if moment.line == Line::ToTop { "j" } else { "i" };
        rows.push(row([moment.i.to_string(), j, words::reverse_to(lang, end)], &array, answers));
    }
    let note = if ties.is_empty() { String::new() } else { words::ties(lang, joined(&ties, ", ")) };
    Sheet { rows, note }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pancake::stacks::{TAB, sorted};

    fn lines(answers: bool) -> Vec<String> {
        sheet(Lang::En, &[1, 3, 2], answers).rows.iter().map(|row| row.join("|")).collect()
    }

    #[test]
    fn the_key_fills_in_what_the_worksheet_leaves_blank() {
        assert_eq!(
            lines(false)[..3],
            ["i|j|instruction|0|1|2", "||at the start|1|3|2", "2||reverse tab[0..j]|||"]
        );
        let key = [
            "2|1|reverse tab[0..j]|3|1|2",
            "2|1|reverse tab[0..i]|2|1|3",
            "1|0|reverse tab[0..j]|2|1|3",
            "1|0|reverse tab[0..i]|1|2|3",
        ];
        assert_eq!(lines(true)[2..], key);
    }

    #[test]
    fn only_the_key_speaks_of_ties() {
        assert!(sheet(Lang::En, &TAB, true).note.starts_with("At i = 4,"));
        assert_eq!(sheet(Lang::En, &TAB, false).note, "");
    }

    #[test]
    fn a_long_array_takes_one_cell() {
        let cells = |stack: &[i32]| sheet(Lang::En, stack, true).rows[2].len() - 3;
        assert_eq!([cells(&sorted(20)), cells(&sorted(21)), cells(&[-999_999; 8])], [20, 1, 1]);
    }
}
