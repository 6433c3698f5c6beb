//! The game in words: cells, moves, results, and what is wrong with a text.

use super::model::board::camera::turn;
use super::model::look::{Look, Mark, Tile};
use super::words;
use crate::mines::{
    Action, Cell, Face, Game, Level, Mines, Origin, ParseError, Record, Setup, Size, SizeError,
    State, Visible,
};
use crate::page::figures::{grouped, percent, stopwatch};
use crate::page::lang::Lang;

/// Speaks of a game's cells as the player sees them.
pub struct Narrator<'a, G: ?Sized = Game> {
    pub lang: Lang,
    pub game: &'a G,
    /// Whether rows are shown as columns.
    pub is_turned: bool,
}

impl<G: ?Sized> Clone for Narrator<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: ?Sized> Copy for Narrator<'_, G> {}

impl<G: ?Sized> Narrator<'_, G> {
    /// The row and the column, counted from 1.
    pub fn place(self, cell: Cell) -> String {
        let place = turn(cell, self.is_turned);
        words::place(self.lang, place.row + 1, place.col + 1)
    }

    /// The value comes first, because a listener moves on as soon as it is heard.
    pub fn label(self, cell: Cell, look: Look) -> String {
        let lang = self.lang;
        let value = match (look.tile, look.mark, look.odds) {
            (Tile::Open(number), Some(Mark::Lit), _) => words::lit(lang, number),
            (Tile::Open(number), Some(Mark::Lettered(letter)), _) => {
                format!("{} {letter}", words::lit(lang, number))
            }
            (Tile::Open(number), ..) => number.to_string(),
            (Tile::Start, ..) => words::start(lang),
            (Tile::WrongFlag, ..) | (Tile::Flag, Some(Mark::Safe), _) => words::wrong_flag(lang),
            (Tile::Flag, Some(Mark::Doubted), _) => words::doubted_flag(lang),
            (Tile::Flag, ..) => words::flag(lang),
            (Tile::Mine, ..) => words::mine(lang),
            (Tile::Fatal, ..) => words::fatal_mine(lang),
            (_, Some(Mark::Safe), _) => words::risk(lang, 0),
            (_, Some(Mark::Mine), _) => words::risk(lang, 100),
            (_, Some(Mark::Risked), _) => words::risked(lang),
            (_, Some(Mark::Known), _) => words::white_flag(lang),
            (.., Some(odds)) => words::risk(lang, odds),
            _ => words::hidden(lang),
        };
        format!("{value}, {}", self.place(cell))
    }
}

impl<'a> Narrator<'a> {
    /// For what is said alike of a game and of a position from elsewhere.
    pub fn of_visible(self) -> Narrator<'a, dyn Visible> {
        Narrator { lang: self.lang, game: self.game, is_turned: self.is_turned }
    }

    /// Where to make the first dig.
    pub fn invitation(self) -> String {
        match self.game.setup().start {
            Some(start) => words::dig_start(self.lang, self.place(start)),
            None if self.game.is_dealt() => words::raw_draw(self.lang),
            None => words::dig_anywhere(self.lang),
        }
    }

    /// What the last move did, when it opened `opened` cells.
    pub fn outcome(self, action: Action, opened: usize) -> String {
        let Self { lang, game, .. } = self;
        match (action, action.cell().map(|cell| game.face(cell))) {
            (Action::Undo, _) => format!("{} {}", words::undone(lang), self.survey()),
            (Action::Flag(_), Some(Face::Flag)) => words::flagged(lang, mines_left(lang, game)),
            (Action::Flag(_), _) => words::unflagged(lang, mines_left(lang, game)),
            (_, Some(Face::Open(number))) if opened > 0 => {
                words::opened(lang, number, count(lang, opened))
            }
            (_, Some(Face::Flag)) => words::flag_protects(lang),
            (Action::Dig(cell), _) => {
                format!("{} {}", words::nothing_opened(lang), self.around(cell))
            }
            _ => self.survey(),
        }
    }

    pub fn around(self, cell: Cell) -> String {
        let showing = |face| self.game.around(cell, face).len();
        words::around(self.lang, showing(Face::Flag), showing(Face::Hidden))
    }

    /// The whole board, in a sentence.
    pub fn survey(self) -> String {
        let Self { lang, game, is_turned } = self;
        let size = turn(Cell::new(game.size().rows(), game.size().cols()), is_turned);
        let mut text = words::survey(
            lang,
            count(lang, size.row),
            count(lang, size.col),
            mines_left(lang, game),
        );
        if game.state() == State::Playing {
            text += &words::safe_left(lang, count(lang, game.safe_left()));
        }
        text
    }
}

