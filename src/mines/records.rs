//! What is kept of each game, and the statistics of many.

use std::collections::BTreeMap;

use super::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub level: Level,
    pub kind: Kind,
    pub won: bool,
    pub ms: u32,
    /// The part of the 3BV that was opened.
    pub bbbv: u32,
    pub clicks: u32,
    /// When the game ended, in minutes since 1970.
    pub minute: u32,
}

/// Games of different kinds are never compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    NoGuess,
    Classic,
    /// With the solver's help, or on a board that the player may have known.
    Assisted,
}

/// One record for each game, by the game's id. Ids sort in the order in which games began.
#[derive(Default)]
pub(crate) struct Records {
    by_game: BTreeMap<String, Record>,
}

#[derive(Default)]
pub(crate) struct Statistics {
    pub played: usize,
    /// In the order of play.
    pub wins: Vec<Record>,
    /// The fastest wins, the best first.
    pub best: Vec<Record>,
    pub streak: usize,
    pub longest_streak: usize,
}

impl Kind {
    /// Its name in a stored record.
    pub fn to_word(self) -> &'static str {
        match self {
            Self::NoGuess => "no-guess",
            Self::Classic => "classic",
            Self::Assisted => "assisted",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        let kinds = [Self::NoGuess, Self::Classic, Self::Assisted];
        kinds.into_iter().find(|kind| kind.to_word() == word)
    }
}

impl Record {
    /// The first result of a game stands, whatever an undo does afterwards. Only a win replaces
    /// a loss, which was left by another tab that gave the game up.
    pub fn replaces(self, earlier: Self) -> bool {
        self.won && !earlier.won
    }

    /// 3BV a second, in hundredths; none for a game of one click.
    pub fn speed(self) -> Option<u32> {
        (u64::from(self.bbbv) * 100_000).checked_div(self.ms.into()).map(|speed| speed as u32)
    }

    /// 3BV a click.
    pub fn efficiency(self) -> f64 {
        f64::from(self.bbbv) / f64::from(self.clicks.max(1))
    }
}

impl Records {
    /// Adds a result of the game `id`, and returns the one that stands.
    pub fn add(&mut self, id: &str, record: Record) -> Record {
        let kept = self.by_game.entry(id.to_owned()).or_insert(record);
        if record.replaces(*kept) {
            *kept = record;
        }
        *kept
    }

    /// Takes in a record from storage. It counts as earlier than one that is only in memory.
    pub fn add_stored(&mut self, id: &str, stored: Record) {
        if let Some(in_memory) = self.by_game.insert(id.to_owned(), stored) {
            self.add(id, in_memory);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Record> {
        self.by_game.values().copied()
    }

    pub fn statistics(&self, level: Level, kind: Kind) -> Statistics {
        let mut statistics = Statistics::default();
        for record in self.iter().filter(|record| (record.level, record.kind) == (level, kind)) {
            statistics.add(record);
        }
        statistics
    }

    /// Whether `record`, not yet added, beats the best time of its level and kind. A first win
    /// beats nothing, and assisted games are not ranked.
    pub fn is_best(&self, record: Record) -> bool {
        let best = self.statistics(record.level, record.kind).best;
        record.won
            && record.kind != Kind::Assisted
            && best.first().is_some_and(|best| record.ms < best.ms)
    }
}

impl Statistics {
    const BEST_TIMES: usize = 5;

    /// Counts one more game, later than the others.
    fn add(&mut self, record: Record) {
        self.played += 1;
        self.streak = if record.won { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        if record.won {
            self.wins.push(record);
            self.best.insert(self.best.partition_point(|best| best.ms <= record.ms), record);
            self.best.truncate(Self::BEST_TIMES);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::Action::{Help, Undo};
    use crate::mines::game::tests::{dig, flag, played};

    #[test]
    fn only_a_clean_win_is_a_win() {
        for (actions, kind, won) in [
            (&[dig(0, 0), dig(0, 2)][..], Kind::Classic, true),
            (&[dig(0, 0)], Kind::Classic, false),
            (&[dig(0, 0), Help, dig(0, 2)], Kind::Assisted, true),
            (&[dig(0, 0), dig(0, 1), Undo, Help, dig(0, 2)], Kind::Classic, false),
        ] {
            let record = played(".*.", actions).record(0).0;
            assert_eq!((record.kind, record.won), (kind, won), "{actions:?}");
        }
    }

    #[test]
    fn speed_and_efficiency_count_every_click() {
        let record = played(".*.", &[dig(0, 0), dig(0, 0), flag(0, 1), dig(0, 2)]).record(0).0;
        assert_eq!((record.bbbv, record.speed(), record.efficiency()), (2, Some(66), 0.5));
        assert_eq!(played(".", &[dig(0, 0)]).record(0).0.speed(), None);
    }

    fn result(won: bool, ms: u32) -> Record {
        Record { won, ms, ..played(".", &[]).record(0).0 }
    }

    #[test]
    fn the_first_result_stands_unless_a_win_replaces_a_loss() {
        for (first_won, second_won, kept_ms) in
            [(false, false, 1), (false, true, 2), (true, false, 1), (true, true, 1)]
        {
            let (first, second) = (result(first_won, 1), result(second_won, 2));
            let mut records = Records::default();
            records.add("a", first);
            assert_eq!(records.add("a", second).ms, kept_ms);

            let mut records = Records::default();
            records.add("a", second);
            records.add_stored("a", first);
            assert_eq!(records.iter().map(|record| record.ms).collect::<Vec<_>>(), [kept_ms]);
        }
    }

    #[test]
    fn a_best_time_beats_an_earlier_win_of_its_level_and_kind() {
        let assisted = |ms| Record { kind: Kind::Assisted, ..result(true, ms) };
        let mut records = Records::default();
        assert!(!records.is_best(result(true, 50)));
        records.add("a", result(true, 50));
        records.add("b", result(false, 10));
        records.add("c", assisted(20));
        records.add("d", Record { level: Level::STANDARD[0], ..result(true, 30) });
        assert!(records.is_best(result(true, 49)));
        for record in [result(true, 50), result(false, 5), assisted(5)] {
            assert!(!records.is_best(record), "{record:?}");
        }
    }

    #[test]
    fn keeps_streaks_and_the_five_best_times() {
        let (model, mut statistics) = (played(".", &[]).record(0).0, Statistics::default());
        for ms in [7, 3, 9, 4, 0, 8, 5] {
            statistics.add(Record { won: ms > 0, ms, ..model });
        }
        let Statistics { played, wins, best, streak, longest_streak } = statistics;
        assert_eq!((played, wins.len(), streak, longest_streak), (7, 6, 2, 4));
        assert_eq!(best.iter().map(|record| record.ms).collect::<Vec<_>>(), [3, 4, 5, 7, 8]);
    }
}
