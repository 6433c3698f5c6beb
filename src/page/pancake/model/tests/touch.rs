//! Swipes and double taps.

use super::*;
use crate::page::geometry::{Point, Rect};
use crate::page::pancake::model::layout::Layout;
use crate::page::pancake::model::pointer::{Device, Phase, PointerInput};
use crate::page::pancake::model::taps::{Tap, Target};

const CANVAS: Rect = Rect::new(8.0, 160.0, 374.0, 250.0);

/// The middle of the pancake at `index`, in a stack of ten.
fn pancake(index: usize) -> Point {
    let layout = Layout::full(CANVAS, 10);
    Point::new(CANVAS.centre().x, layout.top(index) + layout.pitch / 2.0)
}

/// Presses at the first of `points`, moves through them all, and lifts at the last.
fn drag(tab: &mut Tab<Classroom>, device: Device, points: &[Point]) {
    let (first, last) = (points[0], points[points.len() - 1]);
    let moves = points.iter().map(|&at| (Phase::Move, at));
    let end = [(Phase::Release, last), (Phase::Leave, last)];
    for (phase, at) in [(Phase::Press, first)].into_iter().chain(moves).chain(end) {
        let at_ms = tab.env().monotonic_ms;
        tab.send(Command::Pointer(PointerInput { phase, device, at, at_ms, canvas: CANVAS }));
    }
}

fn tap(tab: &mut Tab<Classroom>, target: Target, times: usize, gap_ms: u32) {
    for _ in 0..times {
        tab.wait(gap_ms);
        let at_ms = tab.env().monotonic_ms;
        tab.send(Command::Tap(Tap { target, at_ms }));
    }
}

#[test]
fn a_swipe_neither_flips_nor_answers_nor_picks_an_argument() {
    for query in ["mode=play", "mode=predict", "part=2"] {
        for path in [&[2, 6][..], &[4, 7, 4]] {
            let mut tab = open(query);
            let before = (tab.address.clone(), tab.figures());
            drag(&mut tab, Device::Finger, &path.iter().map(|&k| pancake(k)).collect::<Vec<_>>());
            assert_eq!((tab.address.clone(), tab.figures()), before);
        }
    }
}

#[test]
fn a_swipe_leaves_the_spatula_where_it_ends_for_the_button_to_use() {
    let mut tab = open("mode=play");
    drag(&mut tab, Device::Finger, &[pancake(2), pancake(6)]);
    tap(&mut tab, Target::SpatulaButton, 1, 0);
    assert!(tab.address.ends_with("&flips=6"), "{}", tab.address);
}

#[test]
fn an_unsteady_tap_flips_and_so_does_a_drag_of_the_mouse() {
    let mut tab = open("mode=play");
    drag(&mut tab, Device::Finger, &[pancake(3), Point { x: pancake(3).x + 8.0, ..pancake(3) }]);
    drag(&mut tab, Device::Mouse, &[pancake(2), pancake(6)]);
    assert!(tab.address.ends_with("&flips=3,6"), "{}", tab.address);
}

#[test]
fn a_double_tap_flips_once_but_fast_flips_elsewhere_all_count() {
    let mut tab = open("mode=play");
    for (gap_ms, index) in [(0, 3), (200, 3), (200, 4), (200, 3), (500, 3)] {
        tab.wait(gap_ms);
        drag(&mut tab, Device::Finger, &[pancake(index)]);
    }
    assert!(tab.address.ends_with("&flips=3,4,3,3"), "{}", tab.address);
}

#[test]
fn a_double_tap_neither_skips_an_answer_nor_shows_the_next_one() {
    let mut tab = open("mode=predict");
    tap(&mut tab, Target::Reveal, 2, 350);
    tab.assert_says("The largest pancake left is 9.");
    tab.wait(500);
    tap(&mut tab, Target::Reveal, 2, 350);
    tab.assert_says("We reverse tab[0..9]. What does the array become?");
}

#[test]
fn fast_stepping_through_the_questions_loses_no_tap() {
    let mut tab = open("mode=predict");
    tap(&mut tab, Target::Reveal, 8, 150);
    assert_eq!(tab.step(), 4);
}

#[test]
fn a_double_tap_takes_the_spatula_without_answering() {
    let mut tab = open("mode=predict");
    tap(&mut tab, Target::SpatulaButton, 2, 200);
    assert_eq!((tab.model.lesson().spatula(), tab.figures()[1].as_str()), (Some(0), "0"));
}

#[test]
fn a_tap_that_follows_another_control_is_deliberate() {
    let mut tab = open("mode=predict");
    tap(&mut tab, Target::SpatulaButton, 1, 0);
    tab.send(Command::Pupil(PupilAction::LowerSpatula));
    tap(&mut tab, Target::SpatulaButton, 1, 0);
    tab.assert_says("Not at index 1.");
}

#[test]
fn a_double_tap_on_play_does_not_pause_even_at_the_highest_speed() {
    let mut tab = open("");
    for _ in 0..3 {
        tab.press("+");
    }
    tap(&mut tab, Target::PlayOrPause, 2, 300);
    assert!(tab.model.playback().is_running());
    tap(&mut tab, Target::PlayOrPause, 1, 500);
    assert!(!tab.model.playback().is_running() && !tab.model.lesson().is_over());
}
