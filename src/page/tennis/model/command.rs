//! What can happen to the umpire's screen, and what its view is told to do.

use super::court::Input;
use super::forms::{FormEdit, FormKind, FormatChoiceEdit, NameField, SetupEdit};
use super::library::{Answer, Request};
use super::notice::Notice;
use super::settings::Switch;
use crate::page::model::{JournalEvent, Log, PageEvent, StorageError};
use crate::page::tennis::live::LiveCommand;
use crate::page::tennis::passing::ExchangeCommand;
use crate::tennis::umpire::Event;

#[derive(Clone, derive_more::From)]
pub enum Command {
    // What the umpire does.
    EditSetup(SetupEdit),
    /// The format of the set-up or, on court, of the form that corrects it.
    EditFormat(FormatChoiceEdit),
    StartMatch,
    /// A tap, which may turn out to be a bounce.
    Input(Input),
    Record(Event),
    OpenForm(FormKind),
    EditForm(FormEdit),
    SubmitForm,
    DismissCountdown,
    Switch(Switch, bool),
    CopyResult,
    ShareResult,
    Library(Request),
    #[from]
    Exchange(ExchangeCommand),
    #[from]
    Live(LiveCommand),
    StoreAgain,
    ReloadWithUnsaved,
    Notify(Notice),
    DismissNotice,

    // What the browser tells or answers.
    #[from]
    Page(PageEvent),
    Loaded(Result<Vec<Log>, StorageError>),
    #[from]
    Journal(JournalEvent),
    #[from]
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
    CloseFormatDialog,
    OpenForm,
    CloseDialogs,
    FocusSetupName(NameField),
    FocusFormName(NameField),
    FocusUndelete,
    ShareResult,
    Vibrate,
    /// Asks the browser not to evict what is stored.
    KeepStorage,
}
