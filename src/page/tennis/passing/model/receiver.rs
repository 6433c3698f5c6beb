//! Takes a match from another device: through the camera, a paste box or a file.

use super::link::Carried;
use super::{Popup, Refusal};
use crate::page::model::{CameraError, FileError};
use crate::tennis::pass::{self, Parts};
use crate::tennis::umpire::Match;

#[derive(Default)]
pub struct Receiver {
    popup: Popup<Reading>,
}

/// What has come of the dialog since it opened.
#[derive(Default)]
pub struct Reading {
    pub parts: Parts,
    pub refusal: Option<Refusal>,
    /// The camera is on unless it has failed.
    pub camera_error: Option<CameraError>,
}

#[derive(Clone, Debug)]
pub enum ReceiverCommand {
    Open,
    /// What the camera has read, or the user has pasted.
    Text(String),
    File(Result<String, FileError>),
    CameraFailed(CameraError),
    RetryCamera,
    Close,
}

impl Receiver {
    pub fn popup(&self) -> &Popup<Reading> {
        &self.popup
    }

    /// Gives the match once it has come whole, and closes the dialog then.
    #[must_use]
    pub fn update(&mut self, command: ReceiverCommand) -> Option<Match> {
        match command {
            ReceiverCommand::Open => self.popup.open(Reading::default()),
            ReceiverCommand::Text(text) if text.trim().is_empty() => {
                return self.take(Err(Refusal::Empty));
            }
            ReceiverCommand::Text(text) | ReceiverCommand::File(Ok(text)) => {
                return self.take(Carried::by_text(&text));
            }
            ReceiverCommand::File(Err(error)) => return self.take(Err(Refusal::File(error))),
            ReceiverCommand::CameraFailed(error) => {
                self.popup.content_mut()?.camera_error = Some(error);
            }
            ReceiverCommand::RetryCamera => self.popup.content_mut()?.camera_error = None,
            ReceiverCommand::Close => _ = self.popup.close(),
        }
        None
    }

    /// Gives the match of a link. A link to one part of a cycle, which is all that a phone's own
    /// camera app reads, opens the dialog for the other parts. So does a bad link, with its cause.
    #[must_use]
    pub fn follow_link(&mut self, carried: Result<Carried, Refusal>) -> Option<Match> {
        self.popup.open(Reading::default());
        self.take(carried)
    }

    fn take(&mut self, carried: Result<Carried, Refusal>) -> Option<Match> {
        let reading = self.popup.content_mut()?;
        reading.refusal = None;
        let read = carried.and_then(|carried| match carried {
            Carried::Whole(game) => Ok(Some(*game)),
            Carried::Part(part) => {
                Ok(reading.parts.add(part).map(|code| pass::decode(&code)).transpose()?)
            }
        });
        match read {
            Ok(Some(game)) => self.popup.close().and(Some(game)),
            Ok(None) => None,
            Err(refusal) => {
                reading.refusal = Some(refusal);
                None
            }
        }
    }
}
