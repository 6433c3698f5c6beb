//! Messages between this app's tabs and windows on one device.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::{Callback, listen};

/// Silent where the browser has no such channel. A tab does not hear itself.
pub struct Channel(Option<(BroadcastChannel, EventListener)>);

impl Channel {
    pub fn open(name: &str, receive: Callback<String>) -> Self {
        Self(BroadcastChannel::new(&format!("flip-set-mine/{name}")).ok().map(|channel| {
            let listener = listen(&channel, "message", move |event| {
                receive(
                    event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default(),
                );
            });
            (channel, listener)
        }))
    }

    pub fn post(&self, message: &str) {
        if let Some((channel, _)) = &self.0 {
            _ = channel.post_message(&message.into());
        }
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        if let Some((channel, _)) = &self.0 {
            channel.close();
        }
    }
}
