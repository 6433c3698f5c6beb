//! Messages between this app's tabs and windows on one device.

use std::cell::RefCell;
use std::collections::HashMap;

use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::listen;

/// Channels by name, each opened on first use. They are silent where the browser has none, and do
/// not hear their own posts.
#[derive(Default)]
pub struct Channels(RefCell<HashMap<&'static str, Option<BroadcastChannel>>>);

impl Channels {
    /// Listens for as long as the page lives.
    pub fn listen(&self, name: &'static str, receive: impl Fn(String) + 'static) {
        if let Some(channel) = self.open(name) {
            let listener = listen(&channel, "message", move |event| {
                let message = event.unchecked_ref::<MessageEvent>().data();
                receive(message.as_string().unwrap_or_default());
            });
            listener.forget();
        }
    }

    pub fn post(&self, name: &'static str, message: &str) {
        if let Some(channel) = self.open(name) {
            _ = channel.post_message(&message.into());
        }
    }

    fn open(&self, name: &'static str) -> Option<BroadcastChannel> {
        let open = || BroadcastChannel::new(&format!("flip-set-mine/{name}")).ok();
        self.0.borrow_mut().entry(name).or_insert_with(open).clone()
    }
}
