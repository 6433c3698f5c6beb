//! The JSON object around the matches, which says whose file it is and of which version.

use std::fmt;

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::{RecordError, to_json};
use crate::tennis::umpire::{Revision, Setup};

const KIND: &str = "flip-set-mine/tennis";
const NEWEST_VERSION: u32 = 2;

/// One match of a file.
#[derive(Serialize, Deserialize)]
pub struct Record<S, L> {
    pub setup: S,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<Revision>,
    pub log: L,
}

/// A file of our kind and of a known version, whose matches are still text.
pub struct File<'a> {
    /// A JSON array.
    pub matches: &'a str,
    text: &'a str,
    /// Where the object ends in `text`.
    end: usize,
}

/// The fields met so far. They outlast a syntax error further on, so that a newer file is known
/// for one whatever follows its version.
#[derive(Default)]
struct Fields<'a> {
    kind: Option<&'a RawValue>,
    version: Option<&'a RawValue>,
    matches: Option<&'a RawValue>,
}

/// The oldest version that holds a match, so that the first release can open all that it could.
pub fn version_of(setup: &Setup) -> u32 {
    if setup.is_of_version_1() { 1 } else { NEWEST_VERSION }
}

pub fn write<R: Serialize>(version: u32, matches: &[R]) -> String {
    #[derive(Serialize)]
    struct Written<'a, R> {
        kind: &'a str,
        version: u32,
        matches: &'a [R],
    }
    to_json(&Written { kind: KIND, version, matches })
}

impl<'a> File<'a> {
    /// Reads the object that `text` starts with.
    pub fn read(text: &'a str) -> Result<Self, RecordError> {
        let text = text.trim_start_matches('\u{feff}');
        if !text.trim_start().starts_with('{') {
            return Err(RecordError::Foreign);
        }
        let (mut fields, mut json) = (Fields::default(), serde_json::Deserializer::from_str(text));
        let outcome = json.deserialize_map(&mut fields);
        let is_ours = read::<String>(fields.kind).is_some_and(|kind| kind == KIND);
        let version = read::<f64>(fields.version).filter(|_| is_ours);
        if version.is_some_and(|version| version > NEWEST_VERSION.into()) {
            return Err(RecordError::Newer);
        }
        outcome.map_err(|error| damage(text, &error))?;
        let end = json.into_iter::<IgnoredAny>().byte_offset();
        let is_known = (1..=NEWEST_VERSION).any(|known| version == Some(known.into()));
        match fields.matches.map(RawValue::get) {
            Some(matches) if is_known && matches.starts_with('[') => {
                Ok(Self { matches, text, end })
            }
            _ => Err(RecordError::Foreign),
        }
    }

    /// What follows the object, less the blanks at the end.
    pub fn rest(&self) -> &'a str {
        self.text[self.end..].trim_end()
    }

    /// Fails if anything follows the object.
    pub fn check_end(&self) -> Result<(), RecordError> {
        if self.rest().is_empty() {
            return Ok(());
        }
        let whole = serde_json::from_str::<IgnoredAny>(self.text);
        whole.map(drop).map_err(|error| damage(self.text, &error))
    }

    /// The set-up of a stored log's first line, which holds one match with no entry.
    pub fn lone_setup(&self) -> Result<Setup, RecordError> {
        let [record]: [Record<Setup, [(); 0]>; 1] = serde_json::from_str(self.matches)
            .map_err(|_| RecordError::Unknown { number: 1, entry: 0 })?;
        Ok(record.setup)
    }
}

impl<'a> Visitor<'a> for &mut Fields<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((name, value)) = map.next_entry::<String, _>()? {
            match name.as_str() {
                "kind" => self.kind = Some(value),
                "version" => self.version = Some(value),
                "matches" => self.matches = Some(value),
                _ => {}
            }
        }
        Ok(())
    }
}

fn read<'a, T: Deserialize<'a>>(field: Option<&'a RawValue>) -> Option<T> {
    serde_json::from_str(field?.get()).ok()
}

/// Says where `text` stops being JSON. serde counts columns in bytes, and an editor in characters.
fn damage(text: &str, error: &serde_json::Error) -> RecordError {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    let column = line.char_indices().take_while(|&(byte, _)| byte < error.column()).count();
    RecordError::Damaged { line: error.line(), column: column.max(1) }
}
