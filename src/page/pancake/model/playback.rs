//! The lesson playing by itself, and the speed of its flips.

use super::lesson::{Lesson, Navigation};
use super::scene::move_count;
use super::setup::Stride;
use super::{Command, Context};
use crate::page::model::{Setting, Timer};

const NEXT_STEP: Timer = Timer("next step");

const SPEEDS: [Speed; 5] = [
    Speed { name: "½×", flip_ms: 1800 },
    Speed { name: "1×", flip_ms: 900 },
    Speed { name: "2×", flip_ms: 450 },
    Speed { name: "4×", flip_ms: 225 },
    Speed { name: "16×", flip_ms: 56 },
];
const NORMAL_SPEED: usize = 1;

/// The name of the speed. The next lesson, in a new tab, starts at the normal one.
const SPEED: Setting<String> = Setting::tab_only("pancakes.speed", String::new());

struct Speed {
    name: &'static str,
    flip_ms: u32,
}

pub struct Playback {
    is_running: bool,
    /// An index of [`SPEEDS`].
    speed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackCommand {
    /// Plays or pauses. At the end, it plays again from the start.
    Toggle,
    StepIsDue,
    Faster,
    Slower,
    /// Goes faster, or from the fastest speed to the slowest.
    CycleSpeed,
}

impl Playback {
    pub fn new(cx: &Context) -> Self {
        let name = cx.get(&SPEED);
        let speed = SPEEDS.iter().position(|speed| speed.name == name);
        Self { is_running: false, speed: speed.unwrap_or(NORMAL_SPEED) }
    }

    pub fn update(&mut self, command: PlaybackCommand, lesson: &mut Lesson, cx: &mut Context) {
        match command {
            PlaybackCommand::Toggle if self.is_running => self.stop(cx),
            PlaybackCommand::Toggle | PlaybackCommand::StepIsDue => self.step(lesson, cx),
            PlaybackCommand::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            PlaybackCommand::Slower => self.speed = self.speed.saturating_sub(1),
            PlaybackCommand::CycleSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
        }
        cx.set(&SPEED, &self.speed_name().to_owned());
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.is_running = false;
        cx.stop_timer(NEXT_STEP);
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].name
    }

    /// How long one move of `lesson` takes. A swap takes half as long as a flip.
    pub fn move_ms(&self, lesson: &Lesson) -> u32 {
        let flip_ms = SPEEDS[self.speed].flip_ms;
        if lesson.setup().stride() == Stride::Detail { flip_ms / 2 } else { flip_ms }
    }

    /// The next step waits for this one's animation, then for its sentence to be read.
    fn step(&mut self, lesson: &mut Lesson, cx: &mut Context) {
        lesson.navigate(if lesson.is_over() { Navigation::Restart } else { Navigation::Forward });
        self.is_running = !lesson.is_over();
        if self.is_running {
            let wait_ms = move_count(lesson) * self.move_ms(lesson) + SPEEDS[self.speed].flip_ms;
            cx.start_timer(NEXT_STEP, wait_ms, Command::Playback(PlaybackCommand::StepIsDue));
        }
    }
}
