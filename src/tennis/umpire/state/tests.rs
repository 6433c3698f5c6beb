use super::*;
use crate::tennis::Player::{One, Two};
use crate::tennis::umpire::log::tests::{incident, umpired, violation};
use crate::tennis::umpire::{
    Ladder, Match, Offence, RulesCorrection, ScoreCorrection, SuspensionReason, Tally, TossChoice,
};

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
    let [one, two] = Tally::of_both(&after("222 1 2", &events).games);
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
        (ended.score.text(One).as_str(), Tally::of_both(&ended.games)[One].points),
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
    assert_eq!((state.games.are_partial(), state.games.amendable().count()), (true, 0));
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

const ANN: Seat = Seat { side: One, partner: false };
const BOB: Seat = Seat { side: Two, partner: false };
const BEN: Seat = Seat { side: Two, partner: true };

fn late(player: Seat, penalty: TimePenalty) -> Event {
    incident(Happening::Time(TimeViolation { offender: player.side, penalty }), Some(player))
}

fn code(player: Seat, penalty: Penalty) -> Event {
    let violation = Violation { offender: player.side, offence: Offence::RacketAbuse, penalty };
    incident(Happening::Code(violation), Some(player))
}

fn with_rules(code: &str, rules: Rules) -> Match {
    let mut game = umpired(code, true, "");
    let correction = RulesCorrection { format: code.parse().unwrap(), rules, from_now: false };
    game.play(0, Event::Rules(correction.into())).unwrap();
    game
}

fn score(game: &mut Match, script: &str) {
    for winner in crate::tennis::score::tests::winners(script) {
        game.play(0, Event::Point(winner)).unwrap();
    }
}

#[test]
fn time_violations_climb_a_ladder_of_their_own() {
    let state = after("", &[late(ANN, TimePenalty::Warning), late(ANN, TimePenalty::Fault)]);
    assert!(state.second_serve);
    assert_eq!([One, Two].map(|side| state.conduct.was_warned_for_time(side)), [true, false]);
    let next = Ladder::time_penalty;
    assert_eq!(
        [next(Ladder::Itf, true), next(Ladder::Itf, false), next(Ladder::Fft, true)],
        [TimePenalty::Fault, TimePenalty::Point, TimePenalty::Point]
    );
    assert_eq!(state.conduct.next_penalty(Ladder::Itf, One), Penalty::Warning);
}

#[test]
fn a_lost_second_serve_gives_the_point_and_only_the_server_can_lose_one() {
    let state = after("", &[Event::Fault, late(ANN, TimePenalty::Fault)]);
    assert_eq!(state.score.points(), [0, 1]);
    assert_eq!(Tally::of_both(&state.games)[One].double_faults, 0);
    let refused = umpired(THREE, false, "").play(0, late(BOB, TimePenalty::Fault));
    assert_eq!(refused, Err(MatchError::WrongSide));
}

#[test]
fn a_warning_marks_its_player_and_moves_the_pair_up_the_ladder() {
    let mut game = umpired(THREE, true, "");
    game.play(0, code(BEN, Penalty::Warning)).unwrap();
    let conduct = game.state().conduct;
    assert_eq!([BOB, BEN].map(|seat| conduct.worst_of(seat)), [None, Some(Penalty::Warning)]);
    assert_eq!(conduct.next_penalty(Ladder::Itf, Two), Penalty::Point);
}

#[test]
fn a_note_has_a_limit_and_a_player_belongs_to_the_side_named() {
    let mut game = umpired(THREE, false, "1");
    let noted = |length| Incident { note: "é".repeat(length), ..Happening::Medical.into() }.into();
    assert_eq!([500, 501].map(|n| game.play(0, noted(n))), [Ok(()), Err(MatchError::NoteTooLong)]);
    let retirement = incident(Happening::End(Ending::Retirement(One)), Some(BOB));
    assert_eq!(game.play(0, retirement), Err(MatchError::WrongSide));
}

