//! Taking the sort apart: its second part, why it works, and what it costs.

use super::*;
use crate::page::pancake::model::narration::cost;
use crate::page::pancake::model::setup::{Count, Switch, joined};
use crate::pancake::stacks::sorted;

fn sum(tab: &Tab<Classroom>) -> String {
    let sum = cost::sum(Lang::En, tab.model.lesson().tally().unwrap());
    format!("{} {}", sum.figure, sum.caption)
}

#[test]
fn part_two_keeps_its_formula_for_the_end() {
    let mut tab = open("part=2");
    let is_kept_back =
        |tab: &Tab<Classroom>| tab.model.status().code_position().unwrap().keeps_formula_back;
    while !tab.model.lesson().is_over() {
        assert!(is_kept_back(&tab) && !tab.sentence().contains('−'), "{}", tab.sentence());
        tab.press("PageDown");
    }
    assert!(!is_kept_back(&tab));
    tab.assert_says(&"k ↔ i − k".replace(' ', "\u{a0}"));
    tab.press("PageUp");
    assert!(
        tab.sentence()
            .replace('\u{a0}', " ")
            .ends_with("0 ↔ 7, 1 ↔ 6, 2 ↔ 5, 3 ↔ 4\nWhich index goes with k?")
    );
}

#[test]
fn the_proof_comes_on_request_with_the_rounds_values() {
    let mut tab = open("step=4");
    assert!(!tab.sentence().contains("Invariant"));
    tab.choose(Choice::Why(Switch::On));
    for (step, values, end) in [
        (4, "For i = 7, that part is [8, 9], and the largest above is 7.", "7 rounds are left"),
        (5, "For i = 7, that part is [8, 9], and the largest above is 7.", "7 rounds are left"),
        (0, "For i = 9, that part is empty", "9 rounds are left"),
        (17, "that part is [3, 4, …, 8, 9], and the largest above is 1.", "1 round is left"),
        (18, "that part is [1, 3, …, 8, 9], and only 0 is above", "ended, after 9 rounds"),
    ] {
        tab.go_to_step(step);
        tab.assert_says(values);
        tab.assert_says(end);
    }
    open("why=1&stack=4").assert_says("already sorted");
    open("why=1&mode=predict").assert_says("where does the spatula go?");
}

#[test]
fn the_sum_is_built_round_by_round() {
    let mut tab = open("mode=compare&count=comparisons&skip=1");
    assert_eq!(sum(&tab), "0 comparisons, for 0 flips");
    tab.go_to_step(3);
    assert_eq!(sum(&tab), "9 + 8 + 7 = 24 comparisons, for 6 flips");
    tab.assert_says("Round i = 7: still 2 flips, but 7 comparisons.");
    tab.press("End");
    assert_eq!(sum(&tab), "9 + 8 + 7 + 6 + 5 + 4 + 3 + 2 + 1 = 45 comparisons, for 18 flips");
    tab.assert_says("With 20 pancakes: 38 flips, but 190 comparisons.");
    tab.choose(Choice::Count(Count::Swaps));
    assert!(sum(&tab).ends_with("= 35 swaps, for 18 flips"));
    assert!(tab.jobs.is_empty());
}

#[test]
fn a_long_sum_loses_its_middle_and_the_caption_names_only_marks_that_show() {
    let mut tab = open(&format!("mode=compare&stack={}", joined(&sorted(100), ",")));
    let names_marks =
        |tab: &Tab<Classroom>| tab.model.status().plot_caption(Lang::En).contains("marks");
    assert!(!names_marks(&tab) && names_marks(&open("mode=compare")));
    tab.choose(Choice::Count(Count::Comparisons));
    tab.press("End");
    assert_eq!(sum(&tab), "99 + 98 + … + 2 + 1 = 4,950 comparisons, for 198 flips");
    assert!(names_marks(&tab));
}
