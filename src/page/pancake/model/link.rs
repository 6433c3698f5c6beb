//! The address of a lesson: its stack, its choices and its step.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::VariantNames;

use super::lesson::{Lesson, MAX_FLIPS, Navigation};
use super::setup::{Mode, PartChoice, Setup, joined};
use crate::excerpt::excerpt;
use crate::page::figures::{NumberError, whole_number};
use crate::page::lang::{Lang, Message};
use crate::page::pancake::words;
use crate::page::route::Route;
use crate::pancake::mistakes::BUGS;
use crate::pancake::stacks::TAB;
use crate::pancake::{StackError, parse_stack};

/// An address with none of these asks for no lesson in particular.
const LESSON_PARAMETERS: [&str; 11] =
    ["stack", "mode", "by", "part", "skip", "ask", "burnt", "count", "why", "bug", "step"];

/// Whom a link is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Audience {
    /// They are offered neither the Python code nor the answer key.
    #[default]
    Pupils,
    Teacher,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError {
    parameter: &'static str,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    Stack(StackError),
    Number(NumberError),
    UnknownValue { typed: String, known: &'static [&'static str] },
    TooManyFlips,
}

/// No value needs escaping, and commas are left as they are so that the link can be read.
pub fn write(lesson: &Lesson) -> String {
    let setup = lesson.setup();
    let flips = lesson.game().map(|game| game.flips()).filter(|flips| !flips.is_empty());
    let parameters = [
        ("stack", Some(joined(&setup.stack, ","))),
        ("mode", Some(setup.mode.to_string())),
        ("by", unless_default(&setup.stride)),
        ("part", unless_default(&setup.part)),
        ("skip", unless_default(&setup.skip)),
        ("ask", unless_default(&setup.ask)),
        ("burnt", unless_default(&setup.burnt)),
        ("count", unless_default(&setup.count)),
        ("why", unless_default(&setup.why)),
        ("bug", lesson.hunt().map(|hunt| (hunt.place() + 1).to_string())),
        ("i", (setup.part != PartChoice::WholeSort).then(|| setup.i.to_string())),
        ("step", lesson.steps().map(|steps| steps.current().to_string())),
        ("flips", flips.map(|flips| joined(flips, ","))),
    ];
    let pairs =
        parameters.into_iter().filter_map(|(name, value)| Some(format!("{name}={}", value?)));
    format!("#/pancakes?{}", pairs.collect::<Vec<_>>().join("&"))
}

/// The exercise's own stack is left out, which keeps the usual link short enough to be typed.
pub fn to_practical(stack: &[i32]) -> String {
    let chosen = (stack != TAB).then(|| format!("&stack={}", joined(stack, ",")));
    format!("#/pancakes?mode=code{}", chosen.unwrap_or_default())
}

fn unless_default<T: Default + Display + PartialEq>(choice: &T) -> Option<String> {
    (*choice != T::default()).then(|| choice.to_string())
}

/// The lesson that `route` asks for, if it asks for one. Numbers are read as typed in `lang`.
pub fn read(route: &Route, lang: Lang) -> Result<Option<Lesson>, LinkError> {
    let asks_for_lesson = LESSON_PARAMETERS.iter().any(|name| route.param(name).is_some());
    asks_for_lesson.then(|| Reader { route, lang }.lesson()).transpose()
}

struct Reader<'a> {
    route: &'a Route,
    lang: Lang,
}

