//! The state of the desk.

mod archive;
mod command;
mod desk;
mod filter;
mod formats;
mod loader;
mod match_form;
mod notice;
mod paper_form;
#[cfg(test)]
mod tests;

pub use archive::{Archive, ArchiveCommand, StoredDay};
pub use command::{Action, Command, Panel, ViewEffect};
pub use desk::Desk;
pub use filter::Filter;
pub use formats::{FormatCommand, FormatField, Formats};
pub use loader::{Loader, LoaderCommand, Preview, PreviewLine, Tally, Verdict};
pub use match_form::{Cells, MatchForm};
pub use notice::Notice;
pub use paper_form::{Outcome, PaperForm, PaperInput};
