//! What is kept of each game, and the statistics of many.

use std::collections::{BTreeMap, HashMap, HashSet};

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
    /// Orders the games that ended in one minute. Of equal turns, the first to begin comes first.
    pub turn: u32,
}

/// Games of different kinds are never compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    NoGuess,
    Hard,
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
pub(crate) struct Statistics<'a> {
    pub played: usize,
    pub won: usize,
    /// The wins that have a time, in the order in which they ended.
    pub timed_wins: Vec<Record>,
    /// The fastest wins with their games' ids, the best first.
    pub best: Vec<(&'a str, Record)>,
    pub streak: usize,
    pub longest_streak: usize,
}

impl Kind {
    /// Its name in a stored record.
    pub fn to_word(self) -> &'static str {
        match self {
            Self::NoGuess => "no-guess",
            Self::Hard => "hard",
            Self::Classic => "classic",
            Self::Assisted => "assisted",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        let kinds = [Self::NoGuess, Self::Hard, Self::Classic, Self::Assisted];
        kinds.into_iter().find(|kind| kind.to_word() == word)
    }
}

impl Record {
    /// The first result of a game stands, whatever an undo does afterwards. Only a win replaces
    /// a loss, which was left by another tab that gave the game up.
    pub fn replaces(self, earlier: Self) -> bool {
        self.won && !earlier.won
    }

    /// Whether both tell of the same game at the same point, whenever each was made.
    pub fn has_result_of(self, other: Self) -> bool {
        self == Self { minute: self.minute, turn: self.turn, ..other }
    }

    /// A board that its first click clears is won, but sets no time.
    pub fn is_timed_win(self) -> bool {
        self.won && self.ms > 0
    }

    /// Whether the game keeps its replay for as long as it is recent.
    pub fn fits_recent(self) -> bool {
        self.level.size.rows().max(self.level.size.cols()) <= Records::RECENT_SIDE
    }

    /// 3BV a second, to the nearest hundredth; none for a game of one click.
    pub fn speed(self) -> Option<u32> {
        (self.ms > 0)
            .then(|| (f64::from(self.bbbv) * 100_000.0 / f64::from(self.ms)).round() as u32)
    }

    /// 3BV a click.
    pub fn efficiency(self) -> f64 {
        f64::from(self.bbbv) / f64::from(self.clicks.max(1))
    }
}

impl Records {
    /// How many of the latest games keep their replays, among those of up to [`Self::RECENT_SIDE`]
    /// rows and columns.
    pub const RECENT: usize = 200;
    pub const RECENT_SIDE: usize = 100;

    /// Adds the result of the game `id`, which has just ended, and returns the one that stands.
    pub fn add(&mut self, id: &str, record: Record) -> Record {
        if let Some(earlier) = self.get(id).filter(|&earlier| !record.replaces(earlier)) {
            return earlier;
        }
        let others =
            self.iter().filter(|&(other, ended)| other != id && ended.minute == record.minute);
        let turns = others.map(|(other, ended)| ended.turn.saturating_add((other > id).into()));
        let record = Record { turn: turns.max().unwrap_or(0), ..record };
        self.by_game.insert(id.to_owned(), record);
        record
    }

    /// Takes in a record from storage. It counts as earlier than one that is only in memory.
    pub fn add_stored(&mut self, id: &str, stored: Record) {
        if !self.get(id).is_some_and(|in_memory| in_memory.replaces(stored)) {
            self.by_game.insert(id.to_owned(), stored);
        }
    }

    pub fn get(&self, id: &str) -> Option<Record> {
        self.by_game.get(id).copied()
    }

    /// In the order in which the games began.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Record)> {
        self.by_game.iter().map(|(id, &record)| (id.as_str(), record))
    }

    /// In the order in which the games ended.
    pub fn in_order(&self) -> Vec<(&str, Record)> {
        let mut games: Vec<_> = self.iter().collect();
        games.sort_by_key(|(_, record)| (record.minute, record.turn));
        games
    }

    pub fn statistics(&self, level: Level, kind: Kind) -> Statistics<'_> {
        let mut statistics = Statistics::default();
        for (id, record) in self.in_order() {
            if (record.level, record.kind) == (level, kind) {
                statistics.add(id, record);
            }
        }
        statistics
    }

    /// Whether `record`, not yet added, beats the best time of its level and kind. A first win
    /// beats nothing, and assisted games are not ranked.
    pub fn is_best(&self, record: Record) -> bool {
        let beats_the_best = || {
            let best = self.statistics(record.level, record.kind).best;
            best.first().is_some_and(|(_, best)| record.ms < best.ms)
        };
        record.is_timed_win() && record.kind != Kind::Assisted && beats_the_best()
    }

    /// The ids of the recent games, and of the best times of each level and kind.
    pub fn worth_a_replay(&self) -> HashSet<&str> {
        let games = self.in_order();
        let mut tables: HashMap<_, Statistics> = HashMap::new();
        for &(id, record) in games.iter().filter(|(_, record)| record.won) {
            tables.entry((record.level, record.kind)).or_default().add(id, record);
        }
        let recent = games.into_iter().rev().filter(|(_, record)| record.fits_recent());
        let best = tables.into_values().flat_map(|statistics| statistics.best);
        recent.take(Self::RECENT).chain(best).map(|(id, _)| id).collect()
    }
}

