//! What the teacher has chosen. Links and radio buttons spell each choice in the same way.

use strum::{Display, EnumString, VariantNames};

use crate::page::figures::grouped;
use crate::page::lang::{Lang, Message};
use crate::page::pancake::words;
use crate::pancake::cost::Operation;
use crate::pancake::stacks::{TAB, ranks};
use crate::pancake::trace::Part;
use crate::pancake::{MAX_PANCAKES, MAX_VALUE, StackError, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// It is never empty.
    pub stack: Vec<i32>,
    pub mode: Mode,
    pub stride: Stride,
    pub part: PartChoice,
    /// The argument of a part that runs alone.
    pub i: usize,
    /// Whether to pass over the flips that change nothing.
    pub skip: Switch,
    pub ask: Ask,
    pub burnt: Switch,
    /// Whether the stack was chosen among burnt pancakes, so that its minus signs are only sides.
    pub has_burnt_signs: bool,
    pub count: Count,
    /// Whether Watch tells why the sort works, instead of what it does.
    pub why: Switch,
}

/// A change to one field of a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mode(Mode),
    Stride(Stride),
    Part(PartChoice),
    Argument(usize),
    Skip(Switch),
    Ask(Ask),
    Burnt(Switch),
    Count(Count),
    Why(Switch),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    #[default]
    Watch,
    Predict,
    Play,
    Compare,
    Bugs,
}

/// What Compare counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Count {
    #[default]
    Flips,
    Comparisons,
    Swaps,
}

/// How far one step goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Stride {
    #[default]
    Flip,
    Round,
    Detail,
}

/// The whole sort, or one part of the exercise by its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
pub enum PartChoice {
    #[default]
    #[strum(serialize = "all")]
    WholeSort,
    #[strum(serialize = "1")]
    Maximum,
    #[strum(serialize = "2")]
    Reverse,
}

/// What the class predicts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Ask {
    #[default]
    Both,
    Spatula,
    Array,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
pub enum Switch {
    #[default]
    #[strum(serialize = "0")]
    Off,
    #[strum(serialize = "1")]
    On,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            stack: TAB.to_vec(),
            mode: Mode::default(),
            stride: Stride::default(),
            part: PartChoice::default(),
            // The exercise's own example reverses `tab` up to 7.
            i: 7,
            skip: Switch::Off,
            ask: Ask::default(),
            burnt: Switch::Off,
            has_burnt_signs: false,
            count: Count::default(),
            why: Switch::Off,
        }
    }
}

impl Setup {
    /// Only Watch runs a part alone, so choosing a part opens Watch, and leaving Watch ends it.
    pub fn with(&self, choice: Choice) -> Self {
        let same = self.clone();
        let mut setup = match choice {
            Choice::Mode(Mode::Watch) => Self { mode: Mode::Watch, ..same },
            Choice::Mode(mode) => Self { mode, part: PartChoice::WholeSort, ..same },
            Choice::Part(part) => Self { part, mode: Mode::Watch, ..same },
            Choice::Stride(stride) => Self { stride, ..same },
            Choice::Argument(i) => Self { i, ..same },
            Choice::Skip(skip) => Self { skip, ..same },
            Choice::Ask(ask) => Self { ask, ..same },
            Choice::Burnt(burnt) => Self { burnt, ..same },
            Choice::Count(count) => Self { count, ..same },
            Choice::Why(why) => Self { why, ..same },
        };
        if setup.has_burnt_signs && setup.variant() == Variant::Plain {
            setup = setup.with_stack(setup.stack.iter().map(|size| size.abs()).collect());
        }
        setup
    }

    pub fn with_stack(&self, stack: Vec<i32>) -> Self {
        Self { stack, has_burnt_signs: self.variant() == Variant::Burnt, ..self.clone() }
    }

