//! The moments that mattered in a game, each judged on what the player could see then.

mod survey;
#[cfg(test)]
mod tests;
mod waste;

use serde::{Deserialize, Serialize};
pub(crate) use waste::Waste;

use self::survey::{Lead, LeadKind, Survey};
use super::solver::way_on;
use super::{Cell, Deduction, Game, SolveError, Verdict, solver_takes};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    /// In the order of play.
    pub moments: Vec<Moment>,
    /// How many lesser guesses are left out of the moments.
    pub unlisted_guesses: usize,
    /// How many digs were beyond the solver, and so may have been guesses.
    pub unjudged_digs: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moment {
    /// Its position is the one after that many of the game's steps.
    pub step: usize,
    /// What the clock showed.
    pub ms: u32,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    /// The board stayed as it was for `ms`. `way_on` is the simplest proof of a safe cell, if any
    /// cell was safe.
    Pause { ms: u32, way_on: Result<Option<Deduction>, SolveError> },
    /// `cell` was opened although it was not provably safe.
    Risk { cell: Cell, was_fatal: bool, verdict: Result<Verdict, SolveError> },
    /// It sums up the whole game, and has the position before its end.
    Waste(Waste),
}

impl Report {
    pub fn of(game: &Game) -> Self {
        let Survey { leads, unlisted_guesses, unjudged_digs } = Survey::of(game);
        let mut shown = Game::new(game.setup().clone());
        let mut steps = game.steps();
        let mut moments = Vec::new();
        for lead in leads {
            for played in steps.by_ref().take(lead.step - shown.moves().len()) {
                shown.play(played);
            }
            moments.push(Moment { step: lead.step, ms: lead.ms, event: explain(&lead, &shown) });
        }
        if let Some(waste) = Waste::of(game) {
            let step = game.steps().count() - usize::from(game.is_over());
            moments.push(Moment { step, ms: game.ms(), event: Event::Waste(waste) });
        }
        Self { moments, unlisted_guesses, unjudged_digs }
    }
}

impl Event {
    pub fn proof(&self) -> Option<&Deduction> {
        match self {
            Self::Pause { way_on: Ok(why), .. } => why.as_ref(),
            Self::Risk { verdict: Ok(verdict), .. } => verdict.proof(),
            _ => None,
        }
    }
}

/// Asks the solver about a lead, whose position `game` shows.
fn explain(&Lead { cell, kind, .. }: &Lead, game: &Game) -> Event {
    let seen = solver_takes(game.size()).then(|| (game.position(), game.flags()));
    let seen = seen.ok_or(SolveError::BoardTooLarge);
    match kind {
        LeadKind::Pause { ms } => {
            let way_on = seen.and_then(|(position, flags)| way_on(&position, &flags, cell));
            Event::Pause { ms, way_on }
        }
        LeadKind::Guess { .. } | LeadKind::Fatal => {
            let verdict = seen.and_then(|(position, flags)| position.verdict(&flags, cell));
            Event::Risk { cell, was_fatal: matches!(kind, LeadKind::Fatal), verdict }
        }
    }
}
