//! One device's connection to one day. Its owner says what each of its topics should hold, as often
//! as it likes. Only changes are sent, and after a gap everything is a change.

use std::collections::{BTreeMap, BTreeSet};

use super::access::{Access, Id};
use super::command::{Carrier, LiveCommand};
use super::message::{self, Mark, Message, Topic};
use super::words;
use crate::page::lang::{self, Lang};
use crate::page::model::{BrokerError, BrokerEvent, BrokerSession, Context, Timer};

/// How long a day that nobody ends stays on the broker, and on a tablet.
pub const LIFETIME_SECONDS: u32 = 48 * 60 * 60;

/// Room for a score and a log from five devices, for each match of the largest day.
const MAX_TOPICS: usize = 10_000;

const RETRY: Timer = Timer("live.retry");
const RETRY_MS: u32 = 5000;

pub struct Connection {
    access: Access,
    filters: Vec<String>,
    /// The topic that says that this device is connected.
    presence: Option<Topic>,
    link: Status,
    /// What has been sent since the last gap, by topic.
    sent: BTreeMap<String, String>,
    refused: BTreeSet<String>,
    /// The topics on which the broker keeps a message, of those that this device listens to.
    held: BTreeSet<String>,
    dropped: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    Live,
    /// It is connected, but the broker does not take what it sends.
    Refused,
    Down(BrokerError),
}

pub enum News {
    /// The broker may have lost everything.
    Connected,
    Message(Message),
}

/// What can be read.
impl Connection {
    pub fn access(&self) -> &Access {
        &self.access
    }

    pub fn status(&self) -> Status {
        if self.is_up() && !self.refused.is_empty() { Status::Refused } else { self.link }
    }

    pub fn is_up(&self) -> bool {
        self.link == Status::Live
    }

    /// How many messages were malformed, too long or of another version.
    pub fn dropped(&self) -> u32 {
        self.dropped
    }

    pub fn holds(&self, topic: &Topic) -> bool {
        self.held.contains(&topic.to_string())
    }

    pub fn is_online(&self, device: &Id) -> bool {
        self.holds(&Topic::Online(device.clone()))
    }
}

impl Connection {
    /// Listens to those `filters` of the day. With a `device`, others can tell when it goes silent.
    pub fn open(
        access: Access,
        filters: &[&str],
        device: Option<Id>,
        cx: &mut Context<impl Carrier>,
    ) -> Self {
        let presence = device.map(Topic::Online);
        let filters = filters.iter().map(|&filter| filter.to_owned());
        let connection = Self {
            access,
            filters: filters.chain(presence.as_ref().map(Topic::to_string)).collect(),
            presence,
            link: Status::Connecting,
            sent: BTreeMap::new(),
            refused: BTreeSet::new(),
            held: BTreeSet::new(),
            dropped: 0,
        };
        connection.connect(cx);
        connection
    }

    pub fn keep(&mut self, topic: &Topic, payload: String, cx: &mut Context<impl Carrier>) {
        let topic = topic.to_string();
        if self.is_up() && self.sent.get(&topic) != Some(&payload) {
            self.sent.insert(topic.clone(), payload);
            self.send(&topic, cx);
        }
    }

    pub fn update(&mut self, event: BrokerEvent, cx: &mut Context<impl Carrier>) -> Option<News> {
        match event {
            BrokerEvent::Connected => {
                self.link = Status::Live;
                self.sent.clear();
                self.refused.clear();
                self.held.clear();
                if let Some(presence) = self.presence.clone() {
                    self.keep(&presence, message::to_json(Mark {}), cx);
                }
                return Some(News::Connected);
            }
            BrokerEvent::Down(error) => {
                self.link = Status::Down(error);
                if error == BrokerError::NotStarted {
                    cx.start_timer(RETRY, RETRY_MS, LiveCommand::Retry.into());
                }
            }
            BrokerEvent::Answered { topic, is_accepted } => {
                let topic = topic.strip_prefix(&prefix(&self.access))?;
                if is_accepted {
                    self.refused.remove(topic);
                } else if self.sent.contains_key(topic) {
                    self.refused.insert(topic.to_owned());
                    cx.start_timer(RETRY, RETRY_MS, LiveCommand::Retry.into());
                }
            }
            BrokerEvent::Message { topic, payload } => {
                let topic = topic.strip_prefix(&prefix(&self.access))?;
                return self.hear(topic, payload.as_deref(), cx).map(News::Message);
            }
        }
        None
    }

