//! The state of the pancake screen, and every decision that it makes.

mod address;
mod animation;
pub mod argument;
pub mod challenges;
pub mod chooser;
pub mod code;
mod command;
pub mod handout;
mod keys;
pub mod layout;
pub mod lesson;
pub mod link;
pub mod listing;
pub mod motion;
pub mod narration;
pub mod playback;
pub mod pointer;
mod progress;
pub mod scene;
pub mod search;
pub mod setup;
pub mod sharing;
pub mod taps;
#[cfg(test)]
mod tests;
pub mod worksheet;

use self::address::Address;
use self::animation::Animation;
use self::argument::ArgumentField;
use self::challenges::Challenge;
use self::chooser::{Chooser, ChooserEffect};
pub use self::command::{Command, MenuCommand, ViewEffect};
use self::handout::Handout;
use self::lesson::{Lesson, Navigation, PupilAction};
pub use self::link::Audience;
use self::link::LinkError;
use self::narration::Narration;
use self::playback::{Playback, PlaybackCommand};
use self::pointer::{Gesture, Pointer, PointerInput};
use self::search::{Growth, MeanFlips, Searches, ShortestFlips};
use self::setup::{Choice, Setup};
use self::sharing::Sharing;
use self::taps::{Tap, Taps, Target};
use crate::page::model::{JobKind, Key, Model, PageEvent, Redraw};
use crate::page::route::Route;
use crate::pancake::stacks::TAB;
use crate::pancake::stacks::reshuffled;
use crate::pancake::trace::Part;

type Context = crate::page::model::Context<Classroom>;

/// A lesson, and the tools with which a teacher gives it.
pub struct Classroom {
    lesson: Lesson,
    address: Address,
    playback: Playback,
    animation: Animation,
    pointer: Pointer,
    taps: Taps,
    searches: Searches,
    chooser: Chooser,
    argument: ArgumentField,
    handout: Handout,
    sharing: Sharing,
    /// The Python code is the exercise's solution, so this is neither stored nor put in a link.
    shows_python: bool,
}

impl Model for Classroom {
    type Command = Command;
    type ViewEffect = ViewEffect;

    const JOBS: &[JobKind] = &[JobKind::of::<ShortestFlips>(), JobKind::of::<MeanFlips>()];

