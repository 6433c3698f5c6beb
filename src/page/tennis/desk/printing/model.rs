//! Which papers are to be printed. The desk's address asks for them with `print=slips` or `print=ties`.

use strum::EnumString;

use super::words;
use crate::page::lang::Lang;
use crate::page::model::{Context, Model, PageEvent};
use crate::page::tennis::desk::wording::dotted;
use crate::tennis::championship::{Day, Row, Stage, Tie};
use crate::tennis::umpire::MatchId;

/// Thirty pages of slips. The page would stall on the QR codes of many more.
const AT_ONCE: usize = 120;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Printing {
    /// There is none while the desk itself shows.
    kind: Option<Kind>,
    /// The match from whose menu the page was opened.
    only: Option<MatchId>,
    chosen: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub enum Kind {
    #[strum(serialize = "slips")]
    Slips,
    #[strum(serialize = "ties")]
    Ties,
}

/// The referee picks one of [`Printing::batches`].
#[derive(Clone, Copy, Debug)]
pub struct ChooseBatch(pub usize);

/// What is printed in one go.
#[derive(Default)]
pub struct Batch<'a> {
    pub title: String,
    pub slips: Vec<&'a Row>,
    pub ties: Vec<Tie<'a>>,
}

impl Printing {
    pub fn kind(&self) -> Option<Kind> {
        self.kind
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The match that was asked for comes first, then everything, then each tie.
    pub fn batches<'a>(&self, day: &'a Day, lang: Lang) -> Vec<Batch<'a>> {
        let mut batches = match self.kind {
            Some(Kind::Slips) => self.slip_batches(day, lang),
            Some(Kind::Ties) => tie_batches(day, lang),
            None => Vec::new(),
        };
        batches.retain(|batch| !(batch.slips.is_empty() && batch.ties.is_empty()));
        batches
    }

    pub fn follow_page(&mut self, event: &PageEvent) {
        let PageEvent::Entered(route) = event else { return };
        let kind = route.param("print").and_then(|kind| kind.parse().ok());
        *self = Self { kind, only: self.only.filter(|_| kind.is_some()), chosen: 0 };
    }

    pub fn open_slip(&mut self, id: MatchId, cx: &mut Context<impl Model>) {
        self.only = Some(id);
        cx.go_to("#/tennis/desk?print=slips");
    }

    pub fn update(&mut self, ChooseBatch(index): ChooseBatch) {
        self.chosen = index;
    }

    fn slip_batches<'a>(&self, day: &'a Day, lang: Lang) -> Vec<Batch<'a>> {
        let batch = |(title, slips)| Batch { title, slips, ties: Vec::new() };
        let has_no_score = |row: &&Row| row.score().is_none();
        let only = self.only.and_then(|id| day.row(id)).filter(has_no_score);
        let all = [Stage::OnCourt, Stage::ToPlay].into_iter().flat_map(|stage| day.rows_at(stage));
        let all: Vec<_> = all.filter(has_no_score).collect();
        let of_ties = day.ties().into_iter().map(|tie| {
            let rows = tie.matches.iter().map(|played| played.row);
            (title_of(&tie), rows.filter(has_no_score).take(AT_ONCE).collect())
        });
        let only = only.map(|row| (words::this_match(lang), vec![row]));
        only.into_iter().chain(in_runs(&all, lang)).chain(of_ties).map(batch).collect()
    }
}

fn tie_batches(day: &Day, lang: Lang) -> Vec<Batch<'_>> {
    let ties = day.ties();
    let together = in_runs(&ties, lang).filter(|_| ties.len() > 1);
    let alone = ties.iter().map(|tie| (title_of(tie), vec![tie.clone()]));
    together.chain(alone).map(|(title, ties)| Batch { title, slips: Vec::new(), ties }).collect()
}

/// All of `items` under one title, or as numbered runs if they are too many.
fn in_runs<T: Clone>(items: &[T], lang: Lang) -> impl Iterator<Item = (String, Vec<T>)> {
    (1..).step_by(AT_ONCE).zip(items.chunks(AT_ONCE)).map(move |(first, run): (usize, _)| {
        let title = if run.len() == items.len() {
            words::all(lang, items.len())
        } else {
            words::run(lang, first, first + run.len() - 1, items.len())
        };
        (title, run.to_vec())
    })
}

fn title_of(tie: &Tie) -> String {
    dotted([tie.teams.join(" – "), tie.category.to_owned()])
}