impl Reader<'_> {
    fn lesson(&self) -> Result<Lesson, LinkError> {
        let setup = self.setup()?;
        if setup.mode == Mode::Play {
            let flips = self.flips(setup.bottom())?;
            return Ok(Lesson::with_linked_flips(setup, flips));
        }
        let mut lesson = Lesson::new(setup);
        if let Some(text) = self.route.param("bug") {
            lesson.navigate(Navigation::ToBug(self.number("bug", text, 1..=BUGS.len())? - 1));
        }
        if let (Some(text), Some(steps)) = (self.route.param("step"), lesson.steps()) {
            lesson.navigate(Navigation::ToStep(self.number("step", text, 0..=steps.last())?));
        }
        Ok(lesson)
    }

    fn setup(&self) -> Result<Setup, LinkError> {
        let default = Setup::default();
        let stack = self.route.param("stack").map_or(Ok(default.stack.clone()), parse_stack);
        let stack = stack.map_err(|error| Cause::Stack(error).in_parameter("stack"))?;
        let choices = Setup {
            mode: self.choice("mode")?,
            stride: self.choice("by")?,
            part: self.choice("part")?,
            skip: self.choice("skip")?,
            ask: self.choice("ask")?,
            burnt: self.choice("burnt")?,
            count: self.choice("count")?,
            why: self.choice("why")?,
            ..default
        };
        let mut setup = choices.with_stack(stack);
        if let Some(text) = self.route.param("i") {
            setup.i = self.number("i", text, 0..=setup.bottom())?;
        }
        Ok(setup)
    }

    fn flips(&self, bottom: usize) -> Result<Vec<usize>, LinkError> {
        let texts = self.route.param("flips").unwrap_or_default().split_terminator(',');
        if texts.clone().count() > MAX_FLIPS {
            return Err(Cause::TooManyFlips.in_parameter("flips"));
        }
        texts.map(|text| self.number("flips", text, 0..=bottom)).collect()
    }

    fn choice<T>(&self, parameter: &'static str) -> Result<T, LinkError>
    where
        T: Default + FromStr + VariantNames,
    {
        let Some(text) = self.route.param(parameter) else { return Ok(T::default()) };
        text.trim().to_ascii_lowercase().parse().map_err(|_| {
            Cause::UnknownValue { typed: excerpt(text), known: T::VARIANTS }.in_parameter(parameter)
        })
    }

    fn number(
        &self,
        parameter: &'static str,
        text: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, LinkError> {
        whole_number(self.lang, text, *range.start() as u32..=*range.end() as u32)
            .map(|number| number as usize)
            .map_err(|error| Cause::Number(error).in_parameter(parameter))
    }
}

impl Audience {
    pub fn of(route: &Route) -> Self {
        if route.is_for_pupils() { Self::Pupils } else { Self::Teacher }
    }

    pub fn mark(self, link: &str) -> String {
        match self {
            Self::Pupils => format!("{link}&pupil=1"),
            Self::Teacher => link.to_owned(),
        }
    }
}

impl Cause {
    fn in_parameter(self, parameter: &'static str) -> LinkError {
        LinkError { parameter, cause: self }
    }
}

impl Message for LinkError {
    fn text(&self, lang: Lang) -> String {
        let cause = match &self.cause {
            Cause::Stack(error) => error.text(lang),
            Cause::Number(error) => error.text(lang),
            Cause::UnknownValue { typed, known } => {
                words::unknown_value(lang, typed, known.join(", "))
            }
            Cause::TooManyFlips => words::too_many_flips(lang, MAX_FLIPS),
        };
        words::broken_link(lang, self.parameter, cause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn try_open(query: &str) -> Result<Option<Lesson>, LinkError> {
        read(&Route::parse(&format!("#/pancakes?{query}")), Lang::En)
    }

    fn open(query: &str) -> Lesson {
        try_open(query).unwrap().unwrap()
    }

    #[test]
    fn a_link_reads_back() {
        for query in [
            "stack=5,-7,1&mode=watch&step=4",
            "stack=5,7,1&mode=watch&by=detail&skip=1&step=5",
            "stack=5,7,1&mode=watch&part=2&i=1&step=1",
            "stack=5,7,1&mode=predict&ask=array&step=2",
            "stack=2,-1&mode=play&burnt=1&flips=0,1",
            "stack=0&mode=compare&step=0",
            "stack=5,7,1&mode=compare&count=swaps&step=2",
            "stack=5,7,1&mode=watch&why=1&step=1",
            "stack=5,7,1&mode=bugs&bug=9&step=3",
        ] {
            assert_eq!(write(&open(query)), format!("#/pancakes?{query}"));
        }
    }

    #[test]
    fn each_parameter_is_optional() {
        assert!(try_open("utm_source=mail").unwrap().is_none());
        assert_eq!(open("step=1").stack(), [9, 4, 1, 7, 5, 8, 3, 4, 0, 6]);
        assert_eq!(open("stack=2,1&part=2").setup().i, 1);
        assert_eq!(open("mode=Play").setup().mode, Mode::Play);
    }

    #[test]
    fn a_broken_link_names_its_fault() {
        for (query, expected) in [
            ("stack=", "(stack). Type at least one"),
            ("stack=5,x", "(stack). “x” is not a whole number"),
            ("mode=python", "(mode). “python” is none of: watch, predict, play, compare"),
            ("stack=2,1&step=3", "(step). 3 is out of range: the limits are 0 and 2"),
            ("step=-1", "(step). -1 is out of range"),
            ("part=1&i=10", "(i). 10 is out of range"),
            ("mode=bugs&bug=0", "(bug). 0 is out of range: the limits are 1 and 9"),
            ("mode=play&flips=1,10", "(flips). 10 is out of range"),
            (&format!("mode=play&flips={}", "1,".repeat(501)), "(flips). The limit is 500"),
        ] {
            let message = try_open(query).err().unwrap().text(Lang::En);
            assert!(message.contains(expected), "{message}");
        }
    }
}
