//! The screen's state, and what the shell asks of it. Each file adds the methods of one concern.

mod brushes;
mod clock;
mod controls;
mod custom;
mod dealer;
mod exchange;
mod flick;
mod grid;
mod helper;
mod keys;
mod lesson;
mod pace;
mod painter;
mod play;
mod pointer;
mod records;
mod replay;
mod show;
mod store;
mod tiles;

use std::rc::Rc;

use super::camera::Camera;
use super::narration::Said;
use super::{advice, labels};
use crate::mines::{Cell, Game};
use crate::page::browser::journal::Journal;
use crate::page::browser::keys::Key;
use crate::page::browser::view::View;
use crate::page::browser::{random, settings};
use crate::page::lang::{Label, Lang};
use crate::page::route::Route;
use crate::page::screen::{Host, Screen};

pub struct Minesweeper {
    host: Host<Self>,
    game: Game,
    /// From the moment the game has a field.
    journal: Option<Rc<Journal>>,
    ending: Option<play::Ending>,
    store: store::Store,
    clock: clock::Clock,
    dealer: dealer::Dealer,
    helper: helper::Helper,
    replay: Option<replay::Replay>,
    lesson: Option<lesson::Lesson>,

    camera: Camera,
    painter: painter::Painter,
    grid: grid::Grid,
    pointer: pointer::Pointer,
    flick: Option<flick::Flick>,
    pace: pace::Pace,
    controls: Option<show::Controls>,
    /// Where the keys act.
    cursor: Cell,

    /// In the banner over the board.
    notice: Said,
    /// The end of the status, for screen readers alone. Without it, the board is described.
    spoken: Option<(Lang, String)>,
    /// Whether the player has put away the message that floats over a small board.
    hushed: bool,
}

/// A setting that is either on or off. Each is off at first.
#[derive(Clone, Copy)]
struct Switch(&'static str);

impl Switch {
    const PLAYING: Self = Self("mines.playing");
    const FLAGGING: Self = Self("mines.flagging");
    const NO_OPENING: Self = Self("mines.no-opening");
    const CLASSIC: Self = Self("mines.classic");
    const CUSTOM_NO_GUESS: Self = Self("mines.custom-no-guess");

    fn is_on(self) -> bool {
        settings::get(self.0).is_some()
    }

    fn set(self, on: bool) {
        settings::set(self.0, if on { "on" } else { "" });
    }
}

impl Screen for Minesweeper {
    const MARKUP: &str = concat!(include_str!("../screen.html"), include_str!("../dialogs.html"));
    const LABELS: &[Label] = labels::LABELS;

    fn mount(host: Host<Self>) -> Self {
        controls::wire(&host);
        pointer::wire(&host);
        grid::wire(&host);
        let level = play::last_level();
        Self {
            game: Game::undealt(level),
            journal: None,
            ending: None,
            store: store::Store::open(&host),
            clock: clock::Clock::default(),
            dealer: dealer::Dealer::default(),
            helper: helper::Helper::new(),
            replay: None,
            lesson: None,
            camera: Camera::new(level.size),
            painter: painter::Painter::default(),
            grid: grid::Grid::default(),
            pointer: pointer::Pointer::default(),
            flick: None,
            pace: pace::Pace::default(),
            controls: None,
            cursor: level.size.centre(),
            notice: Said::default(),
            spoken: None,
            hushed: false,
            host,
        }
    }

    fn enter(&mut self, route: &Route) {
        match &mut self.store.waiting {
            Some(waiting) => *waiting = route.clone(),
            None => self.follow_link(route),
        }
    }

    fn leave(&mut self) {
        self.stop();
    }

    fn key(&mut self, key: &Key) -> bool {
        self.store.waiting.is_none() && self.press(key)
    }

    fn show(&mut self) {
        if self.store.waiting.is_some() {
            return self.view().attribute("#m", "data-state", "loading");
        }
        let away = self.is_away();
        self.keep_time(away);
        if self.end_change(away) {
            self.painter.measure_again();
            self.pointer.tidy();
            self.show_clock(away);
            self.show_controls();
            self.show_status();
            self.show_notices();
            self.show_grid();
            self.prepare_deal();
        } else {
            self.show_focus();
        }
    }

    fn draw(&mut self, now: f64) -> bool {
        self.plan_catch_up();
        self.follow_flick(now);
        let board_only = self.painter.is_measured();
        self.draw_board();
        let dialog = if board_only { None } else { self.view().find("dialog[open]") };
        match dialog.and_then(|dialog| dialog.data("id")).as_deref() {
            Some("m-records") => self.draw_records(),
            Some("m-lesson") => self.draw_lesson(),
            _ => {}
        }
        self.flick.is_some()
    }

    fn work(request: &str) -> String {
        advice::answer(request, &mut random::generator())
    }
}

impl Minesweeper {
    fn view(&self) -> &View {
        self.host.view()
    }

    fn lang(&self) -> Lang {
        self.host.lang()
    }

    /// The game that the board shows.
    fn shown(&self) -> &Game {
        self.replay.as_ref().map_or(&self.game, |replay| &replay.game)
    }

    /// A screen reader only speaks a text that changes, so a repeated one gains a space.
    fn speak(&mut self, mut text: String) {
        if self.spoken.as_ref().is_some_and(|(_, last)| *last == text) {
            text.push('\u{a0}');
        }
        self.spoken = Some((self.lang(), text));
    }

    /// Ends whatever plays by itself.
    fn stop(&mut self) {
        (self.replay, self.flick) = (None, None);
        self.helper.stop_watching();
    }
}
