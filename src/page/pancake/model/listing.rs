//! A wrong program as the class reads it, in pseudo-code or in Python, and then with its fix.

use strum::Display;

use super::lesson::{Hunt, Stage};
use crate::page::lang::Lang;
use crate::page::pancake::bug_words as words;
use crate::pancake::mistakes::Version;
use crate::pancake::program::{Bounds, Line, Statement};
use crate::pancake::trace::Part;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    PseudoCode(Lang),
    Python,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Row {
    /// The line's number, or the sign of a line that the fix removes or adds.
    pub margin: String,
    pub depth: usize,
    pub text: String,
    pub mark: Mark,
    pub is_running: bool,
}

/// The style sheet knows each by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Plain,
    Culprit,
    Removed,
    Added,
}

pub fn title(part: Part, notation: Notation) -> String {
    match (notation, part) {
        (Notation::PseudoCode(lang), Part::Maximum) => words::title_maximum(lang),
        (Notation::PseudoCode(lang), Part::Reverse) => words::title_reverse(lang),
        (Notation::PseudoCode(lang), Part::Sort) => words::title_sort(lang),
        (Notation::Python, Part::Maximum) => "def indice_du_maxi_jusqu_a(tab, i):".into(),
        (Notation::Python, Part::Reverse) => "def renverser_jusqu_a(tab, i):".into(),
        (Notation::Python, Part::Sort) => "def tri_crepes(tab):".into(),
    }
}

/// The lines that the fix removes stay in view, above those that it adds.
pub fn rows(hunt: &Hunt, notation: Notation) -> Vec<Row> {
    let bug = hunt.bug();
    let (wrong, fix): (_, &[Line]) = match (hunt.version(), hunt.stage()) {
        (Version::Fixed, _) => (Mark::Removed, bug.fix),
        (Version::Wrong, Stage::Answer) => (Mark::Culprit, &[]),
        (Version::Wrong, _) => (Mark::Plain, &[]),
    };
    let running = if let Stage::Ran(_, event) = hunt.stage() { Some(event.line) } else { None };
    let blocks = [
        (bug.before, Mark::Plain),
        (bug.wrong, wrong),
        (fix, Mark::Added),
        (bug.after, Mark::Plain),
    ];
    let mut rows = Vec::new();
    let mut line = 0;
    for (lines, mark) in blocks {
        for &(depth, statement) in lines {
            let is_kept = mark != Mark::Removed;
            let margin = match mark {
                Mark::Removed => "−".into(),
                Mark::Added => "+".into(),
                Mark::Plain | Mark::Culprit => (line + 1).to_string(),
            };
            let is_running = is_kept && running == Some(line);
            rows.push(Row { margin, depth, text: notation.write(statement), mark, is_running });
            line += usize::from(is_kept);
        }
    }
    rows
}

impl Notation {
    fn write(self, statement: Statement) -> String {
        match statement {
            Statement::StartAtTop => self.assign("j", "0"),
            Statement::StartFromZero => self.assign("m", "0"),
            Statement::StartFromFirst => self.assign("m", "tab[0]"),
            Statement::KeepIndex => self.assign("j", "k"),
            Statement::KeepValue => self.assign("m", "tab[k]"),
            Statement::SaveUpper => self.assign("t", "tab[k]"),
            Statement::OverwriteUpper => self.assign("tab[k]", "tab[i-k]"),
            Statement::OverwriteLower => self.assign("tab[i-k]", "tab[k]"),
            Statement::RestoreLower => self.assign("tab[i-k]", "t"),
            Statement::ForK(bounds) => self.for_k(bounds),
            Statement::IfAboveJ => {
                self.either(|lang| words::test(lang, "tab[j]"), "if tab[k] > tab[j]:")
            }
            Statement::IfAboveM => self.either(|lang| words::test(lang, "m"), "if tab[k] > m:"),
            Statement::ReturnIndex => self.either(|lang| words::give(lang, "j"), "return j"),
            Statement::ReturnValue => {
                self.either(|lang| words::give(lang, "tab[j]"), "return tab[j]")
            }
            Statement::Copy => self.either(words::copy, "tab = list(tab)"),
            Statement::Swap => self.either(words::swap, "tab[k], tab[i-k] = tab[i-k], tab[k]"),
            Statement::ForRounds(last) => self.either(
                |lang| words::for_i(lang, last),
                &format!("for i in range(len(tab) - 1, {}, -1):", last - 1),
            ),
            Statement::Search => self.either(words::search, "j = indice_du_maxi_jusqu_a(tab, i)"),
            Statement::ReverseToJ => {
                self.either(|lang| words::reverse(lang, "j"), "renverser_jusqu_a(tab, j)")
            }
            Statement::ReverseToI => {
                self.either(|lang| words::reverse(lang, "i"), "renverser_jusqu_a(tab, i)")
            }
        }
    }

    fn assign(self, name: &str, value: &str) -> String {
        self.either(|_| format!("{name} ← {value}"), &format!("{name} = {value}"))
    }

    /// The pseudo-code includes its last value, and Python's `range` stops short of it.
    fn for_k(self, bounds: Bounds) -> String {
        let (first, last, range) = match bounds {
            Bounds::OneToI => (1, "i", "1, i + 1"),
            Bounds::OneToBeforeI => (1, "i-1", "1, i"),
            Bounds::OneToEnd => (1, "n-1", "1, len(tab)"),
            Bounds::ZeroToI => (0, "i", "i + 1"),
            Bounds::EveryPair => (0, "(i+1)//2 - 1", "(i + 1) // 2"),
            Bounds::HalfOfI => (0, "i//2 - 1", "i // 2"),
        };
        self.either(|lang| words::for_k(lang, first, last), &format!("for k in range({range}):"))
    }

    fn either(self, pseudo_code: impl Fn(Lang) -> String, python: &str) -> String {
        match self {
            Self::PseudoCode(lang) => pseudo_code(lang),
            Self::Python => python.into(),
        }
    }
}
