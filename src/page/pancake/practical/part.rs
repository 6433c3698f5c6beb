//! The three parts of the exercise, and the calls that are made of their functions.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Maximum,
    Reverse,
    Sort,
}

/// The arguments of one call. The sort takes no index.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Case {
    pub stack: Vec<i32>,
    pub i: Option<usize>,
}

/// The index at which the exercise's sheet tries the first two functions.
const EXAMPLE_INDEX: usize = 7;

impl Part {
    pub const ALL: [Self; 3] = [Self::Maximum, Self::Reverse, Self::Sort];

    /// From 1, as the statement counts.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn previous(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }

    /// The name of its function, in both languages.
    pub fn function(self) -> &'static str {
        match self {
            Self::Maximum => "indice_du_maxi_jusqu_a",
            Self::Reverse => "renverser_jusqu_a",
            Self::Sort => "tri_crepes",
        }
    }

    /// A call on `stack` that is worth watching.
    pub fn example(self, stack: &[i32]) -> Case {
        let i = EXAMPLE_INDEX.min(stack.len().saturating_sub(1));
        Case { stack: stack.to_vec(), i: (self != Self::Sort).then_some(i) }
    }
}

impl Case {
    /// The pancakes that the call is about: `tab[0..i]`, or all of them.
    pub fn range(&self) -> &[i32] {
        self.i.map_or(&self.stack, |i| &self.stack[..=i])
    }
}
