//! The topics of a day, and what each holds. Whatever comes from a broker is checked here.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::access::Id;
use super::programme::Programme;
use super::scoreline::Scoreline;
use crate::tennis::pass;
use crate::tennis::umpire::{Match, MatchId};

const VERSION: u32 = 1;

/// The most bytes in any message, and in a score.
pub const MAX_BYTES: usize = pass::MAX_LENGTH;
const MAX_SCORE_BYTES: usize = 8000;

/// What follows `flip-set-mine/<day>/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Score(Source),
    Log(Source),
    /// It holds a message for as long as that device is connected.
    Online(Id),
    Day,
    End,
}

/// One device's copy of one match.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Source {
    #[serde(rename = "match")]
    pub id: MatchId,
    pub device: Id,
}

pub enum Message {
    Score(Source, Box<Scoreline>),
    Log(Source, Box<Match>),
    Online,
    Day(Programme),
    End,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// The content of a message that says all it has to say by being there.
#[derive(Serialize, Deserialize)]
pub struct Mark {}

impl Topic {
    fn parse(text: &str) -> Option<Self> {
        let id = |text: &str| Id::try_from(text.to_owned()).ok();
        let source =
            |game: &str, device| Some(Source { id: game.parse().ok()?, device: id(device)? });
        match *text.splitn(4, '/').collect::<Vec<_>>() {
            ["score", game, device] => source(game, device).map(Self::Score),
            ["log", game, device] => source(game, device).map(Self::Log),
            ["online", device] => id(device).map(Self::Online),
            ["day"] => Some(Self::Day),
            ["end"] => Some(Self::End),
            _ => None,
        }
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Score(Source { id, device }) => write!(f, "score/{id}/{}", device.as_str()),
            Self::Log(Source { id, device }) => write!(f, "log/{id}/{}", device.as_str()),
            Self::Online(device) => write!(f, "online/{}", device.as_str()),
            Self::Day => f.write_str("day"),
            Self::End => f.write_str("end"),
        }
    }
}

impl Message {
    /// There is none if it is malformed, past a limit, or of another version.
    pub fn read(topic: &str, payload: &str) -> Option<Self> {
        match Topic::parse(topic)? {
            Topic::Score(_) if payload.len() > MAX_SCORE_BYTES => None,
            Topic::Score(source) => {
                let score = from_json(payload).filter(Scoreline::fits)?;
                Some(Self::Score(source, score.into()))
            }
            Topic::Log(source) => {
                let game = pass::decode(payload).ok().filter(|game| game.id() == source.id)?;
                Some(Self::Log(source, game.into()))
            }
            Topic::Online(_) => from_json(payload).map(|Mark {}| Self::Online),
            Topic::Day => from_json(payload).filter(Programme::fits).map(Self::Day),
            Topic::End => from_json(payload).map(|Mark {}| Self::End),
        }
    }
}

pub fn to_json(content: impl Serialize) -> String {
    serde_json::to_string(&Versioned { version: VERSION, content }).unwrap_or_default()
}

fn from_json<T: DeserializeOwned>(payload: &str) -> Option<T> {
    let Versioned { version, content } = serde_json::from_str(payload).ok()?;
    (version == VERSION).then_some(content)
}
