//! What can happen to the umpire's screen, and what its view is told to do.

use super::court::Input;
use super::forms::{FormEdit, FormKind, NameField, SetupEdit};
use super::library::{Answer, Request};
use super::notice::Notice;
use super::settings::Switch;
use crate::page::model::{JournalEvent, Log, PageEvent, StorageError};
use crate::tennis::umpire::Event;

#[derive(Clone)]
pub enum Command {
    // What the umpire does.
    EditSetup(SetupEdit),
    StartMatch,
    /// A tap, which may turn out to be a bounce.
    Input(Input),
    Record(Event),
    OpenForm(FormKind),
    EditForm(FormEdit),
    SubmitForm,
    Switch(Switch, bool),
    CopyResult,
    ShareResult,
    Library(Request),
    StoreAgain,
    ReloadWithUnsaved,
    Notify(Notice),
    DismissNotice,

    // What the browser tells or answers.
    Page(PageEvent),
    Loaded(Result<Vec<Log>, StorageError>),
    Journal(JournalEvent),
    Answer(Answer),
    Feed(String),
    ReloadRefused,
    WakeLock {
        is_refused: bool,
    },
    Settled,
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewEffect {
    OpenFormatDialog,
    OpenForm(FormKind),
    CloseDialogs,
    FocusSetupName(NameField),
    FocusFormName(NameField),
    FocusUndelete,
    ShareResult,
    /// Asks the browser not to evict what is stored.
    KeepStorage,
}

impl From<PageEvent> for Command {
    fn from(event: PageEvent) -> Self {
        Self::Page(event)
    }
}

impl From<JournalEvent> for Command {
    fn from(event: JournalEvent) -> Self {
        Self::Journal(event)
    }
}

impl From<Answer> for Command {
    fn from(answer: Answer) -> Self {
        Self::Answer(answer)
    }
}
