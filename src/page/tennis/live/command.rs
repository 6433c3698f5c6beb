//! What can happen to the live part of a screen.

use super::form::Entries;
use crate::page::model::{BrokerEvent, CopyOutcome, Log, Model, StorageError};

/// A model that has a live part, and carries its commands.
pub trait Carrier: Model<Command: From<LiveCommand>> {}

impl<M: Model<Command: From<LiveCommand>>> Carrier for M {}

#[derive(Clone, Debug)]
pub enum LiveCommand {
    Edit(Entries),
    /// Tests what the form holds, and goes live if all is well.
    Submit,
    /// Only the view knows the site's address, and so the whole link.
    CopyLink(String),
    /// Asks whether to stop, or takes the question back.
    AskToStop(bool),
    Stop,
    /// A spectator agrees to connect to the host that a link names.
    Agree,

    Broker(BrokerEvent),
    Copied(CopyOutcome),
    Stored(Result<Vec<Log>, StorageError>),
    CheckTimedOut,
    Retry,
    /// The moment has come for what is too costly to send at each change.
    Flush,
}