impl<'a> Statistics<'a> {
    const BEST_TIMES: usize = 5;

    /// Counts one more game, later than the others.
    fn add(&mut self, id: &'a str, record: Record) {
        self.played += 1;
        self.won += usize::from(record.won);
        self.streak = if record.won { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        if record.is_timed_win() {
            self.timed_wins.push(record);
            let rank = self.best.partition_point(|(_, best)| best.ms <= record.ms);
            self.best.insert(rank, (id, record));
            self.best.truncate(Self::BEST_TIMES);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::Action::{Help, Undo};
    use crate::mines::Size;
    use crate::mines::game::tests::{dig, flag, played};

    #[test]
    fn only_a_clean_win_is_a_win() {
        for (actions, kind, won) in [
            (&[dig(0, 0), dig(0, 2)][..], Kind::Classic, true),
            (&[dig(0, 0)], Kind::Classic, false),
            (&[dig(0, 0), Help, dig(0, 2)], Kind::Assisted, true),
            (&[dig(0, 0), Help], Kind::Classic, false),
            (&[dig(0, 0), Help, dig(0, 1)], Kind::Classic, false),
            (&[Help, dig(0, 0)], Kind::Assisted, false),
            (&[dig(0, 0), dig(0, 1), Undo, Help, dig(0, 2)], Kind::Classic, false),
        ] {
            let record = played(".*.", actions).record(0).0;
            assert_eq!((record.kind, record.won), (kind, won), "{actions:?}");
        }
    }

    #[test]
    fn speed_and_efficiency_count_every_click() {
        let record = played(".*.", &[dig(0, 0), dig(0, 0), flag(0, 1), dig(0, 2)]).record(0).0;
        assert_eq!((record.bbbv, record.speed(), record.efficiency()), (2, Some(67), 0.5));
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
            assert_eq!(records.iter().map(|(_, record)| record.ms).collect::<Vec<_>>(), [kept_ms]);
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
    fn a_win_by_the_first_click_counts_but_sets_no_time() {
        let mut records = Records::default();
        records.add("a", result(true, 50));
        assert!(!records.is_best(result(true, 0)));
        let Record { level, kind, .. } = records.add("b", result(true, 0));
        let Statistics { won, streak, best, timed_wins, .. } = records.statistics(level, kind);
        assert_eq!((won, streak, best.len(), timed_wins.len()), (2, 2, 1, 1));
    }

    #[test]
    fn games_count_in_the_order_in_which_they_ended_even_within_a_minute() {
        let mut records = Records::default();
        for (id, minute) in [("e", 1), ("b", 2), ("d", 2), ("a", 2), ("f", 2), ("c", 2)] {
            records.add(id, Record { minute, ..result(id != "d", 9) });
        }
        let ids: String = records.in_order().into_iter().map(|(id, _)| id).collect();
        let Record { level, kind, .. } = result(true, 9);
        assert_eq!((ids.as_str(), records.statistics(level, kind).streak), ("ebdafc", 3));
    }

    #[test]
    fn replays_are_for_the_recent_games_and_the_best_of_any_size() {
        let huge = Level { size: Size::new(101, 2).unwrap(), ..Level::STANDARD[0] };
        let mut records = Records::default();
        for minute in 0..300 {
            let won = result(minute < 10, 100 + minute);
            records.add(&format!("{minute:03}"), Record { minute, ..won });
        }
        records.add("huge win", Record { level: huge, minute: 400, ..result(true, 5) });
        records.add("huge loss", Record { level: huge, minute: 400, ..result(false, 5) });
        let expected: Vec<_> =
            (0..5).chain(100..300).map(|minute| format!("{minute:03}")).collect();
        let expected = expected.iter().map(String::as_str).chain(["huge win"]);
        assert_eq!(records.worth_a_replay(), expected.collect());
    }

    #[test]
    fn keeps_streaks_and_the_five_best_times() {
        let (model, mut statistics) = (played(".", &[]).record(0).0, Statistics::default());
        for ms in [7, 3, 9, 4, 0, 8, 5] {
            statistics.add("a", Record { won: ms > 0, ms, ..model });
        }
        let Statistics { played, won, best, streak, longest_streak, .. } = statistics;
        assert_eq!((played, won, streak, longest_streak), (7, 6, 2, 4));
        assert_eq!(best.iter().map(|(_, record)| record.ms).collect::<Vec<_>>(), [3, 4, 5, 7, 8]);
    }
}
