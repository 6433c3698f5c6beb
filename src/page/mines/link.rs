//! Boards in links, and the numbers that make a level, from a link or a form.

use super::words;
use crate::mines::{Cell, Chance, DigitsError, Field, Level, Mines, Origin, Setup, Size};
use crate::page::figures::whole;
use crate::page::lang::Lang;
use crate::page::route::Route;

/// The most rows, and the most columns, of a board that a link spells out.
pub const MAX_SIDE: usize = 100;

#[derive(Debug, PartialEq)]
pub enum Link {
    Level(Level),
    Board(Setup),
}

/// `None` if the address asks for no board. The error names the parameter and the cause.
pub fn read(lang: Lang, route: &Route) -> Result<Option<Link>, String> {
    if ["rows", "cols", "p", "mines", "m"].iter().all(|name| route.param(name).is_none()) {
        return Ok(None);
    }
    let text = |name| route.param(name).unwrap_or_default();
    let broken = |name| move |cause| words::broken_link(lang, name, cause);
    let most = if route.param("m").is_some() { MAX_SIDE } else { Size::MAX_SIDE };
    let rows = side(lang, text("rows"), most).map_err(broken("rows"))?;
    let cols = side(lang, text("cols"), most).map_err(broken("cols"))?;
    let Ok(size) = Size::new(rows, cols) else { return Ok(None) };

    if let Some(digits) = route.param("m") {
        let field = layout(lang, size, digits).map_err(broken("m"))?;
        let start = route.param("start").map(|word| start(lang, &field, word));
        return Ok(Some(Link::Board(match start.transpose().map_err(broken("start"))? {
            None => Setup::given(field),
            start => Setup { level: Level::of(&field), field, start, origin: Origin::Given },
        })));
    }
    let mines = match route.param("p") {
        Some(p) => Mines::Chance(chance(lang, p).map_err(broken("p"))?),
        None => count(lang, text("mines"), size).map_err(broken("mines"))?,
    };
    Ok(Some(Link::Level(Level { size, mines })))
}

/// The address of a board, unless it is too large for one.
pub fn write(setup: &Setup) -> Option<String> {
    let (rows, cols) = (setup.level.size.rows(), setup.level.size.cols());
    (rows.max(cols) <= MAX_SIDE).then(|| {
        let start =
            setup.start.map(|cell| format!("&start={}", cell.to_word())).unwrap_or_default();
        format!("#/mines?rows={rows}&cols={cols}&m={}{start}", setup.field.to_digits())
    })
}

pub fn side(lang: Lang, text: &str, most: usize) -> Result<usize, String> {
    Ok(whole(lang, text, 1..=most as u32)? as usize)
}

pub fn chance(lang: Lang, text: &str) -> Result<Chance, String> {
    // People who read "1/p" type "1/6".
    let p = whole(lang, text.trim().strip_prefix("1/").unwrap_or(text), 1..=Chance::MAX)?;
    Chance::one_in(p).map_err(|error| error.to_string())
}

pub fn count(lang: Lang, text: &str, size: Size) -> Result<Mines, String> {
    Ok(Mines::Count(whole(lang, text, 0..=size.area() as u32 - 1)? as usize))
}

fn layout(lang: Lang, size: Size, digits: &str) -> Result<Field, String> {
    Field::from_digits(size, digits.trim()).map_err(|error| match error {
        DigitsError::Symbol { place, symbol } => words::not_a_digit(lang, place, symbol),
        DigitsError::Length { found, expected } => words::digit_count(lang, found, expected),
    })
}

fn start(lang: Lang, field: &Field, word: &str) -> Result<Cell, String> {
    let cell = Cell::from_word(word).filter(|&cell| field.size().contains(cell));
    cell.filter(|&cell| !field.has_mine(cell)).ok_or_else(|| words::bad_start(lang))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::Line;
    use crate::mines::testing::games;

    fn open(query: &str) -> Result<Option<Link>, String> {
        read(Lang::En, &Route::parse(&format!("#/mines?{query}")))
    }

    #[test]
    fn reads_a_level() {
        let level = |line| Ok(Level::from_line(line).map(Link::Level));
        assert_eq!(open("rows=9&cols=9&mines=10"), level("9 9 10"));
        assert_eq!(open("rows=1000&cols=2&p=1/6"), level("1000 2 p6"));
        assert_eq!(open("fbclid=1"), Ok(None));
    }

    #[test]
    fn a_broken_link_names_the_parameter_and_the_cause() {
        for (query, expected) in [
            ("rows=5000&cols=9&p=6", "“rows”. 5000 is out of range: the limits are 1 and 1,000."),
            ("rows=9&p=6", "“cols”. Enter a whole number"),
            ("rows=9&cols=9&p=0", "“p”. 0 is out of range"),
            ("rows=9&cols=9&mines=81", "“mines”. 81 is out of range: the limits are 0 and 80."),
            ("rows=101&cols=1&m=0", "“rows”. 101 is out of range: the limits are 1 and 100."),
            ("rows=2&cols=4&m=h", "“m”. It has 1 character where this size needs 2"),
            ("rows=2&cols=4&m=hz", "“m”. Character 2, “z”,"),
            ("rows=2&cols=4&m=hc&start=0,0", "“start”. It must be"),
            ("rows=2&cols=4&m=hc&start=2,0", "“start”. It must be"),
        ] {
            let message = open(query).unwrap_err();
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
