//! What every screen's model is made of. It is plain Rust, and is tested with no browser.
//!
//! ```text
//! event → Command → Model::update → effects (store, ask a worker, speak, set a timer)
//!                        ↓              ↓ their answers come back as commands
//!                   View::render
//! ```

mod broker;
mod camera;
mod context;
mod effect;
mod file;
mod job;
mod journal;
mod journals;
mod key;
mod local_time;
mod settings;
mod shelf;
#[cfg(test)]
pub mod simulator;

pub use broker::{BrokerError, BrokerEvent, BrokerRequest, BrokerSession};
pub use camera::CameraError;
pub use context::{Context, Env, first_id_at};
pub use effect::{CopyOutcome, Effect, Timer};
pub use file::{File, FileError};
pub use job::{Job, JobFailed, JobKind, JobTools};
pub use journal::{Overtaken, Saving};
pub use journals::{JournalEvent, Journals};
pub use key::Key;
pub use local_time::LocalTime;
pub use settings::{Setting, SettingValue, Settings};
pub use shelf::{Change, Log, LogEnd, Selection, Shelf, StorageError};

use super::route::Route;

/// How long after a tap the next one may be an accident.
pub const SECOND_TAP_MS: f64 = 500.0;

/// A screen's state, and the only code that changes it.
///
/// A model is made on the screen's first visit and lives as long as the page, so that going
/// elsewhere loses nothing even where nothing can be stored.
pub trait Model: Sized + 'static {
    /// Whatever can happen to this screen: what the user does, and the answers to its effects.
    type Command: From<PageEvent> + 'static;

    /// What the view is to do once rather than to show, such as opening a dialog or moving the focus.
    type ViewEffect: 'static;

    /// The jobs that this screen gives to its worker.
    const JOBS: &[JobKind] = &[];

    fn new(cx: &mut Context<Self>) -> Self;

    /// Applies `command`, leaves its effects in `cx`, and says how much has to be shown again.
    fn update(&mut self, command: Self::Command, cx: &mut Context<Self>) -> Redraw;
}

/// What happens to a screen from outside it. [`Env`] already reflects the event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageEvent {
    /// The address names this screen, maybe with other parameters than a moment ago.
    Entered(Route),
    /// The address names another screen.
    Left,
    /// The tab went to the background.
    Hidden,
    /// The tab came back to the foreground.
    Shown,
    /// The page is being closed or reloaded, and may never see the answer to an effect.
    Closing,
    /// The browser closed the database, as it does when the site's data is cleared.
    StorageClosed,
}

/// How much of a screen a command has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    Nothing,
    /// Only what a canvas shows, as in a drag.
    Canvas,
    /// Everything, but the next frame is for the canvas alone. The HTML and the effects that
    /// [can wait](Effect::can_wait) follow that frame, because they cost more than it does.
    CanvasFirst,
    Everything,
}
