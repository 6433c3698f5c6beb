//! A day as text: its stored lines, and the files of its backup (docs/storage.md).

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Change, Day, DayHead};

const KIND: &str = "flip-set-mine/tennis-day";
const VERSION: u32 = 1;

/// The most that a backup's part holds of changes. With the text around them, it stays under 20 MB.
const ROOM: usize = 20_000_000 - 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayRecordError {
    /// The text is not a day at all.
    Foreign,
    /// A later release wrote it.
    Newer,
    /// The text is cut short, or has been altered.
    Damaged,
    /// The change of that number, from 1, means nothing or could not have been made.
    BadChange(usize),
}

/// One file of a backup. A stored day's line 0 is such a file, with no change.
#[derive(Serialize, Deserialize)]
struct File<C> {
    kind: String,
    version: u32,
    day: DayHead,
    /// How many changes the earlier parts hold.
    after: usize,
    /// Whether another part follows.
    continues: bool,
    changes: Vec<C>,
}

/// One file of a backup, whose changes have not been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub head: DayHead,
    pub continues: bool,
    after: usize,
    lines: Vec<String>,
}

pub fn head_line(head: &DayHead) -> String {
    write(head, 0, false, &[])
}

pub fn line(change: &Change) -> String {
    serde_json::to_string(change).expect("a change has no map, so it always has a JSON form")
}

pub fn read_line(line: &str) -> Option<Change> {
    serde_json::from_str(line).ok()
}

pub fn apply_line(day: &mut Day, line: &str) -> Option<()> {
    day.apply(read_line(line)?).ok()
}

pub fn read_head(lines: &[String]) -> Result<DayHead, DayRecordError> {
    Ok(Backup::read(lines.first().ok_or(DayRecordError::Foreign)?)?.head)
}

pub fn read_lines(lines: &[String]) -> Result<Day, DayRecordError> {
    let mut day = Day::new(read_head(lines)?);
    for (number, line) in lines.iter().enumerate().skip(1) {
        apply_line(&mut day, line).ok_or(DayRecordError::BadChange(number))?;
    }
    Ok(day)
}

/// The files that back up a day's `lines`: one, unless they pass 20 MB.
pub fn back_up(head: &DayHead, lines: &[String]) -> Vec<String> {
    split(head, lines, ROOM)
}

pub(super) fn split(head: &DayHead, lines: &[String], room: usize) -> Vec<String> {
    let changes = lines.get(1..).unwrap_or_default();
    let (mut parts, mut start, mut bytes) = (Vec::new(), 0, 0);
    for (index, line) in changes.iter().enumerate() {
        if bytes + line.len() >= room && index > start {
            parts.push(write(head, start, true, &changes[start..index]));
            start = index;
            bytes = 0;
        }
        bytes += line.len() + ",".len();
    }
    parts.push(write(head, start, false, &changes[start..]));
    parts
}

fn write(head: &DayHead, after: usize, continues: bool, lines: &[String]) -> String {
    let changes = lines.iter().filter_map(|line| serde_json::from_str::<&RawValue>(line).ok());
    let (kind, day, changes) = (KIND.into(), head.clone(), changes.collect());
    serde_json::to_string(&File { kind, version: VERSION, day, after, continues, changes })
        .expect("a file has no map, so it always has a JSON form")
}

impl Backup {
    pub fn read(text: &str) -> Result<Self, DayRecordError> {
        #[derive(Deserialize)]
        struct Label {
            kind: String,
            version: f64,
        }
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str::<Label>(text) {
            Ok(label) if label.kind != KIND => return Err(DayRecordError::Foreign),
            Ok(label) if label.version > VERSION.into() => return Err(DayRecordError::Newer),
            Err(_) if !Self::is_one(text) => return Err(DayRecordError::Foreign),
            _ => {}
        }
        let file: File<&RawValue> =
            serde_json::from_str(text).map_err(|_| DayRecordError::Damaged)?;
        // Written anew, a change compares equal to its stored line even if the file was indented.
        let lines = (1..).zip(&file.changes).map(|(number, change)| {
            let bad = DayRecordError::BadChange(file.after.saturating_add(number));
            read_line(change.get()).as_ref().map(line).ok_or(bad)
        });
        let lines = lines.collect::<Result<_, _>>()?;
        Ok(Self { head: file.day, continues: file.continues, after: file.after, lines })
    }

    /// Whether `text` is meant as a backup, be it a damaged one.
    pub fn is_one(text: &str) -> bool {
        text.trim_start_matches('\u{feff}').trim_start().starts_with('{') && text.contains(KIND)
    }

    /// The day's lines up to the end of this part. A later part needs `earlier`, the lines of the
    /// same day that are already stored, and has none if those do not reach it.
    pub fn lines_after(&self, earlier: &[String]) -> Option<Vec<String>> {
        let before = earlier.get(1..).unwrap_or_default().get(..self.after)?;
        Some([&[head_line(&self.head)], before, &self.lines].concat())
    }
}