    fn new(cx: &mut Context) -> Self {
        let lesson = Lesson::new(Setup::default());
        Self {
            address: Address::of(&lesson),
            playback: Playback::new(cx),
            animation: Animation::default(),
            pointer: Pointer::default(),
            taps: Taps::default(),
            searches: Searches::default(),
            chooser: Chooser::of(lesson.setup()),
            argument: ArgumentField::of(lesson.setup()),
            handout: Handout::default(),
            sharing: Sharing::default(),
            shows_python: false,
            lesson,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Redraw {
        if self.is_for_pupils() && command.is_for_teacher_only() {
            return Redraw::Nothing;
        }
        if command.ends_burst_of_taps() {
            self.taps.end_burst();
        }
        match command {
            Command::Page(PageEvent::Entered(route)) => self.enter(&route, cx),
            Command::Page(PageEvent::Left) => self.playback.stop(cx),
            Command::Page(_) => return Redraw::Nothing,
            Command::Navigate(navigation) => {
                self.playback.stop(cx);
                self.lesson.navigate(navigation);
            }
            Command::Pupil(action) => self.lesson.act(action),
            Command::Pointer(input) => {
                if !self.follow_pointer(input, cx) {
                    return Redraw::Nothing;
                }
            }
            Command::Tap(tap) => self.tap(tap, cx),
            Command::Playback(command) => self.playback.update(command, &mut self.lesson, cx),
            Command::Landed => self.animation.land(),
            Command::Choose(choice) => self.choose(choice, cx),
            Command::Argument(command) => {
                if let Some(i) = self.argument.update(command, self.lesson.setup(), cx.env.lang) {
                    self.choose(Choice::Argument(i), cx);
                    cx.tell_view(ViewEffect::LeaveArgument);
                }
            }
            Command::NextChapter => {
                self.change_setup(self.lesson.setup().next_chapter(), cx);
                self.lesson.restart();
            }
            Command::Shuffle => {
                let stack = reshuffled(&self.lesson.setup().stack, &mut cx.rng);
                self.use_stack(stack, cx);
            }
            Command::OpenChallenge(place) => {
                self.open_challenge(Challenge::all(self.lesson.setup().variant()).get(place), cx);
            }
            Command::NextChallenge => self.open_challenge(self.next_challenge(), cx),
            Command::OpenChooser => {
                self.playback.stop(cx);
                self.chooser = Chooser::of(self.lesson.setup());
                cx.tell_view(ViewEffect::Chooser(ChooserEffect::Open));
            }
            Command::Chooser(command) => {
                if let Some(stack) = self.chooser.update(command, cx) {
                    self.use_stack(stack, cx);
                }
            }
            Command::Menu(MenuCommand::Open) => self.playback.stop(cx),
            Command::Menu(MenuCommand::ShowPython(shown)) => self.shows_python = shown,
            Command::Handout(command) => self.handout.update(command, cx),
            Command::Sharing(command) => self.sharing.update(command, ViewEffect::ShowLink, cx),
            Command::Searched(result) => self.searches.receive(result, &mut self.lesson),
            Command::DismissBrokenLink => self.address.forget_broken_link(),
        }
        self.follow_lesson(cx);
        Redraw::Everything
    }
}

/// Changing the state.
impl Classroom {
    /// Brings in line with the lesson whatever depends on it.
    fn follow_lesson(&mut self, cx: &mut Context) {
        let has_moved = self.address.follow(&self.lesson, cx);
        if has_moved {
            self.animation.start(&self.lesson, self.playback.move_ms(&self.lesson), cx);
        }
        self.searches.follow(&self.lesson, cx);
        challenges::record_win(&self.lesson, cx);
        progress::save(&self.lesson, cx);
    }

    fn enter(&mut self, route: &Route, cx: &mut Context) {
        self.playback.stop(cx);
        if let Some(lesson) = self.address.open(route, cx.env.lang) {
            self.lesson = lesson;
            progress::restore(&mut self.lesson, cx);
            self.argument = ArgumentField::of(self.lesson.setup());
            self.shows_python = false;
        }
        self.shows_python &= !self.is_for_pupils();
    }

    /// Returns whether anything has changed.
    fn follow_pointer(&mut self, input: PointerInput, cx: &mut Context) -> bool {
        match self.pointer.read(input, self.lesson.setup().stack.len()) {
            None => false,
            Some(Gesture::Aim(index)) => self.lesson.hold_spatula(index),
            Some(Gesture::Pick(index)) => {
                self.tap(Tap { target: Target::Pancake(index), at_ms: input.at_ms }, cx);
                true
            }
        }
    }

    fn tap(&mut self, tap: Tap, cx: &mut Context) {
        for _ in 0..self.taps.count(tap) {
            match tap.target {
                Target::Reveal => self.lesson.navigate(Navigation::Forward),
                Target::SpatulaButton => self.lesson.act(PupilAction::UseSpatula),
                Target::PlayOrPause => {
                    self.playback.update(PlaybackCommand::Toggle, &mut self.lesson, cx);
                }
                Target::Pancake(i) if self.lesson.setup().part() != Part::Sort => {
                    self.choose(Choice::Argument(i), cx);
                }
                Target::Pancake(index) => {
                    self.lesson.hold_spatula(Some(index));
                    self.lesson.act(PupilAction::UseSpatula);
                }
            }
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        self.change_setup(self.lesson.setup().with(choice), cx);
    }

    fn open_challenge(&mut self, challenge: Option<&Challenge>, cx: &mut Context) {
        if let Some(challenge) = challenge {
            self.use_stack(challenge.stack().to_vec(), cx);
        }
    }

    /// Starts again, even if `stack` is the present one.
    fn use_stack(&mut self, stack: Vec<i32>, cx: &mut Context) {
        self.change_setup(self.lesson.setup().with_stack(stack), cx);
        self.lesson.restart();
        self.address.forget_broken_link();
    }

    fn change_setup(&mut self, setup: Setup, cx: &mut Context) {
        self.playback.stop(cx);
        self.lesson.change(setup);
        self.argument = ArgumentField::of(self.lesson.setup());
    }
}

/// What the view reads.
impl Classroom {
    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// What is written beside the stack, which waits for a flip to land.
    pub fn narration(&self) -> Narration<'_> {
        Narration { is_in_flight: self.animation.is_in_flight(), ..self.status() }
    }

    /// What a screen reader is told, which waits for no animation.
    pub fn status(&self) -> Narration<'_> {
        Narration {
            lesson: &self.lesson,
            is_in_flight: false,
            has_search_failed: self.searches.has_failed(),
        }
    }

    /// The link that is handed out, from its `#`.
    pub fn shared_link(&self) -> String {
        self.address.link_for(self.sharing.audience())
    }

    /// The practical has no burnt pancakes, so it would take their signs for sizes.
    pub fn practical_link(&self) -> String {
        let setup = self.lesson().setup();
        let stack = if setup.has_burnt_signs { &TAB[..] } else { &setup.stack };
        self.address.audience().mark(&link::to_practical(stack))
    }

    pub fn is_for_pupils(&self) -> bool {
        self.address.audience() == Audience::Pupils
    }

    pub fn broken_link(&self) -> Option<&LinkError> {
        self.address.broken_link()
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn animation(&self) -> &Animation {
        &self.animation
    }

    pub fn growth(&self) -> Option<&Growth> {
        self.searches.growth()
    }

    pub fn chooser(&self) -> &Chooser {
        &self.chooser
    }

    pub fn argument(&self) -> &ArgumentField {
        &self.argument
    }

    pub fn sharing(&self) -> &Sharing {
        &self.sharing
    }

    pub fn handout(&self) -> &Handout {
        &self.handout
    }

    pub fn shows_python(&self) -> bool {
        self.shows_python
    }

    /// The challenge after the one that the pupil has just solved.
    pub fn next_challenge(&self) -> Option<&'static Challenge> {
        let setup = self.lesson.setup();
        let is_solved = self.lesson.game()?.is_solved();
        Challenge::all(setup.variant()).get(Challenge::place_of(setup)? + 1).filter(|_| is_solved)
    }

    pub fn shortcut(&self, key: &Key) -> Option<Command> {
        keys::command(key, &self.lesson, self.playback.is_running())
    }
}
