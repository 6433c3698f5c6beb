//! A simulated MQTT broker, and a tab's line to it.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use crate::page::model::{BrokerError, BrokerEvent, BrokerSession};

/// Clones are the same broker.
#[derive(Clone, Default)]
pub struct Broker(Rc<RefCell<Data>>);

#[derive(Clone)]
pub struct BrokerAccount {
    pub password: &'static str,
    pub may_write: bool,
    /// The filters of the topics that it may read.
    pub reads: &'static [&'static str],
}

#[derive(Default)]
struct Data {
    accounts: BTreeMap<&'static str, BrokerAccount>,
    retained: BTreeMap<String, String>,
    /// Every message that it has accepted.
    history: Vec<(String, String)>,
    /// How many times it has been started again.
    restarts: usize,
    devices: u64,
}

pub(super) struct Line {
    broker: Broker,
    session: BrokerSession,
    state: State,
    /// How much of the broker's history has been passed on.
    heard: usize,
    events: VecDeque<BrokerEvent>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    New,
    Up { restarts: usize },
    Down(BrokerError),
}

impl Broker {
    pub fn set_account(&self, user: &'static str, account: BrokerAccount) {
        self.0.borrow_mut().accounts.insert(user, account);
    }

    /// Gives a number that no other device of this broker has.
    pub(super) fn add_device(&self) -> u64 {
        let mut data = self.0.borrow_mut();
        data.devices += 1;
        data.devices
    }

    /// Drops every connection, and forgets every message.
    pub fn restart(&self) {
        let mut data = self.0.borrow_mut();
        data.retained.clear();
        data.restarts += 1;
    }

    pub fn publish(&self, topic: &str, payload: &str) {
        let mut data = self.0.borrow_mut();
        data.history.push((topic.into(), payload.into()));
        if payload.is_empty() {
            data.retained.remove(topic);
        } else {
            data.retained.insert(topic.into(), payload.into());
        }
    }

    pub fn retained(&self) -> BTreeMap<String, String> {
        self.0.borrow().retained.clone()
    }

    pub fn history(&self) -> Vec<(String, String)> {
        self.0.borrow().history.clone()
    }
}

impl Line {
    pub fn new(broker: Broker, session: BrokerSession) -> Self {
        Self { broker, session, state: State::New, heard: 0, events: VecDeque::new() }
    }

    pub fn publish(&mut self, topic: String, payload: &str) {
        if matches!(self.state, State::Up { .. }) {
            let is_accepted = self.account().is_some_and(|account| account.may_write);
            if is_accepted {
                self.broker.publish(&topic, payload);
            }
            self.events.push_back(BrokerEvent::Answered { topic, is_accepted });
        }
    }

    /// Ends the connection without a word, as a loss of signal or a closed page does.
    pub fn lose(&mut self) {
        if let (State::Up { .. }, Some(topic)) = (self.state, &self.session.cleared_if_lost) {
            self.broker.publish(topic, "");
        }
        self.state = State::New;
    }

    pub fn next_event(&mut self, has_signal: bool) -> Option<BrokerEvent> {
        let up = State::Up { restarts: self.broker.0.borrow().restarts };
        let state = match self.account() {
            _ if !has_signal => State::Down(BrokerError::Unreachable),
            None => State::Down(BrokerError::WrongPassword),
            Some(_) => up,
        };
        if state != self.state {
            self.enter(state);
        }
        if self.state == up {
            let news = self.broker.0.borrow().history[self.heard..].to_vec();
            self.heard += news.len();
            self.deliver(news, &self.session.filters.clone());
        }
        self.events.pop_front()
    }

    fn enter(&mut self, state: State) {
        self.lose();
        self.state = state;
        if let State::Down(error) = state {
            return self.events.push_back(BrokerEvent::Down(error));
        }
        self.events.push_back(BrokerEvent::Connected);
        self.heard = self.broker.0.borrow().history.len();
        for filter in self.session.filters.clone() {
            self.deliver(self.broker.retained(), &[filter]);
        }
    }

    fn deliver(
        &mut self,
        messages: impl IntoIterator<Item = (String, String)>,
        filters: &[String],
    ) {
        let reads = self.account().map_or(&[][..], |account| account.reads);
        for (topic, payload) in messages {
            if filters.iter().any(|filter| matches(filter, &topic))
                && reads.iter().any(|filter| matches(filter, &topic))
            {
                let payload = Some(payload).filter(|text| text.len() <= self.session.max_bytes);
                self.events.push_back(BrokerEvent::Message { topic, payload });
            }
        }
    }

    fn account(&self) -> Option<BrokerAccount> {
        let account = self.broker.0.borrow().accounts.get(self.session.user.as_str()).cloned();
        account.filter(|account| account.password == self.session.password)
    }
}

fn matches(filter: &str, topic: &str) -> bool {
    let mut levels = topic.split('/');
    for wanted in filter.split('/') {
        match (wanted, levels.next()) {
            ("#", _) => return true,
            (_, Some(level)) if wanted == "+" || wanted == level => {}
            _ => return false,
        }
    }
    levels.next().is_none()
}
