//! A game as it is played: moves get their time from the clock, and the first dig lays the mines.

use super::RoundCommand;
use super::clock::Clock;
use super::dealer::{Deal, Dealer};
use super::solver::{Dealt, Solver, Unsolved};
use crate::mines::{Action, Cell, Face, Field, Game, Move, Origin, State};
use crate::page::mines::model::Context;
use crate::page::mines::model::preferences::{NO_OPENING, wants_no_guess};
use crate::page::model::{Settings, Timer};

const SLOW_DEAL: Timer = Timer("slow deal");

/// Most deals end long before this, and then no message flashes.
const SLOW_DEAL_MS: u32 = 200;

pub struct Play {
    game: Game,
    clock: Clock,
    dealer: Dealer,
}

/// What an action came to.
#[derive(Clone, Copy)]
pub enum Outcome {
    /// The board is as it was.
    Unchanged,
    /// The last move that changed the board, and how many cells it opened.
    Moved { action: Action, opened: usize },
    /// No no-guess field starts at `first`.
    NoField { first: Cell, cause: Unsolved },
}

impl Play {
    pub fn new(game: Game) -> Self {
        Self { game, clock: Clock::default(), dealer: Dealer::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// The first dig, while it waits for its field.
    pub fn waiting_dig(&self) -> Option<Cell> {
        self.dealer.waiting_dig()
    }

    /// Plays `action`, once there is a field to play it on.
    pub fn act(&mut self, action: Action, solver: &mut Solver, cx: &mut Context) -> Outcome {
        if self.dealer.hold(action) {
            return Outcome::Unchanged;
        }
        match action {
            Action::Dig(cell) if !self.game.is_dealt() && self.game.face(cell) == Face::Hidden => {
                if wants_no_guess(self.game.setup().level, &cx.env.settings) {
                    self.dig_no_guess(cell, solver, cx)
                } else {
                    self.dig_ordinary(cell, solver, cx)
                }
            }
            _ => self.commit(self.clock.ms(cx.env.monotonic_ms).unwrap_or(0), action),
        }
    }

    /// Deals for a cell that may be dug next, so that its field is there by then. Only the standard
    /// levels do: a custom one could keep the worker busy for a cell that the player then leaves.
    pub fn deal_ahead(&mut self, first: Cell, solver: &mut Solver, settings: &Settings) {
        let level = self.game.setup().level;
        let is_standard = level.standard_index().is_some();
        if !self.game.is_dealt() && is_standard && wants_no_guess(level, settings) {
            self.dealer.prepare(first, solver);
        }
    }

    pub fn receive_field(
        &mut self,
        start: Cell,
        field: Result<Dealt, Unsolved>,
        solver: &mut Solver,
    ) -> Outcome {
        self.dealer.receive(start, field);
        self.dealer.take_deal().map_or(Outcome::Unchanged, |deal| self.play_deal(deal, solver))
    }

    /// Lays the mines with no search. One that is under way from another cell is dropped.
    pub fn dig_ordinary(&mut self, first: Cell, solver: &mut Solver, cx: &mut Context) -> Outcome {
        self.dealer = Dealer::default();
        solver.cancel_deal(cx);
        let field = self.game.setup().level.deal(first, !cx.get(&NO_OPENING), &mut cx.rng);
        self.lay(field, first, Origin::Classic, solver)
    }

    /// Runs the clock exactly while the board of a game in progress is in view.
    pub fn keep_time(&mut self, cx: &mut Context) {
        if self.game.state() != State::Playing || !cx.env.is_in_view() {
            self.pause(cx.env.monotonic_ms);
        } else if self.clock.ms(cx.env.monotonic_ms).is_none() {
            self.clock.start(self.game.ms(), cx);
        }
    }

    /// Stops the clock, and keeps its time as a move.
    pub fn pause(&mut self, now: f64) {
        if let Some(ms) = self.clock.stop(now) {
            self.commit(ms, Action::Pause);
        }
    }

    fn dig_no_guess(&mut self, first: Cell, solver: &mut Solver, cx: &mut Context) -> Outcome {
        self.dealer.dig(first, solver);
        let Some(deal) = self.dealer.take_deal() else {
            cx.start_timer(SLOW_DEAL, SLOW_DEAL_MS, RoundCommand::DealIsSlow.into());
            return Outcome::Unchanged;
        };
        self.play_deal(deal, solver)
    }

    fn play_deal(&mut self, deal: Deal, solver: &mut Solver) -> Outcome {
        let Deal { first, field, later_moves } = deal;
        let mut outcome = match field {
            Ok(Dealt { field, origin }) => self.lay(field, first, origin, solver),
            Err(cause) => return Outcome::NoField { first, cause },
        };
        for action in later_moves {
            if let moved @ Outcome::Moved { .. } = self.commit(0, action) {
                outcome = moved;
            }
        }
        outcome
    }

    fn lay(&mut self, field: Field, first: Cell, origin: Origin, solver: &mut Solver) -> Outcome {
        solver.drop_deals();
        self.game.deal(field, first, origin);
        self.commit(0, Action::Dig(first))
    }

    fn commit(&mut self, ms: u32, action: Action) -> Outcome {
        let safe_before = self.game.safe_left();
        if self.game.play(Move { ms, action }) && action.is_step() {
            Outcome::Moved { action, opened: safe_before - self.game.safe_left() }
        } else {
            Outcome::Unchanged
        }
    }
}
