//! The exercise's functions as lists of statements, right or wrong, and what running them does.
//!
//! A class reads the very statements that are run, so a listing cannot disagree with its animation.

use std::ops::Range;

use super::{index_of_max_up_to, reverse_up_to};

/// A statement, with the number of blocks that it stands in.
pub type Line = (usize, Statement);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    /// `j ← 0`
    StartAtTop,
    /// `m ← 0`
    StartFromZero,
    /// `m ← tab[0]`
    StartFromFirst,
    ForK(Bounds),
    /// `If tab[k] > tab[j]`
    IfAboveJ,
    /// `If tab[k] > m`
    IfAboveM,
    /// `j ← k`
    KeepIndex,
    /// `m ← tab[k]`
    KeepValue,
    /// `Return j`
    ReturnIndex,
    /// `Return tab[j]`
    ReturnValue,
    /// `tab ← a copy of tab`
    Copy,
    /// `swap tab[k] and tab[i-k]`
    Swap,
    /// `t ← tab[k]`
    SaveUpper,
    /// `tab[k] ← tab[i-k]`
    OverwriteUpper,
    /// `tab[i-k] ← tab[k]`
    OverwriteLower,
    /// `tab[i-k] ← t`
    RestoreLower,
    /// `For i from n-1` down to this index.
    ForRounds(usize),
    /// `j ← index of the maximum of tab[0..i]`
    Search,
    /// `reverse tab[0..j]`
    ReverseToJ,
    /// `reverse tab[0..i]`
    ReverseToI,
}

/// The values that `k` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bounds {
    OneToI,
    OneToBeforeI,
    OneToEnd,
    ZeroToI,
    /// The first `(i + 1) // 2`, one for each pair of a reversal.
    EveryPair,
    /// The first `i // 2`.
    HalfOfI,
}

/// The variables of a call. Those that the program has not yet set are `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// The caller's array.
    pub stack: Vec<i32>,
    /// Once there is one, it is what the name `tab` stands for.
    pub copy: Option<Vec<i32>>,
    pub i: Option<usize>,
    pub j: Option<usize>,
    pub k: Option<usize>,
    pub m: Option<i32>,
    pub t: Option<i32>,
    pub returned: Option<i32>,
}

/// One line has run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// Its index in the program.
    pub line: usize,
    pub statement: Statement,
    /// Whether it is a test that fails, or a loop with no turn at all.
    pub skips_block: bool,
    pub after: State,
}

/// Runs `program`, and returns each line that ran. A loop comes once for each of its turns.
pub fn run(program: &[Line], start: State) -> Vec<Event> {
    let mut machine = Machine { program, state: start, events: Vec::new() };
    machine.run_block(0..program.len());
    machine.events
}

impl State {
    /// What the program calls `tab`.
    pub fn tab(&self) -> &[i32] {
        self.copy.as_ref().unwrap_or(&self.stack)
    }

    /// `i`, `j` and `k`. No program reads one before setting it.
    pub fn indices(&self) -> [usize; 3] {
        [self.i, self.j, self.k].map(Option::unwrap_or_default)
    }
}

impl Bounds {
    fn values(self, i: usize, length: usize) -> Range<usize> {
        match self {
            Self::OneToI => 1..i + 1,
            Self::OneToBeforeI => 1..i,
            Self::OneToEnd => 1..length,
            Self::ZeroToI => 0..i + 1,
            Self::EveryPair => 0..i.div_ceil(2),
            Self::HalfOfI => 0..i / 2,
        }
    }
}

struct Machine<'a> {
    program: &'a [Line],
    state: State,
    events: Vec<Event>,
}

impl Machine<'_> {
    fn run_block(&mut self, lines: Range<usize>) {
        let mut line = lines.start;
        while line < lines.end {
            let (depth, statement) = self.program[line];
            let is_outside = |&next: &usize| self.program[next].0 <= depth;
            let end = (line + 1..lines.end).find(is_outside).unwrap_or(lines.end);
            self.run_statement(line, statement, line + 1..end);
            line = end;
        }
    }

    fn run_statement(&mut self, line: usize, statement: Statement, body: Range<usize>) {
        let state = &mut self.state;
        let [i, j, k] = state.indices();
        let tab = state.copy.as_mut().unwrap_or(&mut state.stack);
        match statement {
            Statement::ForK(bounds) => {
                let values = bounds.values(i, tab.len());
                return self.repeat(line, &body, values, |state, k| state.k = Some(k));
            }
            Statement::ForRounds(last) => {
                let values = (last..tab.len()).rev();
                return self.repeat(line, &body, values, |state, i| state.i = Some(i));
            }
            Statement::IfAboveJ | Statement::IfAboveM => {
                let holds = tab[k] > state.m.unwrap_or(tab[j]);
                self.record(line, !holds);
                if holds {
                    self.run_block(body);
                }
                return;
            }
            Statement::StartAtTop => state.j = Some(0),
            Statement::StartFromZero => state.m = Some(0),
            Statement::StartFromFirst => state.m = Some(tab[0]),
            Statement::KeepIndex => state.j = Some(k),
            Statement::KeepValue => state.m = Some(tab[k]),
            Statement::ReturnIndex => state.returned = Some(j as i32),
            Statement::ReturnValue => state.returned = Some(tab[j]),
            Statement::Copy => state.copy = Some(tab.clone()),
            Statement::Swap => tab.swap(k, i - k),
            Statement::SaveUpper => state.t = Some(tab[k]),
            Statement::OverwriteUpper => tab[k] = tab[i - k],
            Statement::OverwriteLower => tab[i - k] = tab[k],
            Statement::RestoreLower => tab[i - k] = state.t.unwrap_or_default(),
            Statement::Search => state.j = Some(index_of_max_up_to(tab, i)),
            Statement::ReverseToJ => reverse_up_to(tab, j),
            Statement::ReverseToI => reverse_up_to(tab, i),
        }
        self.record(line, false);
    }

    fn repeat(
        &mut self,
        line: usize,
        body: &Range<usize>,
        values: impl ExactSizeIterator<Item = usize>,
        assign: fn(&mut State, usize),
    ) {
        if values.len() == 0 {
            self.record(line, true);
        }
        for value in values {
            assign(&mut self.state, value);
            self.record(line, false);
            self.run_block(body.clone());
        }
    }

    fn record(&mut self, line: usize, skips_block: bool) {
        let (_, statement) = self.program[line];
        self.events.push(Event { line, statement, skips_block, after: self.state.clone() });
    }
}
