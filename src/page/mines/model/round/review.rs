//! A finished game under study: its replay, and the moments that mattered.

use super::coach::Coach;
use super::commentary::{Advice, Commentary};
use super::replay::Replay;
use super::solver::{Task, Unsolved};
use crate::mines::{Cell, Event, Game, Moment, Record, Report};
use crate::page::mines::model::Context;

pub struct Review {
    replay: Replay,
    /// The game's figures, and its board's whole 3BV.
    result: (Record, u32),
    /// `None` until the worker has answered.
    report: Option<Result<Report, Unsolved>>,
    /// The index of the moment whose position is in view.
    chosen: Option<usize>,
    /// Whether the report may open a moment when it comes, since the player has not moved yet.
    is_untouched: bool,
}

#[derive(Clone, Copy)]
pub enum ReviewCommand {
    /// Pauses the replay, or goes on with it.
    PlayOrPause,
    NextMove,
    ChangeSpeed,
    /// Pauses the replay after that many moves.
    Seek(usize),
    /// Opens the moment of that index.
    Choose(usize),
}

impl Review {
    /// Starts at the end of `game`, and asks for its report.
    pub(super) fn new(game: &Game, coach: &mut Coach) -> Self {
        coach.solver().ask(Task::Report);
        let mut replay = Replay::new(game);
        replay.seek(replay.last_step());
        Self { replay, result: game.record(0), report: None, chosen: None, is_untouched: true }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn result(&self) -> (Record, u32) {
        self.result
    }

    pub fn report(&self) -> Option<&Result<Report, Unsolved>> {
        self.report.as_ref()
    }

    pub fn moments(&self) -> &[Moment] {
        match &self.report {
            Some(Ok(report)) => &report.moments,
            _ => &[],
        }
    }

    pub fn chosen(&self) -> Option<usize> {
        self.chosen
    }

    /// Returns the cell to bring into view.
    pub(super) fn update(
        &mut self,
        command: ReviewCommand,
        coach: &mut Coach,
        commentary: &mut Commentary,
        cx: &mut Context,
    ) -> Option<Cell> {
        match command {
            ReviewCommand::ChangeSpeed => self.replay.change_speed(),
            ReviewCommand::PlayOrPause if self.replay.is_playing() => self.replay.pause(),
            ReviewCommand::NextMove if !self.replay.is_playing() => {}
            ReviewCommand::PlayOrPause | ReviewCommand::NextMove => {
                self.replay.play(cx);
                return self.follow_replay(coach, commentary);
            }
            ReviewCommand::Seek(step) => {
                self.replay.seek(step);
                return self.follow_replay(coach, commentary);
            }
            ReviewCommand::Choose(index) => return self.choose(index, coach, commentary),
        }
        None
    }

    /// Holds the position, for a hint to take the place of the moment's proof.
    pub(super) fn make_way_for_hint(&mut self) {
        self.replay.pause();
        self.chosen = None;
        self.is_untouched = false;
    }

    /// Returns the moment to open by itself: the fatal move that ended the game, or else the first.
    pub(super) fn receive(&mut self, report: Result<Report, Unsolved>) -> Option<usize> {
        self.report = Some(report);
        let is_fatal =
            |moment: &Moment| matches!(moment.event, Event::Risk { was_fatal: true, .. });
        let fatal = self.moments().iter().rposition(is_fatal);
        self.is_untouched
            .then_some(fatal.filter(|_| self.replay.game().fatal().is_some()).unwrap_or(0))
    }

    fn choose(
        &mut self,
        index: usize,
        coach: &mut Coach,
        commentary: &mut Commentary,
    ) -> Option<Cell> {
        let Moment { step, event, .. } = self.moments().get(index)?.clone();
        self.replay.seek(step);
        let last_cell = self.follow_replay(coach, commentary);
        self.chosen = Some(index);
        let subject = match &event {
            Event::Risk { cell, .. } => Some(*cell),
            Event::Waste(waste) => waste.cells.first().copied(),
            Event::Pause { .. } => event.proof().and_then(|why| why.safe.first().copied()),
        };
        coach.show_event(&event);
        commentary.advise(Advice::Moment(event));
        subject.or(last_cell)
    }

    /// Drops all that was said of the position before.
    fn follow_replay(&mut self, coach: &mut Coach, commentary: &mut Commentary) -> Option<Cell> {
        self.chosen = None;
        self.is_untouched = false;
        coach.jump_to(self.replay.game());
        commentary.clear_advice();
        self.replay.last_cell()
    }
}
