//! The texts of the result sheet.

use super::{describe, words};
use crate::page::figures;
use crate::page::lang::Lang;
use crate::page::model::LocalTime;
use crate::tennis::umpire::{Entry, Event, Match, Offence, Tally};
use crate::tennis::{Player, SetScore};

/// What happened besides play, a line each, with its time and the score before it.
#[derive(Default)]
pub struct Incidents {
    pub violations: Vec<String>,
    /// Stops and corrections.
    pub stops: Vec<String>,
}

impl Incidents {
    pub fn of(game: &Match, lang: Lang, local_time: fn(u64) -> LocalTime) -> Self {
        let mut incidents = Self::default();
        game.retrace(|Entry(at, event), before| {
            let (list, detail) = match event {
                Event::Violation(violation) if violation.offence == Offence::Unstated => {
                    (&mut incidents.violations, String::new())
                }
                Event::Violation(violation) => {
                    let offence = describe::offence(lang, violation.offence);
                    (&mut incidents.violations, format!(" · {offence}"))
                }
                Event::Server(seat) => {
                    let server = describe::person(lang, game.state(), *seat);
                    (&mut incidents.stops, format!(" → {server}"))
                }
                Event::SetScore(standing, _) => {
                    let score =
                        standing.reached_from(&before.score).map(|score| score.text(Player::One));
                    (&mut incidents.stops, format!(" → {}", score.unwrap_or_default()))
                }
                Event::Pause(_)
                | Event::Suspend
                | Event::Resume
                | Event::End(_)
                | Event::SwapEnds
                | Event::Rename(_) => (&mut incidents.stops, String::new()),
                _ => return,
            };
            let time = local_time(*at).time();
            let score = before.score.text(Player::One);
            let event = describe::event(lang, game.state(), event);
            list.push(format!("{time} · {score} · {event}{detail}"));
        });
        incidents
    }
}

/// One side's figures, in the order of the table's rows.
pub fn statistics(lang: Lang, tally: Tally) -> [String; 5] {
    let share = |won: u32, all: u32| match all {
        0 => "0/0".to_owned(),
        _ => words::share_of(lang, won, all, figures::percent(f64::from(won) / f64::from(all))),
    };
    [
        tally.points.to_string(),
        share(tally.won_on_serve, tally.served),
        share(tally.break_points_won, tally.break_points),
        tally.aces.to_string(),
        tally.double_faults.to_string(),
    ]
}

/// `3-2`, or `7-6 (7-5)`.
pub fn set_score(SetScore { games: [one, two], tie_break, .. }: SetScore) -> String {
    let points = tie_break.map(|[one, two]| format!(" ({one}-{two})"));
    format!("{one}-{two}{}", points.unwrap_or_default())
}
