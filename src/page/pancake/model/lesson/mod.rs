//! Where the lesson stands: its set-up, and what the class has watched, answered or played.

mod game;
mod hunt;
mod prediction;
mod race;
mod run;
mod steps;
mod tally;

use serde::{Deserialize, Serialize};

pub use self::game::{Game, Help, MAX_FLIPS};
pub use self::hunt::{Hunt, Stage};
pub use self::prediction::{Prediction, Score};
pub use self::race::Race;
pub use self::run::{Run, Snapshot};
pub use self::steps::Steps;
pub use self::tally::Tally;
use super::setup::{Count, Mode, Setup};
use crate::pancake::Solution;

pub struct Lesson {
    setup: Setup,
    activity: Activity,
    /// The pancake under which a pupil holds the spatula.
    held_spatula: Option<usize>,
    /// The shortest solution from the start, once it is found.
    shortest: Option<Solution>,
}

/// What each [`Mode`] keeps.
pub enum Activity {
    Watch(Run),
    Predict(Prediction),
    Play(Game),
    /// Compare, when it counts flips.
    Compare(Race),
    /// Compare, when it counts comparisons or swaps.
    Count(Tally),
    Bugs(Hunt),
}

/// What the class has done that a link does not say.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Effort {
    #[serde(rename = "score")]
    Score(Score),
    #[serde(rename = "help")]
    Help(Help),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    /// Before a flip, Predict first shows the answer, and Play a hint.
    Forward,
    Back,
    Restart,
    ToStep(usize),
    /// Opens the wrong program at that place of the list, from 0.
    ToBug(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PupilAction {
    RaiseSpatula,
    LowerSpatula,
    /// Flips at the spatula, or gives its place as the answer. With no spatula in hand, takes it.
    UseSpatula,
    /// Answers with one of the arrays on offer, or points at a line of a wrong program.
    Pick(usize),
    AskForHint,
}

/// Changing the lesson.
impl Lesson {
    pub fn new(mut setup: Setup) -> Self {
        setup.i = setup.i.min(setup.bottom());
        Self { activity: Activity::new(&setup), setup, held_spatula: None, shortest: None }
    }

    /// A game in which `flips` have already been made.
    pub fn with_linked_flips(setup: Setup, flips: Vec<usize>) -> Self {
        Self { activity: Activity::Play(Game::linked(&setup, flips)), ..Self::new(setup) }
    }

    /// Starts again with `setup`, unless it only changes how the same run is shown.
    pub fn change(&mut self, setup: Setup) {
        let old = std::mem::replace(self, Self::new(setup));
        if old.setup.stack != self.setup.stack || old.setup.variant() != self.setup.variant() {
            return;
        }
        self.shortest = old.shortest;
        if old.setup.part() != self.setup.part() || old.setup.i != self.setup.i {
            return;
        }
        match (&mut self.activity, old.activity) {
            (Activity::Watch(run), Activity::Watch(old)) => run.resume(&old),
            (Activity::Predict(prediction), Activity::Predict(old)) => prediction.resume(old),
            (Activity::Play(game), Activity::Play(old)) => game.resume(old),
            (Activity::Compare(race), Activity::Compare(old)) => {
                race.steps_mut().jump_to(old.steps().current());
            }
            (Activity::Count(tally), Activity::Count(old)) => {
                tally.steps_mut().jump_to(old.steps().current());
            }
            (Activity::Bugs(hunt), Activity::Bugs(old)) => *hunt = old,
            _ => {}
        }
    }

    pub fn restore(&mut self, effort: Effort) {
        match (&mut self.activity, effort) {
            (Activity::Predict(prediction), Effort::Score(score)) => prediction.restore(score),
            (Activity::Play(game), Effort::Help(help)) => game.restore(help),
            _ => {}
        }
    }

    pub fn restart(&mut self) {
        self.activity = Activity::new(&self.setup);
        self.held_spatula = None;
    }

    pub fn navigate(&mut self, navigation: Navigation) {
        let hint = self.hint();
        match (&mut self.activity, navigation) {
            (Activity::Bugs(hunt), _) => hunt.navigate(navigation),
            (_, Navigation::Restart) => self.restart(),
            (Activity::Watch(run), _) => run.steps_mut().navigate(navigation),
            (Activity::Compare(race), _) => race.steps_mut().navigate(navigation),
            (Activity::Count(tally), _) => tally.steps_mut().navigate(navigation),
            (Activity::Predict(prediction), _) => {
                prediction.navigate(navigation);
                self.held_spatula = None;
            }
            (Activity::Play(game), Navigation::Forward) => match hint {
                Some(last) => game.flip(last),
                None => self.act(PupilAction::AskForHint),
            },
            (Activity::Play(game), Navigation::Back) => game.undo(),
            (Activity::Play(_), Navigation::ToStep(_) | Navigation::ToBug(_)) => {}
        }
    }

    pub fn act(&mut self, action: PupilAction) {
        let spatula = self.spatula();
        match (action, &mut self.activity, spatula) {
            (PupilAction::Pick(choice), Activity::Predict(prediction), _) => {
                prediction.answer_with_array(choice);
            }
            (PupilAction::Pick(line), Activity::Bugs(hunt), _) => hunt.point_at(line),
            (PupilAction::AskForHint, Activity::Play(game), _) => {
                game.ask_for_hint();
                self.held_spatula = None;
            }
            (PupilAction::Pick(_) | PupilAction::AskForHint, ..) => {}
            (_, _, None) => _ = self.hold_spatula(Some(0)),
            (PupilAction::RaiseSpatula, _, Some(index)) => {
                self.held_spatula = Some(index.saturating_sub(1));
            }
            (PupilAction::LowerSpatula, _, Some(index)) => {
                self.held_spatula = Some(self.setup.bottom().min(index + 1));
            }
            (PupilAction::UseSpatula, Activity::Play(game), Some(last)) => game.flip(last),
            (PupilAction::UseSpatula, Activity::Predict(prediction), Some(index)) => {
                prediction.answer_with_spatula(index);
            }
            (PupilAction::UseSpatula, ..) => {}
        }
    }

    /// Puts the spatula under a pancake, or away. Returns whether it has moved.
    pub fn hold_spatula(&mut self, index: Option<usize>) -> bool {
        self.takes_spatula() && std::mem::replace(&mut self.held_spatula, index) != index
    }

    pub fn learn_shortest(&mut self, solution: Solution) {
        self.shortest = Some(solution);
    }

    /// Takes in flips that sort the stack as the pupil has left it.
    pub fn learn_way_out(&mut self, flips: &[usize]) {
        if let Activity::Play(game) = &mut self.activity {
            game.learn_way_out(flips);
        }
    }
}

/// Reading the lesson.
impl Lesson {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn game(&self) -> Option<&Game> {
        if let Activity::Play(game) = &self.activity { Some(game) } else { None }
    }

    pub fn prediction(&self) -> Option<&Prediction> {
        if let Activity::Predict(prediction) = &self.activity { Some(prediction) } else { None }
    }

    pub fn race(&self) -> Option<&Race> {
        if let Activity::Compare(race) = &self.activity { Some(race) } else { None }
    }

    pub fn tally(&self) -> Option<&Tally> {
        if let Activity::Count(tally) = &self.activity { Some(tally) } else { None }
    }

    pub fn hunt(&self) -> Option<&Hunt> {
        if let Activity::Bugs(hunt) = &self.activity { Some(hunt) } else { None }
    }

    pub fn effort(&self) -> Option<Effort> {
        match &self.activity {
            Activity::Predict(prediction) => Some(Effort::Score(prediction.score().clone())),
            Activity::Play(game) => Some(Effort::Help(game.help())),
            _ => None,
        }
    }

    /// A game has no steps, since it is not known in advance.
    pub fn steps(&self) -> Option<&Steps> {
        match &self.activity {
            Activity::Watch(run) => Some(run.steps()),
            Activity::Predict(prediction) => Some(prediction.run().steps()),
            Activity::Play(_) => None,
            Activity::Compare(race) => Some(race.steps()),
            Activity::Count(tally) => Some(tally.steps()),
            Activity::Bugs(hunt) => Some(hunt.steps()),
        }
    }

    /// In a race, it is the stack of the exercise's sort.
    pub fn stack(&self) -> Vec<i32> {
        match &self.activity {
            Activity::Watch(run) => run.snapshot().stack,
            Activity::Predict(prediction) => prediction.run().snapshot().stack,
            Activity::Play(game) => game.stack(),
            Activity::Compare(race) => race.stack_of(race.exercise()),
            Activity::Count(tally) => tally.run().snapshot().stack,
            Activity::Bugs(hunt) => hunt.state().stack,
        }
    }

    pub fn is_at_start(&self) -> bool {
        self.steps().is_none_or(|steps| steps.current() == 0)
            && self.game().is_none_or(|game| game.flips().is_empty())
            && !self.prediction().is_some_and(Prediction::is_revealed)
            && self.hunt().is_none_or(|hunt| hunt.place() == 0)
    }

    /// Whether starting again would change nothing, not even a score or a count of hints.
    pub fn is_fresh(&self) -> bool {
        match &self.activity {
            Activity::Predict(prediction) => self.is_at_start() && prediction.score().is_empty(),
            Activity::Play(game) => self.is_at_start() && game.help() == Help::default(),
            Activity::Bugs(hunt) => hunt.steps().current() == 0,
            _ => self.is_at_start(),
        }
    }

    pub fn is_over(&self) -> bool {
        match &self.activity {
            Activity::Play(game) => game.is_solved(),
            Activity::Bugs(hunt) => hunt.steps().is_at_end() && hunt.next_place().is_none(),
            _ => self.steps().is_some_and(Steps::is_at_end),
        }
    }

    /// Whether a pupil has sorted the stack, but with help or with flips to spare.
    pub fn could_go_better(&self) -> bool {
        self.game().zip(self.shortest()).is_some_and(|(game, shortest)| {
            game.is_solved() && !game.flips().is_empty() && !game.is_perfect(shortest)
        })
    }

    pub fn shortest(&self) -> Option<&Solution> {
        self.shortest.as_ref()
    }

    /// The flip that the pupil has asked to be shown, once it is known.
    pub fn hint(&self) -> Option<usize> {
        let game = self.game().filter(|game| game.wants_hint())?;
        game.way_out(self.shortest()?)?.first().copied()
    }

    /// Whether a pupil can put the spatula under a pancake.
    pub fn takes_spatula(&self) -> bool {
        self.game().is_some_and(|game| !game.is_solved())
            || self.prediction().is_some_and(Prediction::asks_for_spatula)
    }

    /// Where the pupil's spatula is: in their hand, or else where the hint puts it.
    pub fn spatula(&self) -> Option<usize> {
        self.held_spatula.or(self.hint()).filter(|_| self.takes_spatula())
    }
}

impl Activity {
    fn new(setup: &Setup) -> Self {
        match setup.mode {
            Mode::Watch => Self::Watch(Run::new(setup)),
            Mode::Predict => Self::Predict(Prediction::new(setup)),
            Mode::Play => Self::Play(Game::new(setup)),
            Mode::Compare if setup.count == Count::Flips => Self::Compare(Race::new(setup)),
            Mode::Compare => Self::Count(Tally::new(setup)),
            Mode::Bugs => Self::Bugs(Hunt::new(0)),
        }
    }
}
