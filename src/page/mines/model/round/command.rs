//! What a round can be asked, and what it tells the rest of the screen.

use strum::IntoStaticStr;

use super::review::ReviewCommand;
use super::solver::Answer;
use crate::mines::Cell;

pub enum RoundCommand {
    Undo,
    Hint,
    ToggleOdds,
    /// Plays, on an ordinary board, the first dig that got no no-guess one.
    DealOrdinary,
    /// Opens the review of a finished game, at the moment that mattered most.
    OpenReview,
    /// Opens the review, and plays the game from its start.
    OpenReplay,
    Review(ReviewCommand),
    /// Ends the replay or the solver's play.
    Stop,
    /// As `Stop`, and puts the messages away too.
    Escape,
    PutMessagesAway,
    DismissNotice,
    Answered(Box<Answer>),
    Tick,
    DealIsSlow,
    SolverStep,
}

/// What the screen is doing, by the name that the markup knows it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Ready,
    Playing,
    Won,
    Lost,
    Watch,
    Replay,
}

/// What the board is to turn to.
#[derive(Clone, Copy)]
pub enum Cue {
    NewGame,
    Hint(Cell),
    Replayed(Cell),
    /// The heart of a proof, which needs its surroundings in view.
    Moment(Cell),
}
