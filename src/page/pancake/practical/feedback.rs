//! What a pupil is told of a verdict or of an error. It points at a mistake, and never mends it.

use super::marking::{Failure, Fault, Mistake, Report, Verdict, cases, expected_stack, maxima};
use super::part::{Case, Part};
use super::protocol::{ErrorKind, Example, Obstacle, PythonError, Run};
use super::words;
use crate::page::lang::Lang;

/// The time that Python has for one test, or for one animation.
pub const RUN_SECONDS: u32 = 5;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Feedback {
    /// Asterisks surround what is stressed.
    pub headline: String,
    pub advice: String,
    /// Python's own words, or a doctest.
    pub quote: String,
    /// The line at fault.
    pub line: Option<u32>,
}

impl Feedback {
    /// What the part asks for.
    pub fn task(part: Part, lang: Lang) -> Self {
        let headline = match part {
            Part::Maximum => words::task_maximum(lang),
            Part::Reverse => words::task_reverse(lang),
            Part::Sort => words::task_sort(lang),
        };
        Self::saying(headline, words::write_then_test(lang))
    }

    pub fn of_verdict(part: Part, verdict: &Verdict, lang: Lang) -> Self {
        match verdict {
            Verdict::Passed => Self::saying(
                words::passes(lang, part.function()),
                words::checked(lang, cases::SMALL),
            ),
            Verdict::Failed(failure) => Self::of_failure(part, failure, lang),
            Verdict::Unjudged(obstacle) => Self::of_obstacle(part, obstacle, lang),
        }
    }

    pub fn of_obstacle(part: Part, obstacle: &Obstacle, lang: Lang) -> Self {
        match obstacle {
            Obstacle::Broken(error) => Self::of_error(error, lang),
            Obstacle::Empty => Self::task(part, lang),
            Obstacle::Missing => {
                Self::saying(words::missing(lang, part.function()), words::keep_names(lang))
            }
            Obstacle::TimedOut => {
                Self::saying(words::timed_out(lang, RUN_SECONDS), words::endless(lang))
            }
            Obstacle::Crashed => Self::saying(words::crashed(lang), words::program_is_safe(lang)),
        }
    }

    /// The first thing that went wrong in the main program or in the doctests.
    pub fn of_doctests(report: Option<&Report>, lang: Lang) -> Self {
        let Run { errors, examples, output } = match report.map(|report| &report.run) {
            None => return Self::saying(words::doctests_are(lang), words::add_doctests(lang)),
            Some(Err(obstacle)) => return Self::of_obstacle(Part::Sort, obstacle, lang),
            Some(Ok(run)) => run,
        };
        if let Some(example) = examples.iter().find(|example| !example.has_passed) {
            Self::of_example(example, !output.text.is_empty(), lang)
        } else if let Some(error) = errors.first() {
            Self::of_error(error, lang)
        } else if examples.is_empty() {
            Self::saying(words::no_doctest(lang), words::add_doctests(lang))
        } else {
            Self::saying(words::doctests_pass(lang, examples.len()), words::add_doctests(lang))
        }
    }

    pub fn of_error(error: &PythonError, lang: Lang) -> Self {
        let is_endless = error.kind == ErrorKind::StepLimit;
        let headline = match error.line {
            Some(line) if is_endless => words::stopped_at(lang, line),
            Some(line) => words::error_at(lang, line),
            None => words::error_somewhere(lang),
        };
        let quote = if is_endless { String::new() } else { error.message.to_string() };
        Self { headline, advice: explanation(error, lang), quote, line: error.line }
    }

    pub fn saying(headline: String, advice: String) -> Self {
        Self { headline, advice, ..Self::default() }
    }

    /// All of it, as plain text.
    pub fn text(&self) -> String {
        let parts = [&self.headline.replace('*', ""), &self.advice, &self.quote];
        parts.map(String::as_str).join(" ").trim().to_owned()
    }

    fn of_example(example: &Example, has_printed: bool, lang: Lang) -> Self {
        let headline = words::doctest_fails(lang, example.line);
        let source = format!(">>> {}", &*example.source);
        if let Some(error) = &example.error {
            let cause = Self::of_error(error, lang);
            let is_elsewhere = error.line != Some(example.line);
            let headline =
                if is_elsewhere { format!("{headline} {}", cause.headline) } else { headline };
            return Self { headline, quote: format!("{source}\n{}", cause.quote), ..cause };
        }
        let [expected, got] = [&example.expected, &example.got]
            .map(|text| if text.is_empty() { words::nothing(lang) } else { text.to_string() });
        let differs_by_spaces = expected.split_whitespace().eq(got.split_whitespace());
        Self {
            headline,
            advice: if differs_by_spaces {
                words::stray_space(lang)
            } else if has_printed {
                words::doctests_compare(lang)
            } else {
                words::work_by_hand(lang)
            },
            quote: format!("{source}\n{}", words::expected_and_got(lang, expected, got)),
            line: Some(example.line),
        }
    }

