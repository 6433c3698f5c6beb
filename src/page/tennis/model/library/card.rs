//! What the list knows of one stored log.

use crate::page::lang::{Lang, Message};
use crate::page::model::{Log, LogEnd};
use crate::page::tennis::{describe, words};
use crate::tennis::umpire::Summary;
use crate::tennis::umpire::record::{self, RecordError, Recovered};

pub struct Card {
    /// Where the log ended when the card was made. If it ends elsewhere, the card is stale.
    pub end: LogEnd,
    pub content: Result<Summary, Damage>,
}

/// Why a log cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    pub cause: RecordError,
    /// The match as far as it can be read.
    pub readable: Option<Box<Summary>>,
}

impl Card {
    pub fn of(log: &Log) -> Self {
        let content = match record::recover(&log.lines) {
            Ok(Recovered { game, loss: None }) => Ok(Summary::of(&game)),
            Ok(Recovered { game, loss: Some(loss) }) => {
                Err(Damage { cause: loss.cause, readable: Some(Summary::of(&game).into()) })
            }
            Err(cause) => Err(Damage { cause, readable: None }),
        };
        Self { end: log.end(), content }
    }

    pub fn from_line(line: &str) -> Option<Self> {
        let (end, summary) = serde_json::from_str(line).ok()?;
        Some(Self { end, content: Ok(summary) })
    }

    /// The line to store. A log that cannot be opened has none, since another release may open it.
    pub fn to_line(&self) -> Option<String> {
        serde_json::to_string(&(&self.end, self.content.as_ref().ok()?)).ok()
    }
}

impl Damage {
    /// A newer release's log is not damaged, and is that release's to delete.
    pub fn can_be_deleted(&self) -> bool {
        self.cause != RecordError::Newer
    }
}

impl Message for Damage {
    fn text(&self, lang: Lang) -> String {
        let kept = words::kept_unread(lang, self.cause.text(lang));
        match &self.readable {
            Some(summary) => words::readable_part(lang, kept, describe::result(lang, summary)),
            None => kept,
        }
    }
}
