//! Levels, games and records as the lines of text that are stored: see docs/storage.md.

use super::{
    Action, Cell, Chance, Field, Game, Kind, Level, Mines, Move, Origin, Record, Setup, Size,
};

/// The first word of a game and of a record.
const VERSION: &str = "1";

const ORIGINS: [&str; 4] = ["undealt", "classic", "no-guess", "given"];
const KINDS: [&str; 3] = ["no-guess", "classic", "assisted"];

impl Game {
    /// Reads a set-up and its moves. `None` if any line is damaged, or from a later version.
    pub fn from_lines(lines: &[String]) -> Option<Self> {
        let (setup, moves) = lines.split_first()?;
        let mut game = Self::new(Setup::from_line(setup)?);
        for line in moves {
            game.play(Move::from_line(line)?).then_some(())?;
        }
        Some(game)
    }
}

impl Setup {
    pub fn to_line(&self) -> String {
        let (level, origin) = (self.level.to_line(), ORIGINS[self.origin as usize]);
        let start = self.start.map_or_else(|| "-".into(), Cell::to_word);
        format!("{VERSION} {level} {origin} {start} {}", self.field.to_digits())
    }

    fn from_line(line: &str) -> Option<Self> {
        let [VERSION, rows, cols, mines, origin, start, digits] = words(line)[..] else {
            return None;
        };
        let level = Level::from_words(rows, cols, mines)?;
        let origins = [Origin::Classic, Origin::NoGuess, Origin::Given];
        Some(Self {
            level,
            field: Field::from_digits(level.size, digits).ok()?,
            start: match start {
                "-" => None,
                _ => Some(Cell::from_word(start).filter(|&cell| level.size.contains(cell))?),
            },
            origin: origins.into_iter().find(|&known| ORIGINS[known as usize] == origin)?,
        })
    }
}

impl Move {
    pub fn to_line(self) -> String {
        let verb = match self.action {
            Action::Dig(_) => "dig ",
            Action::Flag(_) => "flag ",
            Action::Undo => "undo",
            Action::Help => "help",
            Action::Pause => "pause",
        };
        format!("{} {verb}{}", self.ms, self.action.cell().map(Cell::to_word).unwrap_or_default())
    }

    pub fn from_line(line: &str) -> Option<Self> {
        let words = words(line);
        let action = match *words.get(1..)? {
            ["dig", cell] => Action::Dig(Cell::from_word(cell)?),
            ["flag", cell] => Action::Flag(Cell::from_word(cell)?),
            ["undo"] => Action::Undo,
            ["help"] => Action::Help,
            ["pause"] => Action::Pause,
            _ => return None,
        };
        Some(Self { ms: number(words[0])?, action })
    }
}

impl Record {
    pub fn to_line(self) -> String {
        let Self { ms, bbbv, clicks, minute, .. } = self;
        let (level, kind) = (self.level.to_line(), self.kind.to_word());
        let result = if self.won { "won" } else { "lost" };
        format!("{VERSION} {level} {kind} {result} {ms} {bbbv} {clicks} {minute}")
    }

    pub fn from_line(line: &str) -> Option<Self> {
        let [VERSION, rows, cols, mines, kind, result @ ("won" | "lost"), ms, bbbv, clicks, minute] =
            words(line)[..]
        else {
            return None;
        };
        Some(Self {
            level: Level::from_words(rows, cols, mines)?,
            kind: Kind::from_word(kind)?,
            won: result == "won",
            ms: number(ms)?,
            bbbv: number(bbbv)?,
            clicks: number(clicks)?,
            minute: number(minute)?,
        })
    }
}

impl Kind {
    pub fn to_word(self) -> &'static str {
        KINDS[self as usize]
    }

    pub fn from_word(word: &str) -> Option<Self> {
        [Self::NoGuess, Self::Classic, Self::Assisted].into_iter().find(|k| k.to_word() == word)
    }
}

