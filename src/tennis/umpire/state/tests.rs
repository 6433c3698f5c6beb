use super::*;
use crate::tennis::Player::{One, Two};
use crate::tennis::Standing;
use crate::tennis::umpire::log::tests::{umpired, violation};
use crate::tennis::umpire::{Match, Tally};

const THREE: &str = "SET3-S:6/TB7-F:TB10";

fn after(script: &str, events: &[Event]) -> State {
    let mut game = umpired(THREE, false, script);
    events.iter().for_each(|event| game.play(0, event.clone()).unwrap());
    game.state().clone()
}

#[test]
fn a_second_fault_gives_the_point_and_undo_returns_to_the_second_serve() {
    let mut game = umpired(THREE, false, "= 1");
    for event in [Event::Fault, Event::Let, Event::Fault] {
        game.play(0, event).unwrap();
    }
    assert_eq!(game.state().score.points(), [2, 0], "player 2 served that tie-break point");
    game.play(0, Event::Undo).unwrap();
    assert!(game.state().second_serve);
    assert!(!after("", &[Event::Fault, Event::Replay]).second_serve);
}

#[test]
fn statistics_count_serves_and_break_points_but_no_penalty() {
    let events = [Event::Ace, Event::Fault, Event::Fault, violation(Two, Penalty::Point)];
    let [one, two] = after("222 1 2", &events).statistics.sides;
    assert_eq!(one, Tally { points: 3, served: 5, won_on_serve: 1, ..Tally::default() });
    let (served, won_on_serve, break_points, break_points_won) = (2, 1, 2, 1);
    let (points, aces, double_faults) = (5, 1, 1);
    assert_eq!(
        two,
        Tally { points, served, won_on_serve, break_points, break_points_won, aces, double_faults }
    );
}

#[test]
fn penalties_carry_into_the_next_game_and_stop_at_the_end() {
    let carried = after("111", &[violation(Two, Penalty::ThreePoints)]);
    assert_eq!(carried.score.text(One), "1-0 (30-0)");
    assert_eq!((carried.changing_ends, carried.on_left), (true, Two));

    let ended = after("AAAAAA AAAAA 111", &[violation(Two, Penalty::ThreePoints)]);
    assert_eq!(
        (ended.score.text(One).as_str(), ended.statistics.sides[One].points),
        ("6-0 6-0", 48)
    );

    let tie_break = after("= 111", &[violation(One, Penalty::Game)]);
    assert_eq!((tie_break.score.text(Two).as_str(), tie_break.score.server()), ("7-6(3)", Two));
    assert_eq!(tie_break.on_left, after("=", &[]).on_left.other(), "one change of ends, not two");

    assert_eq!(after("A", &[violation(One, Penalty::Default)]).winner(), Some(Two));
}

#[test]
fn players_rest_at_changeovers_and_between_sets_only() {
    for (script, pause) in [
        ("A", None),
        ("AB", None),
        ("ABA", Some(Pause::Changeover)),
        ("ABA 1", None),
        ("AAAAAA", Some(Pause::SetBreak)),
        ("AAAAAA A", None),
        ("= 121212", None),
    ] {
        assert_eq!(after(script, &[]).timer.map(|timer| timer.pause), pause, "{script}");
    }
    let timer = Timer { pause: Pause::Changeover, since: 1000 };
    let read = |now| (timer.seconds_left(now), timer.is_time(now));
    assert_eq!(
        [0, 60_999, 61_000, 999_000].map(read),
        [(90, false), (31, false), (30, true), (0, true)]
    );
}

#[test]
fn the_clock_leaves_out_suspensions_and_never_runs_backward() {
    let mut game = umpired(THREE, false, "");
    let point = || Event::Point(One);
    for (second, event) in [(10, point()), (30, Event::Suspend), (500, Event::Resume), (5, point())]
    {
        game.play(second * 1000, event).unwrap();
    }
    assert_eq!([0, 507_000].map(|now| game.state().clock.seconds(now)), [20, 27]);
    game.play(510_000, Event::End(Ending::Retirement(One))).unwrap();
    assert_eq!(game.state().clock.seconds(999_000), 30);
}

#[test]
fn a_pair_keeps_its_order_through_the_tie_break() {
    let name =
        |seat: Seat| format!("{}{}", seat.side.number(), if seat.partner { 'b' } else { 'a' });
    let mut game = umpired(THREE, true, "A");
    assert!(game.state().pairs_may_choose());
    game.play(0, Event::OtherServer).unwrap();
    game.play(0, Event::OtherReceiver).unwrap();
    let serve = |game: &mut Match, script: &str| {
        let state = game.state();
        let pair = format!("{}>{}", name(state.server()), name(state.receiver().unwrap()));
        crate::tennis::score::tests::winners(script)
            .into_iter()
            .for_each(|w| game.play(0, Event::Point(w)).unwrap());
        pair
    };
    let turns = ["B", "A", "B ABABABAB", "1", "2", "1", "2", "1", "2"]
        .map(|script| serve(&mut game, script));
    assert_eq!(
        turns,
        ["2b>1b", "1b>2a", "2a>1b", "1a>2a", "2b>1a", "2b>1b", "1b>2b", "1b>2a", "2a>1a"]
    );
    assert!(!game.state().pairs_may_choose());
    assert!(umpired(THREE, true, "AAAAAA BBBBBB 1").state().pairs_may_choose());
}

#[test]
fn a_corrected_server_keeps_the_points_and_alters_the_order() {
    let server = Event::Server(Seat { side: Two, partner: false });
    let state = after("11", &[Event::Fault, server.clone()]);
    assert_eq!(
        (state.score.points(), state.second_serve, state.score.server()),
        ([2, 0], false, Two)
    );
    assert_eq!(after("11", &[server, Event::Point(One), Event::Point(One)]).score.server(), One);
}

#[test]
fn a_score_set_by_hand_marks_the_statistics_as_partial() {
    let standing = Standing { sets: vec![[1, 6], [2, 1]], points: [3, 1] };
    let state =
        after("AA", &[Event::SetScore(standing.into(), Seat { side: Two, partner: false })]);
    assert_eq!((state.score.text(One).as_str(), state.score.server()), ("1-6 2-1 (40-15)", Two));
    assert_eq!((state.statistics.partial, state.statistics.games.len()), (true, 1));
}

#[test]
fn a_match_that_ends_early_keeps_its_score() {
    let stopped = after("AB1", &[Event::End(Ending::Stopped(None))]);
    assert_eq!(
        (stopped.is_over(), stopped.winner(), stopped.score.text(One)),
        (true, None, "1-1 (15-0)".into())
    );
    let walkover = || Event::End(Ending::Walkover(One));
    assert_eq!(after("", &[walkover()]).winner(), Some(Two));
    assert_eq!(umpired(THREE, false, "1").play(0, walkover()), Err(MatchError::Started));
}
