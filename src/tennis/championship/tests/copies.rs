use proptest::prelude::*;

use super::*;
use crate::tennis::Player::{self, One, Two};

/// The day after the first match's copies have come, in that order.
fn after(scripts: &[&str]) -> Day {
    let mut day = day_of(SHEET);
    let slip = row(&day, 0).game().clone();
    for script in scripts {
        receive(&mut day, &played(&slip, script));
    }
    day
}

fn standing(day: &Day) -> (Stage, Option<Player>, Option<Question>) {
    let row = row(day, 0);
    (row.stage(), row.winner(), row.versions().question())
}

#[test]
fn a_copy_is_never_doubled_or_rolled_back() {
    assert_eq!(standing(&after(&[""])), (Stage::ToPlay, None, None));
    assert_eq!(standing(&after(&["12", "1", ""])), (Stage::OnCourt, None, None));
    let day = after(&["1", "1211", "12", "1211"]);
    assert_eq!(standing(&day), (Stage::Finished, Some(One), None));
    assert_eq!((day.row_count(), row(&day, 0).versions().all().len()), (3, 1));
}

#[test]
fn a_result_changes_only_once_the_referee_agrees() {
    let mut day = after(&["11", "11u", "11u222"]);
    assert_eq!(standing(&day), (Stage::Finished, Some(One), Some(Question::ChangedAfterEnd)));
    day.apply(Change::Choose(id(0), Choice::Outgrown)).unwrap();
    assert_eq!(standing(&day), (Stage::Finished, Some(One), None));
    day.apply(Change::Choose(id(0), Choice::Log(0))).unwrap();
    assert_eq!(standing(&day), (Stage::Finished, Some(Two), None));
}

#[test]
fn a_divergence_keeps_both_and_the_chosen_one_goes_on() {
    let slip = row(&after(&[]), 0).game().clone();
    let mut day = after(&["1", "212"]);
    assert_eq!(standing(&day), (Stage::OnCourt, None, Some(Question::Diverged)));
    day.apply(Change::Choose(id(0), Choice::Log(0))).unwrap();
    receive(&mut day, &played(&slip, "212"));
    receive(&mut day, &played(&slip, "11"));
    assert_eq!(standing(&day), (Stage::Finished, Some(One), None));
    receive(&mut day, &played(&slip, "2122"));
    assert_eq!(standing(&day), (Stage::Finished, Some(One), Some(Question::Diverged)));
}

#[test]
fn paper_against_a_log_asks_and_whichever_result_came_first_stands() {
    let slip = row(&after(&[]), 0).game().clone();
    let asks = Some(Question::PaperAgainstLog);
    let lost = || paper(0, &[[0, 6], [0, 6]], None);

    let mut day = after(&["11"]);
    day.apply(lost()).unwrap();
    assert_eq!(standing(&day), (Stage::Finished, Some(One), asks));

    let mut day = after(&[]);
    day.apply(lost()).unwrap();
    assert_eq!(standing(&day), (Stage::Finished, Some(Two), None));
    receive(&mut day, &played(&slip, "11"));
    assert_eq!(standing(&day), (Stage::Finished, Some(Two), asks));
    day.apply(Change::Paper(id(0), None)).unwrap();
    assert_eq!(standing(&day), (Stage::Finished, Some(One), None));
}

#[test]
fn a_slip_from_before_an_edit_brings_its_result_to_the_edited_row() {
    let mut day = after(&[]);
    let slip = row(&day, 0).game().clone();
    let edited = SHEET.replace("9:00,1", "9:30,5").replace("TB2", "TB7").replace(",Ann,", ",Anne,");
    day.apply(scheduling(&edited)).unwrap();
    assert_eq!(row(&day, 0).game().setup().format.to_string(), "SET1-S:TB7");

    receive(&mut day, &played(&slip, "11"));
    assert_eq!(standing(&day), (Stage::Finished, Some(One), None));
    let names = row(&day, 0).names();
    assert_eq!([&names.court, &names.players[0][0]], ["5", "Anne"]);
}

#[test]
fn the_days_rules_reach_the_matches_to_play_that_state_none() {
    let mut day = day_of(&SHEET.replace("Doubles", "Double mixte"));
    let doubles = "SET1-S:4".parse().unwrap();
    day.apply(Change::Settings(DaySettings { doubles, ..DaySettings::default() })).unwrap();
    let rules = |number| {
        let setup = row(&day, number).game().setup();
        (setup.format.to_string(), setup.rules.unwrap().mixed)
    };
    assert_eq!([0, 2].map(rules), [("SET1-S:TB2".into(), false), ("SET1-S:4".into(), true)]);
}

/// What a referee sees of each match: its stage, the log that counts, the question, and the logs
/// that have gone furthest.
fn seen(day: &Day) -> Vec<(Stage, Match, Option<Question>, Vec<String>)> {
    let seen = day.rows().map(|row| {
        let mut logs: Vec<_> = (row.versions().all().into_iter())
            .filter(|(choice, _)| matches!(choice, Choice::Log(_)))
            .map(|(_, version)| format!("{:?}", version.log().unwrap().log()))
            .collect();
        logs.sort();
        (row.stage(), row.game().clone(), row.versions().question(), logs)
    });
    seen.collect()
}

/// Copies of the two singles, in two orders.
fn two_orders(scripts: &'static str) -> impl Strategy<Value = [Vec<(u8, String)>; 2]> {
    proptest::collection::vec((0..2_u8, scripts), 1..10).prop_flat_map(|copies| {
        let twice = [copies.clone(), copies.clone()].concat();
        Just(twice).prop_shuffle().prop_map(move |shuffled| [copies.clone(), shuffled])
    })
}

fn received(copies: &[(u8, String)]) -> Day {
    let (slips, mut day) = (day_of(SHEET), day_of(SHEET));
    for (number, script) in copies {
        receive(&mut day, &played(row(&slips, *number).game(), script));
    }
    day
}

proptest! {
    #![proptest_config(crate::testing::seeded(128))]

    /// Each match ends in one way here, so no result waits for the referee.
    #[test]
    fn copies_in_any_order_give_the_same_desk(orders in two_orders("(1u|2u|12|21){0,2}|1211")) {
        let [one, other] = orders.map(|copies| received(&copies));
        prop_assert_eq!(seen(&one), seen(&other));
        prop_assert_eq!(one.ties()[0].points(), other.ties()[0].points());
    }

    /// Of two results, the first stands meanwhile. The referee gets the same logs to choose from.
    #[test]
    fn rival_results_in_any_order_give_the_same_desk_once_chosen(orders in two_orders("[12u]{0,6}")) {
        let [one, other] = orders.map(|copies| {
            let mut day = received(&copies);
            for number in 0..2 {
                let versions = row(&day, number).versions();
                let logs = versions.all().into_iter().filter(|(choice, _)| *choice != Choice::Outgrown);
                let latest = logs.max_by_key(|(_, version)| format!("{:?}", version.log().unwrap().log()));
                if let Some((choice, _)) = latest.filter(|_| versions.question().is_some()) {
                    day.apply(Change::Choose(id(number), choice)).unwrap();
                }
            }
            day
        });
        prop_assert_eq!(seen(&one), seen(&other));
    }
}
