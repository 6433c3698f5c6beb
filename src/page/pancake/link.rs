//! The address of a lesson: its stack, its choices and its step. The Python code is never in it.

use super::lesson::{Lesson, MAX_FLIPS};
use super::setup::{CHOICES, Mode, Setup, joined, read_stack};
use super::words;
use crate::excerpt::excerpt;
use crate::page::figures::whole;
use crate::page::lang::Lang;
use crate::page::route::Route;
use crate::pancake::trace::Part;

pub fn write(lesson: &Lesson) -> String {
    let setup = &lesson.setup;
    let mut link = String::from("#/pancakes?stack=") + &joined(&setup.stack, ",");
    let mut add = |name: &str, value: &str| link.extend(["&", name, "=", value]);
    for ((name, values), k) in CHOICES.iter().zip(setup.chosen()) {
        if k > 0 || *name == "mode" {
            add(name, values[k]);
        }
    }
    if setup.part != Part::Sort {
        add("i", &setup.i.to_string());
    }
    if setup.mode != Mode::Play {
        add("step", &lesson.step.to_string());
    } else if !lesson.game.flips.is_empty() {
        add("flips", &joined(&lesson.game.flips, ","));
    }
    link
}

/// `None` if the address asks for nothing. The error is the message to show.
pub fn read(lang: Lang, route: &Route) -> Option<Result<Lesson, String>> {
    let mut names = CHOICES.iter().map(|choice| choice.0).chain(["stack", "step"]);
    names.any(|name| route.param(name).is_some()).then(|| lesson(lang, route))
}

fn lesson(lang: Lang, route: &Route) -> Result<Lesson, String> {
    let broken = |name: &str, cause: String| words::broken_link(lang, name, cause);
    let index = |name: &str, text: &str, max: usize| {
        whole(lang, text, 0..=max as u32).map(|k| k as usize).map_err(|cause| broken(name, cause))
    };
    let mut setup = Setup::default();
    if let Some(text) = route.param("stack") {
        setup.stack = read_stack(lang, text).map_err(|cause| broken("stack", cause))?;
    }
    for (name, values) in CHOICES {
        if let Some(value) = route.param(name)
            && setup.choose(name, value.trim()).is_none()
        {
            let value = excerpt(value);
            return Err(broken(name, words::unknown_value(lang, value, joined(values, ", "))));
        }
    }
    let bottom = setup.stack.len() - 1;
    if let Some(text) = route.param("i") {
        setup.i = index("i", text, bottom)?;
    }
    let mut lesson = Lesson::new(setup);
    if lesson.setup.mode == Mode::Play {
        for text in route.param("flips").unwrap_or_default().split_terminator(',') {
            if lesson.game.flips.len() == MAX_FLIPS {
                return Err(broken("flips", words::too_many_flips(lang, MAX_FLIPS)));
            }
            lesson.game.flips.push(index("flips", text, bottom)?);
            lesson.game.linked = true;
        }
    } else if let Some(text) = route.param("step") {
        lesson.go(index("step", text, lesson.last_step())?);
    }
    Ok(lesson)
}

#[cfg(test)]
pub mod tests {
    use super::*;

    fn try_open(query: &str) -> Option<Result<Lesson, String>> {
        read(Lang::En, &Route::parse(&format!("#/pancakes?{query}")))
    }

    pub fn open(query: &str) -> Lesson {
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
        ] {
            assert_eq!(write(&open(query)), format!("#/pancakes?{query}"));
        }
    }

    #[test]
    fn each_parameter_is_optional() {
        assert!(try_open("utm_source=mail").is_none());
        assert_eq!(open("step=1").stack(), [9, 4, 1, 7, 5, 8, 3, 4, 0, 6]);
        assert_eq!(open("stack=2,1&part=2").setup.i, 1);
        assert_eq!(open("mode=Play").setup.mode, Mode::Play);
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
            ("mode=play&flips=1,10", "(flips). 10 is out of range"),
            (&format!("mode=play&flips={}", "1,".repeat(501)), "(flips). The limit is 500"),
        ] {
            let message = try_open(query).unwrap().err().unwrap();
            assert!(message.contains(expected), "{message}");
        }
    }
}
