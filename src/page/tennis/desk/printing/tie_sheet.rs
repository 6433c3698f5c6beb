//! What a tie's sheet says. Scores and points are all from its first team's side.

use super::words;
use crate::page::lang::Lang;
use crate::page::tennis::describe;
use crate::page::tennis::desk::wording::dotted;
use crate::tennis::Player;
use crate::tennis::championship::{Day, Stage, Tie, TieMatch};
use crate::tennis::umpire::Summary;

pub struct TieSheet {
    /// The day's name, the category and the date.
    pub occasion: String,
    pub teams: [String; 2],
    pub points: [u32; 2],
    pub verdict: String,
    pub lines: Vec<Line>,
}

/// One match of the tie.
#[derive(Debug, PartialEq, Eq)]
pub struct Line {
    pub event: String,
    pub players: [String; 2],
    /// The team that won it.
    pub winner: Option<Player>,
    /// It is empty for a match to play, to be filled in with a pen, and so are its points.
    pub score: String,
    pub points: Option<[u32; 2]>,
}

impl TieSheet {
    pub fn of(tie: &Tie, day: &Day, date: String, lang: Lang) -> Self {
        let verdict = match (tie.matches_left(), Player::leading(tie.points())) {
            _ if tie.is_in_doubt() => words::in_doubt(lang),
            (0, Some(winner)) => words::tie_won(lang, tie.teams[winner]),
            (0, None) => words::tie_drawn(lang),
            (left, _) => words::provisional(lang, left),
        };
        let date = if date.is_empty() { words::blank_date(lang) } else { date };
        Self {
            occasion: dotted([day.settings().name.clone(), tie.category.to_owned(), date]),
            teams: tie.teams.map(str::to_owned),
            points: tie.points(),
            verdict,
            lines: (1..)
                .zip(&tie.matches)
                .map(|(number, one)| Line::of(one, number, lang))
                .collect(),
        }
    }
}

impl Line {
    fn of(played: &TieMatch, number: usize, lang: Lang) -> Self {
        let TieMatch { row, first_team } = *played;
        let is_over = row.stage() == Stage::Finished;
        let score = row.score().map(|score| {
            let summary = Summary { score: score.text(first_team), ..row.summary() };
            let score = describe::score(lang, &summary);
            match row.versions().question() {
                Some(_) => words::score_in_doubt(lang, score),
                None if is_over => score,
                None => words::score_in_play(lang, score),
            }
        });
        let event = &row.names().event;
        let players = Player::BOTH.map(|side| describe::team(lang, row.game().state(), side));
        let team_of = |side| if side == first_team { Player::One } else { Player::Two };
        Self {
            event: if event.is_empty() { number.to_string() } else { event.clone() },
            players: [first_team, first_team.other()].map(|side| players[side].clone()),
            winner: row.winner().map(team_of),
            score: score.unwrap_or_default(),
            points: is_over.then(|| played.points()),
        }
    }
}
