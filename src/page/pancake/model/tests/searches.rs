//! The worker's searches, and the hints and the challenges that rest on them.

use std::sync::atomic::{AtomicU32, Ordering};

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::*;
use crate::page::model::{Job, JobFailed, JobTools};
use crate::page::pancake::model::challenges::Challenge;
use crate::page::pancake::model::scene::scenes;
use crate::page::pancake::model::search::{Finding, ShortestFlips};
use crate::page::pancake::model::setup::{Mode, joined};
use crate::pancake::Variant;

/// The stacks of the challenges that are won.
fn won(tab: &mut Tab<Classroom>, variant: Variant) -> Vec<&'static [i32]> {
    let settings = &tab.env().settings;
    let won = Challenge::all(variant).iter().filter(|challenge| challenge.is_won(settings));
    won.map(Challenge::stack).collect()
}

#[test]
fn each_search_is_made_once_and_only_when_a_mode_needs_it() {
    let mut tab = open("stack=1,3,2");
    tab.settle();
    assert!(tab.jobs.is_empty());
    for mode in [Mode::Compare, Mode::Watch, Mode::Play, Mode::Compare] {
        tab.choose(Choice::Mode(mode));
        tab.press("PageDown");
        tab.settle();
    }
    assert_eq!(tab.jobs, ["pancakes.shortest", "pancakes.growth"]);
    let largest = tab.model.growth().unwrap().points.last().unwrap();
    assert_eq!((largest.pancakes, largest.mean_flips[0]), (20, 38.0));
}

#[test]
fn a_search_that_is_not_needed_any_more_is_dropped() {
    let mut tab = open("mode=play");
    tab.choose(Choice::Mode(Mode::Watch));
    assert!(!tab.answer_job());

    tab.choose(Choice::Mode(Mode::Play));
    tab.enter("#/pancakes?mode=play&stack=2,1");
    tab.settle();
    tab.assert_says("The proved minimum is 1 flip.");
}

#[test]
fn a_failed_search_is_named_and_only_tried_again_for_another_need() {
    let mut tab = open("mode=play&stack=1,3,2");
    tab.send(Command::Searched(Err(JobFailed)));
    tab.use_spatula_at(1);
    tab.assert_says("The search stopped on an error.");
    assert_eq!(tab.jobs.len(), 1);
    tab.run(Command::OpenChallenge(0));
    tab.assert_says("The proved minimum is 1 flip.");
}

#[test]
fn a_search_that_is_cut_short_gives_two_bounds_and_a_solution() {
    static SECONDS: AtomicU32 = AtomicU32::new(0);
    let clock = || f64::from(SECONDS.fetch_add(1, Ordering::Relaxed)) * 1000.0;
    let stack: Vec<i32> = (0..60).map(|k| (k ^ 1) + 1).collect();
    let mut tab = open(&format!("mode=compare&step=118&stack={}", joined(&stack, ",")));
    let job = ShortestFlips { stack, variant: Variant::Plain };
    let solution = job.run(&mut JobTools { rng: Pcg32::seed_from_u64(0), clock }).unwrap();
    tab.send(Command::Searched(Ok(Finding::FromStart(solution))));
    tab.assert_says("The minimum is between");
    assert!(scenes(tab.model.lesson()).iter().all(|scene| scene.stack.is_sorted()));
}

#[test]
fn hints_lead_out_from_wherever_the_pupil_is() {
    let mut tab = open("mode=play&stack=4,6,2,5,1,3&flips=2,2");
    for _ in 0..14 {
        tab.press("PageDown");
        tab.settle();
    }
    assert_eq!(tab.sentence(), "The stack is sorted, in 9 flips. The proved minimum is 7 flips.");
    assert_eq!(tab.jobs.len(), 2);
}

#[test]
fn a_challenge_is_won_only_unaided_and_at_the_minimum() {
    let wins = |link: &str, hint: bool, flips: &[usize]| {
        let mut tab = open(&format!("mode=play&burnt=1&stack=-1,2,3{link}"));
        if hint {
            tab.send(Command::Pupil(PupilAction::AskForHint));
        }
        for &last in flips {
            tab.use_spatula_at(last);
        }
        tab.settle();
        !won(&mut tab, Variant::Burnt).is_empty()
    };
    assert!(wins("", false, &[0]));
    assert!(!wins("", false, &[]));
    assert!(!wins("", true, &[0]));
    assert!(!wins("", false, &[1, 1, 0]));
    assert!(!wins("&flips=0", false, &[]));
}

#[test]
fn a_win_outlasts_a_reload_and_enter_opens_the_next_challenge() {
    let disk = Disk::default();
    let mut tab = open_on(&disk, "mode=play");
    tab.run(Command::OpenChallenge(0));
    assert!(tab.model.next_challenge().is_none());
    tab.use_spatula_at(2);
    tab.press("Enter");
    assert_eq!(tab.stack(), [3, 4, 2, 1]);
    tab.close();
    assert_eq!(won(&mut open_on(&disk, ""), Variant::Plain), [[3, 2, 1, 4]]);
}

#[test]
fn a_win_that_version_1_stored_stays_with_its_stack() {
    let disk = Disk::default();
    disk.set_setting("pancakes.won.0.6", "1");
    disk.set_setting("pancakes.won.1.3", "1");
    let mut tab = open_on(&disk, "");
    assert_eq!(won(&mut tab, Variant::Plain), [[4, 6, 2, 5, 1, 3]]);
    assert_eq!(won(&mut tab, Variant::Burnt), [[-1, -2]]);
}
