//! The form that takes a broker's address and its two accounts, and tests them.

use super::access::{Account, AddressError, MAX_ACCOUNT_TEXT, Venue};
use super::check::{Check, CheckError, Role};
use super::command::{Carrier, LiveCommand};
use super::words;
use crate::page::lang::{Lang, Message};
use crate::page::model::Context;

pub struct VenueForm {
    entries: Entries,
    error: Option<FormError>,
    check: Option<Check>,
}

/// As they are typed.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    pub address: String,
    pub officials: Account,
    pub spectators: Account,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Address,
    Account(Role),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormError {
    Address(AddressError),
    Incomplete(Role),
    TooLong(Role),
    /// The spectators' link would give the officials' password away.
    SamePassword,
    Check(CheckError),
}

impl VenueForm {
    /// It starts with the last venue, or else with the accounts that `scripts/broker` makes.
    pub fn new(last: Option<Venue>) -> Self {
        let named = |user: &str| Account { user: user.into(), password: String::new() };
        let entries = match last {
            Some(Venue { broker, officials, spectators }) => {
                Entries { address: broker.url().into(), officials, spectators }
            }
            None => Entries {
                address: String::new(),
                officials: named("officials"),
                spectators: named("spectators"),
            },
        };
        Self { entries, error: None, check: None }
    }

    pub fn entries(&self) -> &Entries {
        &self.entries
    }

    pub fn error_of(&self, field: Field) -> Option<&FormError> {
        self.error.as_ref().filter(|error| error.field() == field)
    }

    pub fn is_checking(&self) -> bool {
        self.check.is_some()
    }

    /// Gives the venue once it has passed its test.
    pub fn update(
        &mut self,
        command: LiveCommand,
        cx: &mut Context<impl Carrier>,
    ) -> Option<Venue> {
        match command {
            LiveCommand::Edit(entries) => {
                self.cancel(cx);
                self.entries = entries;
                self.error = None;
            }
            LiveCommand::Submit if self.check.is_none() => {
                let venue = self.entries.read();
                self.error = venue.as_ref().err().copied();
                self.check = Some(Check::start(venue.ok()?, cx));
            }
            command => {
                let verdict = self.check.as_mut()?.update(command, cx)?;
                self.check = None;
                self.error = verdict.as_ref().err().copied().map(FormError::Check);
                return verdict.ok();
            }
        }
        None
    }

    pub fn cancel(&mut self, cx: &mut Context<impl Carrier>) {
        if self.check.take().is_some() {
            Check::cancel(cx);
        }
    }
}

impl Entries {
    fn read(&self) -> Result<Venue, FormError> {
        let account = |Account { user, password }: &Account, role| {
            let account = Account { user: user.trim().into(), password: password.trim().into() };
            if account.user.is_empty() || account.password.is_empty() {
                return Err(FormError::Incomplete(role));
            }
            Some(account).filter(Account::fits).ok_or(FormError::TooLong(role))
        };
        let venue = Venue {
            broker: self.address.parse().map_err(FormError::Address)?,
            officials: account(&self.officials, Role::Officials)?,
            spectators: account(&self.spectators, Role::Spectators)?,
        };
        let is_shared = venue.officials.password == venue.spectators.password;
        if is_shared { Err(FormError::SamePassword) } else { Ok(venue) }
    }
}

impl FormError {
    fn field(self) -> Field {
        match self {
            Self::Address(_) => Field::Address,
            Self::Incomplete(role) | Self::TooLong(role) => Field::Account(role),
            Self::SamePassword => Field::Account(Role::Spectators),
            Self::Check(error) => error.field(),
        }
    }
}

impl Message for FormError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Address(error) => error.text(lang),
            Self::Incomplete(_) => words::incomplete(lang),
            Self::TooLong(_) => words::too_long(lang, MAX_ACCOUNT_TEXT),
            Self::SamePassword => words::same_password(lang),
            Self::Check(error) => error.text(lang),
        }
    }
}
