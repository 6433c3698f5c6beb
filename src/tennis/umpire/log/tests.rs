use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::tennis::Player::{self, One, Two};
use crate::tennis::score::tests::winners;
use crate::tennis::umpire::{
    Amendment, Ending, Happening, Offence, Pause, Penalty, Rules, RulesCorrection, ScoreCorrection,
    Seat, ServerCorrection, Since, SuspensionReason, TimePenalty, TimeViolation, Times, Violation,
};
use crate::tennis::{PRESETS, Standing};

/// Ann (and Amy) against Bob (and Ben), after the points of `script`.
pub fn umpired(code: &str, doubles: bool, script: &str) -> Match {
    let players = [["Ann", "Amy"], ["Bob", "Ben"]].map(|pair| pair.map(str::to_owned));
    let names = Names { players, ..Names::default() };
    let format = code.parse().unwrap();
    let setup = Setup {
        id: None,
        created: 0,
        format,
        doubles,
        names,
        first_server: One,
        on_left: One,
        rules: None,
    };
    let mut game = Match::new(setup).unwrap();
    winners(script).into_iter().for_each(|winner| game.play(0, Event::Point(winner)).unwrap());
    game
}

pub fn violation(offender: Player, penalty: Penalty) -> Event {
    Event::Violation(Violation { offender, offence: Offence::Unstated, penalty })
}

pub fn incident(what: Happening, player: Option<Seat>) -> Event {
    super::Incident { player, ..what.into() }.into()
}

/// Mostly points, with every other kind of event among them.
pub fn events() -> impl Strategy<Value = Vec<Event>> {
    use Event::*;
    let seat = Seat { side: Two, partner: true };
    let standing = Standing { sets: vec![[2, 2]], points: [1, 3] };
    let names = Names { court: "=\"Court\"\n№ 1".into(), ..Names::default() };
    let penalties = [Penalty::Warning, Penalty::Point, Penalty::ThreePoints, Penalty::Game];
    let mut others =
        vec![Ace, Fault, Fault, Let, Replay, Suspend, Resume, Undo, Undo, Redo, SwapEnds];
    others.extend([
        OtherServer,
        OtherReceiver,
        Server(seat),
        Pause(self::Pause::Medical),
        Rename(names.into()),
    ]);
    others.extend(penalties.map(|penalty| violation(One, penalty)));
    let time_penalties = [TimePenalty::Warning, TimePenalty::Fault, TimePenalty::Point];
    let late = |penalty| Happening::Time(TimeViolation { offender: Two, penalty });
    others.extend(time_penalties.map(|penalty| incident(late(penalty), Some(seat))));
    let rules = self::Rules { coman: true, mixed: true, ..self::Rules::default() };
    let rain = Happening::Suspension(SuspensionReason::Rain);
    others.extend([
        super::Incident { what: rain, player: None, note: "« Pluie »\n=1".into() }.into(),
        incident(Happening::Toilet, Some(seat)),
        CorrectServer(ServerCorrection { server: seat, since: Since::Game }),
        Amend(Amendment { position: 1, winner: None }),
        Amend(Amendment { position: 2, winner: Some(One) }),
        Rules(
            RulesCorrection { format: "SET3-S:6/TB7".parse().unwrap(), rules, from_now: false }
                .into(),
        ),
        Rules(
            RulesCorrection { format: "SET3-S:6NOAD".parse().unwrap(), rules, from_now: true }
                .into(),
        ),
        Times(self::Times { started: 100, ended: Some(5000) }),
    ]);
    let rare = vec![
        CorrectScore(
            ScoreCorrection { standing: standing.clone(), server: seat, on_left: Two }.into(),
        ),
        SetScore(standing.into(), seat),
        End(Ending::Retirement(Two)),
    ];
    let event = prop_oneof![400 => select(vec![Point(One), Point(Two)]), 100 => select(others), 1 => select(rare)];
    proptest::collection::vec(event, 0..300)
}

#[test]
fn undo_uses_none_of_the_events_allowed() {
    let mut game = umpired("SET1-S:6", false, &"12".repeat(Match::MAX_EVENTS / 2));
    assert_eq!(game.play(0, Event::Point(One)), Err(MatchError::Full));
    assert_eq!([Event::Undo, Event::Point(One)].map(|event| game.play(0, event)), [Ok(()); 2]);
    assert_eq!(game.state().score.games(), [1, 0]);
}

#[test]
fn a_match_at_its_limit_of_events_can_be_ended() {
    let mut game = umpired("SET1-S:6", false, &"12".repeat(Match::MAX_EVENTS / 2));
    for event in [Event::End(Ending::Stopped(None)), Event::Undo, Event::Redo] {
        game.play(0, event).unwrap();
    }
    assert!(game.state().is_over());
    assert_eq!(game.play(0, Event::End(Ending::Stopped(None))), Err(MatchError::Over));
    assert_eq!(Match::from_log(game.setup.clone(), game.log.clone()), Ok(game));
}

#[test]
fn unsaved_entries_follow_unless_they_would_undo_the_other_tab() {
    use Event::{Point, Redo, Undo};
    let merge = |theirs: &Match, ours: &[Event]| {
        let ours: Vec<_> = ours.iter().map(|event| Entry(0, event.clone())).collect();
        theirs.followed_by(&ours).map(|merged| merged.state().score.points())
    };
    let mut theirs = umpired("SET1-S:6", false, "11");
    assert_eq!(merge(&theirs, &[]), Some([2, 0]));
    assert_eq!(merge(&theirs, &[Point(One), Point(Two)]), Some([3, 1]));
    assert_eq!(merge(&theirs, &[Point(Two), Undo, Redo]), Some([2, 1]));
    assert_eq!(merge(&theirs, &[Point(Two), Undo, Undo]), None);
    theirs.play(0, Undo).unwrap();
    assert_eq!(merge(&theirs, &[Redo]), None);
    theirs.play(0, Event::End(Ending::Retirement(One))).unwrap();
    assert_eq!(merge(&theirs, &[Point(Two)]), None);
}

#[test]
fn a_log_whose_redo_is_impossible_is_refused() {
    let log =
        [Event::End(Ending::Walkover(One)), Event::Ace, Event::Undo].map(|event| Entry(0, event));
    let setup = umpired("SET1-S:6", false, "").setup().clone();
    assert_eq!(Match::from_log(setup, log.into()), Err((2, MatchError::Over)));
}

proptest! {
    #![proptest_config(crate::testing::seeded(8))]

    #[test]
    fn undo_and_redo_restore_the_whole_state(events in events(), doubles: bool) {
        for (code, _) in PRESETS {
            let mut game = umpired(code, doubles, "");
            for (now, event) in (0..).step_by(700).zip(&events) {
                let before = game.state().clone();
                if game.play(now, event.clone()).is_err() {
                    prop_assert_eq!(game.state(), &before);
                } else if *event != Event::Undo {
                    let after = game.state().clone();
                    game.play(now, Event::Undo).unwrap();
                    prop_assert_eq!(game.state(), &before);
                    game.play(now, Event::Redo).unwrap();
                    prop_assert_eq!(game.state(), &after);
                }
            }
        }
    }
}