    pub fn retry(&self, cx: &mut Context<impl Carrier>) {
        match self.status() {
            Status::Down(BrokerError::NotStarted) => self.connect(cx),
            Status::Refused => self.refused.iter().for_each(|topic| self.send(topic, cx)),
            _ => {}
        }
    }

    /// Goes away, and leaves its scores on the broker.
    pub fn close(self, cx: &mut Context<impl Carrier>) {
        if let Some(presence) = self.presence.as_ref().filter(|_| self.is_up()) {
            cx.publish(format!("{}{presence}", prefix(&self.access)), String::new());
        }
        cx.disconnect();
    }

    /// Clears every topic that it knows of, and goes away.
    pub fn clear(mut self, cx: &mut Context<impl Carrier>) {
        if self.is_up() {
            self.held.extend(self.sent.into_keys());
            for topic in self.held {
                cx.publish(format!("{}{topic}", prefix(&self.access)), String::new());
            }
        }
        cx.disconnect();
    }

    /// Tells every device that the day is over, and [clears](Self::clear) it.
    pub fn end(mut self, cx: &mut Context<impl Carrier>) {
        self.keep(&Topic::End, message::to_json(Mark {}), cx);
        self.clear(cx);
    }

    fn connect(&self, cx: &mut Context<impl Carrier>) {
        let mut session = session(&self.access, &self.filters, cx);
        let presence = self.presence.as_ref();
        session.cleared_if_lost = presence.map(|topic| format!("{}{topic}", prefix(&self.access)));
        cx.connect(session, |event| LiveCommand::Broker(event).into());
    }

    fn send(&self, topic: &str, cx: &mut Context<impl Carrier>) {
        if let Some(payload) = self.sent.get(topic) {
            cx.publish(format!("{}{topic}", prefix(&self.access)), payload.clone());
        }
    }

    fn hear(
        &mut self,
        topic: &str,
        payload: Option<&str>,
        cx: &mut Context<impl Carrier>,
    ) -> Option<Message> {
        let mut message = None;
        if payload == Some("") {
            self.held.remove(topic);
        } else {
            if self.held.len() < MAX_TOPICS || self.held.contains(topic) {
                self.held.insert(topic.to_owned());
                message = payload.and_then(|payload| Message::read(topic, payload));
            }
            self.dropped = self.dropped.saturating_add(message.is_none().into());
        }
        // If the topic is this device's, it is put right. An earlier connection's loss can be
        // noticed late, and clear the presence of this one.
        if message.is_none() && self.sent.get(topic).map(String::as_str) != payload {
            self.send(topic, cx);
        }
        message
    }
}

/// What every topic of the day starts with.
pub fn prefix(access: &Access) -> String {
    format!("flip-set-mine/{}/", access.day.as_str())
}

pub fn session(
    access: &Access,
    filters: &[impl AsRef<str>],
    cx: &mut Context<impl Carrier>,
) -> BrokerSession {
    let whole = |filter: &str| format!("{}{filter}", prefix(access));
    BrokerSession {
        url: access.broker.url().to_owned(),
        user: access.account.user.clone(),
        password: access.account.password.clone(),
        client: cx.new_id(),
        filters: filters.iter().map(|filter| whole(filter.as_ref())).collect(),
        cleared_if_lost: None,
        lifetime: LIFETIME_SECONDS,
        max_bytes: message::MAX_BYTES,
    }
}

impl Status {
    /// A word or two, for the corner of a screen.
    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Connecting => words::connecting(lang),
            Self::Live => words::live(lang),
            Self::Refused | Self::Down(_) => words::not_live(lang),
        }
    }
}

impl lang::Message for Status {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Connecting => words::connecting(lang),
            Self::Live => words::connected(lang),
            Self::Refused => words::scores_refused(lang),
            Self::Down(BrokerError::Unreachable) => words::lost(lang),
            Self::Down(error) => error.text(lang),
        }
    }
}

impl lang::Message for BrokerError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Unreachable => words::unreachable(lang),
            Self::Insecure => words::insecure(lang),
            Self::WrongPassword => words::wrong_password(lang),
            Self::Declined(reason) => words::declined(lang, reason),
            Self::NotStarted => words::not_started(lang),
        }
    }
}
