//! What the tennis screens remember (docs/storage.md).

use crate::page::model::{Setting, SettingValue};
use crate::tennis::Format;
use crate::tennis::umpire::Ladder;

/// The id of the match that was last shown.
pub const SHOWN: Setting<String> = Setting::per_tab("tennis.open", String::new());
/// The id of the match in progress, which is another while a finished one is reviewed.
pub const PLAYING: Setting<String> = Setting::per_tab("tennis.playing", String::new());
/// The ids and lines, as JSON, of the matches that were unsaved when the page reloaded itself.
pub const CARRIED: Setting<String> = Setting::per_tab("tennis.carried", String::new());

pub const FORMAT: Setting<Option<Format>> = Setting::new("tennis.format", None);
pub const COURT: Setting<String> = Setting::new("tennis.court", String::new());
pub const LADDER: Setting<Option<Ladder>> = Setting::new("tennis.ladder", None);

pub const FOLLOW_ENDS: Setting<bool> = Setting::new("tennis.follow-ends", true);
pub const SPEAK: Setting<bool> = Setting::new("tennis.speak", false);
pub const BALL_CHANGES: Setting<bool> = Setting::new("tennis.ball-changes", false);

/// The checkboxes of the match's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    FollowEnds,
    Speak,
    BallChanges,
}

impl Switch {
    pub fn setting(self) -> Setting<bool> {
        match self {
            Self::FollowEnds => FOLLOW_ENDS,
            Self::Speak => SPEAK,
            Self::BallChanges => BALL_CHANGES,
        }
    }
}

impl SettingValue for Format {
    fn to_text(&self) -> String {
        self.to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl SettingValue for Ladder {
    fn to_text(&self) -> String {
        match self {
            Self::Itf => "itf",
            Self::Fft => "fft",
        }
        .to_owned()
    }

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}
