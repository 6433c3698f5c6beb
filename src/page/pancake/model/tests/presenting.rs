//! The playback, the animation, the clicker and the address.

use super::*;
use crate::page::pancake::model::MenuCommand;

fn written_sentence(tab: &Tab<Classroom>) -> String {
    tab.model.narration().text(Lang::En).replace('*', "")
}

#[test]
fn the_playback_waits_for_each_flip_and_its_sentence_then_stops_at_the_end() {
    let mut tab = open("");
    tab.press(" ");
    tab.wait(1799);
    assert_eq!(tab.step(), 1);
    tab.wait(1);
    assert_eq!(tab.step(), 2);
    tab.wait(60_000);
    assert_eq!((tab.step(), tab.model.playback().is_running()), (18, false));
    tab.press(" ");
    assert_eq!((tab.step(), tab.model.playback().is_running()), (0, true));
}

#[test]
fn whatever_the_teacher_does_by_hand_stops_the_playback() {
    let interruptions: [fn(&mut Tab<Classroom>); 6] = [
        |tab| tab.press(" "),
        |tab| tab.press("PageUp"),
        |tab| _ = tab.send(Command::Shuffle),
        |tab| _ = tab.send(Command::OpenChooser),
        |tab| _ = tab.send(Command::Menu(MenuCommand::Open)),
        Tab::leave,
    ];
    for interrupt in interruptions {
        let mut tab = open("");
        tab.press(" ");
        interrupt(&mut tab);
        let step = tab.step();
        tab.wait(10_000);
        assert_eq!((tab.step(), tab.model.playback().is_running()), (step, false));
    }
}

#[test]
fn the_slide_show_keys_change_the_speed_only_during_the_playback() {
    let mut tab = open("");
    assert_eq!(tab.model.shortcut(&Key::named("F5")), None);
    tab.press(".");
    let speeds = ["F5", "Escape", "F5", "+", "Escape", "-"].map(|key| {
        tab.press(key);
        tab.model.playback().speed_name()
    });
    assert_eq!(speeds, ["2×", "4×", "16×", "16×", "½×", "½×"]);
}

#[test]
fn the_blank_screen_key_opens_the_next_mode_at_the_end_of_one_on_any_layout() {
    for (name, position) in [(".", "Period"), (":", "Period"), ("b", "KeyB")] {
        let key = Key { name: name.into(), position: position.into(), shift: false };
        let command = open("step=18").model.shortcut(&key);
        assert_eq!(command, Some(Command::NextChapter), "{name}");
    }
}

#[test]
fn a_clicker_reaches_every_chapter_and_comes_back_to_the_first() {
    let mut tab = open("stack=1,3,2");
    let chapters = [(); 10].map(|()| {
        while !tab.model.lesson().is_over() {
            tab.press("PageDown");
            tab.settle();
        }
        tab.press(".");
        tab.address.replace("#/pancakes?stack=1,3,2&mode=", "")
    });
    let expected = [
        "predict&step=0",
        "play",
        "compare&step=0",
        "compare&count=comparisons&step=0",
        "compare&count=swaps&step=0",
        "watch&by=round&why=1&step=0",
        "watch&part=1&i=2&step=0",
        "watch&part=2&i=2&step=0",
        "bugs&bug=1&step=0",
        "watch&step=0",
    ];
    assert_eq!(chapters, expected);
}

#[test]
fn the_sentence_waits_for_its_flip_to_land_unless_motion_is_reduced() {
    let mut tab = open("");
    tab.press("PageDown");
    tab.assert_says("We flip 10 pancakes");
    tab.wait(450);
    let now = tab.env().monotonic_ms;
    assert_eq!(tab.model.animation().time(now), 0.5);
    assert!(written_sentence(&tab).contains("flip 5 pancakes"));
    tab.wait(450);
    assert_eq!(written_sentence(&tab), tab.sentence());

    tab.env().prefers_reduced_motion = true;
    tab.press("PageDown");
    assert_eq!(written_sentence(&tab), tab.sentence());
    assert_eq!(tab.model.animation().time(now), f64::INFINITY);
}

#[test]
fn what_does_not_move_the_lesson_does_not_start_its_animation_again() {
    let mut tab = open("step=17");
    tab.press("PageDown");
    tab.wait(900);
    for key in ["PageDown", "+"] {
        tab.press(key);
        assert!(!tab.model.animation().is_in_flight(), "{key}");
    }
}

#[test]
fn the_address_follows_the_lesson_and_coming_back_loses_nothing() {
    let mut tab = open("stack=1,3,2&mode=predict");
    tab.use_spatula_at(1);
    tab.press("PageDown");
    let address = tab.address.clone();
    assert_eq!(address, "#/pancakes?stack=1,3,2&mode=predict&step=1");
    for hash in ["#/pancakes", &address] {
        tab.leave();
        tab.enter(hash);
        assert_eq!(tab.figures(), ["1", "1", "1"]);
        assert_eq!(tab.address, address);
    }
}

#[test]
fn a_broken_link_stays_with_its_notice_until_the_lesson_goes_on() {
    for go_on in [Command::DismissBrokenLink, Command::Navigate(Navigation::Forward)] {
        let mut tab = open("stack=3,1,2");
        tab.enter("#/pancakes?stack=5,x");
        tab.press("+");
        assert_eq!((tab.stack(), tab.address.as_str()), (vec![3, 1, 2], "#/pancakes?stack=5,x"));
        assert!(tab.model.broken_link().unwrap().text(Lang::Fr).starts_with("Ce lien est cassé"));
        tab.send(go_on);
        assert!(tab.model.broken_link().is_none());
        assert!(tab.address.starts_with("#/pancakes?stack=3,1,2&"));
    }
}

#[test]
fn another_lessons_link_hides_the_python_code() {
    let mut tab = open("step=1");
    tab.send(Command::Menu(MenuCommand::ShowPython(true)));
    tab.enter("#/pancakes");
    assert!(tab.model.shows_python());
    tab.enter("#/pancakes?stack=2,1");
    assert!(!tab.model.shows_python());
}
