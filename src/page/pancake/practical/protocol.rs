//! The requests to `python/harness.py`, and its replies.
//!
//! A pupil's program runs beside the harness and can forge any reply. So a reply holds no verdict,
//! only what the program did, and each of its texts and stacks is bounded as it is read.

use std::ops::Deref;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::part::{Case, Part};
use super::source::{FUNCTIONS, Source};
use crate::pancake::MAX_PANCAKES;

/// The lines that one call may run. A correct sort of ten pancakes takes a few hundred.
pub const CALL_STEPS: usize = 10_000;
/// The lines that a doctest or a statement of the main program may run: enough to sort 200 pancakes.
const STATEMENT_STEPS: usize = 200_000;
pub const OUTPUT_CHARACTERS: usize = 10_000;

#[derive(Serialize)]
pub struct Request<'a> {
    #[serde(flatten)]
    task: Task<'a>,
    source: &'a str,
    steps: usize,
    characters: usize,
}

/// `given` holds functions that replace the pupil's, but for the one that is called.
#[derive(Serialize)]
#[serde(tag = "task", rename_all = "lowercase")]
enum Task<'a> {
    Run,
    Call { function: &'a str, given: &'a str, cases: &'a [Case] },
    Trace { function: &'a str, given: Option<&'a str>, case: &'a Case },
}

/// Whose versions of the other two functions a function calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Others {
    Correct,
    Pupils,
}

impl<'a> Request<'a> {
    /// Runs the file and its doctests. The reply holds a [`Run`].
    pub fn run(source: &'a Source) -> Self {
        Self::new(Task::Run, source, STATEMENT_STEPS)
    }

    /// The reply holds a [`Call`] for each case, up to the first that ends on an error.
    pub fn call(source: &'a Source, part: Part, cases: &'a [Case]) -> Self {
        let task = Task::Call { function: part.function(), given: FUNCTIONS, cases };
        Self::new(task, source, CALL_STEPS)
    }

    /// The reply holds a [`Trace`].
    pub fn trace(source: &'a Source, part: Part, case: &'a Case, others: Others) -> Self {
        let given = (others == Others::Correct).then_some(FUNCTIONS);
        Self::new(Task::Trace { function: part.function(), given, case }, source, CALL_STEPS)
    }

    fn new(task: Task<'a>, source: &'a Source, steps: usize) -> Self {
        Self { task, source: source.text(), steps, characters: OUTPUT_CHARACTERS }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// Why a request gave nothing to judge.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Obstacle {
    /// The file, or the function's definition, has an error.
    Broken(PythonError),
    /// The file does not define the function.
    Missing,
    /// The function has no body yet.
    Empty,
    /// The program was ended from outside, since it went on without running any of its own lines.
    #[serde(skip)]
    TimedOut,
    /// Python failed, or its reply made no sense.
    #[serde(skip)]
    Crashed,
}

pub fn read_reply<T: DeserializeOwned>(reply: &str) -> Result<T, Obstacle> {
    #[derive(Deserialize)]
    struct Done<T> {
        done: T,
    }
    let done = serde_json::from_str::<Done<T>>(reply).map(|reply| reply.done);
    done.map_err(|_| serde_json::from_str(reply).unwrap_or(Obstacle::Crashed))
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct PythonError {
    pub kind: ErrorKind,
    pub message: Text<300>,
    pub line: Option<u32>,
}

/// The errors that have a sentence of their own, by the name of their class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum ErrorKind {
    #[serde(rename = "SyntaxError")]
    Syntax,
    #[serde(rename = "IndentationError", alias = "TabError")]
    Indentation,
    #[serde(rename = "NameError")]
    Name,
    #[serde(rename = "UnboundLocalError")]
    Unbound,
    #[serde(rename = "IndexError")]
    Index,
    #[serde(rename = "TypeError")]
    Type,
    #[serde(rename = "ValueError")]
    Value,
    #[serde(rename = "AttributeError")]
    Attribute,
    #[serde(rename = "ZeroDivisionError")]
    ZeroDivision,
    #[serde(rename = "AssertionError")]
    Assertion,
    #[serde(rename = "RecursionError")]
    Recursion,
    #[serde(rename = "MemoryError")]
    Memory,
    #[serde(rename = "EOFError")]
    Input,
    #[serde(rename = "ImportError", alias = "ModuleNotFoundError")]
    Import,
    StepLimit,
    DoctestFormat,
    #[serde(other)]
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Run {
    /// Those of the main program, and of doctests that cannot be read.
    pub errors: Vec<PythonError>,
    pub examples: Vec<Example>,
    pub output: Output,
}

/// One doctest.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Example {
    pub line: u32,
    pub source: Text<300>,
    pub expected: Text<300>,
    pub got: Text<300>,
    pub error: Option<PythonError>,
    pub has_passed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Output {
    pub text: Text<OUTPUT_CHARACTERS>,
    pub is_cut: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Call {
    /// `None` stands for Python's own.
    pub returned: Option<Value>,
    /// What the list held after each change.
    pub states: Vec<State>,
    pub error: Option<PythonError>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Trace {
    pub steps: Vec<Step>,
    pub error: Option<PythonError>,
    pub output: Output,
}

/// A line that has run, and how it left things.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Step {
    pub line: u32,
    pub function: Text<60>,
    pub stack: State,
    pub variables: Vec<Variable>,
    pub returned: Option<Value>,
    /// How many characters have been printed so far.
    pub printed: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Variable {
    pub name: Text<30>,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Value {
    pub text: Text<80>,
    pub integer: Option<i32>,
}

/// What the list holds, if that is still a stack of pancakes.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "Option<Vec<i32>>")]
pub struct State(Option<Vec<i32>>);

/// A text that is cut, with an ellipsis, after `MAX` characters.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub struct Text<const MAX: usize>(String);

impl Call {
    /// What the list holds in the end.
    pub fn outcome<'a>(&'a self, case: &'a Case) -> Option<&'a [i32]> {
        self.states.last().map_or(Some(&case.stack), State::stack)
    }
}

impl Value {
    pub fn index(&self) -> Option<usize> {
        self.integer?.try_into().ok()
    }
}

impl State {
    pub fn stack(&self) -> Option<&[i32]> {
        self.0.as_deref()
    }
}

impl From<Option<Vec<i32>>> for State {
    fn from(stack: Option<Vec<i32>>) -> Self {
        Self(stack.filter(|stack| stack.len() <= MAX_PANCAKES))
    }
}

impl<const MAX: usize> From<String> for Text<MAX> {
    fn from(mut text: String) -> Self {
        if let Some((end, _)) = text.char_indices().nth(MAX) {
            text.replace_range(end.., "…");
        }
        Self(text)
    }
}

impl<const MAX: usize> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}
