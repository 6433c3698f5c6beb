//! Loads an order of play: its text, a preview of what it would do to the day, then the change.

use std::collections::HashMap;

use super::{Desk, ViewEffect};
use crate::page::lang::{Lang, Message};
use crate::page::model::{Context, FileError};
use crate::page::tennis::desk::{wording, words};
use crate::tennis::championship::order_of_play::{OrderOfPlay, OrderOfPlayError};
use crate::tennis::championship::reload::{self, Effect, Found, Update};
use crate::tennis::championship::{DateOrder, Day, ScheduledMatch};
use crate::tennis::umpire::MatchId;

/// A match to schedule, with its id if it has a row already.
pub type Planned = (Option<MatchId>, ScheduledMatch);

#[derive(Default)]
pub struct Loader {
    text: String,
    preview: Option<Result<Preview, LoadError>>,
    /// It changes whenever the preview does.
    edition: usize,
}

#[derive(Clone, Debug)]
pub enum LoaderCommand {
    Text(String, DateOrder),
    File(Result<String, FileError>, DateOrder),
    /// Whether the preview's line of that index is the row that it resembles.
    Answer(usize, bool),
    /// The same answer for every line that asks.
    AnswerAll(bool),
    Submit,
    Cancel,
}

pub struct Preview {
    sheet: OrderOfPlay,
    effects: Vec<Effect>,
    /// By the index of a line and the row that it resembles.
    answers: HashMap<(usize, MatchId), bool>,
    was_submitted: bool,
}

pub struct PreviewLine<'a> {
    pub number: usize,
    pub scheduled: &'a ScheduledMatch,
    /// The row that it may be, and the referee's answer.
    pub doubt: Option<(MatchId, Option<bool>)>,
    pub verdict: Verdict<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict<'a> {
    Adds,
    Updates(MatchId, &'a ScheduledMatch),
    Unchanged,
    TooLate,
    /// It is the same as the line of that number.
    Repeats(usize),
    Unanswered,
}

/// How many lines come to what.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    pub too_late: usize,
    pub unanswered: usize,
    /// The numbers of the bad lines.
    pub refused: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    File(FileError),
    Workbook,
    Table(OrderOfPlayError),
    NoRow,
}

/// What can be read.
impl Loader {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()?.as_ref().ok()
    }

    pub fn error(&self) -> Option<&LoadError> {
        self.preview.as_ref()?.as_ref().err()
    }

    pub fn edition(&self) -> usize {
        self.edition
    }
}

impl Loader {
    /// Returns what to schedule once the preview is submitted. It stays until [`Loader::clear`].
    pub(super) fn update(
        &mut self,
        command: LoaderCommand,
        day: &Day,
        cx: &mut Context<Desk>,
    ) -> Option<(Vec<Planned>, Tally)> {
        self.edition += 1;
        match command {
            LoaderCommand::Text(text, order) => {
                let had_preview = self.preview().is_some();
                self.preview = (!text.trim().is_empty()).then(|| Preview::of(&text, order, day));
                self.text = text;
                if had_preview != self.preview().is_some() {
                    cx.tell_view(ViewEffect::ShowPreview(None));
                }
            }
            LoaderCommand::File(text, order) => {
                let read = text.map_err(LoadError::File).and_then(|text| {
                    let preview = Preview::of(&text, order, day)?;
                    // A bad row can then be mended in place.
                    self.text = text.replace("\r\n", "\n").replace('\r', "\n");
                    Ok(preview)
                });
                self.preview = Some(read);
                cx.tell_view(ViewEffect::ShowPreview(None));
            }
            LoaderCommand::Answer(index, is_same) => self.preview_mut()?.answer(index, is_same),
            LoaderCommand::AnswerAll(is_same) => {
                let preview = self.preview_mut()?;
                for index in 0..preview.effects.len() {
                    preview.answer(index, is_same);
                }
            }
            LoaderCommand::Submit => return self.preview_mut()?.submit(cx),
            LoaderCommand::Cancel => self.clear(cx),
        }
        None
    }

    pub(super) fn clear(&mut self, cx: &mut Context<Desk>) {
        *self = Self { edition: self.edition + 1, ..Self::default() };
        cx.tell_view(ViewEffect::ShowList);
    }

    /// A match can begin while its line is being previewed.
    pub(super) fn follow(&mut self, day: &Day) {
        if let Some(preview) = self.preview_mut() {
            preview.effects = reload::effects(day, &preview.sheet);
            self.edition += 1;
        }
    }

    fn preview_mut(&mut self) -> Option<&mut Preview> {
        self.preview.as_mut()?.as_mut().ok()
    }
}

