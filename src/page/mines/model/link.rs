//! Boards in links.

use strum::IntoStaticStr;

use super::numbers;
use crate::mines::link::{PastedLink, level_of_code, size_of_code};
use crate::mines::{Cell, DigitsError, Field, Game, Level, Mines, Origin, Setup, Size};
use crate::page::figures::NumberError;
use crate::page::lang::{Lang, Message};
use crate::page::mines::narration::count;
use crate::page::mines::words;
use crate::page::route::Route;

/// The most rows, and the most columns, of a board that a link spells out.
pub const MAX_SIDE: usize = 100;

#[derive(Debug, PartialEq)]
pub enum Link {
    Level(Level),
    Board(Setup),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Param {
    Rows,
    Cols,
    /// The size, as other sites give it.
    #[strum(serialize = "b")]
    SizeCode,
    Mines,
    #[strum(serialize = "p")]
    Chance,
    #[strum(serialize = "m")]
    Layout,
    Start,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Number(Param, NumberError),
    SizeCode,
    /// The size code names a board that is too large to be spelt out.
    TooLarge,
    Layout(DigitsError),
    Start,
}

/// `None` if the address asks for no board. Its numbers are read as they are typed in `lang`.
pub fn read(lang: Lang, route: &Route) -> Result<Option<Link>, LinkError> {
    let value = |param: Param| route.param(param.into());
    let of_a_board =
        [Param::Rows, Param::Cols, Param::SizeCode, Param::Mines, Param::Chance, Param::Layout];
    if of_a_board.into_iter().all(|param| value(param).is_none()) {
        return Ok(None);
    }
    let most = if value(Param::Layout).is_some() { MAX_SIDE } else { Size::MAX_SIDE };
    let side = |param| {
        numbers::side(lang, value(param).unwrap_or_default(), most)
            .map_err(|error| LinkError::Number(param, error))
    };
    let code = value(Param::SizeCode).filter(|_| value(Param::Rows).is_none()).map(str::trim);
    let size = match code {
        Some(code) => size_of_code(code).ok_or(LinkError::SizeCode)?,
        None => Size::new(side(Param::Rows)?, side(Param::Cols)?)
            .expect("each side is within the range of a size"),
    };
    if size.rows().max(size.cols()) > most {
        return Err(LinkError::TooLarge);
    }

    if let Some(digits) = value(Param::Layout) {
        return read_board(size, digits, value(Param::Start)).map(|setup| Some(Link::Board(setup)));
    }
    let mines = match (value(Param::Chance), code.and_then(level_of_code)) {
        (None, Some(standard)) if value(Param::Mines).is_none() => standard.mines,
        (Some(p), _) => numbers::chance(lang, p)
            .map(Mines::Chance)
            .map_err(|error| LinkError::Number(Param::Chance, error))?,
        (None, _) => numbers::count(lang, value(Param::Mines).unwrap_or_default(), size)
            .map_err(|error| LinkError::Number(Param::Mines, error))?,
    };
    Ok(Some(Link::Level(Level { size, mines })))
}

/// `None` if `text` is no link to a board.
pub fn read_pasted(lang: Lang, text: &str) -> Result<Option<Link>, LinkError> {
    let Some(link) = PastedLink::find(text) else { return Ok(None) };
    read(lang, &Route::parse(&format!("?{}", link.query())))
}

/// The address of a board, unless it is too large for one. No value in it needs escaping.
pub fn write(setup: &Setup) -> Option<String> {
    let (rows, cols) = (setup.level.size.rows(), setup.level.size.cols());
    (rows.max(cols) <= MAX_SIDE).then(|| {
        let start =
            setup.start.map(|cell| format!("&start={}", cell.to_word())).unwrap_or_default();
        format!("#/mines?rows={rows}&cols={cols}&m={}{start}", setup.field.to_digits())
    })
}

fn read_board(size: Size, digits: &str, start: Option<&str>) -> Result<Setup, LinkError> {
    let field = Field::from_digits(size, digits.trim()).map_err(LinkError::Layout)?;
    let Some(start) = start else { return Ok(Setup::given(field)) };
    let start = Cell::from_word(start)
        .filter(|&cell| size.contains(cell) && !field.has_mine(cell))
        .ok_or(LinkError::Start)?;
    Ok(Setup { level: Level::of(&field), field, start: Some(start), origin: Origin::Given })
}

impl Link {
    pub fn into_game(self) -> Game {
        match self {
            Self::Level(level) => Game::undealt(level),
            Self::Board(setup) => Game::new(setup),
        }
    }
}

impl Message for LinkError {
    fn text(&self, lang: Lang) -> String {
        let (param, cause) = match *self {
            Self::Number(param, ref error) => (param, error.text(lang)),
            Self::Layout(DigitsError::Symbol { place, symbol }) => {
                (Param::Layout, words::not_a_digit(lang, count(lang, place), symbol))
            }
            Self::Layout(DigitsError::Length { found, expected }) => {
                (Param::Layout, words::digit_count(lang, count(lang, found), count(lang, expected)))
            }
            Self::SizeCode => (Param::SizeCode, words::bad_size_code(lang)),
            Self::TooLarge => (Param::SizeCode, words::too_large_for_link(lang, MAX_SIDE)),
            Self::Start => (Param::Start, words::bad_start(lang)),
        };
        words::broken_link(lang, <&str>::from(param), cause)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::Line;
    use crate::mines::testing::games;

    fn open(query: &str) -> Result<Option<Link>, LinkError> {
        read(Lang::En, &Route::parse(&format!("#/mines?{query}")))
    }

    #[test]
    fn reads_a_level() {
        let level = |line| Ok(Level::from_line(line).map(Link::Level));
        assert_eq!(open("rows=9&cols=9&mines=10"), level("9 9 10"));
        assert_eq!(open("rows=1000&cols=2&p=1/6"), level("1000 2 p6"));
        assert_eq!(open("b=3"), level("16 30 99"));
        assert_eq!(open("b=2010&mines=30"), level("10 20 30"));
        assert_eq!(open("fbclid=1"), Ok(None));
    }

    #[test]
    fn another_sites_link_gives_the_same_board_as_ours() {
        let ours = open("rows=2&cols=4&m=hc");
        assert_eq!(open("b=42&m=hc"), ours);
        assert_eq!(open("b=other&rows=2&cols=4&m=hc"), ours);
        assert_eq!(read_pasted(Lang::En, " https://example.org/#/play?b=0402&m=hc\n"), ours);
    }

    #[test]
    fn a_broken_link_names_the_parameter_and_the_cause() {
        for (query, expected) in [
            ("rows=5000&cols=9&p=6", "“rows”. 5000 is out of range: the limits are 1 and 1,000."),
            ("rows=9&p=6", "“cols”. Enter a whole number"),
            ("rows=9&cols=9&p=0", "“p”. 0 is out of range"),
            ("rows=9&cols=9&mines=81", "“mines”. 81 is out of range: the limits are 0 and 80."),
            ("rows=101&cols=1&m=0", "“rows”. 101 is out of range: the limits are 1 and 100."),
            ("b=402&m=hc", "“b”. The size must be 1, 2 or 3,"),
            ("b=101001&m=0", "“b”. A link holds at most 100 rows"),
            ("rows=2&cols=4&m=h", "“m”. It has 1 character where this size needs 2"),
            ("rows=2&cols=4&m=hz", "“m”. Character 2, “z”,"),
            ("rows=2&cols=4&m=hc&start=0,0", "“start”. It must be"),
            ("rows=2&cols=4&m=hc&start=2,0", "“start”. It must be"),
        ] {
            let message = open(query).unwrap_err().text(Lang::En);
            assert!(message.contains(expected), "{message}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn a_board_comes_back_from_its_link(game in games()) {
            let route = Route::parse(&write(game.setup()).unwrap());
            let given = Setup { origin: Origin::Given, ..game.setup().clone() };
            prop_assert_eq!(read(Lang::Fr, &route), Ok(Some(Link::Board(given))));
        }

        #[test]
        fn any_link_gives_a_board_or_a_message(
            query in "rows=[0-3]&cols=[1-3](&(m|p|mines|start)=([0-9a-w,%]{0,3}|.{0,3})){0,3}",
        ) {
            prop_assert_ne!(open(&query), Ok(None));
        }
    }
}
