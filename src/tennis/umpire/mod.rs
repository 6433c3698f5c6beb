//! A match as the umpire records it: a set-up, and a log from which everything else follows.

mod balls;
mod clock;
mod conduct;
mod copies;
mod doubles;
mod event;
pub(crate) mod log;
pub mod record;
mod setup;
mod state;
mod statistics;
mod summary;

pub use clock::{Clock, Timer};
pub use conduct::{Ladder, Offence, Penalty, Violation};
pub use copies::{Arrival, MatchId, Relation};
pub use doubles::Seat;
pub use event::{Ending, Entry, Event, Pause};
pub use log::{Match, MatchError};
pub use setup::{Names, Setup};
pub use state::{Call, State};
pub use statistics::Tally;
pub use summary::Summary;
