//! Tries a broker's two accounts: each must be able to do its job, and spectators nothing more.
//!
//! The officials publish a log and a score, on a day that is made up for the purpose, and read both
//! back. The spectators then ask for both, in that order, and try to publish.

use super::access::{Access, Id, Venue};
use super::command::{Carrier, LiveCommand};
use super::connection::{prefix, session};
use super::form::Field;
use super::words;
use crate::page::lang::{Lang, Message};
use crate::page::model::{BrokerError, BrokerEvent, BrokerSession, Context, Timer};

const TIMEOUT: Timer = Timer("live.check");
const TIMEOUT_MS: u32 = 15_000;

const LOG: &str = "log/check/check";
const SCORE: &str = "score/check/check";

/// The broker forgets the trial messages by itself.
const LIFETIME_SECONDS: u32 = 60;

pub struct Check {
    venue: Venue,
    day: Id,
    role: Role,
    step: Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Officials,
    Spectators,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Connecting,
    Reading { has_log: bool },
    Trespassing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckError {
    Broker(Role, BrokerError),
    CannotPublish,
    CannotRead(Role),
    SpectatorsReadLogs,
    SpectatorsPublish,
}

impl Check {
    pub fn start(venue: Venue, cx: &mut Context<impl Carrier>) -> Self {
        let day = Id::random(&mut cx.rng);
        let mut check = Self { venue, day, role: Role::Officials, step: Step::Connecting };
        check.connect_as(Role::Officials, cx);
        check
    }

    /// Gives the verdict once there is one, and has disconnected by then.
    pub fn update(
        &mut self,
        command: LiveCommand,
        cx: &mut Context<impl Carrier>,
    ) -> Option<Result<Venue, CheckError>> {
        let verdict = match command {
            LiveCommand::Broker(event) => self.follow(event, cx)?,
            LiveCommand::CheckTimedOut => Err(match self.step {
                Step::Reading { .. } => CheckError::CannotRead(self.role),
                _ => CheckError::Broker(self.role, BrokerError::Unreachable),
            }),
            _ => return None,
        };
        Self::cancel(cx);
        Some(verdict.map(|()| self.venue.clone()))
    }

    pub fn cancel(cx: &mut Context<impl Carrier>) {
        cx.stop_timer(TIMEOUT);
        cx.disconnect();
    }

    fn follow(
        &mut self,
        event: BrokerEvent,
        cx: &mut Context<impl Carrier>,
    ) -> Option<Result<(), CheckError>> {
        match (event, self.role) {
            (BrokerEvent::Connected, role) => {
                self.step = Step::Reading { has_log: false };
                if role == Role::Officials {
                    self.publish(LOG, cx);
                    self.publish(SCORE, cx);
                }
                None
            }
            // Some brokers refuse a message by hanging up.
            (BrokerEvent::Down(error), role) => Some(match (self.step, role) {
                (Step::Trespassing, _) => Ok(()),
                (Step::Reading { .. }, Role::Officials) => Err(CheckError::CannotPublish),
                _ => Err(CheckError::Broker(role, error)),
            }),
            (BrokerEvent::Answered { is_accepted, .. }, Role::Officials) => {
                (!is_accepted).then_some(Err(CheckError::CannotPublish))
            }
            (BrokerEvent::Answered { is_accepted, .. }, Role::Spectators) => {
                Some(if is_accepted { Err(CheckError::SpectatorsPublish) } else { Ok(()) })
            }
            (BrokerEvent::Message { topic, .. }, _) => self.read(&topic, cx).err().map(Err),
        }
    }

    fn read(&mut self, topic: &str, cx: &mut Context<impl Carrier>) -> Result<(), CheckError> {
        match (self.role, self.step) {
            (Role::Spectators, _) if topic.ends_with(LOG) => {
                return Err(CheckError::SpectatorsReadLogs);
            }
            (Role::Spectators, Step::Reading { .. }) => {
                self.step = Step::Trespassing;
                self.publish(SCORE, cx);
            }
            (Role::Officials, _) if topic.ends_with(LOG) => {
                self.step = Step::Reading { has_log: true };
            }
            (Role::Officials, Step::Reading { has_log: true }) => {
                self.connect_as(Role::Spectators, cx);
            }
            _ => {}
        }
        Ok(())
    }

    fn connect_as(&mut self, role: Role, cx: &mut Context<impl Carrier>) {
        self.role = role;
        self.step = Step::Connecting;
        let session = session(&self.access(), &["log/#", "score/#"], cx);
        let session = BrokerSession { lifetime: LIFETIME_SECONDS, ..session };
        cx.connect(session, |event| LiveCommand::Broker(event).into());
        cx.start_timer(TIMEOUT, TIMEOUT_MS, LiveCommand::CheckTimedOut.into());
    }

    fn publish(&self, topic: &str, cx: &mut Context<impl Carrier>) {
        cx.publish(format!("{}{topic}", prefix(&self.access())), "check".into());
    }

    fn access(&self) -> Access {
        match self.role {
            Role::Officials => self.venue.for_officials(&self.day),
            Role::Spectators => self.venue.for_spectators(&self.day),
        }
    }
}

impl CheckError {
    /// What has to be corrected.
    pub fn field(self) -> Field {
        match self {
            Self::Broker(role, BrokerError::WrongPassword) | Self::CannotRead(role) => {
                Field::Account(role)
            }
            Self::Broker(..) => Field::Address,
            Self::CannotPublish => Field::Account(Role::Officials),
            Self::SpectatorsReadLogs | Self::SpectatorsPublish => Field::Account(Role::Spectators),
        }
    }
}

impl Message for CheckError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Broker(_, error) => error.text(lang),
            Self::CannotPublish => words::cannot_publish(lang),
            Self::CannotRead(_) => words::cannot_read(lang),
            Self::SpectatorsReadLogs => words::spectators_read_logs(lang),
            Self::SpectatorsPublish => words::spectators_publish(lang),
        }
    }
}
