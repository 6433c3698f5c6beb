use proptest::prelude::*;

use super::*;
use crate::tennis::PRESETS;
use crate::tennis::Player::{self, One, Two};
use crate::tennis::umpire::log::tests::{events, umpired};
use crate::tennis::umpire::{Amendment, Ending, Match, Names, Rules, RulesCorrection, Tally};

const THREE: &str = "SET3-S:6/TB7";
const HOUR: u64 = 3_600_000;

fn amend(position: usize, winner: Option<Player>) -> Event {
    Event::Amend(Amendment { position, winner })
}

fn format(code: &str) -> Event {
    format_from(code, false)
}

fn format_from(code: &str, from_now: bool) -> Event {
    let (format, rules) = (code.parse().unwrap(), Rules::default());
    Event::Rules(RulesCorrection { format, rules, from_now }.into())
}

fn outcome(game: &Match, event: Event) -> Result<String, MatchError> {
    game.preview(0, event).map(|state| state.score.text(One))
}

#[test]
fn a_point_is_amended_only_where_the_later_ones_keep_their_servers() {
    for (script, position, winner, result) in [
        ("A 112", 4, Some(Two), Ok("1-0 (15-30)")),
        ("A 112", 5, None, Ok("1-0 (15-15)")),
        ("A", 1, Some(Two), Ok("0-0 (40-15)")),
        ("1121", 2, Some(One), Ok("1-0")),
        ("11211 2", 2, None, Ok("1-0 (0-15)")),
        ("A 1", 1, Some(Two), Err(MatchError::ChangesLaterPoints)),
        ("11212", 2, Some(One), Err(MatchError::ChangesLaterPoints)),
        ("11", 0, Some(One), Err(MatchError::NoSuchPoint)),
        ("11", 2, None, Err(MatchError::NoSuchPoint)),
    ] {
        let game = umpired(THREE, false, script);
        assert_eq!(outcome(&game, amend(position, winner)), result.map(Into::into), "{script}");
    }
}

#[test]
fn an_amendment_can_reopen_a_match_and_never_ends_one_sooner() {
    let mut game = umpired("SET1-S:TB3", false, "1211");
    assert_eq!(outcome(&game, amend(1, Some(One))), Err(MatchError::ChangesLaterPoints));
    game.play(0, amend(0, Some(Two))).unwrap();
    assert_eq!((game.state().is_over(), game.state().score.points()), (false, [2, 2]));
}

#[test]
fn an_amendment_keeps_what_was_recorded_since_and_a_removal_takes_the_first_fault() {
    let mut game = umpired(THREE, false, "");
    let names = Names { court: "3".into(), ..Names::default() };
    let rename = Event::Rename(names.clone().into());
    for event in [Event::Fault, Event::Ace, Event::Fault, Event::Point(Two), rename, Event::Suspend]
    {
        game.play(0, event).unwrap();
    }
    game.play(0, amend(1, None)).unwrap();
    let state = game.state();
    assert_eq!((state.score.points(), state.suspended, &state.names), ([0, 1], true, &names));
    assert_eq!(Tally::of_both(&state.games)[One], Tally { served: 1, ..Tally::default() });
}

#[test]
fn a_format_can_take_the_score_as_it_stands() {
    const NO_AD: &str = "SET3-S:6NOAD/TB7";
    for (script, to, result) in [
        ("11122211 12", NO_AD, Ok("1-0 (15-15)")),
        ("1112221", NO_AD, Err(MatchError::FormatDisagrees)),
        ("AAAA", "SET3-S:4", Ok("4-0")),
        ("AAAA 1", "SET3-S:4", Err(MatchError::FormatDisagrees)),
        ("AAAAA", "SET3-S:4", Err(MatchError::FormatDisagrees)),
        ("AAAAAA", "SET1-S:6", Err(MatchError::FormatDisagrees)),
    ] {
        let game = umpired(THREE, false, script);
        assert_eq!(outcome(&game, format_from(to, true)), result.map(Into::into), "{script}");
    }
    let mut game = umpired(THREE, false, "11122211 111222");
    game.play(0, format_from(NO_AD, true)).unwrap();
    assert_eq!(outcome(&game, Event::Point(Two)), Ok("1-1".into()));
    assert_eq!(outcome(&game, format("SET5-S:6")), Err(MatchError::FormatDisagrees));
    game.play(0, Event::Undo).unwrap();
    assert_eq!(outcome(&game, Event::Point(Two)), Ok("1-0 (40-A)".into()));
}

