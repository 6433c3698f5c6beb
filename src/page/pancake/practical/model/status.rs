//! The line that says what Python is doing, or how the program did.

use super::Practical;
use super::bench::Wait;
use super::interpreter::State;
use super::results::Focus;
use crate::page::lang::{Lang, Message};
use crate::page::pancake::practical::part::Part;
use crate::page::pancake::practical::words;

pub struct Status {
    /// Said before the line to those who cannot see the feedback.
    pub spoken: String,
    pub line: String,
}

impl Status {
    pub fn of(model: &Practical, lang: Lang) -> Self {
        let (bench, results) = (model.bench(), model.bench().results());
        let class = bench.class();
        let plain = |line| Self { spoken: String::new(), line };
        // Python starts again unseen after it was ended, unless someone is waiting for it.
        let has_news = bench.wait().is_none() && (bench.was_stopped() || results.source.is_some());
        match (bench.python(), bench.wait()) {
            (State::Unavailable(cause), _) => plain(cause.text(lang)),
            (State::Downloading(_), _) if !has_news => plain(words::downloading(lang)),
            (_, None) if !has_news && !class.papers().is_empty() => plain(class.progress(lang)),
            (State::Off | State::Starting, _) if !has_news => plain(words::starting(lang)),
            (_, Some(Wait::Test)) => plain(words::testing(lang)),
            (_, Some(Wait::Animation)) => plain(words::recording(lang)),
            _ if bench.was_stopped() => plain(words::stopped(lang)),
            _ if results.source.is_none() => plain(words::ready(lang)),
            _ if model.is_stale(lang) => plain(words::edited(lang)),
            _ => {
                let report =
                    results.report.as_ref().filter(|_| matches!(results.focus, Focus::Topic(_)));
                let line = report.map_or_else(
                    || words::ready(lang),
                    |report| words::score(lang, report.parts_passed(), Part::ALL.len()),
                );
                Self { spoken: results.feedback(lang).text() + " ", line }
            }
        }
    }
}
