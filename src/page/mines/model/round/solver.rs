//! The questions that wait for the worker. One runs at a time, since cancelling one ends its thread.

use std::collections::VecDeque;
use std::mem::discriminant;

use super::RoundCommand;
use super::jobs::{DealJob, HintJob, OddsJob, ProofJob, ReportJob, VerdictJob};
use super::overlay::Overlay;
use super::risks::Risks;
use crate::mines::{Cell, Field, Game, Hint, Mines, Origin, Report, SolveError, Verdict};
use crate::page::mines::model::Context;
use crate::page::mines::model::preferences::HARD;
use crate::page::model::{Job, JobFailed};

#[derive(Default)]
pub struct Solver {
    waiting: VecDeque<Task>,
    running: Option<Task>,
    /// Whether a move has been played since the running task started.
    has_moved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A no-guess field that starts at this cell.
    Deal(Cell),
    /// Whether logic clears the game's field from this cell.
    Proof(Cell),
    Hint,
    /// On the fatal dig at this cell.
    Verdict(Cell),
    Odds,
    /// On the whole game.
    Report,
}

pub enum Answer {
    Deal(Cell, Result<Dealt, Unsolved>),
    Finding(Finding),
    Report(Result<Report, Unsolved>),
}

/// A no-guess field, and whether it is a hard one.
pub struct Dealt {
    pub field: Field,
    pub origin: Origin,
}

/// An answer about the game on the board.
pub enum Finding {
    Proof(bool),
    Hint(Result<Hint, Unsolved>),
    Verdict(Cell, Result<Verdict, Unsolved>),
    Odds(Result<Risks, Unsolved>),
}

/// Why a question has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolved {
    /// The solver spent its budget.
    TooHard,
    /// The solver spent its budget in search of a hard board.
    NoHardBoard,
    /// The worker stopped on an error.
    Failed,
}

impl Task {
    fn is_about_one_position(self) -> bool {
        matches!(self, Self::Hint | Self::Verdict(_))
    }
}

impl Solver {
    /// `task` takes the place of a waiting one of its kind.
    pub fn ask(&mut self, task: Task) {
        match self.waiting.iter_mut().find(|other| discriminant(*other) == discriminant(&task)) {
            Some(other) => *other = task,
            None => self.waiting.push_back(task),
        }
    }

    /// A move makes a hint or a verdict useless, whether it waits or runs.
    pub fn follow_move(&mut self) {
        self.waiting.retain(|task| !task.is_about_one_position());
        self.has_moved = true;
    }

    /// Drops the searches for a field, once the game has one.
    pub fn drop_deals(&mut self) {
        self.waiting.retain(|task| !matches!(task, Task::Deal(_)));
    }

    /// Ends a search for a field that would hold up every other question.
    pub fn cancel_deal(&mut self, cx: &mut Context) {
        if self.running.take_if(|task| matches!(task, Task::Deal(_))).is_some() {
            cx.cancel_job();
        }
    }

    /// Ends the running task, and returns whether its answer is still of use.
    pub fn finish(&mut self) -> bool {
        self.running.take().is_some_and(|task| !(self.has_moved && task.is_about_one_position()))
    }

    /// Gives the next question to the worker if it is free. It is about `game`, the position in view,
    /// unless it is a report on the `whole` game.
    pub fn start_next(&mut self, whole: &Game, game: &Game, overlay: &Overlay, cx: &mut Context) {
        if self.running.is_some() {
            return;
        }
        let Some(task) = self.waiting.pop_front() else { return };
        match task {
            Task::Deal(start) => {
                let Mines::Count(mines) = game.setup().level.mines else { return };
                let is_hard = cx.get(&HARD);
                let (origin, failure) = if is_hard {
                    (Origin::Hard, Unsolved::NoHardBoard)
                } else {
                    (Origin::NoGuess, Unsolved::TooHard)
                };
                start_job(
                    &DealJob { size: game.size(), mines, start, is_hard },
                    cx,
                    move |reply| {
                        let field = reply.map_err(|JobFailed| Unsolved::Failed);
                        let field = field.and_then(|field| field.ok_or(failure));
                        Answer::Deal(start, field.map(|field| Dealt { field, origin }))
                    },
                );
            }
            Task::Proof(start) => {
                let job = ProofJob { field: game.setup().field.clone(), start };
                start_job(&job, cx, |reply| Answer::Finding(Finding::Proof(reply == Ok(true))));
            }
            Task::Hint => {
                let job = HintJob { position: game.position(), marked: overlay.marked(game) };
                start_job(&job, cx, |reply| Answer::Finding(Finding::Hint(solved(reply))));
            }
            Task::Verdict(fatal) => {
                let job = VerdictJob { position: game.position(), flags: game.flags(), fatal };
                start_job(&job, cx, move |reply| {
                    Answer::Finding(Finding::Verdict(fatal, solved(reply)))
                });
            }
            Task::Report => start_job(&ReportJob::on(whole), cx, |reply| {
                Answer::Report(reply.ok().flatten().ok_or(Unsolved::Failed))
            }),
            Task::Odds => {
                let job = OddsJob { position: game.position() };
                start_job(&job, cx, |reply| Answer::Finding(Finding::Odds(solved(reply))));
            }
        }
        self.running = Some(task);
        self.has_moved = false;
    }
}

fn start_job<J: Job>(
    job: &J,
    cx: &mut Context,
    answer: impl FnOnce(Result<J::Reply, JobFailed>) -> Answer + 'static,
) {
    cx.start_job(job, |reply| RoundCommand::Answered(Box::new(answer(reply))).into());
}

fn solved<T>(reply: Result<Result<T, SolveError>, JobFailed>) -> Result<T, Unsolved> {
    reply.map_err(|JobFailed| Unsolved::Failed)?.map_err(|_| Unsolved::TooHard)
}
