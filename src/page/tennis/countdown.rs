//! A pause as it runs: its countdown, and the calls that fall due in it.

use super::{calls, describe};
use crate::page::figures::stopwatch;
use crate::page::lang::Lang;
use crate::tennis::Player;
use crate::tennis::umpire::{Pause, State, Timer, TossChoice};

/// Past this overrun, the players are surely not still resting.
const LONGEST_OVERRUN: u32 = 600;

mod say {
    words! {
        sentences {
            warm_up(): "Warm-up, five minutes.", "Échauffement, cinq minutes.";
            three_minutes(): "Three minutes.", "Trois minutes.";
            two_minutes(): "Two minutes.", "Deux minutes.";
            one_minute(): "One minute.", "Une minute.";
            introduction(left, right, format):
                "To the left of the chair, {left}; to the right, {right}. {format}.",
                "À gauche de la chaise, {left} ; à droite, {right}. {format}.";
            toss(name, people, choice):
                "{name} won the toss and {choice}.",
                "{name} {people|a|ont} gagné le tirage au sort et {choice}.";
            chose_to_serve(): "chose to serve", "choisi de servir";
            chose_to_receive(): "chose to receive", "choisi de recevoir";
            chose_an_end(): "chose an end", "choisi le côté";
            left_the_choice(): "left the choice", "laissé le choix";
            overrun(): "Over time", "Temps dépassé";
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    timer: Timer,
    now: u64,
}

/// How far a pause has gone. Each stage is announced once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Running,
    ThreeMinutes,
    TwoMinutes,
    OneMinute,
    Introduction,
    Time,
    Overrun,
}

impl Countdown {
    pub fn of(state: &State, now: u64) -> Option<Self> {
        let timer = state.timer.filter(|timer| timer.overrun(now) < LONGEST_OVERRUN)?;
        Some(Self { timer, now })
    }

    pub fn timer(self) -> Timer {
        self.timer
    }

    pub fn stage(self) -> Stage {
        let Self { timer, now } = self;
        // Where "Time" falls at the very end, it needs a moment to be seen.
        let grace = if timer.is_rest() { 0 } else { 9 };
        match timer.seconds_left(now) {
            _ if timer.overrun(now) > grace => Stage::Overrun,
            _ if timer.is_time(now) => Stage::Time,
            _ if timer.pause != Pause::WarmUp => Stage::Running,
            0..=50 => Stage::Introduction,
            51..=60 => Stage::OneMinute,
            61..=120 => Stage::TwoMinutes,
            121..=180 => Stage::ThreeMinutes,
            _ => Stage::Running,
        }
    }

    pub fn caption(self, lang: Lang) -> String {
        match self.stage() {
            Stage::Overrun => say::overrun(lang),
            Stage::Time => calls::time(lang).replace('.', ""),
            _ => describe::capitalised(&describe::pause(lang, self.timer.pause)),
        }
    }

    pub fn figures(self) -> String {
        match self.timer.overrun(self.now) {
            0 => stopwatch(self.timer.seconds_left(self.now)),
            overrun => format!("+{}", stopwatch(overrun)),
        }
    }

    /// What the umpire calls at this stage, in the place of the last event's call.
    pub fn call(self, lang: Lang, state: &State) -> Option<String> {
        let is_warm_up = self.timer.pause == Pause::WarmUp;
        Some(match self.stage() {
            Stage::Running if is_warm_up => say::warm_up(lang),
            Stage::Running => return None,
            Stage::ThreeMinutes => say::three_minutes(lang),
            Stage::TwoMinutes => say::two_minutes(lang),
            Stage::OneMinute => say::one_minute(lang),
            Stage::Introduction => introduction(lang, state),
            Stage::Overrun if is_warm_up => calls::play(lang, state),
            Stage::Time | Stage::Overrun => calls::time(lang),
        })
    }
}

/// "Ann won the toss and chose to serve."
pub fn toss(lang: Lang, state: &State) -> Option<String> {
    let toss = state.toss?;
    let choice = match toss.choice {
        TossChoice::Serve => say::chose_to_serve(lang),
        TossChoice::Receive => say::chose_to_receive(lang),
        TossChoice::End => say::chose_an_end(lang),
        TossChoice::Defer => say::left_the_choice(lang),
    };
    Some(say::toss(lang, describe::side(lang, state, toss.winner), describe::people(state), choice))
}

fn introduction(lang: Lang, state: &State) -> String {
    let side = |side: Player| match state.names.teams[side].as_str() {
        "" => describe::side(lang, state, side),
        team => format!("{} ({team})", describe::side(lang, state, side)),
    };
    let format = describe::format(lang, state.score.format());
    let players = say::introduction(lang, side(state.on_left), side(state.on_left.other()), format);
    let last = if state.started.is_some() {
        Some(describe::standing(lang, state))
    } else {
        toss(lang, state)
    };
    last.map_or_else(|| players.clone(), |last| format!("{players} {last}"))
}
