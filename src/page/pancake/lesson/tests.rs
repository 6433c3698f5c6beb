use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::page::lang::Lang;
use crate::page::pancake::link::tests::open;
use crate::page::pancake::motion::Pose;
use crate::page::pancake::narration::{counters, sentence};
use crate::page::pancake::scene::{Scene, scenes};
use crate::page::pancake::search::{self, Growth};
use crate::page::pancake::setup::joined;

fn said(lesson: &Lesson) -> String {
    sentence(Lang::En, lesson).replace('*', "")
}

/// Answers one request as the worker would, with or without time to search.
fn search_once(lesson: &mut Lesson, patient: bool) {
    let mut growth = Growth::default();
    let request = search::request(lesson, &growth).unwrap();
    search::learn(lesson, &mut growth, &search::answer(&request, &|| patient));
}

fn choose(lesson: &mut Lesson, name: &str, value: &str) {
    let mut setup = lesson.setup.clone();
    setup.choose(name, value).unwrap();
    lesson.change(setup);
}

#[test]
fn each_size_of_step_has_its_own_count() {
    let steps = |query| open(query).last_step();
    assert_eq!(["by=round", "by=flip", "by=flip&skip=1"].map(steps), [9, 18, 16]);
    assert_eq!(["part=1&i=9", "part=2&i=7", "stack=1,2,3&skip=1"].map(steps), [10, 5, 1]);
}

#[test]
fn a_new_size_of_step_keeps_the_place_and_a_new_mode_starts_again() {
    let mut lesson = open("step=5");
    let stack = lesson.stack();
    for size in ["detail", "flip"] {
        choose(&mut lesson, "by", size);
        assert_eq!(lesson.stack(), stack);
    }
    assert_eq!(lesson.step, 5);
    choose(&mut lesson, "by", "round");
    assert_eq!(lesson.step, 2);
    choose(&mut lesson, "mode", "compare");
    assert!(scenes(&lesson).iter().all(|scene| scene.stack == lesson.setup.stack));
}

#[test]
fn an_option_costs_neither_the_game_nor_the_score() {
    let (mut played, mut predicted) = (open("mode=play&flips=3"), open("mode=predict"));
    predicted.answer(4);
    choose(&mut played, "skip", "1");
    choose(&mut predicted, "ask", "array");
    assert_eq!((played.game.flips, predicted.prediction.right), (vec![3], 1));
    assert!(predicted.is_asking());
}

#[test]
fn the_comparison_says_who_has_finished() {
    let mut lesson = open("mode=compare");
    search_once(&mut lesson, true);
    for (step, expected) in [
        (8, "no method"),
        (9, "only the shortest"),
        (14, "only the exercise"),
        (18, "makes 18 flips, or 14"),
    ] {
        lesson.go(step);
        assert!(said(&lesson).contains(expected), "{}", said(&lesson));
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
        assert!(said(&open(query)).contains(expected), "{query}: {}", said(&open(query)));
    }
}

#[test]
fn nothing_gives_the_answer_away_until_it_is_asked_for() {
    let mut lesson = open("mode=predict");
    lesson.answer(1);
    let hidden = Scene { variables: [Some(9), None, None], ..Scene::of(lesson.stack()) };
    assert_eq!(scenes(&lesson), [hidden]);
    assert!(said(&lesson).starts_with("Not at index 1."));
    lesson.forward();
    assert_eq!((lesson.step, scenes(&lesson)[0].spatula), (0, Some(4)));
}

#[test]
fn only_a_first_answer_scores_and_any_equal_is_right() {
    let mut lesson = open("mode=predict&stack=4,1,4");
    lesson.answer(2);
    assert!(said(&lesson).starts_with("Right!"));
    lesson.back();
    lesson.answer(1);
    assert_eq!((lesson.prediction.right, lesson.prediction.answered.len()), (1, 1));
}

#[test]
fn hints_lead_out_from_wherever_the_pupil_is() {
    let mut lesson = open("mode=play&stack=4,6,2,5,1,3&flips=2,2");
    search_once(&mut lesson, true);
    lesson.forward();
    search_once(&mut lesson, true);
    (0..13).for_each(|_| lesson.forward());
    assert_eq!(said(&lesson), "The stack is sorted, in 9 flips. The proved minimum is 7 flips.");
}

#[test]
fn a_challenge_is_won_only_unaided_and_at_the_minimum() {
    let wins = |flips: &[usize], hint: bool| {
        let mut lesson = open("mode=play&burnt=1&stack=-1,2,3");
        search_once(&mut lesson, true);
        if hint {
            lesson.ask_hint();
        }
        flips.iter().for_each(|&last| lesson.flip(last));
        lesson.is_perfect()
    };
    assert!(wins(&[0], false));
    let mut linked = open("mode=play&burnt=1&stack=-1,2,3&flips=0");
    search_once(&mut linked, true);
    assert!(linked.is_solved() && !linked.is_perfect());
    assert!(!wins(&[], false) && !wins(&[0], true) && !wins(&[1, 1, 0], false));
}

#[test]
fn a_game_stops_at_its_limit_and_says_so() {
    let mut lesson = open("mode=play");
    (0..=MAX_FLIPS).for_each(|_| lesson.flip(1));
    assert_eq!(lesson.game.flips.len(), MAX_FLIPS);
    assert_eq!(said(&lesson), "The limit is 500 flips in a game.");
}

#[test]
fn a_search_that_is_cut_short_gives_two_bounds_and_a_solution() {
    let pairs: Vec<i32> = (0..60).map(|k| (k ^ 1) + 1).collect();
    let mut lesson = open(&format!("mode=compare&step=118&stack={}", joined(&pairs, ",")));
    search_once(&mut lesson, false);
    assert!(said(&lesson).contains("The minimum is between"), "{}", said(&lesson));
    assert!(scenes(&lesson).iter().all(|scene| scene.stack.is_sorted()));
}

proptest! {
    #![proptest_config(crate::testing::seeded(96))]

    #[test]
    fn each_step_is_animated_from_the_last_and_back_restores_it(
        stack in vec(-2..6, 1..9),
        choices in "(by=(round|flip|detail)|part=[12]|mode=compare)&skip=[01]",
    ) {
        let mut lesson = open(&format!("stack={}&{choices}", joined(&stack, ",")));
        let seen = |lesson: &Lesson| (lesson.stack(), said(lesson), counters(Lang::Fr, lesson));
        let animated_from = |lesson: &Lesson| Pose::of(&scenes(lesson)[0], 0.0).stack;
        prop_assert_eq!(lesson.stack(), stack);
        while !lesson.is_over() {
            let before = seen(&lesson);
            lesson.forward();
            let after = lesson.stack();
            prop_assert_eq!(&animated_from(&lesson), &before.0);
            lesson.back();
            prop_assert_eq!(animated_from(&lesson), after);
            prop_assert_eq!(seen(&lesson), before);
            lesson.forward();
        }
    }
}
