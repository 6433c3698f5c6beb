//! A code that is too long for one picture, as parts that can be read in any order.

use std::fmt;
use std::str::FromStr;

use super::PassError;

/// A cheap camera reads a QR code of this many characters, with a site's address before them.
const WHOLE_LENGTH: usize = 430;
/// Parts are shorter, since the camera has only a moment for each.
const PART_LENGTH: usize = 300;
/// A longer cycle would try anyone's patience.
const MAX_PARTS: usize = 40;
/// A code ends with its checksum, so its last characters tell it from other codes.
const TAG_LENGTH: usize = 5;

/// It is written `number.count.tag.text`, and numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    number: usize,
    count: usize,
    tag: String,
    text: String,
}

/// The parts of one code that have been read so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    tag: String,
    texts: Vec<Option<String>>,
}

impl Part {
    /// Cuts `code` into parts of about one length. There is none if one picture holds it whole.
    pub fn split(code: &str) -> Result<Vec<Self>, PassError> {
        let count = code.len().div_ceil(PART_LENGTH);
        if code.len() <= WHOLE_LENGTH {
            return Ok(Vec::new());
        } else if count > MAX_PARTS {
            return Err(PassError::TooLarge);
        }
        let tag = &code[code.len() - TAG_LENGTH..];
        let cut = |number| code.len() * number / count;
        let part = |number| {
            let text = code[cut(number - 1)..cut(number)].to_owned();
            Self { number, count, tag: tag.to_owned(), text }
        };
        Ok((1..=count).map(part).collect())
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { number, count, tag, text } = self;
        write!(f, "{number}.{count}.{tag}.{text}")
    }
}

impl FromStr for Part {
    type Err = PassError;

    fn from_str(written: &str) -> Result<Self, PassError> {
        let [number, count, tag, text] = *written.splitn(4, '.').collect::<Vec<_>>() else {
            return Err(PassError::Damaged);
        };
        match (number.parse(), count.parse()) {
            (Ok(number @ 1..), Ok(count @ ..=MAX_PARTS)) if number <= count => {
                Ok(Self { number, count, tag: tag.to_owned(), text: text.to_owned() })
            }
            _ => Err(PassError::Damaged),
        }
    }
}

impl Parts {
    /// Gives the code once it has every part, and then starts afresh. So does a part of another code.
    pub fn add(&mut self, Part { number, count, tag, text }: Part) -> Option<String> {
        if self.tag != tag || self.texts.len() != count {
            *self = Self { tag, texts: vec![None; count] };
        }
        self.texts[number - 1] = Some(text);
        let code = self.texts.iter().map(Option::as_deref).collect::<Option<String>>()?;
        *self = Self::default();
        Some(code)
    }

    /// Whether each part has been read. It is empty until one has.
    pub fn progress(&self) -> Vec<bool> {
        self.texts.iter().map(Option::is_some).collect()
    }
}
