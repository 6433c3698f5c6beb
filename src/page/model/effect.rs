//! What a model can ask of the browser. Each effect has a method that asks for it and explains it,
//! on [`Context`](super::Context) or on [`Shelf`].

use super::Model;
use super::broker::BrokerRequest;
use super::file::File;
use super::shelf::{Change, Log, LogEnd, Selection, Shelf, StorageError};
use crate::page::lang::{Lang, Message};
use crate::page::words;

/// Turns the answer to an effect into a command.
type Then<T, M> = Box<dyn FnOnce(T) -> <M as Model>::Command>;

pub enum Effect<M: Model> {
    Read {
        shelf: Shelf,
        selection: Selection,
        then: Then<Result<Vec<Log>, StorageError>, M>,
    },
    ReadEnds {
        shelf: Shelf,
        before: Option<String>,
        count: usize,
        then: Then<Result<Vec<LogEnd>, StorageError>, M>,
    },
    Write {
        shelf: Shelf,
        changes: Vec<Change>,
        then: Then<Result<(), StorageError>, M>,
    },
    SaveSetting {
        name: &'static str,
        text: String,
    },
    SaveTabSetting {
        name: &'static str,
        text: String,
    },
    Reload {
        name: &'static str,
        text: String,
        if_refused: M::Command,
    },
    StartTimer {
        timer: Timer,
        ms: u32,
        command: M::Command,
    },
    StopTimer(Timer),
    StartWorker,
    /// The request and its reply are JSON. A job that fails has no reply.
    StartJob {
        kind: &'static str,
        request: String,
        then: Then<Option<String>, M>,
    },
    CancelJob,
    ReplaceAddress(String),
    GoTo(String),
    Listen {
        channel: &'static str,
        receive: fn(String) -> M::Command,
    },
    Post {
        channel: &'static str,
        message: String,
    },
    Broker(BrokerRequest<M>),
    SaveFile(File),
    SaveBytes {
        name: &'static str,
        bytes: Vec<u8>,
    },
    Copy {
        text: String,
        then: fn(CopyOutcome) -> M::Command,
    },
    Speak(String),
    View(M::ViewEffect),
}

impl<M: Model> Effect<M> {
    /// Whether it may follow the next frame. A timer or a job would only end later for waiting.
    pub fn can_wait(&self) -> bool {
        !matches!(
            self,
            Self::StartTimer { .. } | Self::StopTimer(_) | Self::StartJob { .. } | Self::CancelJob
        )
    }
}

/// The name of one of a screen's timers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Timer(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyOutcome {
    Copied,
    Refused,
}

impl Message for CopyOutcome {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Copied => words::copied(lang),
            Self::Refused => words::copy_refused(lang),
        }
    }
}
