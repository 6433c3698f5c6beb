//! A result that reaches the desk on paper, with no log behind it.

use serde::{Deserialize, Serialize};

use crate::tennis::umpire::{Ending, code};
use crate::tennis::{Format, Player, Score, SetRule, Standing, StandingError, TieBreak};

/// What a slip says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrittenResult {
    #[serde(with = "code")]
    pub format: Format,
    /// The games of each set, player 1 first. A set that is only a tie-break has its points.
    pub sets: Vec<[u32; 2]>,
    /// By set, the points of the side that lost its tie-break: the 5 of `7-6(5)`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tie_breaks: Vec<Option<u32>>,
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
    #[error("set {0} cannot have this tie-break")]
    TieBreak(usize),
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
        let mut score = score_of(written.format, &written.sets)?;
        for (index, lost_with) in written.tie_breaks.iter().enumerate() {
            if let Some(lost_with) = *lost_with {
                add_tie_break(&mut score, index, lost_with)
                    .ok_or(PaperError::TieBreak(index + 1))?;
            }
        }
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

/// The winner's points follow from the loser's.
fn add_tie_break(score: &mut Score, index: usize, lost_with: u32) -> Option<()> {
    let set = score.sets.get_mut(index)?;
    let TieBreak { points: target, no_ad, .. } =
        score.format.rule(index).tie_break_behind(set.games)?;
    let won_with = if no_ad { target } else { target.max(lost_with.checked_add(2)?) };
    let mut points = [lost_with; 2];
    points[Player::leading(set.games)?] = won_with;
    (lost_with < won_with).then(|| set.tie_break = Some(points))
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
        WrittenResult { format, sets: sets.to_vec(), tie_breaks: Vec::new(), ending }.try_into()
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
    fn a_tie_break_is_written_as_the_losers_points() {
        let read = |format: &str, sets: &str, tie_breaks: &str| {
            let json = format!(
                r#"{{"format":"{format}","sets":{sets},"tie_breaks":{tie_breaks},"ending":null}}"#
            );
            let written: WrittenResult = serde_json::from_str(&json).unwrap();
            assert_eq!(serde_json::to_string(&written).unwrap(), json);
            let result = PaperResult::try_from(written)?;
            Ok(result.score().sets().iter().map(|set| set.tie_break).collect::<Vec<_>>())
        };
        let (usual, fast4) = ("SET3-S:6/TB7-F:TB10", "SET1-S:4NOAD/TB5NOAD@3");
        let three_sets = "[[7,6],[6,7],[10,3]]";
        assert_eq!(
            read(usual, three_sets, "[0,11]"),
            Ok(vec![Some([7, 0]), Some([11, 13]), Some([10, 3])])
        );
        assert_eq!(read(usual, "[[7,6],[7,6]]", "[null,5]"), Ok(vec![None, Some([7, 5])]));
        assert_eq!(read(fast4, "[[3,4]]", "[4]"), Ok(vec![Some([4, 5])]));
        for (format, sets, tie_breaks, set) in [
            (fast4, "[[3,4]]", "[5]", 1),
            (usual, "[[7,6],[7,5]]", "[1,1]", 2),
            (usual, "[[7,6],[7,6]]", "[1,1,1]", 3),
            (usual, three_sets, "[1,1,3]", 3),
            (usual, three_sets, "[4294967295]", 1),
        ] {
            assert_eq!(read(format, sets, tie_breaks), Err(PaperError::TieBreak(set)), "{sets}");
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
