//! Find the bug.

use super::*;
use crate::page::pancake::model::lesson::{Hunt, Stage};
use crate::page::pancake::model::listing::{self, Notation};
use crate::page::pancake::model::motion::Pose;
use crate::page::pancake::model::scene::scenes;

impl Tab<Classroom> {
    fn hunt(&self) -> &Hunt {
        self.model.lesson().hunt().unwrap()
    }

    fn go_on_to(&mut self, stage: &Stage) {
        while self.hunt().stage() != stage {
            self.press("PageDown");
        }
    }

    /// The program, with an arrow before the line that is running.
    fn listing(&self, notation: Notation) -> Vec<String> {
        let rows = listing::rows(self.hunt(), notation).into_iter();
        rows.map(|row| {
            format!("{}{} {}", if row.is_running { "→" } else { "" }, row.margin, row.text)
        })
        .collect()
    }
}

#[test]
fn the_class_sees_the_failure_points_at_the_line_and_sees_the_fix() {
    let mut tab = open("mode=bugs");
    tab.press("2");
    assert_eq!((tab.step(), tab.hunt().guess()), (0, None));
    tab.go_on_to(&Stage::Question);
    tab.assert_says("It returns 0 instead of 1. Which line is wrong?");
    tab.press("9");
    assert_eq!(tab.hunt().guess(), None);
    tab.press("3");
    tab.assert_says("Not line 3.");
    tab.press("2");
    tab.assert_says("Right! The search leaves out index i");
    (0..3).for_each(|_| tab.press("PageDown"));
    assert_eq!(
        tab.listing(Notation::PseudoCode(Lang::En))[..4],
        ["1 j ← 0", "− For k from 1 to i-1", "→+ For k from 1 to i", "3 If tab[k] > tab[j]"]
    );
    assert_eq!(
        tab.listing(Notation::Python)[1..3],
        ["− for k in range(1, i):", "→+ for k in range(1, i + 1):"]
    );
    tab.go_on_to(&Stage::End);
    tab.assert_says("returns 1, as it should");
}

#[test]
fn a_digit_is_read_from_its_key_on_azerty() {
    let model = open("mode=bugs").model;
    for (name, position, line) in [("é", "Digit2", 1), ("-", "Digit6", 5), ("3", "Numpad3", 2)] {
        let key = Key { name: name.into(), position: position.into(), shift: false };
        assert_eq!(model.shortcut(&key), Some(Command::Pupil(PupilAction::Pick(line))));
    }
}

#[test]
fn a_lost_pancake_and_a_copy_are_seen() {
    let stacks = |query| {
        let mut tab = open(query);
        tab.go_on_to(&Stage::Question);
        scenes(tab.model.lesson()).into_iter().map(|scene| scene.stack).collect::<Vec<_>>()
    };
    assert_eq!(stacks("mode=bugs&bug=6"), [[2, 2]]);
    assert_eq!(stacks("mode=bugs&bug=8"), [[1, 2], [2, 1]]);
}

#[test]
fn every_step_of_every_program_has_its_link_and_can_be_taken_back() {
    let seen =
        |tab: &Tab<Classroom>| (tab.address.clone(), tab.sentence(), tab.listing(Notation::Python));
    let worked_on = |tab: &Tab<Classroom>| scenes(tab.model.lesson()).pop().unwrap();
    let mut tab = open("mode=bugs");
    let mut questions = 0;
    while !tab.model.lesson().is_over() {
        let (before, stack) = (seen(&tab), worked_on(&tab).stack);
        assert_eq!(seen(&Tab::open(&Disk::default(), &tab.address)), before);
        questions += usize::from(tab.hunt().lines_on_offer() > 0);
        tab.press("PageDown");
        if tab.hunt().latest_move().is_some() {
            assert_eq!(Pose::of(&worked_on(&tab), 0.0).stack, stack);
        }
        tab.press("PageUp");
        assert_eq!(seen(&tab), before);
        tab.press("PageDown");
    }
    assert_eq!(questions, 9);
}
