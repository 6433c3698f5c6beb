//! The links that carry a match, and how one is found in what a person pastes.

use percent_encoding::percent_decode_str;

use super::Refusal;
use crate::page::route::Route;
use crate::page::tennis::live::Access;
use crate::tennis::pass::{self, Part, PassError};
use crate::tennis::umpire::Match;
use crate::tennis::umpire::record::Import;

const WHOLE: &str = "match";
const PART: &str = "part";
pub(super) const SCORECARD: &str = "scorecard";
/// It comes before the match or its part, which runs to the end of a text.
const LIVE: &str = "live";

/// A message can quote one link a few times. With more, it is not about one match.
const MAX_MENTIONS: usize = 4;

/// The addresses of a match, from the `#` on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Links {
    pub whole: String,
    /// What to show as QR codes, in a cycle if there are several. A very long match has none.
    pub pictures: Vec<String>,
    /// Whether they carry the officials' access to live scores.
    pub has_key: bool,
}

/// What a text or an address holds.
#[derive(Debug)]
pub enum Carried {
    Whole(Box<Match>),
    Part(Part),
}

impl Links {
    /// There are none for a match that only a file can hold.
    pub fn of(game: &Match) -> Option<Self> {
        Self::handed_out(game, None)
    }

    /// A desk that is live gives the officials' `access` with each match that is still to be scored.
    pub fn handed_out(game: &Match, access: Option<&Access>) -> Option<Self> {
        let code = pass::encode(game).ok()?;
        let access = access.filter(|_| !game.state().is_over());
        let key = access.map(|access| format!("{LIVE}={}&", access.key())).unwrap_or_default();
        let whole = format!("#/tennis?{key}{WHOLE}={code}");
        let pictures = match Part::split(&code) {
            Ok(parts) if parts.is_empty() => vec![whole.clone()],
            Ok(parts) => parts.iter().map(|part| format!("#/tennis?{key}{PART}={part}")).collect(),
            Err(_) => Vec::new(),
        };
        Some(Self { whole, pictures, has_key: access.is_some() })
    }

    /// Like `whole`, but the match opens on its scorecard.
    pub fn to_scorecard(&self) -> String {
        format!("{}&{SCORECARD}=1", self.whole)
    }
}

impl Carried {
    /// There is nothing if the address is not one of [`Links`].
    pub fn by_route(route: &Route) -> Option<Result<Self, Refusal>> {
        let whole = route.param(WHOLE).map(|code| decode_marked(&joined(code)).map(Self::from));
        let part = || route.param(PART).map(|part| part.parse().map(Self::Part));
        Some(whole.or_else(part)?.map_err(Refusal::Code))
    }

    /// Reads a link, a bare code, or the exported file of one match.
    pub fn by_text(text: &str) -> Result<Self, Refusal> {
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.starts_with('{') {
            return read_export(text).map(Self::from);
        } else if text.len() > 2 * pass::MAX_LENGTH {
            return Err(PassError::TooLarge.into());
        }
        let text = joined(&percent_decode_str(text).decode_utf8_lossy());
        let codes: Vec<_> = after(WHOLE, &text).take(MAX_MENTIONS + 1).collect();
        if !codes.is_empty() {
            read_mentions(&codes).map(Self::from)
        } else if let Some(part) = after(PART, &text).next() {
            Ok(Self::Part(part.parse()?))
        } else {
            Ok(pass::decode(text.trim_start_matches(|c: char| !c.is_alphanumeric()))?.into())
        }
    }
}

impl From<Match> for Carried {
    fn from(game: Match) -> Self {
        Self::Whole(game.into())
    }
}

/// The access to live scores that an address carries beside its match.
pub fn access_by_route(route: &Route) -> Option<Access> {
    Access::from_key(&joined(route.param(LIVE)?))
}

pub fn access_by_text(text: &str) -> Option<Access> {
    let text = Some(text).filter(|text| text.len() <= 2 * pass::MAX_LENGTH)?;
    let text = joined(&percent_decode_str(text).decode_utf8_lossy());
    after(LIVE, &text).take(MAX_MENTIONS).find_map(Access::from_key)
}

/// Undoes what mail and messages do to a long link: breaking it into lines, quoting those with
/// `>`, and slipping in characters that do not show.
fn joined(text: &str) -> String {
    let is_added = |c: char| {
        c.is_whitespace() || matches!(c, '>' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}')
    };
    text.replace(is_added, "")
}

/// What follows each mention of that parameter in `text`.
fn after<'a>(parameter: &str, text: &'a str) -> impl Iterator<Item = &'a str> {
    let marker = format!("{parameter}=");
    let starts: Vec<_> = text.match_indices(&marker).map(|(at, _)| at + marker.len()).collect();
    starts.into_iter().map(|start| &text[start..])
}

/// The link says that this is a match, so a code that is not one has been damaged.
fn decode_marked(code: &str) -> Result<Match, PassError> {
    pass::decode(code)
        .map_err(|error| if error == PassError::Foreign { PassError::Damaged } else { error })
}

/// Messages often show a link cut short, and then give it whole.
fn read_mentions(codes: &[&str]) -> Result<Match, Refusal> {
    let mut found = Err(PassError::Foreign);
    for code in codes {
        match (&found, decode_marked(code)) {
            (Ok(first), Ok(other)) if *first != other => return Err(Refusal::SeveralLinks),
            (Ok(_), _) => {}
            (Err(_), read) => found = read,
        }
    }
    if codes.len() > MAX_MENTIONS { Err(Refusal::SeveralLinks) } else { Ok(found?) }
}

fn read_export(text: &str) -> Result<Match, Refusal> {
    let mut matches = Import::new(text.to_owned()).map_err(Refusal::Record)?;
    if let Some(loss) = matches.loss() {
        return Err(Refusal::Record(loss.cause));
    }
    let count = matches.len();
    matches.next().filter(|_| count == 1).ok_or(Refusal::NotOneMatch(count))
}
