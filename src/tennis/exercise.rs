//! The exercise's three functions: one advantage set, a game at a time.

use std::fmt;

use super::Player;

/// A player's score within a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Points {
    /// `0`
    Love,
    /// `15`
    Fifteen,
    /// `30`
    Thirty,
    /// `40`
    Forty,
    /// `A`
    Advantage,
}

/// 0 → 15 → 30 → 40 → A. Nothing follows the advantage.
///
/// ```
/// # use flip_set_mine::tennis::{Points, next_points};
/// let ladder = std::iter::successors(Some(Points::Love), |&points| next_points(points));
/// assert_eq!(ladder.map(|points| points.to_string()).collect::<Vec<_>>(), ["0", "15", "30", "40", "A"]);
/// ```
#[doc(alias = "augmenter")]
pub const fn next_points(points: Points) -> Option<Points> {
    match points {
        Points::Love => Some(Points::Fifteen),
        Points::Fifteen => Some(Points::Thirty),
        Points::Thirty => Some(Points::Forty),
        Points::Forty => Some(Points::Advantage),
        Points::Advantage => None,
    }
}

/// Plays one game and returns its winner. `who_scores` is given the score, player 1's first, and
/// says who wins the next point.
///
/// ```
/// # use flip_set_mine::tennis::{Player::{One, Two}, play_game};
/// let mut winners = [One, Two, One, One, One].into_iter();
/// let mut shown = Vec::new();
/// let winner = play_game(|[one, two]| {
///     shown.push(format!("{one} - {two}"));
///     winners.next().ok_or("no more points")
/// });
/// assert_eq!(winner, Ok(One));
/// assert_eq!(shown, ["0 - 0", "15 - 0", "15 - 15", "30 - 15", "40 - 15"]);
/// ```
///
/// # Errors
///
/// The first error of `who_scores`.
#[doc(alias = "jouer_jeu")]
pub fn play_game<E>(
    mut who_scores: impl FnMut([Points; 2]) -> Result<Player, E>,
) -> Result<Player, E> {
    let mut points = [Points::Love; 2];
    loop {
        let winner = who_scores(points)?;
        match (next_points(points[winner]), points[winner.other()]) {
            (_, Points::Advantage) => points = [Points::Forty; 2],
            (Some(next), theirs) if next < Points::Advantage || theirs == Points::Forty => {
                points[winner] = next;
            }
            _ => return Ok(winner),
        }
    }
}

/// Whether one advantage set is over: six games or more, with a lead of two.
///
/// ```
/// # use flip_set_mine::tennis::is_match_over;
/// assert!(is_match_over(6, 4) && is_match_over(5, 7) && is_match_over(22, 20));
/// assert!(!is_match_over(5, 0) && !is_match_over(6, 5) && !is_match_over(7, 6));
/// ```
#[doc(alias = "fin_match")]
pub fn is_match_over(games1: u32, games2: u32) -> bool {
    is_won_by_two([games1, games2], 6)
}

/// The rule of games, sets and tie-breaks alike.
pub(super) fn is_won_by_two([one, two]: [u32; 2], target: u32) -> bool {
    one.max(two) >= target && one.abs_diff(two) >= 2
}

impl Points {
    /// What shows when a player has won `own` points of a game in play, and the opponent `other`.
    pub(crate) fn after([own, other]: [u32; 2]) -> Self {
        let steps = if own.min(other) >= 3 { 3 + u32::from(own > other) } else { own };
        (0..steps).try_fold(Self::Love, |points, _| next_points(points)).unwrap_or(Self::Advantage)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["0", "15", "30", "40", "A"][*self as usize])
    }
}
