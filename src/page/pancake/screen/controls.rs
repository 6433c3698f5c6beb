//! The buttons around the stack, the keys and the clicker, and the playback.

use web_sys::Event;

use super::Classroom;
use crate::page::browser::keys::Key;
use crate::page::browser::random;
use crate::page::browser::view::closest;
use crate::page::pancake::lesson::Lesson;
use crate::page::pancake::scene::scenes;
use crate::page::pancake::setup::{CHOICES, Mode, Stride};
use crate::page::screen::Host;
use crate::pancake::stacks::{challenge, reshuffled};
use crate::pancake::trace::Part;

/// Each speed's name, and how many milliseconds a flip takes at it.
pub const SPEEDS: [(&str, u32); 5] =
    [("½×", 1800), ("1×", 900), ("2×", 450), ("4×", 225), ("16×", 56)];
pub const NORMAL_SPEED: usize = 1;

pub fn wire(host: &Host<Classroom>) {
    host.on_click("#restart", |this| this.by_hand(Lesson::restart));
    host.on_click("#back", |this| this.by_hand(Lesson::back));
    host.on_click("#undo", |this| this.by_hand(Lesson::back));
    host.on_click("#forward", |this| this.by_hand(Lesson::forward));
    host.on_click("#reveal", |this| this.by_hand(Lesson::forward));
    host.on_click("#hint", |this| this.lesson.ask_hint());
    host.on_click("#up", |this| this.lesson.slide(-1));
    host.on_click("#down", |this| this.lesson.slide(1));
    host.on_click("#commit", |this| this.lesson.commit());
    host.on_click("#run", Classroom::play_or_pause);
    host.on_click("#speed", Classroom::next_speed);
    host.on_click("#whole", |this| this.choose("part", "all"));
    host.on_click("#broken button", |this| this.broken = None);
    host.on_click("#next", Classroom::climb_higher);
    host.on_click("#shuffle", |this| {
        this.use_stack(&reshuffled(&this.lesson.setup.stack, &mut random::generator()));
    });
    host.on("#rungs", "click", |this, event| place(event).into_iter().for_each(|k| this.climb(k)));
    host.on("#choices", "click", |this, event| {
        place(event).into_iter().for_each(|choice| this.lesson.answer(choice));
    });
    host.on("#step", "input", |this, _| {
        this.playing = None;
        this.lesson.go(this.host.view().value("#step").parse().unwrap_or(0));
    });
    host.on("", "change", |this, event| {
        if let Some(radio) = closest(event, "[type=radio]") {
            this.choose(&radio.data("name").unwrap_or_default(), &radio.value(""));
        }
    });
}

/// Which button of a list was clicked.
fn place(event: &Event) -> Option<usize> {
    closest(event, "button")?.value("").parse().ok()
}

impl Classroom {
    /// Clickers send the page keys or the arrows, a full stop or `b` to blank a slide, and F5 and
    /// Escape in turn to start and end a slide show.
    pub(super) fn press(&mut self, key: &Key) -> bool {
        let (mode, name) = (self.lesson.setup.mode, key.name.as_str());
        let holds_spatula = mode == Mode::Play || key.shift();
        match name {
            "ArrowUp" if holds_spatula => self.lesson.slide(-1),
            "ArrowDown" if holds_spatula => self.lesson.slide(1),
            "Enter" if mode == Mode::Play && self.lesson.is_solved() => self.climb_higher(),
            "Enter" => self.lesson.commit(),
            " " if mode == Mode::Play => self.lesson.commit(),
            "PageDown" | "ArrowRight" | "ArrowDown" => self.by_hand(Lesson::forward),
            "PageUp" | "ArrowLeft" | "ArrowUp" | "Backspace" => self.by_hand(Lesson::back),
            "Home" => self.by_hand(Lesson::restart),
            "End" if mode != Mode::Play => self.by_hand(|lesson| lesson.go(usize::MAX)),
            "1" | "2" | "3" => self.answer_by_rank(name),
            "." | "b" if self.lesson.is_over() => {
                let modes = CHOICES[0].1;
                self.choose("mode", modes[(mode as usize + 1) % modes.len()]);
            }
            " " | "." | "b" => self.play_or_pause(),
            "F5" | "Escape" if self.playing.is_some() => self.next_speed(),
            "+" | "=" => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            "-" => self.speed = self.speed.saturating_sub(1),
            _ => return false,
        }
        true
    }

    /// Not by the choice's letter, since a clicker may send `b`.
    fn answer_by_rank(&mut self, digit: &str) {
        let choice = usize::from(digit.as_bytes()[0] - b'1');
        if self.lesson.quiz().is_some_and(|quiz| choice < quiz.choices.len()) {
            self.lesson.answer(choice);
        }
    }

    fn by_hand(&mut self, action: fn(&mut Lesson)) {
        self.playing = None;
        action(&mut self.lesson);
    }

    fn choose(&mut self, name: &str, value: &str) {
        self.change(&|setup| {
            setup.choose(name, value);
            if name == "part" {
                setup.mode = Mode::Watch;
            } else if setup.mode != Mode::Watch {
                setup.part = Part::Sort;
            }
        });
        self.reset_argument();
    }

    fn climb(&mut self, rung: usize) {
        if let Some(stack) = challenge(rung, self.lesson.setup.variant()) {
            self.use_stack(&stack);
        }
    }

    fn climb_higher(&mut self) {
        if let Some(rung) = self.lesson.rung() {
            self.climb(rung + 1);
        }
    }

    fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// How long one flip or one swap takes.
    pub(super) fn move_ms(&self) -> u32 {
        let detailed = self.lesson.setup.stride() == Stride::Detail;
        SPEEDS[self.speed].1 / if detailed { 2 } else { 1 }
    }

    fn play_or_pause(&mut self) {
        if matches!(self.lesson.setup.mode, Mode::Predict | Mode::Play) {
            self.lesson.forward();
        } else if self.playing.is_some() {
            self.playing = None;
        } else if self.lesson.is_over() {
            self.lesson.restart();
            self.wait_then_step();
        } else {
            self.step_and_go_on();
        }
    }

    fn step_and_go_on(&mut self) {
        self.lesson.forward();
        self.wait_then_step();
    }

    /// Waits for the animation, then as long as a flip takes, for the sentence to be read.
    fn wait_then_step(&mut self) {
        let moves = scenes(&self.lesson)[0].moves.len() as u32;
        let wait = moves * self.move_ms() + SPEEDS[self.speed].1;
        self.playing =
            (!self.lesson.is_over()).then(|| self.host.after(wait, Self::step_and_go_on));
    }
}
