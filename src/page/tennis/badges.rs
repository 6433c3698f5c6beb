//! The short notes beside the call: what is at stake, and what is to be done.

use super::{calls, describe, words};
use crate::page::figures::stopwatch;
use crate::page::lang::Lang;
use crate::tennis::Player;
use crate::tennis::umpire::{State, Timer};

pub struct Badge {
    pub text: String,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy)]
pub enum Emphasis {
    Plain,
    Stake,
    Urgent,
}

/// All that apply. They stand side by side, so that none can hide another.
pub fn of(lang: Lang, state: &State, now: u64, ball_changes: bool) -> Vec<Badge> {
    if state.is_over() {
        return Vec::new();
    }
    let stakes = Player::BOTH.into_iter().filter_map(|side| describe::stake(lang, state, side));
    let stakes = stakes.map(|text| Badge { text, emphasis: Emphasis::Stake });
    let notes = [
        (state.changing_ends, words::change_ends(lang), Emphasis::Urgent),
        (ball_changes && state.needs_new_balls(), words::new_balls(lang), Emphasis::Urgent),
        (state.second_serve, words::second_serve(lang), Emphasis::Plain),
        (state.score.in_tie_break(), words::tie_break(lang), Emphasis::Plain),
    ];
    let notes = (notes.into_iter())
        .filter_map(|(applies, text, emphasis)| applies.then_some(Badge { text, emphasis }));
    stakes.chain(notes).chain(state.timer.map(|timer| countdown(lang, timer, now))).collect()
}

fn countdown(lang: Lang, timer: Timer, now: u64) -> Badge {
    let (name, emphasis) = if timer.is_time(now) {
        (calls::time(lang), Emphasis::Urgent)
    } else {
        (describe::pause(lang, timer.pause), Emphasis::Plain)
    };
    let name = describe::capitalised(name.trim_end_matches('.'));
    Badge { text: format!("{name} {}", stopwatch(timer.seconds_left(now))), emphasis }
}
