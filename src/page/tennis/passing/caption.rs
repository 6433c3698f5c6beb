//! The few lines by which a person knows a match.

use super::words;
use crate::page::lang::Lang;
use crate::page::tennis::describe;
use crate::tennis::Player;
use crate::tennis::umpire::{Match, Summary};

pub struct Caption {
    /// "Ann (Lyon)", and "Bob (Lille)".
    pub sides: [String; 2],
    /// "09:30 · Court 3 · Women · Singles 1".
    pub occasion: String,
    /// "In progress: 6-4 2-1 (30-15)".
    pub standing: String,
}

impl Caption {
    pub fn of(game: &Match, lang: Lang) -> Self {
        let sides = Player::BOTH.map(|side| {
            let players = describe::team(lang, game.state(), side);
            match game.state().names.teams[side].as_str() {
                "" => players,
                team => format!("{players} ({team})"),
            }
        });
        Self { sides, occasion: occasion(game), standing: standing(game, lang) }
    }
}

fn occasion(game: &Match) -> String {
    let (names, revision) = (&game.state().names, game.revision());
    let time = revision.and_then(|revision| revision.time).map(|time| time.to_string());
    let category = revision.map(|revision| revision.category.clone());
    let parts = [time, Some(describe::court(names)), category, Some(names.event.clone())];
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn standing(game: &Match, lang: Lang) -> String {
    let (state, summary) = (game.state(), Summary::of(game));
    if state.is_over() {
        describe::result(lang, &summary)
    } else if state.started.is_none() && state.score.games() == [0, 0] {
        words::not_started(lang, describe::format(lang, state.score.format()))
    } else {
        let progress = describe::capitalised(&describe::progress(lang, &summary));
        words::under_way(lang, progress, summary.score)
    }
}
