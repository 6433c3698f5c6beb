//! Levels, games and records as the lines of text that are stored: see docs/storage.md.

use super::{
    Action, Cell, Chance, Field, Game, Kind, Level, Mines, Move, Origin, Record, Setup, Size,
};

/// The first word of a game and of a record.
const VERSION: &str = "1";
/// Only a hard game and its record take this version, so that a tab of the first release still
/// reads all the others.
const HARD_VERSION: &str = "2";

/// A value that is stored as one line of text.
pub(crate) trait Line: Sized {
    fn to_line(&self) -> String;
    fn from_line(line: &str) -> Option<Self>;
}

/// A game as far as its stored lines can be read.
pub(crate) struct Recovered {
    pub game: Game,
    /// The first bad line and all those after it. It is 0 if the log is whole.
    pub lost_lines: usize,
}

/// Why nothing can be made of a stored game or record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    /// A later release wrote it.
    Newer,
    Damaged,
}

/// Reads a set-up, and its moves up to the first that is damaged or cannot be played.
pub(crate) fn recover_game(lines: &[String]) -> Result<Recovered, Unreadable> {
    let (mut game, moves) = (Game::new(read_head(lines)?), &lines[1..]);
    for line in moves {
        if !Move::from_line(line).is_some_and(|played| game.play(played)) {
            break;
        }
    }
    Ok(Recovered { lost_lines: moves.len() - game.moves().len(), game })
}

pub(crate) fn read_record(lines: &[String]) -> Result<Record, Unreadable> {
    let turn = lines.get(1).and_then(|line| number(line.strip_prefix("turn ")?));
    Ok(Record { turn: turn.unwrap_or(0), ..read_head(lines)? })
}

/// The turn is a line of its own, since the first release reads a record's first line alone.
pub(crate) fn record_lines(record: Record) -> Vec<String> {
    let turn = (record.turn > 0).then(|| format!("turn {}", record.turn));
    [record.to_line()].into_iter().chain(turn).collect()
}

/// The set-up, then the moves.
pub(crate) fn game_lines(game: &Game) -> Vec<String> {
    [game.setup().to_line()].into_iter().chain(game.moves().iter().map(Move::to_line)).collect()
}

/// Reads the first line of a log. Whatever its version, that line starts with its number.
fn read_head<T: Line>(lines: &[String]) -> Result<T, Unreadable> {
    let head = lines.first().ok_or(Unreadable::Damaged)?;
    let version = head.split(' ').next().and_then(number);
    let cause =
        if version > number(HARD_VERSION) { Unreadable::Newer } else { Unreadable::Damaged };
    T::from_line(head).ok_or(cause)
}

impl Line for Setup {
    fn to_line(&self) -> String {
        let (level, origin) = (self.level.to_line(), origin_word(self.origin));
        let start = self.start.map_or_else(|| "-".into(), Cell::to_word);
        let version = version_for(self.origin == Origin::Hard);
        format!("{version} {level} {origin} {start} {}", self.field.to_digits())
    }

    fn from_line(line: &str) -> Option<Self> {
        let [version, rows, cols, mines, origin, start, digits] = words(line)[..] else {
            return None;
        };
        let level = read_level(rows, cols, mines)?;
        let origins = match version {
            VERSION => &[Origin::Classic, Origin::NoGuess, Origin::Given][..],
            HARD_VERSION => &[Origin::Hard],
            _ => return None,
        };
        Some(Self {
            level,
            field: Field::from_digits(level.size, digits).ok()?,
            start: match start {
                "-" => None,
                _ => Some(Cell::from_word(start).filter(|&cell| level.size.contains(cell))?),
            },
            origin: origins.iter().copied().find(|&known| origin_word(known) == origin)?,
        })
    }
}

impl Line for Move {
    fn to_line(&self) -> String {
        let verb = match self.action {
            Action::Dig(_) => "dig ",
            Action::Flag(_) => "flag ",
            Action::Undo => "undo",
            Action::Help => "help",
            Action::Pause => "pause",
        };
        format!("{} {verb}{}", self.ms, self.action.cell().map(Cell::to_word).unwrap_or_default())
    }

