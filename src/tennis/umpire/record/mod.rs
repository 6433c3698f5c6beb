//! Matches as text: the stored lines of one, and the exported file of many (docs/storage.md).

mod export;
mod file;
mod import;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::export::Export;
use self::file::{File, Record};
pub use self::import::Import;
use super::{Entry, Match, MatchError, Revision, Setup};

/// Lines, columns, matches and entries count from 1. Entry 0 is a match's set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// The text is not a file of matches at all.
    Foreign,
    /// A later release wrote it.
    Newer,
    /// It is cut short, or stops being JSON at that place.
    Damaged { line: usize, column: usize },
    /// That entry of that match means nothing.
    Unknown { number: usize, entry: usize },
    /// That entry of that match could not have happened.
    Impossible { number: usize, entry: usize, cause: MatchError },
}

/// A match as far as its stored lines can be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovered {
    pub game: Match,
    /// There is none if every line was read.
    pub loss: Option<Loss>,
}

/// The end of a damaged log, which was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The first bad line and all those after it.
    pub lines: usize,
    pub cause: RecordError,
}

/// A stored line that is no entry. It can stand anywhere after a head of version 2.
#[derive(Serialize, Deserialize)]
struct RevisionLine<R> {
    revision: R,
}

/// The lines to store: a file of this match with an empty log, its revision if it has one, then
/// one [`line`] an entry.
pub fn lines(game: &Match) -> Vec<String> {
    let version = file::version_of(game.setup());
    let head =
        file::write(version, &[Record { setup: game.setup(), revision: None, log: [(); 0] }]);
    std::iter::once(head).chain(lines_of(game.revision(), game.log())).collect()
}

/// The lines to add to those of `stored`, for them to hold `later`, which has the same head.
pub fn further_lines(stored: &Match, later: &Match) -> Vec<String> {
    let revision = later.revision().filter(|revision| revision.is_later_than(stored.revision()));
    lines_of(revision, later.log().get(stored.log().len()..).unwrap_or_default()).collect()
}

pub fn line(entry: &Entry) -> String {
    to_json(entry)
}

pub fn read_line(line: &str) -> Option<Entry> {
    serde_json::from_str(line).ok()
}

/// Reads a stored log that has to be whole.
pub fn read_lines(lines: &[String]) -> Result<Match, RecordError> {
    let Recovered { game, loss } = recover(lines)?;
    loss.map_or(Ok(game), |loss| Err(loss.cause))
}

/// Reads a stored log up to its first bad line. It fails only if the set-up cannot be read.
///
/// [`Match::MAX_ENTRIES`] does not apply, since the first release stored logs of any length.
pub fn recover(lines: &[String]) -> Result<Recovered, RecordError> {
    let (head, entries) = lines.split_first().ok_or(RecordError::Foreign)?;
    let head = File::read(head)?;
    head.check_end()?;
    replay_until_damage(&head.lone_setup()?, entries.iter().map(String::as_str))
}

/// The files that hold `matches`: one, unless they pass 20 MB.
pub fn export(matches: &[&Match]) -> Vec<String> {
    let mut export = Export::default();
    let mut parts: Vec<_> = matches.iter().filter_map(|game| export.add(game)).collect();
    parts.push(export.finish());
    parts
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record has no map, so it always has a JSON form")
}

fn lines_of(revision: Option<&Revision>, entries: &[Entry]) -> impl Iterator<Item = String> {
    let revision = revision.map(|revision| to_json(&RevisionLine { revision }));
    revision.into_iter().chain(entries.iter().map(line))
}

fn read_revision(line: &str) -> Option<Revision> {
    // Most lines are entries, which are lists.
    let line = Some(line).filter(|line| line.starts_with('{'))?;
    let RevisionLine { revision } = serde_json::from_str(line).ok()?;
    Some(revision).filter(Revision::fits)
}

fn replay_until_damage<'a>(
    setup: &Setup,
    lines: impl Iterator<Item = &'a str> + Clone,
) -> Result<Recovered, RecordError> {
    let revisions = lines.clone().filter_map(read_revision);
    let lines = lines.filter(|line| read_revision(line).is_none());
    let total = lines.clone().count();
    let mut log: Vec<Entry> = lines.map_while(read_line).collect();
    let mut impossible = None;
    let mut game = loop {
        match Match::from_log(setup.clone(), log.clone()) {
            Ok(game) => break game,
            Err((entry, cause)) => {
                let error = RecordError::Impossible { number: 1, entry, cause };
                let before = entry.checked_sub(1).ok_or(error)?;
                // Cutting a log can uncover an impossible entry that had been undone. Halving
                // from then on keeps the cost linear.
                log.truncate(if impossible.is_none() { before } else { before / 2 });
                impossible = Some(error);
            }
        }
    };
    for revision in revisions {
        // Only one that fits is read.
        _ = game.revise(revision);
    }
    let cause = impossible.unwrap_or(RecordError::Unknown { number: 1, entry: log.len() + 1 });
    let loss = (log.len() < total).then_some(Loss { lines: total - log.len(), cause });
    Ok(Recovered { game, loss })
}
