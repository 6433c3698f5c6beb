//! What a reload keeps, and when a challenge gets its tick.

use super::*;
use crate::page::pancake::model::challenges::Challenge;
use crate::pancake::Variant;

fn has_tick(tab: &mut Tab<Classroom>) -> bool {
    tab.settle();
    Challenge::all(Variant::Plain)[1].is_won(&tab.env().settings)
}

#[test]
fn a_reload_keeps_the_score_and_the_speed_which_no_other_tab_gets() {
    let disk = Disk::default();
    let mut tab = open_on(&disk, "mode=predict");
    tab.use_spatula_at(4);
    tab.press("PageDown");
    tab.press("+");
    let kept = |tab: &Tab<Classroom>| (tab.figures().join(" "), tab.model.playback().speed_name());
    let mut tab = tab.reload();
    assert_eq!(kept(&tab), ("1 1 1".into(), "2×"));
    assert_eq!(kept(&Tab::open(&disk, &tab.address)), ("1 0 0".into(), "1×"));
    tab.enter("#/pancakes?mode=predict&stack=2,1");
    assert_eq!(tab.figures(), ["0", "0", "0"]);
}

#[test]
fn a_reload_costs_no_tick() {
    let mut tab = open("mode=play&stack=3,4,2,1");
    tab.use_spatula_at(1);
    let mut tab = tab.reload();
    tab.use_spatula_at(3);
    assert!(has_tick(&mut tab));
    assert!(!tab.model.lesson().could_go_better());
}

#[test]
fn a_tick_that_is_withheld_says_why_and_starting_again_earns_it() {
    let mut hinted = open("mode=play&stack=3,4,2,1");
    hinted.send(Command::Pupil(PupilAction::AskForHint));
    let mut hinted = hinted.reload();
    assert!(hinted.model.lesson().is_at_start() && !hinted.model.lesson().is_fresh());
    hinted.use_spatula_at(1);
    let linked = open("mode=play&stack=3,4,2,1&flips=1").reload();
    for (mut tab, reason) in [(hinted, "with no hint"), (linked, "a link began this game")] {
        tab.use_spatula_at(3);
        assert!(!has_tick(&mut tab) && tab.model.lesson().could_go_better());
        tab.assert_says(reason);
        tab.press("Home");
        tab.use_spatula_at(1);
        tab.use_spatula_at(3);
        assert!(has_tick(&mut tab));
    }
}
