//! A class's files, and how each one did. They are kept only as long as the page.

use super::editor::Guest;
use super::interpreter::Author;
use super::results::{Grade, Tone, Topic};
use crate::page::lang::{Lang, Message};
use crate::page::model::{File, FileError};
use crate::page::pancake::practical::feedback::Feedback;
use crate::page::pancake::practical::marking::{Report, Verdict};
use crate::page::pancake::practical::part::Part;
use crate::page::pancake::practical::protocol::Obstacle;
use crate::page::pancake::practical::source::{Source, SourceError};
use crate::page::pancake::practical::words;
use crate::page::spreadsheet;

pub const MAX_FILES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PickedFile {
    pub name: String,
    pub text: Result<String, FileError>,
}

pub struct Paper {
    pub name: String,
    pub report: Option<Report>,
    author: Author,
    source: Result<Source, SourceError>,
}

#[derive(Default)]
pub struct Class {
    /// In the order of their names.
    papers: Vec<Paper>,
    files_seen: usize,
    is_paused: bool,
}

impl Class {
    pub fn open(&mut self, mut files: Vec<PickedFile>) {
        files.sort_by_cached_key(|file| file.name.to_lowercase());
        let papers = files.into_iter().zip(self.files_seen..).map(|(file, number)| Paper {
            name: file.name,
            report: None,
            author: Author::Pupil(number),
            source: Source::of_file(file.text),
        });
        self.papers = papers.collect();
        self.files_seen += self.papers.len();
        self.is_paused = false;
    }

    pub fn papers(&self) -> &[Paper] {
        &self.papers
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_finished(&self) -> bool {
        self.papers.iter().all(Paper::is_done)
    }

    /// The program to test next.
    pub fn next(&self) -> Option<Guest> {
        self.papers.iter().find(|paper| !self.is_paused && !paper.is_done())?.guest()
    }

    pub fn record(&mut self, author: Author, report: Report) {
        if let Some(paper) = self.papers.iter_mut().find(|paper| paper.author == author) {
            paper.report = Some(report);
        }
    }

    pub fn done_count(&self) -> usize {
        self.papers.iter().filter(|paper| paper.is_done()).count()
    }

    pub fn progress(&self, lang: Lang) -> String {
        words::class_progress(lang, self.done_count(), self.papers.len())
    }

    pub fn summary(&self, lang: Lang) -> String {
        let reports = || self.papers.iter().filter_map(|paper| paper.report.as_ref());
        let [first, second, third] = Part::ALL.map(|part| {
            reports().filter(|report| *report.verdict(part) == Verdict::Passed).count()
        });
        format!("{} {}", self.progress(lang), words::class_totals(lang, first, second, third))
    }

    pub fn csv(&self, lang: Lang) -> File {
        let rows = self.papers.iter().map(|paper| paper.row(lang));
        let text = spreadsheet::csv(lang, &words::class_header(lang), rows);
        File { name: words::class_file(lang), mime: "text/csv", text }
    }
}

impl Paper {
    pub fn guest(&self) -> Option<Guest> {
        let source = self.source.clone().ok()?;
        Some(Guest { author: self.author, name: self.name.clone(), source })
    }

    /// Why the file holds no program.
    pub fn refusal(&self) -> Option<&SourceError> {
        self.source.as_ref().err()
    }

    pub fn grade(&self, topic: Topic, lang: Lang) -> Grade {
        match self.source {
            Ok(_) => topic.grade(self.report.as_ref(), lang),
            Err(_) => Grade { text: String::new(), tone: Tone::Neutral },
        }
    }

    fn is_done(&self) -> bool {
        self.report.is_some() || self.source.is_err()
    }

    /// Counts have columns of their own, since a spreadsheet takes `2 / 3` for a date.
    fn row(&self, lang: Lang) -> [String; 8] {
        let report = self.report.as_ref();
        let [first, second, third] = Part::ALL.map(|part| self.grade(Topic::Part(part), lang).text);
        let doctests = report.and_then(Report::doctests);
        let [parts, passed, all] =
            [report.map(Report::parts_passed), doctests.map(|n| n.0), doctests.map(|n| n.1)]
                .map(|count| count.map(|count| count.to_string()).unwrap_or_default());
        [self.name.clone(), first, second, third, parts, passed, all, self.remarks(lang)]
    }

    fn remarks(&self, lang: Lang) -> String {
        let Some(report) = &self.report else {
            return self.refusal().map(|error| error.text(lang)).unwrap_or_default();
        };
        let parts = Part::ALL.into_iter().filter_map(|part| {
            let verdict = report.verdict(part);
            // A missing function gets a remark, since it may be there under another name.
            let is_plain = matches!(verdict, Verdict::Passed | Verdict::Unjudged(Obstacle::Empty));
            (!is_plain).then(|| (Topic::Part(part), Feedback::of_verdict(part, verdict, lang)))
        });
        let mut faults: Vec<_> = parts.collect();
        // A wrong part explains the doctests that fail.
        if Topic::most_pressing(report) == Topic::Doctests {
            faults.push((Topic::Doctests, Feedback::of_doctests(Some(report), lang)));
        }
        // A syntax error stops all three parts alike.
        faults.dedup_by(|(_, later), (_, earlier)| later == earlier);
        let remarks = faults.into_iter().map(|(topic, Feedback { headline, quote, .. })| {
            let text = Feedback { headline, quote, ..Feedback::default() }.text();
            words::remark(
                lang,
                topic.name(lang),
                text.split_whitespace().collect::<Vec<_>>().join(" "),
            )
        });
        remarks.collect::<Vec<_>>().join(" ")
    }
}
