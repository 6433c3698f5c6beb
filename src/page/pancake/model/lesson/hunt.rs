//! Find the bug: a wrong program runs and fails, the class points at the line, and the fix runs.

use super::{Navigation, Steps};
use crate::page::pancake::model::motion::Move;
use crate::pancake::mistakes::{BUGS, Bug, Call, Outcome, Version};
use crate::pancake::program::{Event, State, Statement};

pub struct Hunt {
    /// An index of [`BUGS`].
    place: usize,
    call: Call,
    /// One for each step.
    stages: Vec<Stage>,
    steps: Steps,
    /// The line that the class has just pointed at.
    guess: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// That version of the program is about to run.
    Start(Version),
    Ran(Version, Event),
    /// The call has failed, and the class is asked which line is at fault.
    Question,
    Answer,
    /// The fixed program has passed.
    End,
}

impl Hunt {
    pub fn new(place: usize) -> Self {
        let bug = &BUGS[place];
        let call = bug.smallest_failure();
        let run = |version| {
            let lines = bug.run(version, &call).into_iter();
            [Stage::Start(version)]
                .into_iter()
                .chain(lines.map(move |line| Stage::Ran(version, line)))
        };
        let wrong = run(Version::Wrong).chain([Stage::Question, Stage::Answer]);
        let stages: Vec<_> = wrong.chain(run(Version::Fixed)).chain([Stage::End]).collect();
        Self { place, call, steps: Steps::up_to(stages.len() - 1), stages, guess: None }
    }

    /// Stepping goes on from one program to the next, so that a clicker needs no other key.
    pub fn navigate(&mut self, navigation: Navigation) {
        self.guess = None;
        match (navigation, self.previous_place(), self.next_place()) {
            (Navigation::ToBug(place), ..) if place < BUGS.len() => *self = Self::new(place),
            (Navigation::Forward, _, Some(next)) if self.steps.is_at_end() => {
                *self = Self::new(next);
            }
            (Navigation::Back, Some(previous), _) if self.steps.current() == 0 => {
                *self = Self::new(previous);
                self.steps.jump_to(self.steps.last());
            }
            _ => self.steps.navigate(navigation),
        }
    }

    /// A wrong line leaves the question open.
    pub fn point_at(&mut self, line: usize) {
        if line < self.lines_on_offer() {
            self.guess = Some(line);
            if self.bug().culprits().contains(&line) {
                self.steps.navigate(Navigation::Forward);
            }
        }
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn previous_place(&self) -> Option<usize> {
        self.place.checked_sub(1)
    }

    pub fn next_place(&self) -> Option<usize> {
        Some(self.place + 1).filter(|&next| next < BUGS.len())
    }

    pub fn bug(&self) -> &'static Bug {
        &BUGS[self.place]
    }

    pub fn call(&self) -> &Call {
        &self.call
    }

    pub fn steps(&self) -> &Steps {
        &self.steps
    }

    pub fn stage(&self) -> &Stage {
        &self.stages[self.steps.current()]
    }

    pub fn guess(&self) -> Option<usize> {
        self.guess
    }

    /// How many lines the class can point at: all of them, once it is asked.
    pub fn lines_on_offer(&self) -> usize {
        if *self.stage() == Stage::Question { self.bug().program(Version::Wrong).len() } else { 0 }
    }

    /// The version that is on show.
    pub fn version(&self) -> Version {
        match self.stage() {
            Stage::Start(version) | Stage::Ran(version, _) => *version,
            Stage::Question | Stage::Answer => Version::Wrong,
            Stage::End => Version::Fixed,
        }
    }

    /// What the call has given, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_over = matches!(self.stage(), Stage::Question | Stage::Answer | Stage::End);
        is_over.then(|| self.bug().outcome(self.version(), &self.call))
    }

    /// The variables as the last line to run has left them.
    pub fn state(&self) -> State {
        self.state_at(self.steps.current())
    }

    /// What has moved between the neighbouring step and this one. A lost pancake just reappears.
    pub fn latest_move(&self) -> Option<Move> {
        let (from, current) = (self.steps.came_from()?, self.steps.current());
        let Stage::Ran(_, event) = &self.stages[from.max(current)] else { return None };
        let [i, j, k] = event.after.indices();
        let overwrite = |source, to: usize| {
            let lost = self.state_at(from).tab()[to];
            (from < current).then_some(Move::Overwrite { from: source, to, lost })
        };
        match event.statement {
            Statement::Swap => Some(Move::Swap(k, i - k)),
            Statement::OverwriteUpper => overwrite(i - k, k),
            Statement::OverwriteLower => overwrite(k, i - k),
            Statement::ReverseToJ => Some(Move::Flip(j)),
            Statement::ReverseToI => Some(Move::Flip(i)),
            _ => None,
        }
    }

    fn state_at(&self, step: usize) -> State {
        let latest = self.stages[..=step].iter().rev().find_map(|stage| match stage {
            Stage::Start(_) => Some(self.call.start()),
            Stage::Ran(_, event) => Some(event.after.clone()),
            _ => None,
        });
        latest.unwrap_or_default()
    }
}
