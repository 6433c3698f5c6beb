//! The match's time, its timers and the taps that depend on time.

use super::*;
use crate::page::model::Redraw;
use crate::page::tennis::model::settings::Switch;
use crate::page::tennis::model::{Button, Input};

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