    fn from_line(line: &str) -> Option<Self> {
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

impl Line for Record {
    fn to_line(&self) -> String {
        let Self { ms, bbbv, clicks, minute, .. } = self;
        let (level, kind) = (self.level.to_line(), self.kind.to_word());
        let result = if self.won { "won" } else { "lost" };
        let version = version_for(self.kind == Kind::Hard);
        format!("{version} {level} {kind} {result} {ms} {bbbv} {clicks} {minute}")
    }

    fn from_line(line: &str) -> Option<Self> {
        let [version, rows, cols, mines, kind, result @ ("won" | "lost"), ms, bbbv, clicks, minute] =
            words(line)[..]
        else {
            return None;
        };
        Some(Self {
            level: read_level(rows, cols, mines)?,
            kind: Kind::from_word(kind)
                .filter(|&kind| version == version_for(kind == Kind::Hard))?,
            won: result == "won",
            ms: number(ms)?,
            bbbv: number(bbbv)?,
            clicks: number(clicks)?,
            minute: number(minute)?,
            turn: 0,
        })
    }
}

impl Line for Level {
    /// `16 30 99`, or `9 9 p6`.
    fn to_line(&self) -> String {
        let (mark, amount) = match self.mines {
            Mines::Count(mines) => ("", mines),
            Mines::Chance(chance) => ("p", chance.p() as usize),
        };
        format!("{} {} {mark}{amount}", self.size.rows(), self.size.cols())
    }

    fn from_line(line: &str) -> Option<Self> {
        let [rows, cols, mines] = words(line)[..] else { return None };
        read_level(rows, cols, mines)
    }
}

fn read_level(rows: &str, cols: &str, mines: &str) -> Option<Level> {
    let size = Size::new(number(rows)? as usize, number(cols)? as usize).ok()?;
    let mines = match mines.strip_prefix('p') {
        Some(p) => Mines::Chance(Chance::one_in(number(p)?).ok()?),
        None => Mines::Count(Some(number(mines)? as usize).filter(|&n| n < size.area())?),
    };
    Some(Level { size, mines })
}

fn version_for(is_hard: bool) -> &'static str {
    if is_hard { HARD_VERSION } else { VERSION }
}

fn origin_word(origin: Origin) -> &'static str {
    match origin {
        Origin::Undealt => "undealt",
        Origin::Classic => "classic",
        Origin::NoGuess => "no-guess",
        Origin::Hard => "hard",
        Origin::Given => "given",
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

    /// Reads a game that has to be whole.
    fn read_game(lines: &[String]) -> Result<Game, Unreadable> {
        let Recovered { game, lost_lines } = recover_game(lines)?;
        if lost_lines == 0 { Ok(game) } else { Err(Unreadable::Damaged) }
    }

    fn read(text: &str) -> Result<Game, Unreadable> {
        read_game(&lines(text))
    }

    fn lines(text: &str) -> Vec<String> {
        text.lines().map(str::to_owned).collect()
    }

    #[test]
    fn the_samples_of_version_1_still_open() {
        let game = read(GAME).unwrap();
        assert_eq!(game.to_mine_layout(), "4x3x2\nF100\n1211\n01MH");
        assert_eq!((game.state(), game.ms(), game.kind()), (State::Playing, 9250, Kind::Assisted));
        let records: Vec<_> = RECORDS.lines().filter_map(Record::from_line).collect();
        let results: Vec<_> =
            records.iter().map(|r| (r.level.standard_index(), r.won, r.ms)).collect();
        assert_eq!(
            results,
            [(Some(2), true, 83_412), (Some(0), false, 2100), (None, true, 40_007)]
        );
    }

    #[test]
    fn the_samples_of_version_2_open_and_are_written_alike() {
        let text = include_str!("../../tests/fixtures/mines-game-2.txt");
        let game = read(text).unwrap();
        assert_eq!((game.kind(), game.moves().len()), (Kind::Hard, 2));
        assert_eq!(game.setup().to_line(), lines(text)[0]);
        let line = include_str!("../../tests/fixtures/mines-records-2.txt").trim_end();
        let record = Record::from_line(line).unwrap();
        assert_eq!((record.kind, record.ms, record.to_line()), (Kind::Hard, 141_207, line.into()));
    }

    #[test]
    fn a_records_turn_follows_a_line_of_version_1() {
        let stored = lines(include_str!("../../tests/fixtures/mines-record-turn-1.txt"));
        let record = read_record(&stored).unwrap();
        assert_eq!((record.ms, record.turn, record_lines(record)), (4100, 1, stored));
    }

    #[test]
    fn a_damaged_game_is_read_up_to_its_first_bad_line() {
        let whole = read(GAME).unwrap();
        for (good, bad) in [("pause", ""), ("dig 2,0", "dig 3,0"), ("flag", "fl")] {
            let damaged = lines(&GAME.replacen(good, bad, 1));
            let kept = GAME.lines().position(|line| line.contains(good)).unwrap() - 1;
            let Recovered { game, lost_lines } = recover_game(&damaged).unwrap();
            assert_eq!(game.moves(), &whole.moves()[..kept]);
            assert_eq!(lost_lines, whole.moves().len() - kept);
            assert_eq!(read_game(&damaged).err(), Some(Unreadable::Damaged));
        }
    }

    #[test]
    fn a_newer_version_is_never_taken_for_damage() {
        for (text, cause) in [
            ("3 3 4 2 classic 0,3 g0g", Unreadable::Newer),
            ("10 {\"rows\":3}\nanother shape", Unreadable::Newer),
            ("1 3 4 2 classic 0,3 g0", Unreadable::Damaged),
            ("", Unreadable::Damaged),
        ] {
            assert_eq!(recover_game(&lines(text)).err(), Some(cause), "{text}");
            assert_eq!(read_record(&lines(text)), Err(cause), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(512))]

        #[test]
        fn games_and_records_read_back(game in games(), minute: u32) {
            let again = read_game(&game_lines(&game)).unwrap();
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
