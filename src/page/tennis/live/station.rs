//! What the desk and a court have in common: the dialog's state, and the connection behind it.

use super::access::{Access, Id, Stored, Venue};
use super::command::{Carrier, LiveCommand};
use super::connection::{Connection, News};
use super::form::VenueForm;
use crate::page::model::{Context, CopyOutcome, Setting, Timer};

/// The last venue that passed its test, so that the next day needs no typing.
const VENUE: Setting<Option<Stored<Venue>>> = Setting::new("tennis.live.venue", None);

const FLUSH: Timer = Timer("live.flush");
const FLUSH_MS: u32 = 300;

pub struct Station {
    form: VenueForm,
    connection: Option<Connection>,
    /// Only the device that began a day has the spectators' access.
    spectators: Option<Access>,
    copy_outcome: Option<CopyOutcome>,
    is_asking_to_stop: bool,
    is_flush_due: bool,
}

/// What the station's owner has to act on.
pub enum Report {
    /// A new day can begin, with the officials' access and the spectators'.
    Ready(Access, Access),
    News(News),
    Flush,
    Stop,
}

/// What can be read.
impl Station {
    pub fn form(&self) -> &VenueForm {
        &self.form
    }

    pub fn connection(&self) -> Option<&Connection> {
        self.connection.as_ref()
    }

    pub fn spectators(&self) -> Option<&Access> {
        self.spectators.as_ref()
    }

    pub fn copy_outcome(&self) -> Option<&CopyOutcome> {
        self.copy_outcome.as_ref()
    }

    pub fn is_asking_to_stop(&self) -> bool {
        self.is_asking_to_stop
    }
}

impl Station {
    pub fn new(cx: &Context<impl Carrier>) -> Self {
        Self {
            form: VenueForm::new(cx.get(&VENUE).map(|venue| venue.content)),
            connection: None,
            spectators: None,
            copy_outcome: None,
            is_asking_to_stop: false,
            is_flush_due: false,
        }
    }

    pub fn connection_mut(&mut self) -> Option<&mut Connection> {
        self.connection.as_mut()
    }

    /// Leaves the day that it was in, if any, for the one that `open` connects to.
    pub fn tune_in<M: Carrier>(
        &mut self,
        spectators: Option<Access>,
        cx: &mut Context<M>,
        open: impl FnOnce(&mut Context<M>) -> Connection,
    ) {
        self.form.cancel(cx);
        self.tune_out(Connection::close, cx);
        self.connection = Some(open(cx));
        self.spectators = spectators;
    }

    /// `how` is one of the ways in which a [`Connection`] goes away.
    pub fn tune_out<M: Carrier>(
        &mut self,
        how: impl FnOnce(Connection, &mut Context<M>),
        cx: &mut Context<M>,
    ) {
        if let Some(connection) = self.connection.take() {
            how(connection, cx);
        }
        self.spectators = None;
        self.copy_outcome = None;
        self.is_asking_to_stop = false;
    }

    /// Has a [`Report::Flush`] come in a moment, once for all the changes until then.
    pub fn flush_soon(&mut self, cx: &mut Context<impl Carrier>) {
        if !self.is_flush_due {
            self.is_flush_due = true;
            cx.start_timer(FLUSH, FLUSH_MS, LiveCommand::Flush.into());
        }
    }

    pub fn update(
        &mut self,
        command: LiveCommand,
        cx: &mut Context<impl Carrier>,
    ) -> Option<Report> {
        match (command, &mut self.connection) {
            (LiveCommand::Flush, _) => {
                self.is_flush_due = false;
                return Some(Report::Flush);
            }
            (command, None) => {
                let venue = self.form.update(command, cx)?;
                cx.set(&VENUE, &Some(venue.clone().into()));
                let day = Id::random(&mut cx.rng);
                return Some(Report::Ready(venue.for_officials(&day), venue.for_spectators(&day)));
            }
            (LiveCommand::Broker(event), Some(connection)) => {
                return connection.update(event, cx).map(Report::News);
            }
            (LiveCommand::Retry, Some(connection)) => connection.retry(cx),
            (LiveCommand::CopyLink(link), _) => {
                cx.copy(link, |outcome| LiveCommand::Copied(outcome).into());
            }
            (LiveCommand::Copied(outcome), _) => self.copy_outcome = Some(outcome),
            (LiveCommand::AskToStop(is_asking), _) => {
                self.is_asking_to_stop = is_asking;
                self.copy_outcome = None;
            }
            (LiveCommand::Stop, _) => return Some(Report::Stop),
            _ => {}
        }
        None
    }
}
