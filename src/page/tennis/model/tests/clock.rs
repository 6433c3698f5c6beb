//! The match's time, its timers and the taps that depend on time.

use super::*;
use crate::page::model::Redraw;
use crate::page::tennis::model::settings::Switch;
use crate::page::tennis::model::{Button, Input, ViewEffect};
use crate::tennis::umpire::Pause;

const HOUR_MS: u64 = 3_600_000;

fn seconds_played(tab: &mut Tab<Umpire>) -> u32 {
    let env = tab.env().clone();
    tab.model.game().unwrap().state().clock.seconds(tab.model.now(&env))
}

#[test]
fn time_neither_runs_backward_nor_stops_when_the_device_is_set_back() {
    let (_, mut tab) = on_court("1");
    tab.wait(10_010);
    tab.env().wall_ms -= HOUR_MS;
    assert_eq!(seconds_played(&mut tab), 10);
    tab.score("2");
    tab.wait(5000);
    assert_eq!(seconds_played(&mut tab), 15);
    // A reload knows no later time than that of the last point.
    assert_eq!(seconds_played(&mut tab.reload()), 10);
}

#[test]
fn the_clock_starts_with_the_first_ball_and_leaves_out_a_suspension() {
    let (_, mut tab) = on_court("");
    for (event, ms) in
        [(Event::SwapEnds, 9000), (Event::Ace, 2000), (Event::Suspend, 9000), (Event::Resume, 1000)]
    {
        tab.run(Command::Record(event));
        tab.wait(ms);
    }
    assert_eq!(seconds_played(&mut tab), 3);
}

#[test]
fn time_is_called_once_a_minute_into_a_rest() {
    let (_, mut tab) = on_court("ABA");
    tab.run(Command::Switch(Switch::Speak, true));
    tab.spoken.clear();
    tab.wait(59_000);
    assert!(tab.spoken.is_empty());
    tab.wait(40_000);
    assert_eq!(tab.spoken, ["Time."]);
    assert_eq!(tab.view_effects.iter().filter(|&&effect| effect == ViewEffect::Vibrate).count(), 1);
    let env = tab.env().clone();
    assert_eq!(tab.model.countdown(&env).unwrap().figures(), "+0:09");
    tab.run(Command::DismissCountdown);
    assert_eq!(tab.model.countdown(&env), None);
}

#[test]
fn the_warm_up_has_its_calls_in_order() {
    let (_, mut tab) = on_court("");
    tab.run(Command::Switch(Switch::Speak, true));
    tab.spoken.clear();
    tab.run(Command::Record(Event::Pause(Pause::WarmUp)));
    tab.wait(330_000);
    let introduction = "To the left of the chair, Ann; to the right, Bob. One set, no tie-break.";
    let countdown = ["Warm-up, five minutes.", "Three minutes.", "Two minutes.", "One minute."];
    assert_eq!(
        tab.spoken,
        [&countdown[..], &[introduction, "Time.", "Ann to serve. Play."]].concat()
    );
}

#[test]
fn a_date_that_is_set_ahead_and_then_right_adds_nothing() {
    let (_, mut tab) = on_court("1");
    tab.wait(3010);
    tab.env().wall_ms += 24 * HOUR_MS;
    tab.wait(1000);
    tab.env().wall_ms -= 24 * HOUR_MS;
    tab.wait(1000);
    tab.score("2");
    assert_eq!(seconds_played(&mut tab), 5);
}

#[test]
fn a_point_scored_under_a_wrong_date_is_put_right_by_correcting_the_times() {
    let (_, mut tab) = on_court("1");
    tab.env().wall_ms += 24 * HOUR_MS;
    tab.score("2");
    tab.env().wall_ms -= 24 * HOUR_MS;
    tab.wait(5000);
    assert!(seconds_played(&mut tab) >= 24 * 3600);
    tab.fill(FormKind::Times, []);
    tab.wait(2000);
    tab.score("1");
    assert_eq!(seconds_played(&mut tab), 7);
    assert_eq!(seconds_played(&mut tab.reload()), 7);
}

#[test]
fn a_match_left_for_another_stops_its_clock_and_is_not_written_to_until_it_is_played_on() {
    let (disk, mut tab) = on_court("1");
    let first = only_id(&disk);
    tab.wait(8000);
    tab.start_match("Cleo");
    tab.wait(600_000);
    tab.ask(Request::Open(first.clone()));
    assert_eq!((seconds_played(&mut tab), disk.lines(MATCHES, &first).len()), (8, 2));
    tab.score("2");
    tab.wait(2000);
    assert_eq!((seconds_played(&mut tab), tab.result().as_str()), (10, "Ann – Bob 0-0 (15-15)"));
}

#[test]
fn the_buttons_ignore_taps_for_a_second_after_they_swap() {
    let (_, mut tab) = on_court("A");
    let click =
        |time| Command::Input(Input::Click { button: Button::Left, time, has_pointer: true });
    tab.wait(990);
    assert_eq!(tab.send(click(990.0)), Redraw::Nothing);
    tab.wait(10);
    tab.run(click(1000.0));
    assert_eq!(tab.result(), "Ann – Bob 1-0 (0-15)");
}
