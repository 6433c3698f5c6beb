//! What outlasts the page: a log for each game that can be resumed, and a line for each one played.

mod games;
mod record_book;

pub use games::{Games, GamesEvent, GamesNews, Loaded, Turn};
pub use record_book::{RecordBook, RecordsEvent};

use crate::page::model::Shelf;

pub(super) const GAMES: Shelf = Shelf("mines");
/// A record is stored under its game's id.
pub(super) const RECORDS: Shelf = Shelf("mines.records");

/// How long a failed read or write waits for its next try.
const RETRY_MS: u32 = 2000;
