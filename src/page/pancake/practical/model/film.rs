//! A recorded call of a pupil's function, and the step of it that is on show.

use super::{Command, Context};
use crate::page::lang::Lang;
use crate::page::model::Timer;
use crate::page::pancake::model::motion::Move;
use crate::page::pancake::model::scene::{Scene, VARIABLES};
use crate::page::pancake::practical::part::{Case, Part};
use crate::page::pancake::practical::protocol::{
    CALL_STEPS, ErrorKind, Obstacle, PythonError, Step, Trace, Value,
};
use crate::page::pancake::practical::words;
use crate::pancake::Variant;
use crate::pancake::stacks::flipped;

const NEXT_STEP: Timer = Timer("next step");
const MAX_VARIABLES: usize = 12;

/// Each speed's name, and how long it gives to a line or to a move.
const SPEEDS: [(&str, u32); 3] = [("1×", 600), ("4×", 150), ("16×", 40)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilmCommand {
    Back,
    Forward,
    /// A step past the end stands for the last.
    GoTo(usize),
    /// Plays or pauses. At the end, it plays again from the start.
    Toggle,
    StepIsDue,
    CycleSpeed,
}

pub struct Film {
    pub part: Part,
    pub case: Case,
    /// It has at least one step.
    trace: Trace,
    position: usize,
    /// What led from the step that was on show before, and since when it is animated.
    moving: Option<(Move, f64)>,
    is_playing: bool,
    /// An index of [`SPEEDS`].
    speed: usize,
}

impl Film {
    pub fn new(part: Part, case: Case, mut trace: Trace) -> Result<Self, Obstacle> {
        if trace.steps.is_empty() {
            return Err(trace.error.map_or(Obstacle::Crashed, Obstacle::Broken));
        }
        if trace.steps.len() > CALL_STEPS {
            trace.steps.truncate(CALL_STEPS);
            let message = String::new().into();
            trace.error = Some(PythonError { kind: ErrorKind::StepLimit, message, line: None });
        }
        Ok(Self { part, case, trace, position: 0, moving: None, is_playing: false, speed: 0 })
    }

    pub fn update(&mut self, command: FilmCommand, cx: &mut Context) {
        match command {
            FilmCommand::Back => self.pause_at(self.position.saturating_sub(1), cx),
            FilmCommand::Forward => self.pause_at(self.position + 1, cx),
            FilmCommand::GoTo(position) => self.pause_at(position, cx),
            FilmCommand::Toggle if self.is_playing => self.pause(cx),
            FilmCommand::Toggle if self.is_at_end() => self.play_from(0, cx),
            FilmCommand::Toggle => self.play_from(self.position + 1, cx),
            FilmCommand::StepIsDue if self.is_playing => self.play_from(self.position + 1, cx),
            FilmCommand::StepIsDue => {}
            FilmCommand::CycleSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
        }
    }

    pub fn play_from(&mut self, position: usize, cx: &mut Context) {
        self.go_to(position, cx);
        self.is_playing = !self.is_at_end();
        if self.is_playing {
            let wait_ms = SPEEDS[self.speed].1 * if self.moving.is_some() { 2 } else { 1 };
            cx.start_timer(NEXT_STEP, wait_ms, Command::Film(FilmCommand::StepIsDue));
        }
    }

    pub fn pause(&mut self, cx: &mut Context) {
        self.is_playing = false;
        cx.stop_timer(NEXT_STEP);
    }

    fn pause_at(&mut self, position: usize, cx: &mut Context) {
        self.pause(cx);
        self.go_to(position, cx);
    }

    fn go_to(&mut self, position: usize, cx: &Context) {
        let (from, to) = (self.position, position.min(self.step_count() - 1));
        self.position = to;
        let is_animated = from.abs_diff(to) == 1 && !cx.env.prefers_reduced_motion;
        let moved = is_animated.then(|| self.move_of(from.max(to))).flatten();
        self.moving = moved.map(|moved| (moved, cx.env.monotonic_ms));
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn step_count(&self) -> usize {
        self.trace.steps.len()
    }

    pub fn is_at_end(&self) -> bool {
        self.position + 1 == self.step_count()
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    pub fn step(&self) -> &Step {
        &self.trace.steps[self.position]
    }

    /// What ended the call, if it did not return.
    pub fn error(&self) -> Option<&PythonError> {
        self.trace.error.as_ref()
    }

    /// Whether the call went on beyond the last step.
    pub fn is_cut(&self) -> bool {
        self.error().is_some_and(|error| error.kind == ErrorKind::StepLimit)
    }

    /// What has been printed up to this step, and whether more was than is kept.
    pub fn output(&self) -> (String, bool) {
        let output = &self.trace.output;
        let text: String = output.text.chars().take(self.step().printed).collect();
        let is_cut = output.is_cut && text.len() == output.text.len();
        (text, is_cut)
    }

    /// The variables, then what this step returns or prints.
    pub fn captions(&self, lang: Lang) -> Vec<String> {
        let step = self.step();
        let variables = step.variables.iter().take(MAX_VARIABLES);
        let variables = variables.map(|one| format!("{} = {}", &*one.name, &*one.value.text));
        let returned = step.returned.as_ref().map(|value| words::step_returns(lang, &*value.text));
        let before = self.position.checked_sub(1).map_or(0, |last| self.trace.steps[last].printed);
        let printed: String = self.output().0.chars().skip(before).take(80).collect();
        let printed = (!printed.is_empty()).then(|| words::step_prints(lang, printed.trim()));
        variables.chain(returned).chain(printed).collect()
    }

    /// The picture of this step, unless the list holds no pancakes.
    pub fn scene(&self) -> Option<Scene> {
        let step = self.step();
        let stack = step.stack.stack().filter(|stack| !stack.is_empty())?;
        let index = |value: &Value| value.index().filter(|&index| index < stack.len());
        let variable = |name| step.variables.iter().find(|variable| &*variable.name == name);
        let outlined = match self.changes_of(self.position)[..] {
            [only] => [Some(only), None],
            [first, second] => [Some(first), Some(second)],
            _ => [step.returned.as_ref().and_then(index), None],
        };
        Some(Scene {
            moves: self.moving.map(|(moved, _)| moved).into_iter().collect(),
            variables: VARIABLES.map(|name| index(&variable(name)?.value)),
            outlined,
            ..Scene::of(stack.to_vec())
        })
    }

    /// The time since the move began, counted in moves.
    pub fn time(&self, now_ms: f64) -> f64 {
        let move_ms = f64::from(SPEEDS[self.speed].1);
        self.moving.map_or(f64::INFINITY, |(_, since_ms)| (now_ms - since_ms) / move_ms)
    }

    /// The stack before and after the step at `position`, if it keeps its height.
    fn stacks_around(&self, position: usize) -> Option<(&[i32], &[i32])> {
        let before = self.trace.steps[position.checked_sub(1)?].stack.stack()?;
        let after = self.trace.steps[position].stack.stack()?;
        (before.len() == after.len()).then_some((before, after))
    }

    fn changes_of(&self, position: usize) -> Vec<usize> {
        let (before, after) = self.stacks_around(position).unwrap_or_default();
        (0..before.len()).filter(|&index| before[index] != after[index]).collect()
    }

    /// The swap or the flip that the step at `position` makes. Any other change is shown at once.
    fn move_of(&self, position: usize) -> Option<Move> {
        let (before, after) = self.stacks_around(position)?;
        let changes = self.changes_of(position);
        let swap = match changes[..] {
            [] => return None,
            [a, b] if (before[a], before[b]) == (after[b], after[a]) => Some(Move::Swap(a, b)),
            _ => None,
        };
        let is_flip = |&last: &usize| flipped(before, &[last], Variant::Plain) == after;
        let flip = (1..before.len()).find(is_flip).map(Move::Flip);
        // A short flip is also a swap, so it goes by the function that makes it.
        let is_in_sort = &*self.trace.steps[position].function == Part::Sort.function();
        if is_in_sort { flip.or(swap) } else { swap.or(flip) }
    }
}