#[test]
fn the_format_is_corrected_where_the_points_allow_it() {
    for (from, script, to, result) in [
        ("SET1-S:6", "AAAAAA", THREE, Ok("6-0")),
        ("SET1-S:6", "=", THREE, Ok("6-6")),
        ("SET1-S:6", "= 11", THREE, Err(MatchError::FormatDisagrees)),
        (THREE, "AAAAAA BBBBBB 1", "SET3-S:6/TB7-F:TB10", Ok("6-0 0-6 [1-0]")),
        (THREE, "AAAAAA 1", "SET1-S:6", Err(MatchError::FormatDisagrees)),
        (THREE, "AAAA 1", "SET3-S:4", Err(MatchError::FormatDisagrees)),
        (THREE, "11122211", "SET3-S:6NOAD", Err(MatchError::FormatDisagrees)),
    ] {
        let game = umpired(from, false, script);
        assert_eq!(outcome(&game, format(to)), result.map(Into::into), "{script} in {to}");
    }
    let mut game = umpired("SET1-S:6", false, "AAAAAA");
    game.play(0, format(THREE)).unwrap();
    game.play(0, Event::Point(Two)).unwrap();
    assert_eq!(game.state().score.text(One), "6-0 0-0 (0-15)");
}

#[test]
fn a_day_that_a_wrong_clock_added_is_taken_out_and_play_goes_on_at_the_right_time() {
    let mut game = umpired(THREE, false, "");
    for at in [1000, 21_000, 24 * HOUR + 41_000, 24 * HOUR + 61_000] {
        game.play(at, Event::Point(Two)).unwrap();
    }
    game.play(24 * HOUR + 61_000, Event::Let).unwrap();
    game.play(61_000, Event::Times(Times { started: 1000, ended: None })).unwrap();
    game.play(81_000, Event::Point(One)).unwrap();
    let times: Vec<_> = game.state().games.points().map(|point| point.at).collect();
    assert_eq!(times, [1000, 21_000, 41_000, 61_000, 81_000]);
    assert_eq!(game.state().clock.seconds(91_000), 90);
}

#[test]
fn a_forgotten_match_gets_its_real_start_and_end() {
    let mut game = umpired(THREE, false, "");
    game.play(HOUR, Event::Point(One)).unwrap();
    game.play(20 * HOUR, Event::End(Ending::Retirement(Two))).unwrap();
    let times = |started, ended| Event::Times(Times { started, ended: Some(ended) });
    assert_eq!(game.play(21 * HOUR, times(3 * HOUR, 2 * HOUR)), Err(MatchError::EndsBeforeStart));
    game.play(21 * HOUR, times(2 * HOUR, 3 * HOUR)).unwrap();
    let state = game.state();
    assert_eq!((state.started, state.ended), (Some(2 * HOUR), Some(3 * HOUR)));
    assert_eq!(state.clock.seconds(22 * HOUR), 3600);
}

proptest! {
    #![proptest_config(crate::testing::seeded(12))]

    #[test]
    fn amending_a_point_changes_no_other_and_undo_restores_everything(events in events(), doubles: bool) {
        let mut accepted = 0;
        for (code, _) in PRESETS {
            let mut game = umpired(code, doubles, "");
            events.iter().for_each(|event| _ = game.play(0, event.clone()));
            let before = game.state().clone();
            let targets: Vec<_> = before.games.amendable().collect();
            for target in targets.iter().rev().take(8) {
                for winner in [None, Some(target.winner.other())] {
                    if game.play(0, amend(target.position, winner)).is_ok() {
                        accepted += 1;
                        let others = |state: &State| -> Vec<_> {
                            let points = state.games.points();
                            let others = points.filter(|point| point.position != target.position);
                            others.map(|point| (point.position, point.server, point.winner)).collect()
                        };
                        prop_assert_eq!(others(game.state()), others(&before));
                        let mut points = game.state().games.points();
                        let amended = points.find(|point| point.position == target.position);
                        prop_assert_eq!(amended.map(|point| point.winner), winner);
                        prop_assert_eq!(&game.state().names, &before.names);
                        drop(points);
                        game.play(0, Event::Undo).unwrap();
                    }
                    prop_assert_eq!(game.state(), &before);
                }
            }
        }
        prop_assume!(accepted > 0);
    }
}
