//! The controls of a point: taps, keys, undo and redo.

use wasm_bindgen::JsCast;
use web_sys::{MouseEvent, PointerEvent};

use super::{Page, Tennis, options};
use crate::page::browser::keys::Key;
use crate::page::browser::view::closest;
use crate::page::geometry::Point;
use crate::page::screen::Host;
use crate::page::tennis::taps::SETTLE_MS;
use crate::tennis::Player;
use crate::tennis::umpire::{Event, Pause};

pub fn wire(host: &Host<Tennis>) {
    let scoring = host.view().get("#scoring");
    // Two fingers make no click, so taps are read from the pointers. The click that follows one
    // finger is dropped like a bounce; alone, it comes from a mouse, a key or a screen reader.
    for kind in ["pointerdown", "pointerup", "pointercancel"] {
        host.listen(&scoring, kind, Tennis::touch);
    }
    host.listen(host.view().element(), "click", Tennis::tap_point);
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
            self.feed.send(self.library.open());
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
        let (finger, at) = (pointer.pointer_id(), place(event));
        match event.type_().as_str() {
            _ if pointer.pointer_type() == "mouse" => {}
            "pointerdown" if self.settling.is_none() => self.taps.press(finger, at),
            "pointerup" => return self.taps.release(finger, at) && self.tap_point(event),
            _ => _ = self.taps.forget(finger),
        }
        false
    }

    fn tap_point(&mut self, event: &web_sys::Event) -> bool {
        let (now, at) = (event.time_stamp(), place(event));
        if closest(event, ".point").is_none() {
            self.taps.note(now, at);
            return false;
        }
        let Some(left) = self.arrangement() else { return false };
        let winner = if closest(event, "#left").is_some() { left } else { left.other() };
        self.settling.is_none()
            && !self.taps.is_echo(now, at)
            && self.tap(event, Event::Point(winner))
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

fn place(event: &web_sys::Event) -> Point {
    let mouse: &MouseEvent = event.unchecked_ref();
    Point::new(mouse.client_x().into(), mouse.client_y().into())
}
