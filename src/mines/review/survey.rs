//! Goes through a game to choose the pauses and the risks that are worth a proof.

use crate::mines::solver::Audit;
use crate::mines::{Action, Cell, Face, Game, SolveError, State, solver_takes};

/// A shorter wait is only the hand on its way.
pub const SHORTEST_PAUSE_MS: u32 = 1000;
pub const MAX_PAUSES: usize = 5;
pub const MAX_RISKS: usize = 12;

pub struct Survey {
    /// In the order of play.
    pub leads: Vec<Lead>,
    pub unlisted_guesses: usize,
    pub unjudged_digs: usize,
}

/// A moment that the solver has still to explain.
pub struct Lead {
    pub step: usize,
    pub ms: u32,
    /// The cell that was risked, or whose click ended the pause.
    pub cell: Cell,
    pub kind: LeadKind,
}

#[derive(Clone, Copy)]
pub enum LeadKind {
    Pause { ms: u32 },
    Guess { odds: f64 },
    Fatal,
}

impl Survey {
    pub fn of(game: &Game) -> Self {
        let (risks, unjudged_digs) = risks(game);
        let unlisted_guesses = risks.len().saturating_sub(MAX_RISKS);
        let mut leads = weightiest(pauses(game), MAX_PAUSES);
        leads.extend(weightiest(risks, MAX_RISKS));
        leads.sort_by_key(|lead| lead.step);
        Self { leads, unlisted_guesses, unjudged_digs }
    }
}

/// Among equals the latest are kept, so the end of a lost game always is.
fn weightiest(mut leads: Vec<Lead>, most: usize) -> Vec<Lead> {
    let weight = |lead: &Lead| match lead.kind {
        LeadKind::Pause { ms } => ms.into(),
        LeadKind::Guess { odds } => odds,
        LeadKind::Fatal => 1.0,
    };
    leads.sort_by(|one, other| weight(one).total_cmp(&weight(other)));
    leads.split_off(leads.len().saturating_sub(most))
}

/// The waits between two changes of the board.
fn pauses(game: &Game) -> Vec<Lead> {
    let mut shown = Game::new(game.setup().clone());
    let (mut pauses, mut since) = (Vec::new(), 0);
    for (step, played) in game.steps().enumerate() {
        let changes_board = match played.action {
            Action::Dig(cell) => !shown.targets(cell).is_empty(),
            Action::Flag(cell) => !matches!(shown.face(cell), Face::Open(_)),
            _ => true,
        };
        if changes_board {
            let ms = played.ms - since;
            if let Some(cell) = played.action.cell()
                && shown.state() == State::Playing
                && ms >= SHORTEST_PAUSE_MS
            {
                pauses.push(Lead { step, ms: since, cell, kind: LeadKind::Pause { ms } });
            }
            since = played.ms;
        }
        shown.play(played);
    }
    pauses
}

/// The digs that were not provably safe, and how many others have no answer.
fn risks(game: &Game) -> (Vec<Lead>, usize) {
    let (mut shown, mut audit) = (Game::new(game.setup().clone()), Audit::new());
    let (mut risks, mut unjudged) = (Vec::new(), 0);
    for (step, played) in game.steps().enumerate() {
        if let Action::Dig(cell) = played.action {
            match judge(&shown, cell, &mut audit) {
                Ok(Some((cell, kind))) => risks.push(Lead { step, ms: played.ms, cell, kind }),
                Ok(None) => {}
                Err(_) => unjudged += 1,
            }
        }
        shown.play(played);
    }
    (risks, unjudged)
}

/// The risk that a dig at `cell` takes, if any. The first dig is nobody's guess.
fn judge(
    game: &Game,
    cell: Cell,
    audit: &mut Audit,
) -> Result<Option<(Cell, LeadKind)>, SolveError> {
    let targets = game.targets(cell);
    if let Some(&mine) = targets.iter().find(|&&cell| game.setup().field.has_mine(cell)) {
        return Ok(Some((mine, LeadKind::Fatal)));
    }
    if targets.is_empty() || game.state() == State::Ready {
        return Ok(None);
    }
    if !solver_takes(game.size()) {
        return Err(SolveError::BoardTooLarge);
    }
    let riskiest = audit.riskiest(&targets, || game.position())?;
    Ok(riskiest.map(|(cell, odds)| (cell, LeadKind::Guess { odds })))
}
