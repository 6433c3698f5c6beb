//! What outlasts the page: a log for each game that can be resumed, a record for each one played,
//! and a replay for the recent ones and the best.

mod games;
mod record_book;
mod replays;

pub use games::{Games, GamesEvent, GamesNews, Loaded, Turn};
pub use record_book::{RecordBook, RecordsEvent};
pub use replays::Replays;

use crate::page::model::Shelf;

pub(super) const GAMES: Shelf = Shelf("mines");
/// A record is stored under its game's id.
pub(super) const RECORDS: Shelf = Shelf("mines.records");
/// So is a replay.
pub(super) const REPLAYS: Shelf = Shelf("mines.replays");

/// How long a failed read or write waits for its next try.
const RETRY_MS: u32 = 2000;
