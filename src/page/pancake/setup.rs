//! What the teacher has chosen. Links and form controls give each choice the same name.

use std::fmt::{Display, Write};

use super::words;
use crate::page::figures::grouped;
use crate::page::lang::Lang;
use crate::pancake::stacks::{TAB, ranks};
use crate::pancake::trace::Part;
use crate::pancake::{MAX_PANCAKES, MAX_VALUE, StackError, Variant, parse_stack};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Never empty.
    pub stack: Vec<i32>,
    pub mode: Mode,
    pub stride: Stride,
    pub part: Part,
    /// The argument of a part that runs alone.
    pub i: usize,
    /// Whether to pass over the flips that change nothing.
    pub skip: bool,
    pub ask: Ask,
    pub burnt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    Predict,
    Play,
    Compare,
}

/// How far one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Flip,
    Round,
    Detail,
}

/// What the class predicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Both,
    Spatula,
    Array,
}

/// Each choice and its values, in the order of their enum. The first is the default.
pub const CHOICES: [(&str, &[&str]); 6] = [
    ("mode", &["watch", "predict", "play", "compare"]),
    ("by", &["flip", "round", "detail"]),
    ("part", &["all", "1", "2"]),
    ("skip", &["0", "1"]),
    ("ask", &["both", "spatula", "array"]),
    ("burnt", &["0", "1"]),
];

impl Default for Setup {
    fn default() -> Self {
        let (mode, stride, part, ask) = (Mode::Watch, Stride::Flip, Part::Sort, Ask::Both);
        // The sheet's own example reverses `tab` up to 7.
        Self { stack: TAB.to_vec(), mode, stride, part, i: 7, skip: false, ask, burnt: false }
    }
}

impl Setup {
    /// The index of each value chosen, in the order of [`CHOICES`].
    pub fn chosen(&self) -> [usize; 6] {
        let Self { mode, stride, part, skip, ask, burnt, .. } = *self;
        [mode as usize, stride as usize, part as usize, skip.into(), ask as usize, burnt.into()]
    }

    /// `None` if there is no such choice or value.
    pub fn choose(&mut self, name: &str, value: &str) -> Option<()> {
        let choice = CHOICES.iter().position(|choice| choice.0 == name)?;
        let k = CHOICES[choice].1.iter().position(|known| known.eq_ignore_ascii_case(value))?;
        match choice {
            0 => self.mode = [Mode::Watch, Mode::Predict, Mode::Play, Mode::Compare][k],
            1 => self.stride = [Stride::Flip, Stride::Round, Stride::Detail][k],
            2 => self.part = [Part::Sort, Part::Maximum, Part::Reverse][k],
            3 => self.skip = k == 1,
            4 => self.ask = [Ask::Both, Ask::Spatula, Ask::Array][k],
            _ => self.burnt = k == 1,
        }
        Some(())
    }

    /// The part that runs: only Watch runs one alone.
    pub fn part(&self) -> Part {
        if self.mode == Mode::Watch { self.part } else { Part::Sort }
    }

    /// The size of a step, where the mode or the part leaves no choice.
    pub fn stride(&self) -> Stride {
        match (self.mode, self.part) {
            (Mode::Watch, Part::Sort) => self.stride,
            (Mode::Watch, _) => Stride::Detail,
            _ => Stride::Flip,
        }
    }

    /// `stack` as it is put on the plate. Burnt sizes are ranked, since 0 has no sign.
    pub fn dealt(&self, stack: &[i32]) -> Vec<i32> {
        match self.variant() {
            Variant::Plain => stack.to_vec(),
            Variant::Burnt => ranks(stack, Variant::Burnt),
        }
    }

    /// Only Play has burnt pancakes.
    pub fn variant(&self) -> Variant {
        if self.burnt && self.mode == Mode::Play { Variant::Burnt } else { Variant::Plain }
    }
}

/// Reads a typed or linked stack. The error is the message to show.
pub fn read_stack(lang: Lang, text: &str) -> Result<Vec<i32>, String> {
    parse_stack(text).map_err(|error| match error {
        StackError::Empty => words::stack_empty(lang),
        StackError::NotANumber(text) => words::stack_word(lang, text),
        StackError::Decimal(text) => words::stack_decimal(lang, text),
        StackError::Grouped(text) => words::stack_grouped(lang, text),
        StackError::OutOfRange(text) => {
            words::stack_range(lang, text, grouped(lang, MAX_VALUE.unsigned_abs()))
        }
        StackError::Table => words::stack_table(lang),
        StackError::TooMany(count) => words::stack_too_many(lang, count, MAX_PANCAKES),
    })
}

pub fn joined(values: &[impl Display], separator: &str) -> String {
    let mut text = String::new();
    for value in values {
        // Writing to a string cannot fail.
        _ = write!(text, "{}{value}", if text.is_empty() { "" } else { separator });
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_of_every_choice_reads_back() {
        assert_eq!(Setup::default().chosen(), [0; 6]);
        for (choice, (name, values)) in CHOICES.iter().enumerate() {
            for (k, value) in values.iter().enumerate() {
                let (mut setup, mut expected) = (Setup::default(), [0; 6]);
                expected[choice] = k;
                setup.choose(name, value).unwrap();
                assert_eq!(setup.chosen(), expected, "{name}={value}");
            }
        }
    }
}
