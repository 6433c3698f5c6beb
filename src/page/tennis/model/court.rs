//! Turns taps and keys on court into events of the match.

use super::taps::{Taps, Touch};
use crate::page::model::{Context, Key, Model, Timer};
use crate::tennis::Player;
use crate::tennis::umpire::{Event, Match};

const SETTLE: Timer = Timer("settle");
/// How long the point buttons ignore taps once they have moved.
const SETTLE_MS: u32 = 1000;

/// A point button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

/// Times are the input's own, since a busy tablet may handle a bounce long after it happened.
#[derive(Clone, Debug)]
pub enum Input {
    /// A finger comes down on a point button.
    FingerDown { finger: i32, touch: Touch },
    /// A finger or the mouse lifts, anywhere on the screen.
    PointerUp { finger: i32, touch: Touch, button: Option<Button> },
    /// The mouse, a key or a screen reader clicks a point button.
    Click { button: Button, time: f64, has_pointer: bool },
    /// Fault, Ace or Let is pressed.
    Serve { event: Event, time: f64 },
}

#[derive(Default)]
pub struct Court {
    taps: Taps,
    is_settling: bool,
}

impl Court {
    /// The event that `input` records, if it counts. `left` owns the left button, if there is one.
    pub fn read(&mut self, input: Input, left: Option<Player>) -> Option<Event> {
        match input {
            Input::FingerDown { finger, touch } => {
                if !self.is_settling {
                    self.taps.press(finger, touch);
                }
                None
            }
            Input::PointerUp { finger, touch, button } => {
                let is_tap = self.taps.lift(finger, touch);
                self.point(button.filter(|_| is_tap)?, left?, touch.time)
            }
            Input::Click { has_pointer: true, .. } if self.taps.has_bounced() => None,
            Input::Click { button, time, .. } => self.point(button, left?, time),
            Input::Serve { event, time } => self.taps.accept(time).then_some(event),
        }
    }

    /// Keys name a player, not a place, and do not bounce, so they are never ignored.
    pub fn read_key(key: &Key, game: &Match) -> Option<Event> {
        match (key.name.as_str(), key.position.as_str()) {
            ("1", _) | (_, "Digit1" | "Numpad1") => Some(Event::Point(Player::One)),
            ("2", _) | (_, "Digit2" | "Numpad2") => Some(Event::Point(Player::Two)),
            ("Backspace", _) if key.shift => game.to_redo().and(Some(Event::Redo)),
            ("Backspace", _) => game.to_undo().and(Some(Event::Undo)),
            _ => None,
        }
    }

    /// Whether the point buttons have just swapped or gone, and what is in their place ignores taps.
    pub fn is_settling(&self) -> bool {
        self.is_settling
    }

    pub fn has_bounced(&self) -> bool {
        self.taps.has_bounced()
    }

    /// The answer to `settled` has to be [`Court::stop_settling`].
    pub fn start_settling<M: Model>(&mut self, settled: M::Command, cx: &mut Context<M>) {
        self.is_settling = true;
        cx.start_timer(SETTLE, SETTLE_MS, settled);
    }

    pub fn stop_settling(&mut self) {
        self.is_settling = false;
    }

    fn point(&mut self, button: Button, left: Player, time: f64) -> Option<Event> {
        let counts = !self.is_settling && self.taps.accept(time);
        counts.then_some(Event::Point(button.owner(left)))
    }
}

impl Button {
    pub fn owner(self, left: Player) -> Player {
        match self {
            Self::Left => left,
            Self::Right => left.other(),
        }
    }
}
