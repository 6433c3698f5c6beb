//! What a device needs in order to join a day, and the links that carry it.

use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::words;
use crate::page::lang::{Lang, Message};
use crate::page::model::SettingValue;
use crate::page::route::Route;

/// The version of a slip's key, and of what is stored.
const VERSION: u32 = 1;

/// The most bytes in a broker's address, and in an account's name or password.
pub const MAX_ADDRESS: usize = 100;
pub const MAX_ACCOUNT_TEXT: usize = 64;
const MAX_ID: usize = 64;

/// One account's way into one day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Access {
    pub broker: Address,
    pub day: Id,
    pub account: Account,
}

/// A broker and its two accounts, as the person who runs a day knows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venue {
    pub broker: Address,
    pub officials: Account,
    pub spectators: Account,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub user: String,
    pub password: String,
}

/// A `ws:` or `wss:` address, whose host is what it appears to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddressError {
    Empty,
    /// Its scheme is another, such as `mqtt:`, which a browser cannot speak.
    NotWebSocket,
    Malformed,
    TooLong,
}

/// The name of a day or of a device. It is one level of a topic, and holds no wildcard.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(String);

/// A setting that is stored as JSON, with a version.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Stored<T> {
    version: u32,
    #[serde(flatten)]
    pub content: T,
}

impl Access {
    /// What a slip carries.
    pub fn key(&self) -> String {
        let Account { user, password } = &self.account;
        let fields = (VERSION, &self.broker, &self.day, user, password);
        URL_SAFE_NO_PAD.encode(serde_json::to_vec(&fields).unwrap_or_default())
    }

    /// Reads the key that `text` starts with, up to the link's next parameter.
    pub fn from_key(text: &str) -> Option<Self> {
        let json = URL_SAFE_NO_PAD.decode(text.split('&').next()?).ok()?;
        let (version, broker, day, user, password): (u32, _, _, _, _) =
            serde_json::from_slice(&json).ok()?;
        let account = Account { user, password };
        (version == VERSION && account.fits()).then_some(Self { broker, day, account })
    }

    /// The address of the board that follows this day, from the `#` on.
    pub fn board_link(&self) -> String {
        let query = form_urlencoded::Serializer::new(String::new())
            .append_pair("broker", self.broker.url())
            .append_pair("day", self.day.as_str())
            .append_pair("user", &self.account.user)
            .append_pair("password", &self.account.password)
            .finish();
        format!("#/tennis/board?{query}")
    }

    pub fn from_board_link(route: &Route) -> Option<Self> {
        let text = |name| route.param(name).unwrap_or_default().to_owned();
        let account = Account { user: text("user"), password: text("password") };
        let (broker, day) = (text("broker").parse().ok()?, text("day").try_into().ok()?);
        account.fits().then_some(Self { broker, day, account })
    }
}

impl Venue {
    pub fn for_officials(&self, day: &Id) -> Access {
        Access { broker: self.broker.clone(), day: day.clone(), account: self.officials.clone() }
    }

    pub fn for_spectators(&self, day: &Id) -> Access {
        Access { account: self.spectators.clone(), ..self.for_officials(day) }
    }
}

impl Account {
    pub fn fits(&self) -> bool {
        self.user.len().max(self.password.len()) <= MAX_ACCOUNT_TEXT
    }
}

impl Address {
    pub fn url(&self) -> &str {
        &self.0
    }

    /// With its port, if the address gives one.
    pub fn host(&self) -> &str {
        self.0.split(['/', '?']).nth(2).unwrap_or_default()
    }
}

/// Hosted brokers often give their address with no scheme, or as a web page's.
impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("wss", text));
        let address = match scheme.to_ascii_lowercase().as_str() {
            _ if text.is_empty() => return Err(AddressError::Empty),
            "wss" | "https" => Self(format!("wss://{rest}")),
            "ws" | "http" => Self(format!("ws://{rest}")),
            _ => return Err(AddressError::NotWebSocket),
        };
        if address.0.len() > MAX_ADDRESS {
            return Err(AddressError::TooLong);
        }
        let is_plain = rest.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'#');
        if is_plain && is_host(address.host()) { Ok(address) } else { Err(AddressError::Malformed) }
    }
}

/// A person agrees to a host by reading it, so nothing may disguise one, as an `@` would.
fn is_host(text: &str) -> bool {
    let (name, port) =
        text.rsplit_once(':').filter(|_| !text.ends_with(']')).unwrap_or((text, "443"));
    let is_name = match name.strip_prefix('[').and_then(|name| name.strip_suffix(']')) {
        Some(numbers) => numbers.parse::<std::net::Ipv6Addr>().is_ok(),
        None => name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte)),
    };
    is_name && !name.is_empty() && !port.starts_with('+') && port.parse::<u16>().is_ok()
}

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map_err(|_| "not the address of a broker")
    }
}

impl Message for AddressError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Empty => words::no_address(lang),
            Self::NotWebSocket => words::not_websocket(lang),
            Self::Malformed => words::bad_address(lang),
            Self::TooLong => words::too_long(lang, MAX_ADDRESS),
        }
    }
}

impl Id {
    pub fn random(rng: &mut impl rand::Rng) -> Self {
        Self(format!("{:08x}", rng.next_u32()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_plain =
            text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
        if is_plain && (1..=MAX_ID).contains(&text.len()) {
            Ok(Self(text))
        } else {
            Err("not an id")
        }
    }
}

impl<T> From<T> for Stored<T> {
    fn from(content: T) -> Self {
        Self { version: VERSION, content }
    }
}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned> SettingValue for Stored<T> {
    fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|stored: &Self| stored.version == VERSION)
    }
}
