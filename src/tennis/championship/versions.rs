//! Everything that has reached the desk about one match, and which of it counts.
//!
//! Until a result stands, the copy that has gone furthest counts, so the order in which copies
//! arrive does not matter. Once a result stands, only the referee replaces it.

use serde::{Deserialize, Serialize};

use super::PaperResult;
use crate::tennis::umpire::{Arrival, Ending, Entry, Match, MatchError};
use crate::tennis::{Player, Score};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Versions {
    /// None extends another. Each keeps its place, and only grows.
    logs: Vec<Offer<Match>>,
    paper: Option<Offer<PaperResult>>,
    /// A finished log that counted when a longer one came.
    outgrown: Option<Match>,
    counts: Option<Choice>,
    is_referees_choice: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Offer<T> {
    content: T,
    /// Whether it has come or changed since the referee last chose.
    is_new: bool,
}

/// Names one of a match's versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    #[serde(rename = "log")]
    Log(usize),
    #[serde(rename = "outgrown")]
    Outgrown,
    #[serde(rename = "paper")]
    Paper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version<'a> {
    Log(&'a Match),
    Paper(&'a PaperResult),
}

/// Why the referee has to say which version counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Two devices have scored the match differently.
    Diverged,
    PaperAgainstLog,
    /// The log has gone on after its result reached the desk.
    ChangedAfterEnd,
}

/// What can be read.
impl Versions {
    pub fn counted(&self) -> Option<Version<'_>> {
        self.get(self.counts?)
    }

    pub fn choice(&self) -> Option<Choice> {
        self.counts
    }

    pub fn all(&self) -> Vec<(Choice, Version<'_>)> {
        let logs = (0..self.logs.len()).map(Choice::Log);
        let choices = [Choice::Outgrown].into_iter().chain(logs).chain([Choice::Paper]);
        choices.filter_map(|choice| Some((choice, self.get(choice)?))).collect()
    }

    pub fn get(&self, choice: Choice) -> Option<Version<'_>> {
        match choice {
            Choice::Log(place) => self.logs.get(place).map(|log| Version::Log(&log.content)),
            Choice::Outgrown => self.outgrown.as_ref().map(Version::Log),
            Choice::Paper => self.paper().map(Version::Paper),
        }
    }

    pub fn paper(&self) -> Option<&PaperResult> {
        self.paper.as_ref().map(|paper| &paper.content)
    }

    pub fn question(&self) -> Option<Question> {
        let mut logs = self.logs.iter().enumerate();
        let rival =
            logs.find(|(place, log)| log.is_new && self.counts != Some(Choice::Log(*place)));
        let has_new_paper = self.paper.as_ref().is_some_and(|paper| paper.is_new);
        match (self.counts?, rival) {
            (Choice::Paper, rival) => rival.map(|_| Question::PaperAgainstLog),
            _ if has_new_paper => Some(Question::PaperAgainstLog),
            (Choice::Outgrown, Some(_)) if self.logs.len() == 1 => Some(Question::ChangedAfterEnd),
            (_, rival) => rival.map(|_| Question::Diverged),
        }
    }

    /// A slip that comes back untouched holds nothing, whichever set-up it carries.
    pub(super) fn arrival_of(&self, copy: &Match) -> Arrival<usize> {
        if copy.log().is_empty() {
            return Arrival::Known;
        }
        Arrival::of(copy, self.logs.iter().map(|log| &log.content).enumerate())
    }

    pub(super) fn log(&self, place: usize) -> Option<&Match> {
        self.logs.get(place).map(|log| &log.content)
    }

    fn has_result(&self) -> bool {
        self.counted().is_some_and(Version::is_over)
    }
}

impl Versions {
    pub(super) fn add_log(&mut self, game: Match) {
        let had_result = self.has_result();
        self.logs.push(Offer { content: game, is_new: true });
        self.reconsider(had_result);
    }

    /// It does nothing unless a log has that place.
    pub(super) fn extend_log(&mut self, place: usize, entries: &[Entry]) -> Result<(), MatchError> {
        let had_result = self.has_result();
        let Some(log) = self.logs.get_mut(place) else { return Ok(()) };
        if had_result && self.counts == Some(Choice::Log(place)) {
            self.outgrown = Some(log.content.clone());
            self.counts = Some(Choice::Outgrown);
        }
        log.is_new = true;
        for Entry(at, event) in entries {
            log.content.play(*at, event.clone())?;
        }
        self.reconsider(had_result);
        Ok(())
    }

    pub(super) fn set_paper(&mut self, paper: Option<PaperResult>) {
        let had_result = self.has_result();
        self.paper = paper.map(|content| Offer { content, is_new: true });
        if self.counted().is_none() {
            self.is_referees_choice = false;
            self.reconsider(false);
        } else {
            self.reconsider(had_result);
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        if self.get(choice).is_none() {
            return;
        }
        self.counts = Some(choice);
        self.is_referees_choice = true;
        for log in &mut self.logs {
            log.is_new = false;
        }
        if let Some(paper) = &mut self.paper {
            paper.is_new = false;
        }
    }

    fn reconsider(&mut self, had_result: bool) {
        if had_result || self.is_referees_choice {
            return;
        }
        let furthest =
            self.logs.iter().enumerate().max_by_key(|(_, Offer { content: game, .. })| {
                (game.state().is_over(), game.log().len(), game.last_time())
            });
        let log = furthest.map(|(place, _)| Choice::Log(place));
        self.counts = self.paper.as_ref().map(|_| Choice::Paper).or(log);
    }
}

impl<'a> Version<'a> {
    pub fn score(self) -> &'a Score {
        match self {
            Self::Log(game) => &game.state().score,
            Self::Paper(paper) => paper.score(),
        }
    }

    pub fn is_over(self) -> bool {
        match self {
            Self::Log(game) => game.state().is_over(),
            Self::Paper(_) => true,
        }
    }

    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Log(game) => game.state().winner(),
            Self::Paper(paper) => paper.winner(),
        }
    }

    pub fn ending(self) -> Option<Ending> {
        match self {
            Self::Log(game) => game.state().ending,
            Self::Paper(paper) => paper.written().ending,
        }
    }

    pub fn log(self) -> Option<&'a Match> {
        match self {
            Self::Log(game) => Some(game),
            Self::Paper(_) => None,
        }
    }
}
