//! What the player has chosen, which outlasts the page.

use super::Context;
use crate::mines::{Level, Line, Mines, solver_takes};
use crate::page::lang::{Lang, Message};
use crate::page::mines::words;
use crate::page::model::{Setting, SettingValue, Settings};

/// The level of the game on the board.
pub const LEVEL: Setting<Level> = Setting::per_tab("mines.level", Level::STANDARD[0]);
/// Whether a tap flags, and a long press digs.
pub const FLAGGING: Setting<bool> = Setting::per_tab("mines.flagging", false);
/// Whether the first dig of an ordinary board is only safe, and need not open an area.
pub const NO_OPENING: Setting<bool> = Setting::new("mines.no-opening", false);
/// Whether no-guess boards are hard ones.
pub const HARD: Setting<bool> = Setting::new("mines.hard", false);
/// The level that the Custom form last started.
pub const LAST_CUSTOM: Setting<Option<Level>> = Setting::new("mines.last-custom", None);
/// Whether the level in play came from the Custom form, be it the size of a standard one.
pub const FROM_CUSTOM: Setting<bool> = Setting::per_tab("mines.from-custom", false);
pub const CUSTOM_NO_GUESS: Setting<bool> = Setting::new("mines.custom-no-guess", false);
const CLASSIC: Setting<bool> = Setting::new("mines.classic", false);

/// Why a level has no no-guess boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoGuessObstacle {
    DrawnByChance,
    TooLarge,
}

impl NoGuessObstacle {
    pub fn of(level: Level) -> Option<Self> {
        match level.mines {
            Mines::Chance(_) => Some(Self::DrawnByChance),
            Mines::Count(_) => (!solver_takes(level.size)).then_some(Self::TooLarge),
        }
    }
}

impl Message for NoGuessObstacle {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::DrawnByChance => words::needs_count(lang),
            Self::TooLarge => words::solver_limit(lang),
        }
    }
}

pub fn wants_no_guess(level: Level, settings: &Settings) -> bool {
    if is_custom(level, settings) {
        settings.get(&CUSTOM_NO_GUESS) && NoGuessObstacle::of(level).is_none()
    } else {
        !settings.get(&CLASSIC)
    }
}

/// The standard levels share one choice, and the custom ones another.
pub fn prefer_no_guess(level: Level, wanted: bool, cx: &mut Context) {
    if is_custom(level, &cx.env.settings) {
        cx.set(&CUSTOM_NO_GUESS, &wanted);
    } else {
        cx.set(&CLASSIC, &!wanted);
    }
}

pub fn is_custom(level: Level, settings: &Settings) -> bool {
    level.standard_index().is_none()
        || (settings.get(&FROM_CUSTOM) && settings.get(&LAST_CUSTOM) == Some(level))
}

impl SettingValue for Level {
    fn to_text(&self) -> String {
        self.to_line()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::from_line(text)
    }
}
