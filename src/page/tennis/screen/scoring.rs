//! The controls of a point: taps, keys, undo and redo.

use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, PointerEvent};

use super::{Page, Tennis, options};
use crate::page::browser::keys::Key;
use crate::page::browser::view::closest;
use crate::page::geometry::Point;
use crate::page::screen::Host;
use crate::page::tennis::taps::{SETTLE_MS, Touch};
use crate::tennis::Player;
use crate::tennis::umpire::{Event, Pause};

pub fn wire(host: &Host<Tennis>) {
    let (screen, scoring) = (host.view().element(), host.view().get("#scoring"));
    // Two fingers make no click, so a finger's taps on the point buttons are read from its pointer.
    for kind in ["pointerdown", "pointerup"] {
        host.listen(screen, kind, Tennis::touch);
    }
    // No click is to follow those, nor a bounce on any other control.
    host.listen(screen, "touchend", |tennis, event| {
        if event.cancelable() && (tennis.taps.bounced || closest(event, ".point").is_some()) {
            event.prevent_default();
        }
        false
    });
    // A key or a screen reader clicks with no pointer, and so with a count of 0.
    host.listen(&scoring, "click", |tennis, event| {
        let bounced = tennis.taps.bounced && event.unchecked_ref::<MouseEvent>().detail() > 0;
        !bounced && tennis.tap_point(event)
    });
    host.listen(&scoring, "contextmenu", |_, event| {
        event.prevent_default();
        false
    });
    host.on("#fault", "click", |tennis, event| _ = tennis.tap(event, Event::Fault));
    host.on("#ace", "click", |tennis, event| _ = tennis.tap(event, Event::Ace));
    host.on("#let", "click", |tennis, event| _ = tennis.tap(event, Event::Let));
    host.on_click("#undo", |tennis| tennis.record(Event::Undo));
    host.on_click("#redo", |tennis| tennis.record(Event::Redo));
    host.on_click("#replay", |tennis| tennis.record(Event::Replay));
    host.on_click("#other-server", |tennis| tennis.record(Event::OtherServer));
    host.on_click("#other-receiver", |tennis| tennis.record(Event::OtherReceiver));
    host.on_click("#warm-up", |tennis| tennis.record(Event::Pause(Pause::WarmUp)));
    host.on_click("#medical", |tennis| tennis.record(Event::Pause(Pause::Medical)));
    host.on_click("#suspend", |tennis| tennis.record(Event::Suspend));
    host.on_click("#resume", |tennis| tennis.record(Event::Resume));
}

impl Tennis {
    /// Whose point button is on the left; `None` when there are no point buttons.
    pub(super) fn arrangement(&self) -> Option<Player> {
        let state = self.state().filter(|state| !state.is_over())?;
        Some(if options::FOLLOW_ENDS.is_on() { state.on_left } else { Player::One })
    }

    /// After a change to the match. If what is under the umpire's finger is no longer what it was
    /// `before`, it ignores taps for a moment.
    pub(super) fn follow(&mut self, before: Option<Player>) {
        let now = self.arrangement();
        if now != before {
            self.settling =
                before.map(|_| self.host.after(SETTLE_MS, |tennis| tennis.settling = None));
        }
        if self.page == Some(Page::Court) && now.is_some() != before.is_some() {
            self.go_to_court();
        } else {
            self.feed.send(self.library.on_court());
        }
    }

    /// Keys name a player, not a place, and do not bounce: they are never ignored.
    pub(super) fn score_by_key(&mut self, key: &Key) -> bool {
        let Some(game) = self.library.open() else { return false };
        let event = match (key.name.as_str(), key.position().as_str()) {
            ("1", _) | (_, "Digit1" | "Numpad1") => Event::Point(Player::One),
            ("2", _) | (_, "Digit2" | "Numpad2") => Event::Point(Player::Two),
            ("Backspace", _) if key.shift() && game.to_redo().is_some() => Event::Redo,
            ("Backspace", _) if !key.shift() && game.to_undo().is_some() => Event::Undo,
            _ => return false,
        };
        self.record(event);
        true
    }

    fn touch(&mut self, event: &web_sys::Event) -> bool {
        let pointer: &PointerEvent = event.unchecked_ref();
        let at = Point::new(pointer.client_x().into(), pointer.client_y().into());
        let touch = Touch { time: event.time_stamp(), at };
        if event.type_() == "pointerup" {
            return self.taps.lift(pointer.pointer_id(), touch) && self.tap_point(event);
        }
        if pointer.pointer_type() != "mouse"
            && self.settling.is_none()
            && closest(event, ".point").is_some()
        {
            self.taps.press(pointer.pointer_id(), touch);
        }
        false
    }

    fn tap_point(&mut self, event: &web_sys::Event) -> bool {
        let Some(left) = self.arrangement().filter(|_| closest(event, ".point").is_some()) else {
            return false;
        };
        let winner = if closest(event, "#left").is_some() { left } else { left.other() };
        self.settling.is_none() && self.tap(event, Event::Point(winner))
    }

    fn tap(&mut self, tap: &web_sys::Event, event: Event) -> bool {
        // The tap's own time: a busy tablet may handle a bounce long after it happened.
        let counts = self.taps.accept(tap.time_stamp());
        if counts {
            self.record(event);
        }
        counts
    }
}
