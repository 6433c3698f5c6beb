//! Watch, Predict, Play and Compare.

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::page::pancake::model::lesson::MAX_FLIPS;
use crate::page::pancake::model::motion::Pose;
use crate::page::pancake::model::scene::{Scene, scenes};
use crate::page::pancake::model::setup::{Ask, Mode, PartChoice, Stride, Switch, joined};
use crate::pancake::stacks::{TAB, sorted};

#[test]
fn each_size_of_step_has_its_own_count() {
    let steps = |query| open(query).model.lesson().steps().unwrap().last();
    assert_eq!(["by=round", "by=flip", "by=flip&skip=1"].map(steps), [9, 18, 16]);
    assert_eq!(["part=1&i=9", "part=2&i=7", "stack=1,2,3&skip=1"].map(steps), [10, 5, 1]);
    assert_eq!(steps("mode=compare&skip=1"), 18);
}

#[test]
fn a_new_size_of_step_keeps_the_place_and_a_new_mode_starts_again() {
    let mut tab = open("step=5");
    let stack = tab.stack();
    for stride in [Stride::Detail, Stride::Flip] {
        tab.choose(Choice::Stride(stride));
        assert_eq!(tab.stack(), stack);
    }
    assert_eq!(tab.step(), 5);
    tab.choose(Choice::Stride(Stride::Round));
    assert_eq!(tab.step(), 2);
    tab.choose(Choice::Mode(Mode::Compare));
    assert!(scenes(tab.model.lesson()).iter().all(|scene| scene.stack == TAB));
}

#[test]
fn a_part_opens_watch_and_another_mode_ends_it() {
    let mut tab = open("stack=3,1,2&mode=play");
    tab.choose(Choice::Part(PartChoice::Reverse));
    assert_eq!(tab.address, "#/pancakes?stack=3,1,2&mode=watch&part=2&i=2&step=0");
    tab.choose(Choice::Mode(Mode::Predict));
    assert_eq!(tab.address, "#/pancakes?stack=3,1,2&mode=predict&step=0");
}

#[test]
fn an_option_costs_neither_the_game_nor_the_score() {
    let mut played = open("mode=play&flips=3");
    played.choose(Choice::Skip(Switch::On));
    assert_eq!(played.model.lesson().game().unwrap().flips(), [3]);

    let mut predicted = open("mode=predict");
    predicted.use_spatula_at(4);
    predicted.choose(Choice::Ask(Ask::Array));
    assert_eq!(predicted.figures(), ["0", "1", "1"]);
    predicted.assert_says("What does the array become?");
}

#[test]
fn the_comparison_says_who_has_finished() {
    let mut tab = open("mode=compare");
    tab.answer_job();
    for (step, expected) in [
        (8, "no method"),
        (9, "only the shortest"),
        (14, "only the exercise"),
        (18, "makes 18 flips, or 14"),
    ] {
        tab.go_to_step(step);
        tab.assert_says(expected);
    }
}

#[test]
fn the_narration_follows_the_algorithm() {
    for (query, expected) in [
        (
            "step=4",
            "The largest pancake left is 7. We slide the spatula under it and flip 3 pancakes.",
        ),
        ("step=5", "Pancake 7 is on top. We flip 8 pancakes to send it to its place, at index 7."),
        ("step=10", "Another of the same size is right too."),
        ("by=round&step=5", "Another of the same size is right too."),
        ("step=12", "flipping it alone changes nothing"),
        ("step=18", "The stack is sorted, in 18 flips."),
        ("stack=1,2", "Pancake 2 is already in place."),
        ("stack=1,2&by=round", "which changes nothing"),
        ("stack=4,4&step=1", "These 2 pancakes read the same both ways"),
        ("by=round&step=1", "two flips take 8, the largest of tab[0..8], to index 8"),
        ("by=detail&step=1", "tab[1] = 7 is larger than 5: j becomes 1."),
        ("by=detail&step=2", "tab[2] = 1 is smaller than 7: j stays at 1."),
        ("by=detail&step=12", "we swap tab[1] and tab[3], that is k\u{a0}↔\u{a0}j"),
        ("part=1&i=3&step=4", "The largest of tab[0..3] is 7, at index 1."),
        ("part=2&step=5", "tab[0..7] is reversed, in 4 swaps."),
    ] {
        open(query).assert_says(expected);
    }
}

#[test]
fn nothing_gives_the_answer_away_until_it_is_asked_for() {
    let mut tab = open("mode=predict");
    tab.use_spatula_at(1);
    let hidden =
        Scene { variables: [Some(9), None, None], spatula: Some(1), ..Scene::of(tab.stack()) };
    assert_eq!(scenes(tab.model.lesson()), [hidden]);
    tab.assert_says("Not at index 1.");
    tab.press("PageDown");
    assert_eq!((tab.step(), scenes(tab.model.lesson())[0].spatula), (0, Some(4)));
}

#[test]
fn only_a_first_answer_scores_and_any_equal_is_right() {
    let mut tab = open("mode=predict&stack=4,1,4");
    tab.use_spatula_at(2);
    tab.assert_says("Right!");
    tab.press("PageUp");
    tab.use_spatula_at(1);
    assert_eq!(tab.figures(), ["0", "1", "1"]);
}

