//! A result that reaches the desk on paper, with no log behind it.

use serde::{Deserialize, Serialize};

use crate::tennis::umpire::{Ending, code};
use crate::tennis::{Format, Player, Score, SetRule, Standing, StandingError};

/// What a slip says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrittenResult {
    #[serde(with = "code")]
    pub format: Format,
    /// The games of each set, player 1 first. A set that is only a tie-break has its points.
    pub sets: Vec<[u32; 2]>,
    /// There is none if the match was played to its last point.
    pub ending: Option<Ending>,
}

/// A written result that play could have led to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "WrittenResult", try_from = "WrittenResult")]
pub struct PaperResult {
    written: WrittenResult,
    score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PaperError {
    #[error(transparent)]
    Score(#[from] StandingError),
    #[error("nobody has won at this score")]
    NotWon,
    #[error("the match is won at this score, so it did not end early")]
    AlreadyWon,
}

impl PaperResult {
    pub fn written(&self) -> &WrittenResult {
        &self.written
    }

    pub fn score(&self) -> &Score {
        &self.score
    }

    pub fn winner(&self) -> Option<Player> {
        self.score.winner().or_else(|| Some(self.written.ending?.loser()?.other()))
    }
}

impl TryFrom<WrittenResult> for PaperResult {
    type Error = PaperError;

    fn try_from(written: WrittenResult) -> Result<Self, PaperError> {
        let score = score_of(written.format, &written.sets)?;
        match (score.winner(), written.ending) {
            (None, None) => Err(PaperError::NotWon),
            (Some(_), Some(_)) => Err(PaperError::AlreadyWon),
            _ => Ok(Self { written, score }),
        }
    }
}

impl From<PaperResult> for WrittenResult {
    fn from(result: PaperResult) -> Self {
        result.written
    }
}

fn score_of(format: Format, sets: &[[u32; 2]]) -> Result<Score, StandingError> {
    let begun = sets.iter().rposition(|&set| set != [0, 0]).map_or(0, |last| last + 1);
    let mut standing = Standing { sets: Vec::new(), points: [0, 0] };
    let mut score = Score::new(format, Player::One);
    for (index, &written) in sets[..begun].iter().enumerate() {
        if score.winner().is_some() {
            return Err(StandingError::AfterTheEnd(index));
        }
        if score.sets().len() == index {
            return Err(StandingError::Unfinished(index));
        }
        let rule = format.rule(index);
        if rule.is_only_tie_break() {
            score = after_tie_break(&standing, &score, rule, written)
                .map_err(|_| StandingError::Games(index + 1))?;
            standing.sets.push(score.sets()[index].games);
        } else {
            standing.sets.push(written);
            score = standing.reached_from(&score)?;
        }
    }
    Ok(score)
}

/// A tie-break that is over is set one point short, and its last point is played.
fn after_tie_break(
    before: &Standing,
    score: &Score,
    rule: SetRule,
    mut points: [u32; 2],
) -> Result<Score, StandingError> {
    let winner = Player::leading(points).filter(|_| rule.ends_game([0, 0], points));
    if let Some(winner) = winner {
        points[winner] -= 1;
    }
    let mut score = Standing { sets: before.sets.clone(), points }.reached_from(score)?;
    if let Some(winner) = winner {
        score.point(winner);
    }
    Ok(score)
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::tennis::Player::{One, Two};

    pub fn paper(sets: &[[u32; 2]], ending: Option<Ending>) -> Result<PaperResult, PaperError> {
        let format = "SET3-S:6/TB7-F:TB10".parse().unwrap();
        WrittenResult { format, sets: sets.to_vec(), ending }.try_into()
    }

    #[test]
    fn a_written_score_gives_the_winner() {
        let retired = Some(Ending::Retirement(One));
        for (sets, ending, winner, text) in [
            (&[[6, 4], [7, 6], [0, 0]][..], None, One, "6-4 7-6"),
            (&[[6, 4], [3, 6], [10, 12]], None, Two, "4-6 6-3 [12-10]"),
            (&[[6, 4], [3, 6], [5, 2]], retired, Two, "4-6 6-3 [2-5]"),
            (&[[5, 0]], retired, Two, "0-5"),
            (&[], Some(Ending::Walkover(Two)), One, "0-0"),
        ] {
            let result = paper(sets, ending).unwrap();
            assert_eq!((result.winner(), result.score().text(winner)), (Some(winner), text.into()));
        }
    }

    #[test]
    fn an_impossible_result_names_its_cause() {
        use StandingError::{AfterTheEnd, Games, Unfinished};
        for (sets, ending, error) in [
            (&[[6, 4], [5, 4]][..], None, PaperError::NotWon),
            (&[[6, 4], [6, 4]], Some(Ending::Retirement(One)), PaperError::AlreadyWon),
            (&[[6, 4], [8, 6]], None, Games(2).into()),
            (&[[6, 4], [4, 6], [15, 3]], None, Games(3).into()),
            (&[[6, 4], [4, 5], [10, 3]], None, Unfinished(2).into()),
            (&[[6, 4], [6, 4], [10, 3]], None, AfterTheEnd(2).into()),
        ] {
            assert_eq!(paper(sets, ending), Err(error), "{sets:?}");
        }
    }
}
