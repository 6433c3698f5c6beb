//! What the canvas shows of the lesson, before any geometry.

use super::lesson::{Activity, Game, Hunt, Lesson, Race, Run, Snapshot, Stage};
use super::motion::Move;
use super::setup::Stride;
use crate::pancake::program::Statement;
use crate::pancake::trace::{Action, Line, Part};
use crate::pancake::{Variant, index_of_max_up_to};

pub const VARIABLES: [&str; 3] = ["i", "j", "k"];

/// One stack and its marks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub stack: Vec<i32>,
    pub variant: Variant,
    /// What led here, to be animated.
    pub moves: Vec<Move>,
    /// The indices that the [`VARIABLES`] point at.
    pub variables: [Option<usize>; 3],
    pub outlined: [Option<usize>; 2],
    /// The pancake that the spatula is under.
    pub spatula: Option<usize>,
    /// The last index of the range in use. What lies beyond is hatched.
    pub range: Option<usize>,
    /// How many pancakes, from the bottom, are known to be in place.
    pub sorted: usize,
}

/// One scene; or one for each method that is compared; or a stack and the copy made of it.
pub fn scenes(lesson: &Lesson) -> Vec<Scene> {
    match lesson.activity() {
        Activity::Watch(run) => vec![Scene::of_run(run)],
        Activity::Predict(prediction) if prediction.asks_for_spatula() => {
            vec![Scene::of_run(prediction.run()).without_answer(lesson.spatula())]
        }
        Activity::Predict(prediction) => vec![Scene::of_run(prediction.run())],
        Activity::Play(game) => vec![Scene::of_game(game, lesson)],
        Activity::Compare(race) => {
            let methods = race.methods(lesson.shortest());
            methods.map(|method| Scene::of_method(race, method.unwrap_or_default())).into()
        }
        Activity::Count(tally) => vec![Scene { outlined: [None; 2], ..Scene::of_run(tally.run()) }],
        Activity::Bugs(hunt) => Scene::of_hunt(hunt),
    }
}

/// How many moves the longest of the lesson's scenes has to animate.
pub fn move_count(lesson: &Lesson) -> u32 {
    scenes(lesson).iter().map(|scene| scene.moves.len() as u32).max().unwrap_or(0)
}

impl Scene {
    pub fn of(stack: Vec<i32>) -> Self {
        Self { stack, ..Self::default() }
    }

    fn of_run(run: &Run) -> Self {
        let Snapshot { moment, stack, part, stride, is_skipped } = run.snapshot();
        let moves = run.moves();
        if part == Part::Sort && moment.line == Line::End {
            return Self { moves, sorted: stack.len(), ..Self::of(stack) };
        }
        if part == Part::Sort && is_skipped {
            return Self { moves, ..Self::of(stack) };
        }
        let j = match stride {
            Stride::Round => Some(index_of_max_up_to(&stack, moment.i)),
            Stride::Flip | Stride::Detail => (part != Part::Reverse).then_some(moment.j),
        };
        let (k, outlined) = match moment.action {
            Action::Compare { k, best } => (Some(k), [Some(k), Some(best)]),
            Action::Swap { k, other } => (Some(k), [Some(k), Some(other)]),
            // The round's first flip has brought the largest to the top.
            Action::Begin if moment.line == Line::ToPlace => (None, [j.and(Some(0)), None]),
            Action::Begin => (None, [j, None]),
        };
        Self {
            moves,
            variables: [Some(moment.i), j, k],
            outlined,
            spatula: moment.starts_flip().then(|| moment.last()),
            range: Some(moment.last()),
            sorted: if part == Part::Sort { stack.len() - moment.i - 1 } else { 0 },
            ..Self::of(stack)
        }
    }

    /// Takes away every mark that tells where the spatula goes, and shows the pupil's instead.
    fn without_answer(self, spatula: Option<usize>) -> Self {
        let [i, ..] = self.variables;
        Self { variables: [i, None, None], outlined: [None; 2], spatula, range: None, ..self }
    }

    fn of_game(game: &Game, lesson: &Lesson) -> Self {
        let stack = game.stack();
        Self {
            variant: lesson.setup().variant(),
            moves: game.latest_flip().map(Move::Flip).into_iter().collect(),
            outlined: [lesson.hint(), None],
            spatula: lesson.spatula(),
            sorted: if game.is_solved() { stack.len() } else { 0 },
            ..Self::of(stack)
        }
    }

    fn of_hunt(hunt: &Hunt) -> Vec<Self> {
        let state = hunt.state();
        let [i, j, k] = state.indices();
        let statement =
            if let Stage::Ran(_, event) = hunt.stage() { Some(event.statement) } else { None };
        let outlined = match statement {
            Some(Statement::IfAboveJ | Statement::KeepIndex) => [Some(k), Some(j)],
            Some(Statement::Swap) => [Some(k), Some(i - k)],
            Some(
                Statement::IfAboveM
                | Statement::KeepValue
                | Statement::SaveUpper
                | Statement::OverwriteUpper,
            ) => [Some(k), None],
            Some(Statement::OverwriteLower | Statement::RestoreLower) => [Some(i - k), None],
            Some(Statement::Search | Statement::ReturnIndex | Statement::ReturnValue) => {
                [Some(j), None]
            }
            _ => [None; 2],
        };
        let worked_on = Self {
            moves: hunt.latest_move().into_iter().collect(),
            variables: [state.i, state.j, state.k],
            outlined,
            range: state.i,
            ..Self::of(state.tab().to_vec())
        };
        let original = state.copy.is_some().then(|| Self::of(state.stack));
        original.into_iter().chain([worked_on]).collect()
    }

    fn of_method(race: &Race, method: &[usize]) -> Self {
        let (stack, step) = (race.stack_of(method), race.steps().current());
        let latest_flip = race.steps().came_from().and_then(|from| method.get(from.min(step)));
        let next_flip = method.get(step).copied();
        Self {
            moves: latest_flip.copied().map(Move::Flip).into_iter().collect(),
            spatula: next_flip,
            sorted: if next_flip.is_none() && stack.is_sorted() { stack.len() } else { 0 },
            ..Self::of(stack)
        }
    }
}
