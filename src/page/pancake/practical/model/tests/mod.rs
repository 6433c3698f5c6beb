//! The practical in a simulated tab. The machine's own `python3` runs the real harness.

mod animation;
mod class;
mod marking;
mod storage;
mod worker;

use std::io::{BufRead, BufReader, Write};
use std::process::{self, Child, Stdio};

use super::class::PickedFile;
use super::interpreter::{InterpreterEffect, InterpreterEvent};
use super::results::Topic;
use super::status::Status;
use super::*;
use crate::page::model::simulator::{Disk, Tab};
use crate::page::pancake::practical::source::FUNCTIONS;

const ADDRESS: &str = "#/pancakes?mode=code";

/// A tab, and the Python that stands in for its worker.
struct Desk {
    tab: Tab<Practical>,
    python: Option<Child>,
    workers_started: usize,
}

impl Desk {
    fn open() -> Self {
        Self::open_at(ADDRESS)
    }

    fn open_at(address: &str) -> Self {
        let tab = Tab::open(&Disk::default(), address);
        let mut desk = Self { tab, python: None, workers_started: 0 };
        desk.settle();
        desk
    }

    fn run(&mut self, command: Command) {
        self.tab.run(command);
        self.settle();
    }

    fn settle(&mut self) {
        while let Some(request) = self.next_request() {
            self.answer(&request);
        }
    }

    /// Starts the workers that the model asks for, up to its next request.
    fn next_request(&mut self) -> Option<String> {
        while !self.tab.view_effects.is_empty() {
            match self.tab.view_effects.remove(0) {
                ViewEffect::Interpreter(InterpreterEffect::Ask(request)) => return Some(request),
                ViewEffect::Interpreter(InterpreterEffect::Restart) => {
                    self.end_python();
                    self.workers_started += 1;
                    self.hear(InterpreterEvent::Ready);
                }
                _ => {}
            }
        }
        None
    }

    fn answer(&mut self, request: &str) {
        const SERVE: &str =
            "import sys, harness\nfor line in sys.stdin: print(harness.answer(line), flush=True)";
        let python = self.python.get_or_insert_with(|| {
            process::Command::new("python3")
                .args(["-B", "-X", "utf8", "-c", SERVE])
                .current_dir(concat!(
                    env!("CARGO_MANIFEST_DIR"),
                    "/src/page/pancake/practical/python"
                ))
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .expect("these tests need python3, version 3.10 or later")
        });
        writeln!(python.stdin.as_ref().unwrap(), "{request}").unwrap();
        let mut reply = String::new();
        BufReader::new(python.stdout.as_mut().unwrap()).read_line(&mut reply).unwrap();
        self.hear(InterpreterEvent::Replied(reply));
    }

    fn hear(&mut self, event: InterpreterEvent) {
        self.tab.run(Command::Interpreter(event));
    }

    /// Python leaves when its input ends.
    fn end_python(&mut self) {
        if let Some(mut python) = self.python.take() {
            python.wait().unwrap();
        }
    }

    fn test(&mut self, program: &str) {
        self.run(Command::Edit(program.into()));
        self.run(Command::Test);
    }

    fn status(&self) -> String {
        let Status { spoken, line } = Status::of(&self.tab.model, Lang::En);
        (spoken + &line).replace('\u{a0}', " ")
    }

    fn grades(&self) -> [String; 4] {
        let report = self.tab.model.bench().results().report.as_ref();
        Topic::ALL.map(|topic| topic.grade(report, Lang::En).text)
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.end_python();
    }
}

fn program(tab: &Tab<Practical>) -> String {
    tab.model.editor().source(Lang::En).text().to_owned()
}

/// The solution, with `functions` in the place of its own.
fn solution_with(functions: &str) -> String {
    format!("{FUNCTIONS}\n{functions}\n")
}

fn pick(files: &[(&str, &str)]) -> Command {
    let files =
        files.iter().map(|&(name, text)| PickedFile { name: name.into(), text: Ok(text.into()) });
    Command::File(FileCommand::Picked(files.collect()))
}

#[track_caller]
fn assert_holds(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "{text:?} lacks {phrase:?}");
}