#[test]
fn an_answer_that_was_shown_scores_nothing() {
    let mut tab = open("mode=predict");
    tab.press("PageDown");
    tab.press("PageUp");
    tab.use_spatula_at(4);
    tab.assert_says("Right!");
    assert_eq!(tab.figures(), ["0", "0", "0"]);
}

#[test]
fn each_letter_is_right_as_often_in_the_default_run() {
    let mut tab = open("mode=predict");
    let mut times = [0; 3];
    for step in (1..18).step_by(2) {
        tab.go_to_step(step);
        let quiz = tab.model.lesson().prediction().unwrap().quiz().unwrap();
        times[quiz.right_answers().next().unwrap()] += 1;
    }
    assert_eq!(times, [3, 3, 3]);
}

#[test]
fn a_wrong_answer_is_told_its_mistake() {
    let mut tab = open("mode=predict");
    tab.use_spatula_at(9);
    tab.assert_says("Not at index 9. 9 is the value of the largest, not its index. Round i = 9");
    tab.go_to_step(1);
    let quiz = tab.model.lesson().prediction().unwrap().quiz().unwrap();
    for (array, mistake) in [
        ([0, 4, 3, 8, 5, 7, 1, 4, 9, 6], "It leaves out index 9."),
        ([6, 4, 1, 7, 5, 8, 3, 4, 0, 9], "It only swaps the two ends."),
    ] {
        let choice = quiz.choices.iter().position(|choice| *choice == array).unwrap();
        tab.send(Command::Pupil(PupilAction::Pick(choice)));
        tab.assert_says(mistake);
    }
}

#[test]
fn with_skipping_on_no_idle_flip_is_told_shown_or_asked_about() {
    for choices in ["by=round", "by=flip", "by=detail", "mode=predict"] {
        let mut tab = open(&format!("stack=2,1,3,4&skip=1&{choices}"));
        while !tab.model.lesson().is_over() {
            let sentence = tab.sentence();
            assert!(
                !sentence.contains("changes nothing") && !sentence.contains("two flips"),
                "{sentence}"
            );
            assert!(!sentence.contains("first flip: where"), "{sentence}");
            assert!(matches!(scenes(tab.model.lesson())[0].spatula, None | Some(1)), "{choices}");
            tab.press("PageDown");
        }
        assert_eq!(tab.stack(), sorted(4));
    }
}

#[test]
fn burnt_sides_stay_in_burnt_mode_and_negative_values_outlast_it() {
    for leave in
        [Choice::Burnt(Switch::Off), Choice::Mode(Mode::Watch), Choice::Part(PartChoice::Reverse)]
    {
        let mut burnt = open("mode=play&burnt=1&stack=-1,2,3");
        burnt.choose(leave);
        assert_eq!(burnt.stack(), [1, 2, 3]);

        let mut negative = open("mode=play&stack=-1,2,3");
        negative.choose(Choice::Burnt(Switch::On));
        negative.choose(leave);
        assert_eq!(negative.stack(), [-1, 2, 3]);
    }
}

#[test]
fn a_digit_only_answers_a_question_that_offers_arrays() {
    let mut tab = open("mode=predict");
    tab.press("2");
    assert_eq!(tab.figures()[1], "0");
    tab.go_to_step(1);
    tab.press("2");
    assert_eq!(tab.figures()[1], "1");
}

#[test]
fn large_counts_are_grouped_as_each_language_groups_them() {
    let mut tab = open(&format!("stack={}", joined(&sorted(100), ",")));
    tab.press("End");
    assert_eq!(tab.figures(), ["198", "4,950", "5,000"]);
    assert_eq!(tab.model.status().counters(Lang::Fr).unwrap()[1].figure, "4\u{202f}950");
    tab.enter(&format!("#/pancakes?stack={}", "1,".repeat(1200)));
    assert!(
        tab.model.broken_link().unwrap().text(Lang::En).contains("1,200 pancakes are too many")
    );
}

#[test]
fn a_game_stops_at_its_limit_and_says_so() {
    let mut tab = open("mode=play");
    for _ in 0..=MAX_FLIPS {
        tab.use_spatula_at(1);
    }
    assert_eq!(tab.figures()[0], "500");
    assert_eq!(tab.sentence(), "The limit is 500 flips in a game.");
}

proptest! {
    #![proptest_config(crate::testing::seeded(96))]

    #[test]
    fn each_step_is_animated_from_the_last_and_back_restores_it(
        stack in vec(-2..6, 1..9),
        choices in "(by=(round|flip|detail)|part=[12]|mode=compare&count=(flips|swaps))&skip=[01]",
    ) {
        let mut tab = open(&format!("stack={}&{choices}", joined(&stack, ",")));
        let seen = |tab: &Tab<Classroom>| {
            (tab.stack(), tab.sentence(), tab.model.status().counters(Lang::Fr))
        };
        let animated_from =
            |tab: &Tab<Classroom>| Pose::of(&scenes(tab.model.lesson())[0], 0.0).stack;
        prop_assert_eq!(tab.stack(), stack);
        while !tab.model.lesson().is_over() {
            let before = seen(&tab);
            tab.press("PageDown");
            let after = tab.stack();
            prop_assert_eq!(&animated_from(&tab), &before.0);
            tab.press("PageUp");
            prop_assert_eq!(animated_from(&tab), after);
            prop_assert_eq!(seen(&tab), before);
            tab.press("PageDown");
        }
    }
}
