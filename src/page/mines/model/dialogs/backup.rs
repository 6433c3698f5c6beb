//! Records and replays as files: saving them, and adding those of a file.

use std::collections::{BTreeMap, HashMap};

use crate::mines::history::{self, HistoryError, PastGame};
use crate::mines::lines::{Unreadable, read_record, record_lines};
use crate::page::lang::{Lang, Message};
use crate::page::mines::history::{csv, words};
use crate::page::mines::model::Context;
use crate::page::mines::model::storage::{RECORDS, REPLAYS, RecordBook, Replays};
use crate::page::mines::narration::count;
use crate::page::model::{Change, Env, File, FileError, Log, StorageError};

#[derive(Default)]
pub struct Backup {
    outcome: Option<Outcome>,
}

pub enum BackupCommand {
    Export,
    ExportCsv,
    Import(Result<String, FileError>),
    /// Storage has given the replays to export.
    ReplaysRead(Result<Vec<Log>, StorageError>),
    /// Storage has given the records that these games are to join.
    RecordsRead(Vec<PastGame>, Result<Vec<Log>, StorageError>),
    /// The replays that remain to be stored come with the answer.
    RecordsStored(Tally, Vec<Change>, Result<(), StorageError>),
    ReplaysStored(Tally, Result<(), StorageError>),
}

/// What became of the games of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    added: usize,
    known: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Exported {
        games: usize,
        files: usize,
    },
    /// Storage could not be read, so the file holds only what is in memory.
    ExportedInPart,
    /// A long history takes some seconds to store.
    Importing,
    Imported(Tally),
    File(FileError),
    Refused(HistoryError),
    NotStored(StorageError),
}

impl Backup {
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(super) fn update(&mut self, command: BackupCommand, book: &RecordBook, cx: &mut Context) {
        self.outcome = follow(command, book, cx).unwrap_or_else(Some);
    }
}

/// Takes one step of an export or an import. It gives what to tell the user, if anything.
fn follow(
    command: BackupCommand,
    book: &RecordBook,
    cx: &mut Context,
) -> Result<Option<Outcome>, Outcome> {
    match command {
        BackupCommand::Export => {
            RecordBook::read(cx);
            REPLAYS.read_all(cx, |replays| BackupCommand::ReplaysRead(replays).into());
            return Ok(None);
        }
        BackupCommand::ReplaysRead(replays) => {
            return Ok(Some(export(replays.ok().as_deref(), book, cx)));
        }
        BackupCommand::ExportCsv => {
            let text = csv(cx.env.lang, book.all(), cx.env.local_time);
            cx.save_file(File { name: format!("{}.csv", stem(&cx.env)), mime: "text/csv", text });
            return Ok(None);
        }
        BackupCommand::Import(text) => {
            let games = history::import(&text.map_err(Outcome::File)?).map_err(Outcome::Refused)?;
            RecordBook::read(cx);
            RECORDS.read_all(cx, |stored| BackupCommand::RecordsRead(games, stored).into());
        }
        BackupCommand::RecordsRead(games, stored) => {
            store_records(games, &stored.map_err(Outcome::NotStored)?, book, cx);
        }
        BackupCommand::RecordsStored(tally, replays, result) => {
            result.map_err(Outcome::NotStored)?;
            REPLAYS.write(replays, cx, move |result| {
                BackupCommand::ReplaysStored(tally, result).into()
            });
            RecordBook::read(cx);
        }
        BackupCommand::ReplaysStored(tally, result) => {
            result.map_err(Outcome::NotStored)?;
            return Ok(Some(Outcome::Imported(tally)));
        }
    }
    Ok(Some(Outcome::Importing))
}

/// `replays` is `None` if storage could not give them.
fn export(replays: Option<&[Log]>, book: &RecordBook, cx: &mut Context) -> Outcome {
    let is_whole = replays.is_some() && book.is_read();
    let stored: HashMap<_, _> =
        replays.unwrap_or_default().iter().map(|log| (log.id.as_str(), log)).collect();
    let records = book.all().in_order();
    let games = records.iter().map(|&(id, record)| {
        let log = book.unstored_replay(id).map(<[String]>::to_vec);
        let log = log.or_else(|| Some(Replays::unpack(stored.get(id)?, record)));
        PastGame { id: id.to_owned(), record, log: log.unwrap_or_default() }
    });
    let parts = history::export(games, File::MAX_MEGABYTES as usize * 1_000_000);
    let files = parts.len();
    for (number, text) in (1..).zip(parts) {
        let part = if files > 1 { format!("-{number}") } else { String::new() };
        let name = format!("{}{part}.json", stem(&cx.env));
        cx.save_file(File { name, mime: "application/json", text });
    }
    if is_whole {
        Outcome::Exported { games: records.len(), files }
    } else {
        Outcome::ExportedInPart
    }
}

/// A game is known by its id. Its stored record stands, unless it is damaged or a win replaces it.
fn store_records(games: Vec<PastGame>, stored: &[Log], book: &RecordBook, cx: &mut Context) {
    let stored: HashMap<_, _> =
        stored.iter().map(|log| (log.id.as_str(), read_record(&log.lines))).collect();
    let games: BTreeMap<_, _> = games.into_iter().map(|game| (game.id.clone(), game)).collect();
    let (mut tally, mut records, mut replays) = (Tally::default(), Vec::new(), Vec::new());
    for PastGame { id, record, log } in games.into_values() {
        let earlier = stored.get(id.as_str()).copied();
        let is_new = match earlier {
            None | Some(Err(Unreadable::Damaged)) => true,
            Some(Err(Unreadable::Newer)) => false,
            Some(Ok(earlier)) => record.replaces(earlier),
        };
        let stands = is_new || earlier == Some(Ok(record));
        if stands && !log.is_empty() && !book.has_replay(&id, record) {
            replays.extend(Replays::changes(&id, record, &log));
        }
        if is_new {
            tally.added += 1;
            records.extend(earlier.map(|_| Change::Remove { id: id.clone() }));
            records.push(Change::Add { id, first: 0, lines: record_lines(record) });
        } else {
            tally.known += 1;
        }
    }
    RECORDS.write(records, cx, move |result| {
        BackupCommand::RecordsStored(tally, replays, result).into()
    });
}

fn stem(env: &Env) -> String {
    let now = (env.local_time)(env.wall_ms);
    format!("mines-{}-{:02}{:02}", now.date(Lang::En), now.hour, now.minute)
}

impl Outcome {
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Exported { .. } | Self::Importing | Self::Imported(_))
    }
}

impl Message for Outcome {
    fn text(&self, lang: Lang) -> String {
        let count = |number| count(lang, number);
        match *self {
            Self::Exported { games, files: 1 } => words::exported(lang, count(games)),
            Self::Exported { games, files } => {
                words::exported_in_parts(lang, count(games), files, File::MAX_MEGABYTES)
            }
            Self::ExportedInPart => words::exported_from_memory(lang),
            Self::Importing => words::importing(lang),
            Self::Imported(Tally { added, known: 0 }) => words::imported(lang, count(added)),
            Self::Imported(Tally { added, known }) => {
                words::imported(lang, count(added)) + &words::already_here(lang, count(known))
            }
            Self::File(error) => error.text(lang),
            Self::NotStored(error) => error.text(lang),
            Self::Refused(HistoryError::NotAHistory) => words::not_a_history(lang),
            Self::Refused(HistoryError::Newer) => words::newer_file(lang),
            Self::Refused(HistoryError::Syntax { line }) => words::damaged_line(lang, line),
            Self::Refused(HistoryError::Game { number }) => words::damaged_game(lang, number),
        }
    }
}
