//! What a list or a table of results shows of a match.

use serde::{Deserialize, Serialize};

use super::{Ending, Match, MatchId, Names};
use crate::tennis::Player;

/// A match without its history: a few hundred bytes, however long the log. It can be stored
/// beside the log, so that a list of thousands reads no log at all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: MatchId,
    /// The length of the log that it sums up, by which a stale summary is known.
    pub entries: usize,
    /// The format's code.
    pub format: String,
    pub doubles: bool,
    pub names: Names,
    /// From the winner's side, or from player 1's while there is no winner.
    pub score: String,
    pub winner: Option<Player>,
    pub ending: Option<Ending>,
    pub suspended: bool,
    /// The times of the set-up, the first ball and the end, in milliseconds since 1970.
    pub created: u64,
    pub started: Option<u64>,
    pub ended: Option<u64>,
    /// The time played up to the last entry, suspensions left out.
    pub seconds: u32,
    /// For a match that began in version 1: how many entries that version holds, and the time of
    /// the last.
    pub version_1_end: Option<(usize, u64)>,
    /// Whether the desk has a revision beside its log.
    #[serde(default)]
    pub is_revised: bool,
}

impl Summary {
    pub fn of(game: &Match) -> Self {
        let (setup, state) = (game.setup(), game.state());
        Self {
            id: game.id(),
            entries: game.log().len(),
            format: state.score.format().to_string(),
            doubles: state.doubles,
            names: state.names.clone(),
            score: state.score.text(state.winner().unwrap_or(Player::One)),
            winner: state.winner(),
            ending: state.ending,
            suspended: state.suspended,
            created: setup.created,
            started: state.started,
            ended: state.ended,
            seconds: state.clock.seconds(game.last_time()),
            version_1_end: game
                .version_1_entries()
                .map(|log| (log.len(), log.last().map_or(0, |entry| entry.0))),
            is_revised: game.revision().is_some(),
        }
    }

    /// Whether the match began in version 1, and has moved to a log of version 2.
    pub fn has_left_version_1(&self) -> bool {
        self.version_1_end.is_some_and(|(count, _)| count < self.entries || self.is_revised)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tennis::umpire::Event;
    use crate::tennis::umpire::log::tests::umpired;

    #[test]
    fn a_summary_holds_the_result_and_stays_small() {
        let mut game = umpired("SET3-S:6/TB7", false, &format!("{} 22 BBA", "12".repeat(2000)));
        let ending = Ending::Retirement(Player::One);
        game.play(61_000, Event::End(ending)).unwrap();

        let summary = Summary::of(&game);
        assert_eq!((summary.score.as_str(), summary.winner), ("3-1", Some(Player::Two)));
        assert_eq!((summary.entries, summary.seconds, summary.ending), (4015, 61, Some(ending)));
        let stored = serde_json::to_string(&summary).unwrap();
        assert!(stored.len() < 450, "{stored}");
        assert_eq!(serde_json::from_str::<Summary>(&stored).unwrap(), summary);
    }
}
