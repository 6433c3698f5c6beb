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
    /// By set, the loser's points in its tie-break. They are optional.
    pub tie_breaks: Vec<String>,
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
        let tie_break = |index: usize| {
            let points = written.and_then(|written| *written.tie_breaks.get(index)?);
            points.map(|points| points.to_string()).unwrap_or_default()
        };
        let ending = written.and_then(|written| written.ending);
        let input = PaperInput {
            outcome: ending.map_or(Outcome::Played, Outcome::of),
            winner: ending.and(paper).and_then(PaperResult::winner),
            sets: (0..format.best_of as usize).map(set).collect(),
            tie_breaks: (0..format.best_of as usize).map(tie_break).collect(),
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

    /// Whether the games typed for that set say that it ended in a tie-break.
    pub fn has_tie_break(&self, index: usize) -> bool {
        let Some(set) = self.played().get(index) else { return false };
        match set.each_ref().map(|games| Standing::read_count(games)) {
            [Ok(one), Ok(two)] => self.format.rule(index).tie_break_behind([one, two]).is_some(),
            _ => false,
        }
    }

    pub fn result(&self) -> Result<PaperResult, PaperFormError> {
        let PaperInput { outcome, winner, .. } = &self.input;
        let loser = winner.map(Player::other);
        let named_loser = || loser.ok_or(PaperFormError::NoWinner);
        let ending = match outcome {
            Outcome::Played => None,
            Outcome::Retirement => Some(Ending::Retirement(named_loser()?)),
            Outcome::Walkover => Some(Ending::Walkover(named_loser()?)),
            Outcome::Default => Some(Ending::Default(named_loser()?)),
            Outcome::Stopped => Some(Ending::Stopped(loser)),
        };
        let mut sets = Standing::read_sets(self.played()).map_err(PaperFormError::Typed)?;
        while sets.pop_if(|set| *set == [0, 0]).is_some() {}
        let tie_breaks = self.tie_breaks().map_err(PaperFormError::Typed)?;
        let written = WrittenResult { format: self.format, sets, tie_breaks, ending };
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

    fn played(&self) -> &[[String; 2]] {
        if self.input.outcome == Outcome::Walkover { &[] } else { &self.input.sets }
    }

    fn tie_breaks(&self) -> Result<Vec<Option<u32>>, TypedScoreError> {
        let read = self.input.tie_breaks.iter().enumerate().map(|(index, typed)| {
            let is_given = self.has_tie_break(index) && !typed.trim().is_empty();
            is_given.then(|| Standing::read_count(typed)).transpose()
        });
        let mut points = read.collect::<Result<Vec<_>, _>>()?;
        while points.pop_if(|points| points.is_none()).is_some() {}
        Ok(points)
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
            Self::Result(PaperError::TieBreak(set)) => words::impossible_tie_break(lang, set),
            Self::Result(PaperError::NotWon) => words::not_won(lang),
            Self::Result(PaperError::AlreadyWon) => words::already_won(lang),
            Self::NoWinner => words::choose_winner(lang),
        }
    }
}