    fn of_failure(part: Part, Failure { case, fault, mistake }: &Failure, lang: Lang) -> Self {
        let call = arguments(case, lang);
        let expected = format!("{:?}", expected_stack(part, case));
        let step_through = words::step_through(lang);
        let mut feedback = match fault {
            Fault::Raises(error) => {
                let headline = match error.line {
                    _ if error.kind == ErrorKind::StepLimit => words::never_ends(lang, call),
                    Some(line) => words::raises_at(lang, call, line),
                    None => words::cannot_be_called(lang, call),
                };
                let cause = Self::of_error(error, lang);
                // These lists are short, so only an endless loop uses up the steps.
                let is_endless = error.kind == ErrorKind::StepLimit;
                let advice = if is_endless { words::endless(lang) } else { cause.advice };
                Self { headline, advice, ..cause }
            }
            Fault::WrongIndex(value) => {
                let got = value.as_ref().map_or("None".into(), |value| unstressed(&value.text));
                let right: Vec<_> = maxima(case.range()).iter().map(usize::to_string).collect();
                let right = right.join(&words::or(lang));
                Self::saying(words::wrong_index(lang, call, got, right), step_through)
            }
            Fault::WrongStack(Some(stack)) if part == Part::Maximum => {
                let headline = words::changes_tab(lang, call, format!("{stack:?}"));
                Self::saying(headline, words::only_reads(lang))
            }
            Fault::WrongStack(Some(stack)) => {
                let headline = words::wrong_stack(lang, call, format!("{stack:?}"), expected);
                Self::saying(headline, step_through)
            }
            Fault::WrongStack(None) => Self::saying(words::not_a_stack(lang, call), step_through),
            Fault::NotByFlips => {
                Self::saying(words::not_by_flips(lang, call), words::spatula(lang))
            }
            Fault::Returns(value) => {
                let headline = words::returns(lang, call, unstressed(&value.text));
                Self::saying(headline, words::in_place(lang))
            }
        };
        if let Some(mistake) = mistake {
            feedback.advice = question(*mistake, lang);
        }
        feedback
    }
}

/// `[1, 2] and i = 1`.
pub fn arguments(case: &Case, lang: Lang) -> String {
    let stack = format!("{:?}", case.stack);
    case.i.map_or_else(|| format!("*{stack}*"), |i| words::stack_and_i(lang, &stack, i))
}

/// A program's text must not pass for the marks of stress, so it gets another asterisk.
fn unstressed(text: &str) -> String {
    text.replace('*', "∗")
}

fn question(mistake: Mistake, lang: Lang) -> String {
    match mistake {
        Mistake::ReturnsNothing => words::returns_nothing(lang),
        Mistake::ReturnsValue => words::returns_value(lang),
        Mistake::FindsMinimum => words::finds_minimum(lang),
        Mistake::SearchesAll => words::searches_all(lang),
        Mistake::SearchLeavesOutI => words::search_leaves_out_i(lang),
        Mistake::StartsAtZero => words::starts_at_zero(lang),
        Mistake::WorksOnCopy => words::works_on_copy(lang),
        Mistake::LosesPancake => words::loses_pancake(lang),
        Mistake::ReversesAll => words::reverses_all(lang),
        Mistake::ReversalLeavesOutI => words::reversal_leaves_out_i(lang),
        Mistake::SwapsTwice => words::swaps_twice(lang),
        Mistake::StopsPairEarly => words::stops_pair_early(lang),
        Mistake::StopsRoundEarly => words::stops_round_early(lang),
        Mistake::SkipsBottom => words::skips_bottom(lang),
    }
}

/// One plain sentence for a common error.
fn explanation(error: &PythonError, lang: Lang) -> String {
    let says = |text| error.message.contains(text);
    match error.kind {
        ErrorKind::Syntax if says("expected ':'") => words::needs_colon(lang),
        ErrorKind::Syntax if says("never closed") || says("unmatched") => words::brackets(lang),
        ErrorKind::Syntax if says("(U+") || says("character U+") => words::odd_character(lang),
        ErrorKind::Syntax if says("meant '=='") => words::one_equal_sign(lang),
        ErrorKind::Syntax if says("'return' outside") => words::stray_return(lang),
        ErrorKind::Syntax => words::syntax(lang),
        ErrorKind::Indentation => words::indentation(lang),
        ErrorKind::Name => words::unknown_name(lang),
        ErrorKind::Unbound => words::unbound(lang),
        ErrorKind::Index => words::out_of_range(lang),
        ErrorKind::Type if says("'float'") || says("not float") => words::float(lang),
        ErrorKind::Type if says("NoneType") => words::none_used(lang),
        ErrorKind::Type if says("positional argument") => words::argument_count(lang),
        ErrorKind::Type => words::wrong_type(lang),
        ErrorKind::Value => words::wrong_value(lang),
        ErrorKind::Attribute => words::no_such_method(lang),
        ErrorKind::ZeroDivision => words::zero_division(lang),
        ErrorKind::Assertion => words::assertion(lang),
        ErrorKind::Recursion => words::recursion(lang),
        ErrorKind::Memory => words::memory(lang),
        ErrorKind::Input => words::no_input(lang),
        ErrorKind::Import => words::no_module(lang),
        ErrorKind::StepLimit => format!("{} {}", words::endless(lang), words::try_less(lang)),
        ErrorKind::DoctestFormat => words::doctest_format(lang),
        ErrorKind::Other => String::new(),
    }
}