/// A number of things, with its thousands grouped. The numbers of rows and of lines are not.
pub fn count(lang: Lang, number: usize) -> String {
    grouped(lang, u32::try_from(number).unwrap_or(u32::MAX))
}

/// What the counter shows.
pub fn mines_left(lang: Lang, game: &dyn Visible) -> String {
    let Some(left) = game.mines_left() else { return "?".into() };
    format!("{}{}", if left < 0 { "−" } else { "" }, grouped(lang, left.unsigned_abs()))
}

pub fn level(lang: Lang, level: Level) -> String {
    let (rows, cols) = (count(lang, level.size.rows()), count(lang, level.size.cols()));
    match (level.standard_index(), level.mines) {
        (Some(0), _) => words::beginner(lang),
        (Some(1), _) => words::intermediate(lang),
        (Some(_), _) => words::expert(lang),
        (_, Mines::Count(mines)) => words::by_mines(lang, rows, cols, count(lang, mines)),
        (_, Mines::Chance(chance)) => format!("{rows} × {cols}, p = {}", grouped(lang, chance.p())),
    }
}

/// Names a board by its level. A given board that is all mines has one more than its level does.
pub fn board(lang: Lang, setup: &Setup) -> String {
    let mines = match (setup.origin, setup.start) {
        (Origin::Given, None) => Mines::Count(setup.field.mine_count()),
        _ => setup.level.mines,
    };
    level(lang, Level { mines, ..setup.level })
}

/// The figures of a finished game whose whole 3BV is `bbbv`.
pub fn figures(lang: Lang, record: Record, bbbv: u32) -> String {
    format!("{} · {}", time(lang, record.ms), skill(lang, record, bbbv))
}

/// The same figures without the time.
pub fn skill(lang: Lang, record: Record, bbbv: u32) -> String {
    let mut solved = grouped(lang, record.bbbv);
    if record.bbbv < bbbv {
        solved = format!("{solved}/{}", grouped(lang, bbbv));
    }
    words::skill(lang, solved, speed(lang, record), efficiency(lang, record))
}

/// The time that a lost game's pace would have made on its board, whose whole 3BV is `bbbv`.
pub fn pace(lang: Lang, record: Record, bbbv: u32) -> Option<String> {
    let ms = (u64::from(record.ms) * u64::from(bbbv)).checked_div(record.bbbv.into())?;
    let ms = u32::try_from(ms).ok().filter(|&ms| ms > record.ms)?;
    Some(words::pace(lang, time(lang, ms)))
}

/// In percent, without the sign.
pub fn efficiency(lang: Lang, record: Record) -> String {
    grouped(lang, percent(record.efficiency()))
}

pub fn speed(lang: Lang, record: Record) -> String {
    record.speed().map_or_else(|| "–".into(), |speed| hundredths(lang, speed))
}

/// `83.412 s`, or `12:05.412` past ten minutes.
pub fn time(lang: Lang, ms: u32) -> String {
    let (whole, unit) = match ms / 1000 {
        seconds @ 0..600 => (seconds.to_string(), "\u{a0}s"),
        seconds => (stopwatch(seconds), ""),
    };
    format!("{whole}{}{:03}{unit}", lang.pick('.', ','), ms % 1000)
}

pub fn hundredths(lang: Lang, value: u32) -> String {
    format!("{}{}{:02}", grouped(lang, value / 100), lang.pick('.', ','), value % 100)
}

