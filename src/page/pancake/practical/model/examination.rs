//! One test of one program. Each part is a request of its own, so that one that has to be ended from
//! outside does not take the others with it. The main program and the doctests come last.

use super::Context;
use super::interpreter::{Answer, Author, Interpreter};
use crate::page::pancake::practical::feedback::RUN_SECONDS;
use crate::page::pancake::practical::marking::{Report, Verdict, cases};
use crate::page::pancake::practical::part::Part;
use crate::page::pancake::practical::protocol::{Obstacle, Request};
use crate::page::pancake::practical::source::Source;

pub struct Examination {
    author: Author,
    source: Source,
    verdicts: Vec<Verdict>,
    time_left_ms: u32,
}

impl Examination {
    pub fn start(
        author: Author,
        source: Source,
        python: &mut Interpreter,
        cx: &mut Context,
    ) -> Self {
        let started =
            Self { author, source, verdicts: Vec::new(), time_left_ms: RUN_SECONDS * 1000 };
        started.ask(python, cx);
        started
    }

    pub fn author(&self) -> Author {
        self.author
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Goes on with the next request, or gives the report if there is none.
    pub fn receive(
        &mut self,
        answer: Answer,
        python: &mut Interpreter,
        cx: &mut Context,
    ) -> Option<Report> {
        self.time_left_ms = self.time_left_ms.saturating_sub(answer.took_ms);
        let run = match self.next_part() {
            None => python.read(answer, cx),
            Some(part) => {
                self.verdicts.push(Verdict::of(part, &cases::of(part), python.read(answer, cx)));
                // The doctests call the same functions, and would hang in the same way.
                let has_hung = self.verdicts.contains(&Verdict::Unjudged(Obstacle::TimedOut));
                if self.next_part().is_some() || !has_hung {
                    self.ask(python, cx);
                    return None;
                }
                Err(Obstacle::TimedOut)
            }
        };
        Some(Report { verdicts: std::mem::take(&mut self.verdicts).try_into().ok()?, run })
    }

    fn next_part(&self) -> Option<Part> {
        Part::ALL.get(self.verdicts.len()).copied()
    }

    fn ask(&self, python: &mut Interpreter, cx: &mut Context) {
        match self.next_part() {
            // Half of the time is kept for what follows.
            Some(part) => {
                let cases = cases::of(part);
                let request = Request::call(&self.source, part, &cases);
                python.ask(self.author, &request, self.time_left_ms / 2, cx);
            }
            None => python.ask(self.author, &Request::run(&self.source), self.time_left_ms, cx),
        }
    }
}
