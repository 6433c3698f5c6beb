//! A connection to an MQTT broker, over WebSockets.

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::adapters::{self, BrokerClient};
use super::window;
use crate::page::model::{BrokerError, BrokerEvent, BrokerSession};

/// MQTT 5's reasons "Bad User Name or Password" and "Not authorized". Brokers use either.
const BAD_LOGIN: [u8; 2] = [134, 135];

/// It connects again after each loss, for as long as it is kept.
pub struct Broker {
    client: BrokerClient,
    _on_report: Closure<dyn Fn(JsValue)>,
}

/// The `Report` of web/broker.js.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Report {
    Connected,
    Failed,
    Down(Option<u8>),
    Message { topic: String, payload: Option<String> },
    Answered { topic: String, is_accepted: bool },
}

impl Broker {
    pub fn connect(session: &BrokerSession, on_event: impl Fn(BrokerEvent) + 'static) -> Self {
        // Some browsers make an exception for this device's own address, so it is always tried.
        let is_mixed = session.url.starts_with("ws:")
            && window().location().protocol().is_ok_and(|protocol| protocol == "https:");
        let on_report = Closure::new(move |report| {
            if let Ok(report) = serde_wasm_bindgen::from_value::<Report>(report) {
                on_event(report.into_event(is_mixed));
            }
        });
        let session = serde_wasm_bindgen::to_value(session).unwrap_or_default();
        Self { client: adapters::connect_broker(&session, &on_report), _on_report: on_report }
    }

    pub fn publish(&self, topic: &str, payload: &str) {
        self.client.publish(topic, payload);
    }
}

impl Drop for Broker {
    fn drop(&mut self) {
        self.client.close();
    }
}

impl Report {
    fn into_event(self, is_mixed: bool) -> BrokerEvent {
        let error = match self {
            Self::Connected => return BrokerEvent::Connected,
            Self::Message { topic, payload } => return BrokerEvent::Message { topic, payload },
            Self::Answered { topic, is_accepted } => {
                return BrokerEvent::Answered { topic, is_accepted };
            }
            Self::Failed | Self::Down(None) if is_mixed => BrokerError::Insecure,
            Self::Failed => BrokerError::NotStarted,
            Self::Down(None) => BrokerError::Unreachable,
            Self::Down(Some(reason)) if BAD_LOGIN.contains(&reason) => BrokerError::WrongPassword,
            Self::Down(Some(reason)) => BrokerError::Declined(reason),
        };
        BrokerEvent::Down(error)
    }
}
