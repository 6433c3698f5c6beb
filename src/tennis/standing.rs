//! A score that is given rather than played, to join a match under way.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Player, Score, SetRule, SetScore};
use crate::excerpt::excerpt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// The games of each set. A set that has not begun may be left out.
    pub sets: Vec<[u32; 2]>,
    /// The points won in the game in play: 40-15 is `[3, 1]`.
    pub points: [u32; 2],
}

/// Sets count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum StandingError {
    #[error("set {0} cannot have this score")]
    Games(usize),
    #[error("set {0} is not over, so no set can follow it")]
    Unfinished(usize),
    #[error("the match is already over after set {0}")]
    AfterTheEnd(usize),
    #[error("a game in play cannot have these points")]
    Points,
}

/// Why what was typed is not a score.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum TypedScoreError {
    #[error("“{0}” is not a whole number")]
    NotANumber(String),
    #[error("{0} is not from 0 to {max}", max = Standing::MAX)]
    OutOfRange(String),
    #[error("“{0}” is not 0, 15, 30, 40 or A")]
    Call(String),
    #[error(transparent)]
    Impossible(#[from] StandingError),
}

impl Standing {
    /// The most games in a set, or points in a game.
    pub const MAX: u32 = 999;

    /// Reads a score as an umpire types it, for the match that stands at `score`. Points are calls
    /// in a game (`15`, `30`, `40`, `A`) and numbers in a tie-break. An empty field is 0.
    pub fn read(
        score: &Score,
        sets: &[[String; 2]],
        points: &[String; 2],
    ) -> Result<Self, TypedScoreError> {
        let mut standing = Self { sets: Self::read_sets(sets)?, points: [0, 0] };
        let in_tie_break = standing.reached_from(score)?.in_tie_break();
        let read_points = if in_tie_break { Self::read_count } else { read_call };
        standing.points = [read_points(&points[0])?, read_points(&points[1])?];
        // Four points each is a possible deuce, but it is called 40-40, never A-A.
        if !in_tie_break && standing.points == [4, 4] {
            return Err(StandingError::Points.into());
        }
        standing.reached_from(score)?;
        Ok(standing)
    }

    /// Reads the games of each set. An empty field is 0.
    pub fn read_sets(sets: &[[String; 2]]) -> Result<Vec<[u32; 2]>, TypedScoreError> {
        sets.iter().map(|[one, two]| Ok([Self::read_count(one)?, Self::read_count(two)?])).collect()
    }

    /// Reads a number of games or of points. An empty field is 0.
    pub fn read_count(typed: &str) -> Result<u32, TypedScoreError> {
        let typed = typed.trim();
        let count: i64 = if typed.is_empty() { Ok(0) } else { typed.parse() }
            .map_err(|_| TypedScoreError::NotANumber(excerpt(typed)))?;
        let in_range = u32::try_from(count).ok().filter(|&count| count <= Self::MAX);
        in_range.ok_or_else(|| TypedScoreError::OutOfRange(excerpt(typed)))
    }

    /// The match of `current` at this score, with the same server, if play could ever get there.
    pub fn reached_from(&self, current: &Score) -> Result<Score, StandingError> {
        let mut score = Score::new(current.format, current.server);
        let begun = self.sets.iter().rposition(|&games| games != [0, 0]).map_or(0, |k| k + 1);
        for (index, &games) in self.sets[..begun].iter().enumerate() {
            match score.winner {
                Some(_) => return Err(StandingError::AfterTheEnd(index)),
                None if score.sets.len() == index => return Err(StandingError::Unfinished(index)),
                None if !is_reachable(score.rule(), games) => {
                    return Err(StandingError::Games(index + 1));
                }
                None => {}
            }
            // A set that is left as it was keeps its tie-break's points.
            let known = current.sets.get(index).copied().filter(|set| set.games == games);
            score.sets[index] = known.unwrap_or(SetScore { games, tie_break: None });
            if let Some(leader) = Player::leading(games).filter(|_| score.rule().ends_set(games)) {
                if score.sets_won(leader) + 1 == current.format.sets_to_win() {
                    score.winner = Some(leader);
                } else {
                    score.sets.push(SetScore::default());
                }
            }
        }

        score.points = self.points;
        let most = if score.rule().is_no_ad() && !score.in_tie_break() { 3 } else { Self::MAX };
        if score.points.iter().any(|&n| n > most)
            || score.rule().ends_game(score.games(), score.points)
        {
            return Err(StandingError::Points);
        }
        if score.winner.is_some() && score.points != [0, 0] {
            return Err(StandingError::AfterTheEnd(begun));
        }
        Ok(score)
    }
}

