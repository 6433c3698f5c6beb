//! Saves matches and results to files.

use std::collections::HashMap;

use super::catalogue::{Catalogue, Listed};
use super::open::OpenMatches;
use super::{Event, Keeper, MATCHES, Progress};
use crate::page::lang::Lang;
use crate::page::model::{Context, Env, File, Log, Model, Selection};
use crate::page::tennis::results;
use crate::tennis::umpire::Match;
use crate::tennis::umpire::record::{self, Export};

const MATCHES_AT_ONCE: usize = 20;

/// Exports stored matches a batch at a time, and saves each part as soon as it is full.
pub struct Exporter {
    ids: Vec<String>,
    done: usize,
    export: Export,
    /// The start of each file's name.
    stem: String,
    parts: usize,
}

impl Exporter {
    pub fn start(listed: &[Listed], open: &OpenMatches, cx: &mut Context<impl Keeper>) -> Self {
        let ids = listed.iter().map(|listed| listed.id.to_owned()).collect();
        let exporter =
            Self { ids, done: 0, export: Export::default(), stem: stem(&cx.env), parts: 0 };
        exporter.read_batch(open, cx);
        exporter
    }

    pub fn progress(&self) -> Progress {
        Progress::Exporting { done: self.done, total: self.ids.len() }
    }

    /// Takes the logs of a batch. Once the export is over, it returns how many files were saved.
    pub fn add(
        &mut self,
        logs: Vec<Log>,
        catalogue: &mut Catalogue,
        open: &OpenMatches,
        cx: &mut Context<impl Keeper>,
    ) -> Option<usize> {
        let mut stored = HashMap::new();
        for log in logs {
            match record::read_lines(&log.lines) {
                Ok(game) => _ = stored.insert(log.id, game),
                // The list then shows it as damaged.
                Err(_) => catalogue.take_in(&[log], cx),
            }
        }
        for id in self.batch().to_vec() {
            let game = open.get_unsaved(&id).or(stored.get(&id)).or(open.get(&id));
            if let Some(full) = game.and_then(|game| self.export.add(game)) {
                self.parts += 1;
                cx.save_file(json_file(&self.stem, Some(self.parts), full));
            }
            self.done += 1;
        }
        if self.done < self.ids.len() {
            self.read_batch(open, cx);
            return None;
        }
        self.parts += 1;
        let last = std::mem::take(&mut self.export).finish();
        cx.save_file(json_file(&self.stem, Some(self.parts).filter(|&part| part > 1), last));
        Some(self.parts)
    }

    fn batch(&self) -> &[String] {
        &self.ids[self.done..self.ids.len().min(self.done + MATCHES_AT_ONCE)]
    }

    /// Unsaved matches are not read, so that they are exported even where storage is blocked.
    fn read_batch<M: Keeper>(&self, open: &OpenMatches, cx: &mut Context<M>) {
        let ids = self.batch().iter().filter(|id| open.get_unsaved(id).is_none()).cloned();
        MATCHES
            .select(Selection::Ids(ids.collect()), cx, |logs| Event::Export(logs).command::<M>());
    }
}

pub fn save_matches(matches: &[&Match], cx: &mut Context<impl Model>) {
    let parts = record::export(matches);
    let has_several = parts.len() > 1;
    for (number, text) in (1..).zip(parts) {
        cx.save_file(json_file(&stem(&cx.env), has_several.then_some(number), text));
    }
}

pub fn save_results(listed: &[Listed], cx: &mut Context<impl Model>) {
    let rows = listed.iter().map(|listed| (listed.summary.as_ref(), listed.has_other_versions));
    let text = results::csv(cx.env.lang, rows, cx.env.local_time);
    cx.save_file(File { name: format!("{}.csv", stem(&cx.env)), mime: "text/csv", text });
}

pub fn save_lines(log: &Log, cx: &mut Context<impl Model>) {
    let text = log.lines.join("\n");
    cx.save_file(File { name: format!("{}.txt", stem(&cx.env)), mime: "text/plain", text });
}

fn json_file(stem: &str, part: Option<usize>, text: String) -> File {
    let name = part.map_or_else(|| format!("{stem}.json"), |part| format!("{stem}-{part}.json"));
    File { name, mime: "application/json", text }
}

fn stem(env: &Env) -> String {
    let now = (env.local_time)(env.wall_ms);
    format!("tennis-{}-{:02}{:02}", now.date(Lang::En), now.hour, now.minute)
}