    /// What follows in a lesson, so that a clicker reaches everything. The last starts it again.
    pub fn next_chapter(&self) -> Self {
        let choices: &[Choice] = match (self.mode, self.part(), self.count) {
            (Mode::Watch, Part::Sort, _) if self.why == Switch::Off => {
                &[Choice::Mode(Mode::Predict)]
            }
            (Mode::Predict, ..) => &[Choice::Mode(Mode::Play)],
            (Mode::Play, ..) => &[Choice::Mode(Mode::Compare), Choice::Count(Count::Flips)],
            (Mode::Compare, _, Count::Flips) => &[Choice::Count(Count::Comparisons)],
            (Mode::Compare, _, Count::Comparisons) => &[Choice::Count(Count::Swaps)],
            (Mode::Compare, _, Count::Swaps) => &[
                Choice::Count(Count::Flips),
                Choice::Part(PartChoice::WholeSort),
                Choice::Why(Switch::On),
                Choice::Stride(Stride::Round),
            ],
            (Mode::Watch, Part::Sort, _) => &[
                Choice::Why(Switch::Off),
                Choice::Stride(Stride::Flip),
                Choice::Part(PartChoice::Maximum),
            ],
            (Mode::Watch, Part::Maximum, _) => &[Choice::Part(PartChoice::Reverse)],
            (Mode::Watch, Part::Reverse, _) => &[Choice::Mode(Mode::Bugs)],
            (Mode::Bugs, ..) => &[Choice::Part(PartChoice::WholeSort)],
        };
        choices.iter().fold(self.clone(), |setup, &choice| setup.with(choice))
    }

    /// Only the whole sort in Watch has a proof to show.
    pub fn shows_proof(&self) -> bool {
        self.why == Switch::On && self.mode == Mode::Watch && self.part() == Part::Sort
    }

    /// The index of the pancake on the plate.
    pub fn bottom(&self) -> usize {
        self.stack.len() - 1
    }

    /// The function that runs.
    pub fn part(&self) -> Part {
        match (self.mode, self.part) {
            (Mode::Watch, PartChoice::Maximum) => Part::Maximum,
            (Mode::Watch, PartChoice::Reverse) => Part::Reverse,
            _ => Part::Sort,
        }
    }

    /// The size of a step, which only the whole sort in Watch lets the teacher choose.
    pub fn stride(&self) -> Stride {
        match (self.mode, self.part) {
            (Mode::Watch, PartChoice::WholeSort) => self.stride,
            (Mode::Watch, _) => Stride::Detail,
            (Mode::Compare, _) if self.count != Count::Flips => Stride::Round,
            _ => Stride::Flip,
        }
    }

    /// Only Play has burnt pancakes.
    pub fn variant(&self) -> Variant {
        match (self.mode, self.burnt) {
            (Mode::Play, Switch::On) => Variant::Burnt,
            _ => Variant::Plain,
        }
    }

    /// The stack that every mode starts from.
    pub fn start(&self) -> Vec<i32> {
        on_plate(&self.stack, self.variant())
    }
}

impl From<Count> for Operation {
    fn from(count: Count) -> Self {
        match count {
            Count::Flips => Self::Flip,
            Count::Comparisons => Self::Comparison,
            Count::Swaps => Self::Swap,
        }
    }
}

impl From<bool> for Switch {
    fn from(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Off }
    }
}

/// `stack` as it is put on the plate. Burnt sizes are ranked from 1, since 0 has no sign.
pub fn on_plate(stack: &[i32], variant: Variant) -> Vec<i32> {
    match variant {
        Variant::Plain => stack.to_vec(),
        Variant::Burnt => ranks(stack, Variant::Burnt),
    }
}

pub fn joined(values: &[impl ToString], separator: &str) -> String {
    values.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

impl Message for StackError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Empty => words::stack_empty(lang),
            Self::NotANumber(text) => words::stack_word(lang, text),
            Self::Decimal(text) => words::stack_decimal(lang, text),
            Self::Grouped(text) => words::stack_grouped(lang, text),
            Self::OutOfRange(text) => {
                words::stack_range(lang, text, grouped(lang, MAX_VALUE.unsigned_abs()))
            }
            Self::Table => words::stack_table(lang),
            Self::TooMany(count) => {
                words::stack_too_many(lang, grouped(lang, *count as u32), MAX_PANCAKES)
            }
        }
    }
}
