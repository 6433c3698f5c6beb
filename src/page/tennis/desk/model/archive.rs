//! The days of this device: beginning one, going back to one, backing one up and restoring it.

use super::{Desk, Notice, Panel, ViewEffect};
use crate::page::lang::Lang;
use crate::page::model::{Change, Context, File, FileError, Log, StorageError};
use crate::page::tennis::desk::current_day::DAYS;
use crate::page::tennis::desk::{CurrentDay, wording};
use crate::tennis::championship::record::{self, Backup, DayRecordError};
use crate::tennis::championship::{Date, Day, Stage};

#[derive(Default)]
pub struct Archive {
    /// The days other than the current one, the latest first, as they were last listed.
    others: Vec<StoredDay>,
}

pub struct StoredDay {
    log: Log,
    pub outline: Result<Outline, DayRecordError>,
}

pub struct Outline {
    pub name: String,
    pub date: Option<Date>,
    pub created: u64,
    pub matches: usize,
    pub finished: usize,
}

#[derive(Clone, Debug)]
pub enum ArchiveCommand {
    Begin,
    List,
    /// The day of that index in the list.
    Open(usize),
    Delete(usize),
    BackUp,
    Restore(Result<String, FileError>),
    /// Goes on with a copy of what can be read of a damaged day.
    Recover,

    Listed(Result<Vec<Log>, StorageError>),
    Deleted(Log, Result<(), StorageError>),
    /// With the stored days, to which the backup is compared.
    Compared(Backup, Result<Vec<Log>, StorageError>),
}

impl Archive {
    pub fn others(&self) -> &[StoredDay] {
        &self.others
    }

    pub(super) fn update(
        &mut self,
        command: ArchiveCommand,
        current: &mut CurrentDay,
        cx: &mut Context<Desk>,
    ) -> Option<Notice> {
        cx.tell_view(ViewEffect::CloseDialogs);
        match command {
            ArchiveCommand::Begin => {
                current.begin(cx);
                return Some(Notice::DayBegun);
            }
            ArchiveCommand::List => DAYS.read_all(cx, |logs| ArchiveCommand::Listed(logs).into()),
            ArchiveCommand::Open(index) => current.open(self.others.get(index)?.log.clone(), cx),
            ArchiveCommand::Delete(index) => {
                let log = self.others.get(index)?.log.clone();
                let removal = vec![Change::Remove { id: log.id.clone() }];
                DAYS.write(removal, cx, |result| ArchiveCommand::Deleted(log, result).into());
            }
            ArchiveCommand::BackUp => return back_up(current, cx),
            ArchiveCommand::Restore(Err(error)) => return Some(Notice::BadFile(error)),
            ArchiveCommand::Restore(Ok(text)) => match Backup::read(&text) {
                Ok(backup) => {
                    DAYS.read_all(cx, |logs| ArchiveCommand::Compared(backup, logs).into());
                }
                Err(error) => return Some(Notice::BadBackup(error)),
            },
            ArchiveCommand::Recover => {
                let DayRecordError::BadChange(number) = current.damage()? else { return None };
                let lines = current.log().lines.get(..number)?.to_vec();
                current.open(Log { id: cx.new_id(), lines }, cx);
            }

            ArchiveCommand::Listed(Ok(logs)) => {
                let others = logs.into_iter().rev().filter(|log| log.id != current.log().id);
                self.others = others.map(StoredDay::from).collect();
                cx.tell_view(ViewEffect::Open(Panel::Days));
            }
            ArchiveCommand::Deleted(log, Ok(())) => return Some(Notice::DayDeleted(log)),
            ArchiveCommand::Listed(Err(error)) | ArchiveCommand::Deleted(_, Err(error)) => {
                return Some(Notice::Storage(error));
            }
            // Where nothing can be stored, a backup is the only way to keep a day.
            ArchiveCommand::Compared(backup, stored) => {
                return Some(restore(&backup, stored.unwrap_or_default(), current, cx));
            }
        }
        None
    }
}

fn back_up(current: &CurrentDay, cx: &mut Context<Desk>) -> Option<Notice> {
    let day = current.day()?;
    let now = (cx.env.local_time)(cx.env.wall_ms);
    let stem = wording::file_stem(cx.env.lang, day);
    let stem = format!("{stem}-{}-{:02}{:02}", now.date(Lang::En), now.hour, now.minute);
    let parts = record::back_up(day.head(), &current.log().lines);
    let count = parts.len();
    for (number, text) in (1..).zip(parts) {
        let name = if count > 1 { format!("{stem}-{number}.json") } else { format!("{stem}.json") };
        cx.save_file(File { name, mime: "application/json", text });
    }
    (count > 1).then_some(Notice::BackedUpInParts(count))
}

/// A backup adds to the stored day that it carries further. Otherwise it becomes a day of its own,
/// so that going back to an earlier state loses nothing.
fn restore(
    backup: &Backup,
    mut stored: Vec<Log>,
    current: &mut CurrentDay,
    cx: &mut Context<Desk>,
) -> Notice {
    stored.retain(|log| log.id != current.log().id);
    stored.push(current.log().clone());
    stored.retain(|log| record::read_head(&log.lines).as_ref() == Ok(&backup.head));
    let extended = stored.iter().rev().find_map(|log| {
        let lines = backup.lines_after(&log.lines).filter(|lines| lines.starts_with(&log.lines))?;
        Some(Log { id: log.id.clone(), lines })
    });
    let apart = || {
        let earlier = stored.last().map_or(&[][..], |log| &log.lines);
        Some(Log { id: cx.new_id(), lines: backup.lines_after(earlier)? })
    };
    let is_earlier = extended.is_none() && !stored.is_empty() && !backup.continues;
    let Some(log) = extended.or_else(apart) else { return Notice::EarlierPartFirst };
    if let Err(error) = record::read_lines(&log.lines) {
        return Notice::BadBackup(error);
    }
    current.open(log, cx);
    if is_earlier {
        Notice::RestoredEarlier
    } else {
        Notice::Restored { continues: backup.continues }
    }
}

impl StoredDay {
    /// A newer release's day is that release's to delete.
    pub fn can_be_deleted(&self) -> bool {
        !matches!(self.outline, Err(DayRecordError::Newer))
    }
}

impl From<Log> for StoredDay {
    fn from(log: Log) -> Self {
        let outline = |day: Day| Outline {
            name: day.settings().name.clone(),
            date: day.date(),
            created: day.head().created,
            matches: day.row_count(),
            finished: day.rows_at(Stage::Finished).len(),
        };
        Self { outline: record::read_lines(&log.lines).map(outline), log }
    }
}
