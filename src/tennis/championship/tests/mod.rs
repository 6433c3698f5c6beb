mod copies;
mod record;
mod reload;
mod ties;

use super::*;
use crate::tennis::parse_order_of_play;
use crate::tennis::score::tests::winners;
use crate::tennis::umpire::{Ending, Event, Match, MatchId};

/// A tie of two singles and a doubles, whose singles are a tie-break to 2.
pub const SHEET: &str = "\
Time,Court,Category,Event,Team 1,Player 1,Team 2,Player 2,Format,Points
9:00,1,Women,Singles 1,Lyon 2,Ann,Lille,Bea,SET1-S:TB2,
9:00,2,Women,Singles 2,Lille,Dora,Lyon 2,Cleo,SET1-S:TB2,
11:00,1,Women,Doubles,Lyon 2,Ann / Cleo,Lille,Bea / Dora,,2
";

pub fn id(number: u8) -> MatchId {
    MatchId::from_random([number; 16])
}

pub fn head() -> DayHead {
    DayHead { id: "day".into(), created: 0 }
}

/// Schedules the matches of `sheet`, as [`id`] 0, 1 and so on.
pub fn scheduling(sheet: &str) -> Change {
    let matches = (0..).map(id).zip(parse_order_of_play(sheet).unwrap());
    Change::Schedule { at: 0, matches: matches.collect() }
}

pub fn day_of(sheet: &str) -> Day {
    let mut day = Day::new(head());
    day.apply(scheduling(sheet)).unwrap();
    day
}

/// `slip` after `script`, where `u` is an undo and the rest is points. What cannot be played is
/// skipped. Each entry's time follows from the script before it.
pub fn played(slip: &Match, script: &str) -> Match {
    let mut game = slip.clone();
    for step in script.split_inclusive(|_| true) {
        let events = match step {
            "u" => vec![Event::Undo],
            _ => winners(step).into_iter().map(Event::Point).collect(),
        };
        for event in events {
            let gap = 3 * game.last_time() % 1000 + u64::from(step.as_bytes()[0]);
            _ = game.play(game.last_time() + gap, event);
        }
    }
    game
}

pub fn receive(day: &mut Day, copy: &Match) {
    if let Some(change) = day.change_for(copy) {
        day.apply(change).unwrap();
    }
}

pub fn row(day: &Day, number: u8) -> &Row {
    day.row(id(number)).unwrap()
}

pub fn paper(number: u8, sets: &[[u32; 2]], ending: Option<Ending>) -> Change {
    Change::Paper(id(number), Some(super::paper::tests::paper(sets, ending).unwrap().into()))
}
