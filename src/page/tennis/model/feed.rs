//! Sends the match on court to the spectators' windows of this device.
//!
//! The feed is the match itself, over a channel, so it works where nothing can be stored.

use serde::{Deserialize, Serialize};

use crate::page::model::{Context, Model};
use crate::tennis::umpire::{Match, record};

pub const CHANNEL: &str = "spectators";
/// An umpire's window that has just opened asks this, and each spectators' window answers.
pub const ANYONE: &str = "anyone?";
pub const WATCHING: &str = "watching";

/// What an umpire's window has on court.
#[derive(Serialize, Deserialize)]
pub struct Bulletin {
    pub window: String,
    /// An exported file. There is none once the match is deleted.
    pub game: Option<String>,
}

/// It sends nothing until someone watches.
pub struct Feed {
    window: String,
    is_watched: bool,
    /// The stored id of the match that was last sent, the length of its log, and the time of its
    /// revision.
    sent: Option<(String, usize, Option<u64>)>,
}

impl Feed {
    pub fn new<M: Model>(receive: fn(String) -> M::Command, cx: &mut Context<M>) -> Self {
        cx.listen(CHANNEL, receive);
        cx.post(CHANNEL, ANYONE.into());
        Self { window: cx.new_id(), is_watched: false, sent: None }
    }

    pub fn receive(&mut self, message: &str) {
        if message == WATCHING {
            self.is_watched = true;
            self.sent = None;
        }
    }

    /// Sends the match, which comes with its stored id, unless the spectators have it as it stands.
    pub fn update(&mut self, on_court: Option<(&String, &Match)>, cx: &mut Context<impl Model>) {
        let version = on_court
            .map(|(id, game)| (id.clone(), game.log().len(), game.revision().map(|last| last.at)));
        if self.is_watched && self.sent != version {
            self.sent = version;
            let game = on_court.map(|(_, game)| record::export(&[game]).concat());
            let bulletin = Bulletin { window: self.window.clone(), game };
            cx.post(CHANNEL, serde_json::to_string(&bulletin).unwrap_or_default());
        }
    }
}
