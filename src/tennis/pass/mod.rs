//! A whole match as a short text, for a link or a QR code (docs/storage.md).
//!
//! A code is its version, a dot, and the match's JSON, compressed and in base64url. Events keep
//! their stored form, so a code carries any event that a log can hold.

mod parts;
#[cfg(test)]
pub(crate) mod tests;
mod zlib;

use std::borrow::Cow;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::NO_PAD;
use serde::{Deserialize, Serialize};

pub use self::parts::{Part, Parts};
use super::umpire::{END_OF_TIME, Entry, Event, Match, MatchError, Revision, Setup};

const VERSION: u32 = 1;

/// The most characters in a code. Browsers open addresses of this length.
pub const MAX_LENGTH: usize = 500_000;

/// The most JSON that a code unpacks to, which bounds the memory that reading one takes.
const MAX_BYTES: usize = 2_000_000;

/// The text after a code changes the spare bits of its last character.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassError {
    /// The text is not a match's code at all.
    Foreign,
    /// A later release wrote it.
    Newer,
    /// It is cut short, or has been altered.
    Damaged,
    TooLarge,
    /// It is whole, but its log could not have happened.
    Impossible(MatchError),
}

/// Times and events are in lists of their own, since like beside like compresses better. Fields
/// that a reader does not know are skipped, so a later release can add what may be done without.
#[derive(Serialize, Deserialize)]
struct Content<'a> {
    setup: Cow<'a, Setup>,
    revision: Option<Cow<'a, Revision>>,
    /// The milliseconds from the set-up to the first event, then from each event to the next.
    gaps: Vec<i64>,
    events: Vec<Cow<'a, Event>>,
}

/// The code of `game`. It fails only if [`decode`] would refuse the code as too large.
pub fn encode(game: &Match) -> Result<String, PassError> {
    let json = serde_json::to_vec(&Content::of(game)).expect("a match always has a JSON form");
    if json.len() > MAX_BYTES || !Match::is_within_length(game.log()) {
        return Err(PassError::TooLarge);
    }
    Some(code_of(&json)).filter(|code| code.len() <= MAX_LENGTH).ok_or(PassError::TooLarge)
}

/// Reads the code that `text` starts with. A code knows where it ends, so anything may follow it.
pub fn decode(text: &str) -> Result<Match, PassError> {
    let json = zlib::unpack(&read_bytes(text)?, MAX_BYTES)?;
    // The checksum holds, so what cannot be understood was written on purpose.
    let content: Content = serde_json::from_slice(&json).map_err(|_| PassError::Newer)?;
    content.into_match()
}

fn code_of(json: &[u8]) -> String {
    format!("{VERSION}.{}", BASE64.encode(zlib::pack(json)))
}

fn read_bytes(text: &str) -> Result<Vec<u8>, PassError> {
    let (version, rest) = text.split_once('.').ok_or(PassError::Foreign)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(PassError::Newer),
        _ => return Err(PassError::Foreign),
    }
    let digits = rest.bytes().take(MAX_LENGTH + 1).take_while(|&byte| is_digit(byte)).count();
    if digits > MAX_LENGTH {
        return Err(PassError::TooLarge);
    }
    // One digit alone holds no whole byte.
    let whole = digits - usize::from(digits % 4 == 1);
    BASE64.decode(&rest[..whole]).map_err(|_| PassError::Damaged)
}

/// Whether `byte` is one of the 64 digits of base64url.
fn is_digit(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_')
}

impl<'a> Content<'a> {
    fn of(game: &'a Match) -> Self {
        let times = game.log().iter().map(|entry| entry.0);
        let times_before = std::iter::once(game.setup().created).chain(times.clone());
        let gap = |(time, before): (u64, u64)| time.cast_signed() - before.cast_signed();
        Self {
            setup: Cow::Borrowed(game.setup()),
            revision: game.revision().map(Cow::Borrowed),
            gaps: times.zip(times_before).map(gap).collect(),
            events: game.log().iter().map(|entry| Cow::Borrowed(&entry.1)).collect(),
        }
    }

    fn into_match(self) -> Result<Match, PassError> {
        if self.gaps.len() != self.events.len() {
            return Err(PassError::Damaged);
        }
        let mut time = self.setup.created;
        let mut log = Vec::new();
        for (gap, event) in self.gaps.into_iter().zip(self.events) {
            let next = time.checked_add_signed(gap).filter(|&next| next < END_OF_TIME);
            time = next.ok_or(PassError::Damaged)?;
            log.push(Entry(time, event.into_owned()));
            if !Match::is_within_length(&log) {
                return Err(PassError::TooLarge);
            }
        }
        let mut game = Match::from_log(self.setup.into_owned(), log)
            .map_err(|(_, cause)| PassError::Impossible(cause))?;
        if let Some(revision) = self.revision {
            game.revise(revision.into_owned()).map_err(PassError::Impossible)?;
        }
        Ok(game)
    }
}