impl Preview {
    pub fn lines(&self) -> impl ExactSizeIterator<Item = PreviewLine<'_>> {
        let lines = self.sheet.matches.iter().zip(&self.effects).enumerate();
        lines.map(|(index, (&(number, ref scheduled), effect))| {
            let mut doubt = None;
            let verdict = match effect {
                Effect::Adds => Verdict::Adds,
                Effect::Repeats(first) => Verdict::Repeats(self.sheet.matches[*first].0),
                Effect::Finds(found) => found.into(),
                Effect::MayFind(found) => {
                    let answer = self.answers.get(&(index, found.id)).copied();
                    doubt = Some((found.id, answer));
                    match answer {
                        Some(true) => found.into(),
                        Some(false) => Verdict::Adds,
                        None => Verdict::Unanswered,
                    }
                }
            };
            PreviewLine { number, scheduled, doubt, verdict }
        })
    }

    pub fn refused(&self) -> &[OrderOfPlayError] {
        &self.sheet.refused
    }

    pub fn ignored_columns(&self) -> &[String] {
        &self.sheet.ignored
    }

    /// The numbers of the lines that count in no tie, in a sheet where others do. Merged cells
    /// are the usual cause.
    pub fn lines_without_teams(&self) -> Vec<usize> {
        let lines = self.sheet.matches.iter();
        let lacking = lines.filter(|(_, plan)| plan.sides.iter().any(|side| side.team.is_empty()));
        let numbers: Vec<_> = lacking.map(|&(number, _)| number).collect();
        if numbers.len() < self.sheet.matches.len() { numbers } else { Vec::new() }
    }

    /// Whether it was submitted while a line awaited an answer, and one still does.
    pub fn is_held_up(&self) -> bool {
        self.was_submitted && self.tally().unanswered > 0
    }

    pub fn tally(&self) -> Tally {
        let refused = self.refused().iter().map(|error| error.line).collect();
        let mut tally = Tally { refused, ..Tally::default() };
        for line in self.lines() {
            *match line.verdict {
                Verdict::Adds => &mut tally.added,
                Verdict::Updates(..) => &mut tally.updated,
                Verdict::Unchanged | Verdict::Repeats(_) => &mut tally.unchanged,
                Verdict::TooLate => &mut tally.too_late,
                Verdict::Unanswered => &mut tally.unanswered,
            } += 1;
        }
        tally
    }

    fn of(text: &str, order: DateOrder, day: &Day) -> Result<Self, LoadError> {
        // The formats of Excel and of LibreOffice are zip files.
        if text.starts_with("PK\u{3}\u{4}") {
            return Err(LoadError::Workbook);
        }
        let sheet = OrderOfPlay::read(text, order).map_err(LoadError::Table)?;
        if sheet.matches.is_empty() && sheet.refused.is_empty() {
            return Err(LoadError::NoRow);
        }
        let effects = reload::effects(day, &sheet);
        Ok(Self { sheet, effects, answers: HashMap::new(), was_submitted: false })
    }

    fn answer(&mut self, index: usize, is_same: bool) {
        if let Some(Effect::MayFind(found)) = self.effects.get(index) {
            self.answers.insert((index, found.id), is_same);
        }
    }

    fn submit(&mut self, cx: &mut Context<Desk>) -> Option<(Vec<Planned>, Tally)> {
        self.was_submitted = true;
        if let Some(index) = self.lines().position(|line| line.verdict == Verdict::Unanswered) {
            cx.tell_view(ViewEffect::ShowPreview(Some(index)));
            return None;
        }
        let matches = self.lines().filter_map(|line| match line.verdict {
            Verdict::Adds => Some((None, line.scheduled.clone())),
            Verdict::Updates(id, updated) => Some((Some(id), updated.clone())),
            _ => None,
        });
        Some((matches.collect(), self.tally()))
    }
}

impl<'a> From<&'a Found> for Verdict<'a> {
    fn from(found: &'a Found) -> Self {
        match &found.update {
            Update::None => Self::Unchanged,
            Update::To(updated) => Self::Updates(found.id, updated),
            Update::TooLate => Self::TooLate,
        }
    }
}

impl Tally {
    /// What submitting would do.
    pub fn forecast(&self, lang: Lang) -> String {
        let parts = [
            (self.added, words::to_add(lang, self.added)),
            (self.updated, words::to_update(lang, self.updated)),
            (self.unanswered, words::to_confirm(lang, self.unanswered)),
            (self.unchanged, words::unchanged(lang, self.unchanged)),
            (self.too_late, words::already_begun(lang, self.too_late)),
            (self.refused.len(), words::bad_rows(lang, self.refused.len())),
        ];
        let given = parts.into_iter().filter(|&(count, _)| count > 0).map(|(_, text)| text);
        given.collect::<Vec<_>>().join(" · ")
    }
}

/// What submitting has done.
impl Message for Tally {
    fn text(&self, lang: Lang) -> String {
        let refused = &self.refused;
        let sentences = [
            (self.added > 0).then(|| words::added(lang, self.added)),
            (self.updated > 0).then(|| words::updated(lang, self.updated)),
            (self.added + self.updated == 0).then(|| words::nothing_changed(lang)),
            (self.too_late > 0).then(|| words::left_as_begun(lang, self.too_late)),
            (!refused.is_empty()).then(|| {
                words::lines_left_out(lang, refused.len(), wording::line_numbers(refused))
            }),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl Message for LoadError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::File(error) => error.text(lang),
            Self::Workbook => words::workbook(lang),
            Self::Table(error) => error.text(lang),
            Self::NoRow => words::no_row(lang),
        }
    }
}
