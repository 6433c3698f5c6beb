//! The short notes beside the call: what is at stake, and what is to be done.

use super::{describe, words};
use crate::page::lang::Lang;
use crate::tennis::Player;
use crate::tennis::umpire::{BallChanges, State};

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
pub fn of(lang: Lang, state: &State, balls: BallChanges) -> Vec<Badge> {
    if state.is_over() {
        return Vec::new();
    }
    let stakes = Player::BOTH.into_iter().filter_map(|side| describe::stake(lang, state, side));
    let stakes = stakes.map(|text| Badge { text, emphasis: Emphasis::Stake });
    let notes = [
        (state.suspended, describe::capitalised(&words::suspended(lang)), Emphasis::Urgent),
        (state.changing_ends, words::change_ends(lang), Emphasis::Urgent),
        (balls.are_due(&state.score), words::new_balls(lang), Emphasis::Urgent),
        (state.second_serve, words::second_serve(lang), Emphasis::Plain),
        (
            state.score.in_tie_break(),
            describe::tie_break(lang, state).unwrap_or_default(),
            Emphasis::Plain,
        ),
    ];
    let notes = (notes.into_iter())
        .filter_map(|(applies, text, emphasis)| applies.then_some(Badge { text, emphasis }));
    stakes.chain(notes).collect()
}
