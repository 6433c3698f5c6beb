//! The settings that fit the controls to the player's hand.

use std::ops::RangeInclusive;

use super::Context;
use crate::page::model::{Setting, SettingValue};

pub const LONG_PRESS: Setting<Delay> = Setting::new("mines.long-press", Delay(350));
/// Unset while the board fits the screen.
pub const CELL_SIDE: Setting<Option<CellSide>> = Setting::new("mines.cell-size", None);
/// Whether the clock stays out of sight until the game is over.
pub const HIDE_CLOCK: Setting<bool> = Setting::new("mines.hide-clock", false);

/// How long a press lasts before it is a long one, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delay(pub u32);

/// The side of a cell, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSide(pub u32);

#[derive(Clone, Copy)]
pub enum HandCommand {
    LongPress(Delay),
    CellSide(Option<CellSide>),
    HideClock(bool),
}

impl Delay {
    pub const RANGE: RangeInclusive<u32> = 125..=750;
}

impl CellSide {
    pub const RANGE: RangeInclusive<u32> = 16..=64;
}

impl HandCommand {
    pub(super) fn apply(self, cx: &mut Context) {
        match self {
            Self::LongPress(delay) => cx.set(&LONG_PRESS, &delay),
            Self::CellSide(side) => cx.set(&CELL_SIDE, &side),
            Self::HideClock(on) => cx.set(&HIDE_CLOCK, &on),
        }
    }
}

impl SettingValue for Delay {
    fn to_text(&self) -> String {
        self.0.to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok().filter(|ms| Self::RANGE.contains(ms)).map(Self)
    }
}

impl SettingValue for CellSide {
    fn to_text(&self) -> String {
        self.0.to_string()
    }

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok().filter(|side| Self::RANGE.contains(side)).map(Self)
    }
}
