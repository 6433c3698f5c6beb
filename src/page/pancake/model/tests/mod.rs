//! The screen as a class uses it, in a simulated tab.

mod analysis;
mod bugs;
mod dialogs;
mod lesson;
mod presenting;
mod reloads;
mod searches;
mod touch;

use super::lesson::{Navigation, PupilAction};
use super::setup::Choice;
use super::{Classroom, Command};
use crate::page::lang::{Lang, Message};
use crate::page::model::Key;
use crate::page::model::simulator::{Disk, Tab};

/// Opens a link. The worker answers nothing until the test lets it.
fn open(query: &str) -> Tab<Classroom> {
    open_on(&Disk::default(), query)
}

fn open_on(disk: &Disk, query: &str) -> Tab<Classroom> {
    Tab::start(disk, &format!("#/pancakes?{query}"))
}

impl Tab<Classroom> {
    fn press(&mut self, name: &str) {
        let command = self.model.shortcut(&Key::named(name)).unwrap();
        self.send(command);
    }

    fn go_to_step(&mut self, step: usize) {
        self.send(Command::Navigate(Navigation::ToStep(step)));
    }

    fn choose(&mut self, choice: Choice) {
        self.send(Command::Choose(choice));
    }

    /// Flips at `index` in Play, and gives it as the answer in Predict.
    fn use_spatula_at(&mut self, index: usize) {
        self.model.lesson.hold_spatula(Some(index));
        self.send(Command::Pupil(PupilAction::UseSpatula));
    }

    fn step(&self) -> usize {
        self.model.lesson().steps().unwrap().current()
    }

    fn stack(&self) -> Vec<i32> {
        self.model.lesson().stack()
    }

    fn sentence(&self) -> String {
        self.model.status().text(Lang::En).replace('*', "")
    }

    fn figures(&self) -> [String; 3] {
        self.model.status().counters(Lang::En).unwrap().map(|counter| counter.figure)
    }

    #[track_caller]
    fn assert_says(&self, expected: &str) {
        assert!(self.sentence().contains(expected), "{}: {}", self.address, self.sentence());
    }
}
