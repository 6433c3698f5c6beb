//! What the lesson asks of the worker: one search at a time, the most urgent first.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::lesson::{Activity, Lesson};
use super::{Command, Context};
use crate::page::model::{Job, JobFailed, JobTools};
use crate::pancake::growth::{SAMPLES, total_flips};
use crate::pancake::{ShortestError, Solution, Variant, shortest_flips};

/// How long a class will wait for a proof that a solution is the shortest.
const PATIENCE_MS: f64 = 3000.0;

/// How many sizes of stack the plot has, evenly spaced.
const PLOTTED_SIZES: usize = 10;

#[derive(Default)]
pub struct Searches {
    /// What the worker was last asked, until it has answered.
    current: Option<Search>,
    /// A search that has failed stays the current one, so that it is not asked for again and again.
    has_failed: bool,
    growth: Option<Growth>,
}

#[derive(PartialEq)]
enum Search {
    FromStart(ShortestFlips),
    /// From where a pupil has left every known solution.
    WayOut(ShortestFlips),
    Growth(MeanFlips),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    FromStart(Solution),
    WayOut(Solution),
    Growth(Growth),
}

impl Searches {
    /// Keeps the worker on what `lesson` lacks, and on nothing that it no longer needs.
    pub fn follow(&mut self, lesson: &Lesson, cx: &mut Context) {
        let needed = self.needed_by(lesson);
        if needed == self.current {
            return;
        }
        match &needed {
            None => cx.cancel_job(),
            Some(Search::FromStart(job)) => job.start(Finding::FromStart, cx),
            Some(Search::WayOut(job)) => job.start(Finding::WayOut, cx),
            Some(Search::Growth(job)) => {
                cx.start_job(job, |reply| Command::Searched(reply.map(Finding::Growth)));
            }
        }
        self.current = needed;
        self.has_failed = false;
    }

    pub fn receive(&mut self, result: Result<Finding, JobFailed>, lesson: &mut Lesson) {
        let Ok(finding) = result else {
            self.has_failed = true;
            return;
        };
        self.current = None;
        match finding {
            Finding::FromStart(solution) => lesson.learn_shortest(solution),
            Finding::WayOut(solution) => lesson.learn_way_out(&solution.flips),
            Finding::Growth(growth) => self.growth = Some(growth),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn growth(&self) -> Option<&Growth> {
        self.growth.as_ref()
    }

    fn needed_by(&self, lesson: &Lesson) -> Option<Search> {
        let setup = lesson.setup();
        let from = |stack| ShortestFlips { stack, variant: setup.variant() };
        match lesson.activity() {
            Activity::Watch(_) | Activity::Predict(_) | Activity::Count(_) | Activity::Bugs(_) => {
                None
            }
            _ if lesson.shortest().is_none() => Some(Search::FromStart(from(setup.start()))),
            Activity::Play(game) => (game.wants_hint() && lesson.hint().is_none())
                .then(|| Search::WayOut(from(game.stack()))),
            Activity::Compare(race) => {
                let up_to = race.largest_plotted_size();
                let is_known = self.growth().is_some_and(|growth| growth.up_to == up_to);
                (!is_known).then_some(Search::Growth(MeanFlips { up_to }))
            }
        }
    }
}

/// Finds the shortest solution, or the best one that a class has the patience for.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct ShortestFlips {
    pub stack: Vec<i32>,
    pub variant: Variant,
}

impl ShortestFlips {
    fn start(&self, finding: fn(Solution) -> Finding, cx: &mut Context) {
        cx.start_job(self, move |reply| {
            Command::Searched(reply.and_then(|found| found.map(finding).or(Err(JobFailed))))
        });
    }
}

impl Job for ShortestFlips {
    const KIND: &str = "pancakes.shortest";

    type Reply = Result<Solution, ShortestError>;

    fn run(self, tools: &mut JobTools) -> Self::Reply {
        let deadline = (tools.clock)() + PATIENCE_MS;
        shortest_flips(&self.stack, self.variant, || (tools.clock)() < deadline)
    }
}

/// Measures the three methods on random stacks of up to so many pancakes.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct MeanFlips {
    up_to: usize,
}

/// How the number of flips grows with the size of the stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Growth {
    pub up_to: usize,
    pub points: Vec<GrowthPoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GrowthPoint {
    pub pancakes: usize,
    /// Those of the exercise's sort, of the trimmed one and of the shortest solution.
    pub mean_flips: [f64; 3],
}

impl Job for MeanFlips {
    const KIND: &str = "pancakes.growth";

    type Reply = Growth;

    fn run(self, _: &mut JobTools) -> Growth {
        // A fixed seed gives every class the same plot.
        let mut rng = Pcg32::seed_from_u64(1);
        let points = (1..=PLOTTED_SIZES).map(|k| {
            let pancakes = self.up_to * k / PLOTTED_SIZES;
            let totals = total_flips(pancakes, &mut rng);
            GrowthPoint { pancakes, mean_flips: totals.map(|total| total as f64 / SAMPLES as f64) }
        });
        Growth { up_to: self.up_to, points: points.collect() }
    }
}