pub fn win_rate(lang: Lang, wins: usize, played: usize) -> String {
    if played == 0 {
        "–".into()
    } else {
        words::share(lang, percent(wins as f64 / played as f64))
    }
}

pub fn parse_error(lang: Lang, error: &ParseError) -> String {
    let count = |number| count(lang, number);
    let most = count(Size::MAX_SIDE);
    match *error {
        ParseError::Empty => words::no_board(lang),
        ParseError::Size(SizeError::Rows(found)) => words::row_limit(lang, most, count(found)),
        ParseError::Size(SizeError::Cols(found)) => words::column_limit(lang, most, count(found)),
        ParseError::LinkSize => words::bad_size_code(lang),
        ParseError::LinkDigit { place, symbol } => words::not_a_digit(lang, count(place), symbol),
        ParseError::LinkLength { found, expected } => {
            words::digit_count(lang, count(found), count(expected))
        }
        ParseError::Header { line } => words::bad_header(lang, line),
        ParseError::Ragged { line, found, expected } => {
            words::ragged(lang, line, count(found), count(expected))
        }
        ParseError::RowCount { found, expected } => {
            words::row_count(lang, count(expected), count(found))
        }
        ParseError::MineCount { found, expected } => {
            words::mine_count(lang, count(expected), count(found))
        }
        ParseError::Symbol { line, column, symbol } => {
            words::bad_symbol(lang, line, column, symbol)
        }
        ParseError::WrongCount { line, column, shown, actual } => {
            words::wrong_count(lang, line, column, shown, actual)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::testing::{dig, flag, played};

    #[test]
    fn a_label_gives_the_value_then_the_place_as_shown() {
        let game = &played(".....", &[]);
        let label = |tile, odds, is_turned| {
            let narrator = Narrator { lang: Lang::En, game, is_turned };
            narrator.label(Cell::new(0, 4), Look::new(tile, None, odds))
        };
        assert_eq!(label(Tile::Open(3), None, false), "3, row 1, column 5");
        assert_eq!(label(Tile::Hidden, Some(25), true), "hidden, 25% risk, row 5, column 1");
    }

    #[test]
    fn a_board_is_named_by_the_mines_that_it_holds() {
        let name = |text: &str| board(Lang::En, &Setup::given(text.parse().unwrap()));
        assert_eq!([name("**."), name("***")], ["1 × 3, 2 mines", "1 × 3, 3 mines"]);
    }

    #[test]
    fn every_move_has_an_answer() {
        let say = |actions: &[Action], opened| {
            let game = &played("..*.*.", actions);
            let narrator = Narrator { lang: Lang::En, game, is_turned: false };
            narrator.outcome(actions[actions.len() - 1], opened)
        };
        assert_eq!(say(&[dig(0, 0)], 2), "0. 2 cells opened.");
        assert_eq!(say(&[flag(0, 2)], 0), "Flagged. 1 mine left.");
        assert_eq!(
            say(&[dig(0, 3), dig(0, 3)], 0),
            "Nothing opened. Around: 0 flags, 2 hidden cells."
        );
    }

    #[test]
    fn figures_are_written_as_each_language_does() {
        let record = played(".*.*.", &[dig(0, 0), flag(0, 1), dig(0, 2), dig(0, 3)]).record(0).0;
        let text = |lang| figures(lang, record, 3).replace('\u{a0}', " ");
        assert_eq!(text(Lang::En), "3.000 s · 3BV 2/3 · 3BV/s 0.67 · efficiency 50%");
        assert_eq!(text(Lang::Fr), "3,000 s · 3BV 2/3 · 3BV/s 0,67 · efficacité 50 %");
        assert_eq!(pace(Lang::En, record, 3).unwrap(), " · on pace for 4.500\u{a0}s");
        assert_eq!(
            [pace(Lang::En, record, 2), pace(Lang::En, Record { bbbv: 0, ..record }, 3)],
            [None, None]
        );
        assert_eq!(time(Lang::En, 725_004), "12:05.004");
        assert_eq!(efficiency(Lang::En, Record { bbbv: 2, clicks: 3, ..record }), "67");
    }
}
