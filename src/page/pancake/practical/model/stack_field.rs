//! The stack that is animated, as it is typed.

use rand::Rng;

use crate::pancake::stacks::{TAB, reshuffled};
use crate::pancake::{StackError, parse_stack};

pub struct StackField {
    text: String,
    error: Option<StackError>,
    /// The last stack that could be read.
    stack: Vec<i32>,
}

impl Default for StackField {
    fn default() -> Self {
        Self::of(TAB.to_vec())
    }
}

impl StackField {
    fn of(stack: Vec<i32>) -> Self {
        Self { text: format!("{stack:?}"), error: None, stack }
    }

    pub fn set_text(&mut self, text: String) {
        let stack = parse_stack(&text);
        self.text = text;
        self.error = stack.as_ref().err().cloned();
        if let Ok(stack) = stack {
            self.stack = stack;
        }
    }

    pub fn shuffle(&mut self, rng: &mut impl Rng) {
        *self = Self::of(reshuffled(&self.stack, rng));
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn error(&self) -> Option<&StackError> {
        self.error.as_ref()
    }

    pub fn stack(&self) -> &[i32] {
        &self.stack
    }
}
