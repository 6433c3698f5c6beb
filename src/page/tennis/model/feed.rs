//! Sends the match on court to the spectators' windows of this device.
//!
//! The feed is the match itself, over a channel, so it works where nothing can be stored.

use crate::page::model::{Context, Model};
use crate::tennis::umpire::{Match, record};

pub const CHANNEL: &str = "spectators";
/// An umpire's window that has just opened asks this, and each spectators' window answers.
pub const ANYONE: &str = "anyone?";
pub const WATCHING: &str = "watching";

/// It sends nothing until someone watches.
pub struct Feed {
    is_watched: bool,
    /// The stored id of the match that was last sent, and the length of its log.
    sent: Option<(String, usize)>,
}

impl Feed {
    pub fn new<M: Model>(receive: fn(String) -> M::Command, cx: &mut Context<M>) -> Self {
        cx.listen(CHANNEL, receive);
        cx.post(CHANNEL, ANYONE.into());
        Self { is_watched: false, sent: None }
    }

    pub fn receive(&mut self, message: &str) {
        if message == WATCHING {
            self.is_watched = true;
            self.sent = None;
        }
    }

    /// Sends the match of that id, unless the spectators already have it as it stands.
    pub fn update(&mut self, id: &str, game: &Match, cx: &mut Context<impl Model>) {
        let version = Some((id.to_owned(), game.log().len()));
        if self.is_watched && self.sent != version {
            self.sent = version;
            cx.post(CHANNEL, record::export(&[game]).concat());
        }
    }
}
