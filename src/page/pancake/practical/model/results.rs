//! What the latest test or animation found, and which share of it is on show.

use super::film::Film;
use crate::page::figures::grouped;
use crate::page::lang::Lang;
use crate::page::pancake::practical::feedback::{Feedback, arguments};
use crate::page::pancake::practical::marking::{Report, Verdict, expected_stack};
use crate::page::pancake::practical::part::Part;
use crate::page::pancake::practical::protocol::{CALL_STEPS, OUTPUT_CHARACTERS, Obstacle};
use crate::page::pancake::practical::source::Source;
use crate::page::pancake::practical::words;

/// What one of the tiles above the feedback stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Part(Part),
    Doctests,
}

/// How a topic stands, in a word and as a colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Tone {
    Neutral,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Focus {
    Topic(Topic),
    /// The film of the pupil's own functions.
    Animation,
    NoAnimation(Part, Obstacle),
}

pub struct Results {
    /// The text that was run. Lines mean nothing in any other.
    pub source: Option<Source>,
    pub report: Option<Report>,
    pub focus: Focus,
    pub film: Option<Film>,
}

impl Topic {
    pub const ALL: [Self; 4] = [
        Self::Part(Part::Maximum),
        Self::Part(Part::Reverse),
        Self::Part(Part::Sort),
        Self::Doctests,
    ];

    /// The first thing to mend, else the first to write, else the finished sort.
    pub fn most_pressing(report: &Report) -> Self {
        let is_unwritten = |part: &Part| report.verdict(*part).is_unwritten();
        let is_wrong = |part: &Part| {
            report.calls_missing(*part)
                || (!is_unwritten(part) && *report.verdict(*part) != Verdict::Passed)
        };
        match Part::ALL.into_iter().find(is_wrong) {
            Some(part) => Self::Part(part),
            None if !report.has_clean_run() => Self::Doctests,
            None => Self::Part(Part::ALL.into_iter().find(is_unwritten).unwrap_or(Part::Sort)),
        }
    }

    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Part(part) => words::part(lang, part.number()),
            Self::Doctests => words::doctests(lang),
        }
    }

    pub fn grade(self, report: Option<&Report>, lang: Lang) -> Grade {
        let (text, tone) = match (self, report) {
            (_, None) => (words::untested(lang), Tone::Neutral),
            (Self::Part(part), Some(report)) => match report.verdict(part) {
                Verdict::Passed => (words::passed(lang), Tone::Good),
                Verdict::Unjudged(Obstacle::Empty) => (words::to_write(lang), Tone::Neutral),
                // It may be there under another name.
                Verdict::Unjudged(Obstacle::Missing) => (words::not_found(lang), Tone::Neutral),
                _ => (words::to_mend(lang), Tone::Bad),
            },
            (Self::Doctests, Some(report)) => match (report.doctests(), report.has_clean_run()) {
                (Some((_, 0)), true) => ("–".into(), Tone::Neutral),
                (Some((passed, all)), true) => (format!("{passed} / {all}"), Tone::Good),
                (Some((passed, all)), _) if passed < all => {
                    (format!("{passed} / {all}"), Tone::Bad)
                }
                _ => (words::error(lang), Tone::Bad),
            },
        };
        Grade { text, tone }
    }
}

impl Default for Results {
    fn default() -> Self {
        Self { source: None, report: None, focus: Focus::Topic(Topic::ALL[0]), film: None }
    }
}

impl Results {
    pub fn feedback(&self, lang: Lang) -> Feedback {
        match (&self.focus, &self.report) {
            (Focus::Topic(Topic::Doctests), report) => Feedback::of_doctests(report.as_ref(), lang),
            (Focus::Topic(Topic::Part(part)), None) => Feedback::task(*part, lang),
            (Focus::Topic(Topic::Part(part)), Some(report)) => {
                let verdict = report.verdict(*part);
                let mut feedback = Feedback::of_verdict(*part, verdict, lang);
                if (*part, verdict) == (Part::Sort, &Verdict::Passed)
                    && report.parts_passed() < Part::ALL.len()
                {
                    feedback.advice = words::passes_alone(lang);
                }
                feedback
            }
            (Focus::NoAnimation(part, obstacle), _) => Feedback::of_obstacle(*part, obstacle, lang),
            (Focus::Animation, _) => {
                self.film.as_ref().map(|film| film_feedback(film, lang)).unwrap_or_default()
            }
        }
    }

    /// What the program has printed, with a last line if that is not all of it.
    pub fn output(&self, lang: Lang) -> String {
        let (text, is_cut) = match (&self.focus, &self.film, &self.report) {
            (_, film, _) if self.is_about_one_call() => {
                film.as_ref().map(Film::output).unwrap_or_default()
            }
            (Focus::Topic(_), _, Some(Report { run: Ok(run), .. })) => {
                (run.output.text.to_string(), run.output.is_cut)
            }
            _ => return String::new(),
        };
        if !is_cut {
            return text;
        }
        format!("{text}\n{}", words::output_cut(lang, grouped(lang, OUTPUT_CHARACTERS as u32)))
    }

    pub fn output_title(&self, lang: Lang) -> String {
        let title =
            if self.is_about_one_call() { words::printed_by_call } else { words::printed_by_file };
        title(lang)
    }

    /// Beside a counter-example, what other calls have printed would mislead.
    fn is_about_one_call(&self) -> bool {
        match (&self.focus, &self.report) {
            (Focus::Topic(Topic::Part(part)), Some(report)) => {
                matches!(report.verdict(*part), Verdict::Failed(_))
            }
            (focus, _) => *focus == Focus::Animation,
        }
    }

    /// The line to highlight, and whether it is at fault.
    pub fn marked_line(&self, lang: Lang) -> Option<(u32, bool)> {
        let Some(film) = &self.film else { return Some((self.feedback(lang).line?, true)) };
        let fault = film.error().filter(|_| film.is_at_end()).and_then(|error| error.line);
        Some((fault.unwrap_or(film.step().line), fault.is_some()))
    }
}

fn film_feedback(film: &Film, lang: Lang) -> Feedback {
    let headline = words::animating(lang, film.part.function(), arguments(&film.case, lang));
    match film.error() {
        _ if film.is_cut() => {
            Feedback::saying(headline, words::film_cut(lang, grouped(lang, CALL_STEPS as u32)))
        }
        Some(error) => {
            let cause = Feedback::of_error(error, lang);
            Feedback { headline: format!("{headline} {}", cause.headline), ..cause }
        }
        None if film.is_at_end() && film.part != Part::Maximum => {
            let right = expected_stack(film.part, &film.case);
            let ending = if film.step().stack.stack() == Some(&right) {
                words::call_is_over(lang)
            } else {
                words::call_ends_wrong(lang, format!("{right:?}"))
            };
            Feedback::saying(headline, ending)
        }
        None => Feedback::saying(headline, words::how_to_step(lang)),
    }
}
