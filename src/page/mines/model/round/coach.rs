//! The solver at the player's side: what it is asked, and what becomes of its answers.

use super::RoundCommand;
use super::commentary::{Advice, Announcement, Commentary};
use super::overlay::Overlay;
use super::risks::Risks;
use super::solver::{Finding, Solver, Task};
use crate::mines::{Action, Cell, Event, Game, Origin, State, solver_takes};
use crate::page::mines::model::Context;
use crate::page::mines::model::look::Mark;
use crate::page::model::Timer;

const NEXT_STEP: Timer = Timer("solver's next step");

/// How long each step of the solver's play stays in view.
const STEP_MS: u32 = 500;

pub struct Coach {
    solver: Solver,
    overlay: Overlay,
    /// Whether logic is known to clear a given board from its start.
    is_proved: bool,
    /// Whether the solver is playing the game.
    is_playing: bool,
}

/// What the hint in view has marked.
pub struct Step {
    pub to_flag: Vec<Cell>,
    pub to_open: Vec<Cell>,
}

impl Coach {
    pub fn new(game: &Game) -> Self {
        let overlay = Overlay::new(game.size());
        let mut coach =
            Self { solver: Solver::default(), overlay, is_proved: false, is_playing: false };
        if let Some(start) = game.setup().start
            && game.setup().origin == Origin::Given
            && solver_takes(game.size())
        {
            coach.solver.ask(Task::Proof(start));
        }
        coach.ask_about_position(game);
        coach
    }

    pub fn overlay(&self) -> &Overlay {
        &self.overlay
    }

    /// The dealer shares the worker.
    pub fn solver(&mut self) -> &mut Solver {
        &mut self.solver
    }

    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
    }

    /// Returns whether that helps the player, as do [`Self::toggle_odds`] and [`can_help`].
    pub fn hint(&mut self, game: &Game, commentary: &mut Commentary) -> bool {
        self.is_playing = false;
        if game.state() == State::Ready {
            commentary.advise(Advice::WhereToStart);
        }
        let helps = game.state() == State::Playing && can_help(game, commentary);
        if helps {
            self.solver.ask(Task::Hint);
        }
        helps
    }

    pub fn toggle_odds(&mut self, game: &Game, commentary: &mut Commentary) -> bool {
        if self.overlay.shows_odds() {
            self.overlay.set_odds(None);
            if !self.overlay.has_marks() {
                commentary.clear_advice();
            }
        } else if game.state() == State::Ready {
            commentary.advise(Advice::NoOddsYet);
        } else if can_help(game, commentary) {
            self.overlay.set_odds(Some(Risks::default()));
            if !game.is_over() && !self.overlay.has_marks() {
                commentary.advise(Advice::OddsShown);
            }
        }
        self.ask_about_position(game);
        self.overlay.shows_odds()
    }

    pub fn follow_move(&mut self, action: Action, game: &Game) {
        self.overlay.follow_move(action, game);
        self.solver.follow_move();
        self.ask_about_position(game);
    }

    /// Turns to a position that does not follow from the last, as in a replay.
    pub fn jump_to(&mut self, game: &Game) {
        self.overlay.forget_hints();
        self.solver.follow_move();
        self.ask_about_position(game);
    }

    pub fn show_event(&mut self, event: &Event) {
        self.overlay.show_event(event);
    }

    /// Keeps the worker busy. The solver does not play where nobody watches.
    pub fn catch_up(&mut self, game: &Game, shown: &Game, cx: &mut Context) {
        self.is_playing &= cx.env.is_in_view();
        self.solver.start_next(game, shown, &self.overlay, cx);
    }

    pub fn show(&mut self, finding: Finding, commentary: &mut Commentary, cx: &mut Context) {
        match finding {
            Finding::Proof(is_proved) => self.is_proved = is_proved,
            Finding::Odds(_) if !self.overlay.shows_odds() => {}
            Finding::Odds(Ok(odds)) => self.overlay.set_odds(Some(odds)),
            Finding::Odds(Err(cause)) => {
                self.overlay.set_odds(Some(Risks::default()));
                commentary.advise(Advice::Unsolved(cause));
            }
            Finding::Hint(Ok(hint)) => {
                self.overlay.show_hint(&hint);
                commentary.advise(Advice::Hint(hint));
                commentary.announce(Announcement::Nothing);
                if self.is_playing {
                    plan_step(cx);
                }
            }
            Finding::Verdict(fatal, Ok(verdict)) => {
                self.overlay.show_verdict(&verdict, fatal);
                commentary.advise(Advice::Verdict { verdict, fatal });
            }
            Finding::Hint(Err(cause)) | Finding::Verdict(_, Err(cause)) => {
                self.is_playing = false;
                self.overlay.clear_marks();
                commentary.advise(Advice::Unsolved(cause));
            }
        }
    }

    /// Takes the marks off the board, for the solver to play them.
    pub fn take_step(&mut self) -> Step {
        let to_flag = self.overlay.cells_with(&[Mark::Mine, Mark::Known]);
        let to_open = self.overlay.cells_with(&[Mark::Safe, Mark::Guess]);
        self.overlay.clear_marks();
        Step { to_flag, to_open }
    }

    /// Once a step is played, asks for the next one, or waits for the field to be dealt.
    pub fn end_step(&mut self, game: &Game, cx: &mut Context) {
        match game.state() {
            State::Ready => plan_step(cx),
            State::Playing => self.solver.ask(Task::Hint),
            State::Won | State::Lost => self.is_playing = false,
        }
    }

    /// Asks for what follows each position by itself.
    fn ask_about_position(&mut self, game: &Game) {
        if let Some(fatal) = game.fatal().filter(|_| solver_takes(game.size())) {
            self.solver.ask(Task::Verdict(fatal));
        }
        if self.overlay.shows_odds() {
            self.solver.ask(Task::Odds);
        }
    }
}

/// Tells the player if the board is too large for the solver.
pub fn can_help(game: &Game, commentary: &mut Commentary) -> bool {
    let is_possible = solver_takes(game.size());
    if !is_possible {
        commentary.advise(Advice::BoardTooLarge);
    }
    is_possible
}

fn plan_step(cx: &mut Context) {
    cx.start_timer(NEXT_STEP, STEP_MS, RoundCommand::SolverStep.into());
}