impl Level {
    /// `16 30 99`, or `9 9 p6`.
    pub fn to_line(self) -> String {
        let (mark, amount) = match self.mines {
            Mines::Count(mines) => ("", mines),
            Mines::Chance(chance) => ("p", chance.p() as usize),
        };
        format!("{} {} {mark}{amount}", self.size.rows(), self.size.cols())
    }

    pub fn from_line(line: &str) -> Option<Self> {
        let [rows, cols, mines] = words(line)[..] else { return None };
        Self::from_words(rows, cols, mines)
    }

    fn from_words(rows: &str, cols: &str, mines: &str) -> Option<Self> {
        let size = Size::new(number(rows)? as usize, number(cols)? as usize).ok()?;
        let mines = match mines.strip_prefix('p') {
            Some(p) => Mines::Chance(Chance::one_in(number(p)?).ok()?),
            None => Mines::Count(Some(number(mines)? as usize).filter(|&n| n < size.area())?),
        };
        Some(Self { size, mines })
    }
}

impl Cell {
    /// `4,7`: the row, then the column.
    pub(crate) fn to_word(self) -> String {
        format!("{},{}", self.row, self.col)
    }

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        let (row, col) = word.split_once(',')?;
        Some(Self::new(number(row.trim())? as usize, number(col.trim())? as usize))
    }
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn number(word: &str) -> Option<u32> {
    word.parse().ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::game::tests::games;
    use crate::mines::{Position, State};

    const GAME: &str = include_str!("../../tests/fixtures/mines-game-1.txt");
    const RECORDS: &str = include_str!("../../tests/fixtures/mines-records-1.txt");

    fn read(text: &str) -> Option<Game> {
        Game::from_lines(&text.lines().map(str::to_owned).collect::<Vec<_>>())
    }

    #[test]
    fn the_samples_of_version_1_still_open() {
        let game = read(GAME).unwrap();
        assert_eq!(game.to_mine_layout(), "4x3x2\nF100\n1211\n01MH");
        assert_eq!((game.state(), game.ms(), game.kind()), (State::Playing, 9250, Kind::Assisted));
        let records: Vec<_> = RECORDS.lines().filter_map(Record::from_line).collect();
        let results: Vec<_> = records.iter().map(|r| (r.level.rank(), r.won, r.ms)).collect();
        assert_eq!(
            results,
            [(Some(2), true, 83_412), (Some(0), false, 2100), (None, true, 40_007)]
        );
    }

    #[test]
    fn a_later_or_damaged_game_is_refused_whole() {
        for (good, bad) in [("1 3", "2 3"), ("pause", ""), ("dig 2,0", "dig 3,0"), ("g0g", "g0")] {
            assert!(read(&GAME.replace(good, bad)).is_none(), "{bad:?}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(512))]

        #[test]
        fn games_and_records_read_back(game in games(), minute: u32) {
            let mut lines = vec![game.setup().to_line()];
            lines.extend(game.moves().iter().map(|played| played.to_line()));
            let again = Game::from_lines(&lines).unwrap();
            prop_assert_eq!((again.setup(), again.moves()), (game.setup(), game.moves()));
            prop_assert_eq!(Record::from_line(&game.record(minute).0.to_line()), Some(again.record(minute).0));
        }

        #[test]
        fn no_bytes_make_a_parser_panic(
            sample in proptest::sample::select(&[GAME, RECORDS, "3x2x2\nFHH\nH2M", "*21\n12*", ""][..]),
            damage in proptest::collection::vec((0..400_usize, prop_oneof![any::<u8>(), b' '..b':']), 0..6),
        ) {
            let mut bytes = sample.as_bytes().to_vec();
            for (at, byte) in damage {
                let at = at % (bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + usize::from(byte % 2)), [byte]);
            }
            let text = String::from_utf8_lossy(&bytes);
            if let Ok(field) = text.parse::<Field>() {
                prop_assert_eq!(field.to_text().parse(), Ok(field));
            }
            _ = (text.parse::<Position>(), read(&text).map(|game| game.record(0)));
            text.lines().filter_map(Record::from_line).for_each(|r| _ = (r.speed(), r.efficiency()));
        }
    }
}
