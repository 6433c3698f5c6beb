//! What the tennis screens remember (docs/storage.md).

use crate::page::model::{Env, Setting, SettingValue};
use crate::tennis::Format;
use crate::tennis::umpire::{BallChanges, Ladder, Rules, State};

/// The id of the match that was last shown.
pub const SHOWN: Setting<String> = Setting::per_tab("tennis.open", String::new());
/// The id of the match in progress, which is another while a finished one is reviewed.
pub const PLAYING: Setting<String> = Setting::per_tab("tennis.playing", String::new());
/// The ids and lines, as JSON, of the matches that were unsaved when the page reloaded itself.
pub const CARRIED: Setting<String> = Setting::per_tab("tennis.carried", String::new());

pub const FORMAT: Setting<Option<Format>> = Setting::new("tennis.format", None);
pub const COURT: Setting<String> = Setting::new("tennis.court", String::new());
pub const UMPIRE: Setting<String> = Setting::new("tennis.umpire", String::new());
pub const RULES: Setting<Option<Rules>> = Setting::new("tennis.rules", None);

/// The first release kept these two rules on the device. They hold until [`RULES`] is set.
const LADDER: Setting<Option<Ladder>> = Setting::new("tennis.ladder", None);
const BALL_CHANGES: Setting<bool> = Setting::new("tennis.ball-changes", false);

pub const FOLLOW_ENDS: Setting<bool> = Setting::new("tennis.follow-ends", true);
pub const SPEAK: Setting<bool> = Setting::new("tennis.speak", false);

/// The rules that a new match starts from.
pub fn usual_rules(env: &Env) -> Rules {
    let balls =
        if env.settings.get(&BALL_CHANGES) { BallChanges::SevenNine } else { BallChanges::Never };
    let ladder = env.settings.get(&LADDER).unwrap_or(env.lang.pick(Ladder::Itf, Ladder::Fft));
    env.settings.get(&RULES).unwrap_or(Rules { balls, ladder, ..Rules::default() })
}

/// A match of version 1 has no rules of its own, and follows the device's.
pub fn rules_of(state: &State, env: &Env) -> Rules {
    state.rules.unwrap_or_else(|| usual_rules(env))
}

/// The checkboxes of the match's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    FollowEnds,
    Speak,
}

impl Switch {
    pub fn setting(self) -> Setting<bool> {
        match self {
            Self::FollowEnds => FOLLOW_ENDS,
            Self::Speak => SPEAK,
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

impl SettingValue for Rules {
    fn to_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn from_text(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}