#[test]
fn a_penalty_or_a_new_score_leaves_play_suspended() {
    let rain = incident(Happening::Suspension(SuspensionReason::Rain), None);
    let standing = Standing { sets: vec![[2, 1]], points: [0, 0] };
    let correction = ScoreCorrection { standing, server: BOB, on_left: Two };
    let events = [rain, code(ANN, Penalty::Point), Event::CorrectScore(correction.into())];
    let state = after("1", &events);
    assert_eq!((state.suspended, state.clock.is_running(), state.on_left), (true, false, Two));
    assert!(!after("1", &[Event::Suspend, violation(One, Penalty::Point)]).suspended, "version 1");
}

#[test]
fn the_toss_sets_the_server_the_ends_and_the_orders_before_the_first_ball_only() {
    let orders = Orders { partner_serves_first: [false, true], partner_in_right_court: [true; 2] };
    let choice = TossChoice::Receive;
    let toss = Event::Toss(Toss { winner: One, choice, first_server: Two, on_left: Two, orders });
    let mut game = umpired(THREE, true, "");
    game.play(0, toss.clone()).unwrap();
    let state = game.state();
    assert_eq!((state.server(), state.on_left, state.started), (BEN, Two, None));
    assert_eq!(state.receiver(), Some(Seat { side: One, partner: true }));
    score(&mut game, "1");
    assert_eq!(game.play(0, toss), Err(MatchError::TossTooLate));
}

#[test]
fn a_coman_tie_break_changes_ends_after_one_point_then_every_four_and_at_its_end() {
    let mut game = with_rules(THREE, Rules { coman: true, ..Rules::default() });
    score(&mut game, "=");
    let mut changes_after = |point: &usize| {
        score(&mut game, &"121212121211"[point - 1..*point]);
        game.state().changing_ends
    };
    assert_eq!((1..=12).filter(&mut changes_after).collect::<Vec<_>>(), [1, 5, 9, 12]);
}

#[test]
fn in_mixed_doubles_the_deciding_point_goes_to_the_player_of_the_servers_sex() {
    let mut game = with_rules("SET1-S:6NOAD", Rules { mixed: true, ..Rules::default() });
    score(&mut game, "111222");
    assert_eq!(
        (game.state().receiver(), game.state().serves_from_right()),
        (Some(BOB), Some(true))
    );
    score(&mut game, "1 A 111222");
    assert_eq!(
        (game.state().receiver(), game.state().serves_from_right()),
        (Some(BEN), Some(false))
    );
    assert_eq!(umpired("SET1-S:6NOAD", true, "111222").state().receiver(), None);
}

#[test]
fn a_corrected_server_takes_over_the_earlier_serves_that_were_theirs() {
    for (since, served, breaks) in
        [(Since::Start, [4, 6], 2), (Since::Game, [4, 6], 0), (Since::Now, [6, 4], 0)]
    {
        let state =
            after("AB 12", &[Event::CorrectServer(ServerCorrection { server: BOB, since })]);
        assert_eq!(Tally::of_both(&state.games).map(|tally| tally.served), served, "{since:?}");
        assert_eq!(state.games.all().iter().filter(|game| game.is_break()).count(), breaks);
        assert_eq!(state.score.text(One), "1-1 (15-15)");
    }
}

#[test]
fn the_score_of_a_finished_match_can_be_set_and_may_reopen_it() {
    let mut game = umpired("SET1-S:6", false, "AAAAAA");
    let mut set = |games| {
        let standing = Standing { sets: vec![games], points: [0, 0] };
        let correction = ScoreCorrection { standing, server: BOB, on_left: One };
        game.play(9000, Event::CorrectScore(correction.into())).unwrap();
        (game.state().ended, game.state().clock.is_running())
    };
    assert_eq!([set([6, 1]), set([5, 1])], [(Some(0), false), (None, true)]);
}
