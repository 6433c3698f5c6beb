//! A screen's connection to an MQTT broker. Every message is retained, and sent at least once.

use serde::Serialize;

use super::Model;

/// What to connect to, and what to listen to there.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BrokerSession {
    pub url: String,
    pub user: String,
    pub password: String,
    /// A broker keeps one connection of each name.
    pub client: String,
    pub filters: Vec<String>,
    /// The topic that the broker clears if the connection is lost.
    pub cleared_if_lost: Option<String>,
    /// The seconds for which the broker keeps a message.
    pub lifetime: u32,
    pub max_bytes: usize,
}

pub enum BrokerRequest<M: Model> {
    Connect(BrokerSession, fn(BrokerEvent) -> M::Command),
    Publish { topic: String, payload: String },
    Disconnect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BrokerEvent {
    /// It comes after each gap too. The broker then sends every message that it has kept.
    Connected,
    Down(BrokerError),
    /// An empty payload clears its topic. There is none if it is past the session's `max_bytes`.
    Message {
        topic: String,
        payload: Option<String>,
    },
    Answered {
        topic: String,
        is_accepted: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrokerError {
    Unreachable,
    /// Browsers give a page that came over https no plain WebSocket.
    Insecure,
    WrongPassword,
    /// The broker turned the connection down with that other reason code of MQTT.
    Declined(u8),
    /// The library could not be loaded or started. Unlike the others, this is not tried again.
    NotStarted,
}
