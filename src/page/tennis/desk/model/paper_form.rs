//! The form that takes a result from paper.

use strum::{Display, EnumString};

use crate::page::lang::{Lang, Message};
use crate::page::tennis::desk::words;
use crate::tennis::championship::{PaperError, PaperResult, Row, WrittenResult};
use crate::tennis::umpire::Ending;
use crate::tennis::{Format, Player, Standing, TypedScoreError};

#[derive(Default)]
pub struct PaperForm {
    format: Format,
    input: PaperInput,
    error: Option<PaperFormError>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PaperInput {
    pub outcome: Outcome,
    /// It is asked for only where the score does not tell it.
    pub winner: Option<Player>,
    pub sets: Vec<[String; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    #[default]
    Played,
    Retirement,
    Walkover,
    Default,
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PaperFormError {
    Typed(TypedScoreError),
    Result(PaperError),
    NoWinner,
}

impl PaperForm {
    /// It starts from the result already entered from paper, if there is one.
    pub(super) fn new(row: &Row) -> Self {
        let paper = row.versions().paper();
        let written = paper.map(PaperResult::written);
        let format = written.map_or(row.format(), |written| written.format);
        let set = |index: usize| {
            let games = written.and_then(|written| written.sets.get(index));
            games.map(|games| games.map(|count| count.to_string())).unwrap_or_default()
        };
        let ending = written.and_then(|written| written.ending);
        let input = PaperInput {
            outcome: ending.map_or(Outcome::Played, Outcome::of),
            winner: ending.and(paper).and_then(PaperResult::winner),
            sets: (0..format.best_of as usize).map(set).collect(),
        };
        Self { format, input, error: None }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn input(&self) -> &PaperInput {
        &self.input
    }

    pub fn error(&self) -> Option<&PaperFormError> {
        self.error.as_ref()
    }

    pub fn result(&self) -> Result<PaperResult, PaperFormError> {
        let PaperInput { outcome, winner, sets } = &self.input;
        let loser = winner.map(Player::other);
        let named_loser = || loser.ok_or(PaperFormError::NoWinner);
        let ending = match outcome {
            Outcome::Played => None,
            Outcome::Retirement => Some(Ending::Retirement(named_loser()?)),
            Outcome::Walkover => Some(Ending::Walkover(named_loser()?)),
            Outcome::Default => Some(Ending::Default(named_loser()?)),
            Outcome::Stopped => Some(Ending::Stopped(loser)),
        };
        let played = if *outcome == Outcome::Walkover { &[] } else { sets.as_slice() };
        let mut sets = Standing::read_sets(played).map_err(PaperFormError::Typed)?;
        while sets.pop_if(|set| *set == [0, 0]).is_some() {}
        let written = WrittenResult { format: self.format, sets, ending };
        written.try_into().map_err(PaperFormError::Result)
    }

    pub(super) fn edit(&mut self, input: PaperInput) {
        self.input = input;
        self.error = None;
    }

    pub(super) fn submit(&mut self) -> Option<PaperResult> {
        let result = self.result();
        self.error = result.as_ref().err().cloned();
        result.ok()
    }
}

impl Outcome {
    fn of(ending: Ending) -> Self {
        match ending {
            Ending::Retirement(_) => Self::Retirement,
            Ending::Walkover(_) => Self::Walkover,
            Ending::Default(_) => Self::Default,
            Ending::Stopped(_) => Self::Stopped,
        }
    }
}

impl Message for PaperFormError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Typed(error) => error.text(lang),
            Self::Result(PaperError::Score(error)) => error.text(lang),
            Self::Result(PaperError::NotWon) => words::not_won(lang),
            Self::Result(PaperError::AlreadyWon) => words::already_won(lang),
            Self::NoWinner => words::choose_winner(lang),
        }
    }
}
