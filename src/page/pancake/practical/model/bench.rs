//! Gives Python its work, one job at a time, and keeps the results. What the user asks for comes
//! first, and the files of a class are tested in between.

use super::Context;
use super::class::Class;
use super::examination::Examination;
use super::film::{Film, FilmCommand};
use super::interpreter::{Answer, Author, Interpreter, InterpreterEvent, State};
use super::results::{Focus, Results, Topic};
use crate::page::pancake::practical::feedback::RUN_SECONDS;
use crate::page::pancake::practical::marking::{Report, Verdict};
use crate::page::pancake::practical::part::{Case, Part};
use crate::page::pancake::practical::protocol::{Obstacle, Others, Request, Trace};
use crate::page::pancake::practical::source::Source;
use crate::pancake::stacks::TAB;

enum Job {
    Test(Examination),
    /// Records the call that illustrates a verdict.
    Illustrate(Part, Case),
    /// Records a call in which every function is the pupil's.
    Animate(Part, Case),
    Mark(Examination),
}

/// What the user is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Test,
    Animation,
}

#[derive(Default)]
pub struct Bench {
    python: Interpreter,
    job: Option<Job>,
    /// Whose program the results are about.
    author: Author,
    results: Results,
    class: Class,
    was_stopped: bool,
}

impl Bench {
    pub fn python(&self) -> State {
        self.python.state()
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    pub fn class(&self) -> &Class {
        &self.class
    }

    pub fn wait(&self) -> Option<Wait> {
        match self.job.as_ref()? {
            Job::Test(_) => Some(Wait::Test),
            Job::Animate(..) => Some(Wait::Animation),
            Job::Illustrate(..) | Job::Mark(_) => None,
        }
    }

    pub fn has_job(&self) -> bool {
        self.job.is_some()
    }

    pub fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    pub fn start_python(&mut self, cx: &mut Context) {
        self.python.start(cx);
    }

    pub fn test(&mut self, source: Source, cx: &mut Context) {
        if !matches!(&self.job, Some(Job::Test(running)) if *running.source() == source) {
            let examination = Examination::start(self.author, source, &mut self.python, cx);
            self.begin(Job::Test(examination), cx);
        }
    }

    /// Animates the sort, or else the last part that is written.
    pub fn animate(&mut self, source: Source, stack: &[i32], cx: &mut Context) {
        if self.results.source.as_ref() != Some(&source) {
            self.results = Results { source: Some(source), ..Results::default() };
        }
        self.record(Part::Sort, Part::Sort.example(stack), Others::Pupils, cx);
    }

    /// Shows a topic, with the call that fails or else one that works.
    pub fn select(&mut self, topic: Topic, cx: &mut Context) {
        self.results.focus = Focus::Topic(topic);
        self.results.film = None;
        self.was_stopped = false;
        if self.wait() == Some(Wait::Test) {
            return;
        }
        self.drop_own_job();
        if let (Topic::Part(part), Some(report)) = (topic, &self.results.report) {
            match report.verdict(part) {
                Verdict::Passed => self.record(part, part.example(&TAB), Others::Correct, cx),
                Verdict::Failed(failure) => {
                    self.record(part, failure.case.clone(), Others::Correct, cx);
                }
                Verdict::Unjudged(_) => {}
            }
        }
        self.mark_next(cx);
    }

    /// Turns to another program, which may have been tested already.
    pub fn turn_to(&mut self, author: Author, tested: Option<(Source, Report)>, cx: &mut Context) {
        self.drop_own_job();
        self.author = author;
        self.results = Results::default();
        self.was_stopped = false;
        if let Some((source, report)) = tested {
            self.show(source, report, cx);
        }
        self.mark_next(cx);
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.was_stopped |= self.job.take().is_some();
        self.class.set_paused(true);
        self.python.stop(cx);
    }

    /// Changes the class, then goes on testing its files.
    pub fn change_class(&mut self, change: impl FnOnce(&mut Class), cx: &mut Context) {
        change(&mut self.class);
        self.was_stopped = false;
        self.job.take_if(|job| matches!(job, Job::Mark(_)));
        self.mark_next(cx);
    }

    pub fn move_film(&mut self, command: FilmCommand, cx: &mut Context) {
        if let Some(film) = &mut self.results.film {
            film.update(command, cx);
        }
    }

    pub fn pause_film(&mut self, cx: &mut Context) {
        if let Some(film) = &mut self.results.film {
            film.pause(cx);
        }
    }

    pub fn hear(&mut self, event: InterpreterEvent, cx: &mut Context) {
        if let Some(answer) = self.python.update(event, cx) {
            self.receive(answer, cx);
            self.mark_next(cx);
        } else if matches!(self.python.state(), State::Unavailable(_)) {
            self.stop(cx);
            self.was_stopped = false;
        }
    }

    fn receive(&mut self, answer: Answer, cx: &mut Context) {
        match self.job.take() {
            Some(Job::Test(mut test)) => match test.receive(answer, &mut self.python, cx) {
                Some(report) => self.show(test.source().clone(), report, cx),
                None => self.job = Some(Job::Test(test)),
            },
            Some(Job::Mark(mut test)) => match test.receive(answer, &mut self.python, cx) {
                Some(report) => {
                    self.class.record(test.author(), report.clone());
                    // The teacher may have projected it before its turn.
                    if test.author() == self.author && self.results.source.is_none() {
                        self.show(test.source().clone(), report, cx);
                    }
                }
                None => self.job = Some(Job::Mark(test)),
            },
            Some(Job::Illustrate(part, case)) => {
                let trace = self.python.read(answer, cx);
                self.illustrate(trace.and_then(|trace| Film::new(part, case, trace)).ok(), cx);
            }
            Some(Job::Animate(part, case)) => {
                let trace = self.python.read(answer, cx);
                self.play(part, case, trace, cx);
            }
            None => {}
        }
    }

    fn show(&mut self, source: Source, report: Report, cx: &mut Context) {
        let topic = Topic::most_pressing(&report);
        self.results = Results { source: Some(source), report: Some(report), ..Results::default() };
        self.select(topic, cx);
    }

    /// A call that fails is shown at its end, where the fault can be seen.
    fn illustrate(&mut self, film: Option<Film>, cx: &mut Context) {
        self.results.film = film;
        if let (Some(film), Some(report)) = (&mut self.results.film, &self.results.report)
            && *report.verdict(film.part) != Verdict::Passed
            && !film.is_cut()
        {
            film.update(FilmCommand::GoTo(usize::MAX), cx);
        }
    }

    fn play(&mut self, part: Part, case: Case, trace: Result<Trace, Obstacle>, cx: &mut Context) {
        if let (Err(Obstacle::Empty | Obstacle::Missing), Some(earlier)) = (&trace, part.previous())
        {
            return self.record(earlier, earlier.example(&case.stack), Others::Pupils, cx);
        }
        self.results.film = None;
        self.results.focus = match trace.and_then(|trace| Film::new(part, case, trace)) {
            Ok(film) => {
                self.results.film.insert(film).play_from(0, cx);
                Focus::Animation
            }
            Err(obstacle) => Focus::NoAnimation(part, obstacle),
        };
    }

    fn record(&mut self, part: Part, case: Case, others: Others, cx: &mut Context) {
        let Some(source) = &self.results.source else { return };
        let request = Request::trace(source, part, &case, others);
        self.python.ask(self.author, &request, RUN_SECONDS * 1000, cx);
        let job = match others {
            Others::Correct => Job::Illustrate(part, case),
            Others::Pupils => Job::Animate(part, case),
        };
        self.begin(job, cx);
    }

    fn begin(&mut self, job: Job, cx: &mut Context) {
        self.job = Some(job);
        self.was_stopped = false;
        self.pause_film(cx);
    }

    fn drop_own_job(&mut self) {
        if self.job.take_if(|job| !matches!(job, Job::Mark(_))).is_some() {
            self.python.abandon();
        }
    }

    fn mark_next(&mut self, cx: &mut Context) {
        if self.job.is_none()
            && let Some(paper) = self.class.next()
        {
            let examination = Examination::start(paper.author, paper.source, &mut self.python, cx);
            self.job = Some(Job::Mark(examination));
        }
    }
}