/// The points won that a call stands for. `AV` is the French « avantage ».
fn read_call(typed: &str) -> Result<u32, TypedScoreError> {
    match typed.trim().to_ascii_uppercase().as_str() {
        "" | "0" | "00" => Ok(0),
        "15" => Ok(1),
        "30" => Ok(2),
        "40" => Ok(3),
        "A" | "AD" | "AV" => Ok(4),
        _ => Err(TypedScoreError::Call(excerpt(typed.trim()))),
    }
}

/// A set gets to `games` unless it is over one game earlier, or its tie-break comes before.
fn is_reachable(rule: SetRule, [one, two]: [u32; 2]) -> bool {
    let (most, least) = (one.max(two), one.min(two));
    most <= Standing::MAX
        && (most == least || !rule.ends_set([most - 1, least]))
        && rule
            .tie_break()
            .is_none_or(|tie_break| least <= tie_break.at && most <= tie_break.at + 1)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::StandingError::*;
    use super::*;
    use crate::tennis::score::tests::played;

    fn at(code: &str, sets: &[[u32; 2]], points: [u32; 2]) -> Result<Score, StandingError> {
        Standing { sets: sets.to_vec(), points }.reached_from(&played(code, ""))
    }

    #[test]
    fn a_set_score_is_accepted_exactly_when_play_can_reach_it() {
        for rule in ["6", "6/TB7", "6/TB7@12", "3/TB7@2", "1", "1/TB7", "1/TB7@0", "TB10"] {
            let code = format!("SET1-S:{rule}");
            let (mut reached, mut pending) = (HashSet::new(), vec![played(&code, "")]);
            while let Some(score) = pending.pop() {
                if score.games().iter().all(|&n| n < 16)
                    && reached.insert(score.games())
                    && score.winner().is_none()
                {
                    pending.extend(Player::BOTH.map(|player| {
                        let mut next = score.clone();
                        next.award_game(player);
                        next
                    }));
                }
            }
            for games in (0..256).map(|k| [k / 16, k % 16]) {
                assert_eq!(
                    at(&code, &[games], [0, 0]).is_ok(),
                    reached.contains(&games),
                    "{rule} {games:?}"
                );
            }
        }
    }

    #[test]
    fn an_impossible_score_names_its_cause() {
        let code = "SET3-S:6NOAD/TB7";
        for (sets, points, error) in [
            (&[[6, 4], [8, 6]][..], [0, 0], Games(2)),
            (&[[u32::MAX, u32::MAX]], [0, 0], Games(1)),
            (&[[5, 4], [1, 0]], [0, 0], Unfinished(1)),
            (&[[0, 0], [1, 0]], [0, 0], Unfinished(1)),
            (&[[6, 4], [6, 4], [1, 0]], [0, 0], AfterTheEnd(2)),
            (&[[6, 4], [6, 4]], [1, 0], AfterTheEnd(2)),
            (&[[6, 6]], [7, 5], Points),
            (&[], [4, 3], Points),
            (&[], [5, 5], Points),
        ] {
            assert_eq!(at(code, sets, points), Err(error), "{sets:?} {points:?}");
        }
    }

    #[test]
    fn typed_points_are_calls_in_a_game_and_numbers_in_a_tie_break() {
        use TypedScoreError::{Call, Impossible, NotANumber, OutOfRange};
        let score = played("SET3-S:6/TB7", "");
        for (games, points, expected) in [
            ([" 3", ""], ["40", " av "], Ok([3, 4])),
            (["3", "2"], ["15", "30"], Ok([1, 2])),
            (["6", "6"], ["15", "14"], Ok([15, 14])),
            (["6", "6"], ["A", ""], Err(NotANumber("A".into()))),
            (["3", "2"], ["20", ""], Err(Call("20".into()))),
            (["3", "2"], ["A", "A"], Err(Impossible(Points))),
            (["3", "2"], ["A", "15"], Err(Impossible(Points))),
            (["1000", "2"], ["", ""], Err(OutOfRange("1000".into()))),
            (["7", "2"], ["", ""], Err(Impossible(Games(1)))),
        ] {
            let read = Standing::read(&score, &[games.map(Into::into)], &points.map(Into::into));
            assert_eq!(read.map(|standing| standing.points), expected, "{games:?} {points:?}");
        }
    }

    #[test]
    fn play_goes_on_from_a_given_score() {
        let mut score = at("SET3-S:6/TB7", &[[4, 6], [6, 6], [0, 0]], [11, 12]).unwrap();
        score.point(Player::Two);
        assert_eq!(
            (score.winner(), score.text(Player::Two)),
            (Some(Player::Two), "6-4 7-6(11)".into())
        );
    }
}
