//! Team ties: the matches of one date and category between the same two teams.

use indexmap::IndexMap;

use super::text::key;
use super::{Date, Day, Row, Stage};
use crate::tennis::Player;

/// Its teams are in the order of its first match.
#[derive(Clone, Debug)]
pub struct Tie<'a> {
    pub date: Option<Date>,
    pub category: &'a str,
    pub teams: [&'a str; 2],
    /// In the order in which they were added to the day.
    pub matches: Vec<TieMatch<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct TieMatch<'a> {
    pub row: &'a Row,
    /// The side on which the tie's first team plays this match.
    pub first_team: Player,
}

impl<'a> Tie<'a> {
    /// The ties of `day`, in the order of their first matches.
    pub fn all_of(day: &'a Day) -> Vec<Self> {
        let usual_date = day.date();
        let mut ties = IndexMap::new();
        for row in day.rows() {
            let plan = row.plan();
            let teams = plan.sides.each_ref().map(|side| side.team.as_str());
            let keys = teams.map(key);
            if keys.iter().any(String::is_empty) || keys[0] == keys[1] {
                continue;
            }
            let mut pair = keys.clone();
            pair.sort();
            let date = plan.date.or(usual_date);
            let tie = ties.entry((date, key(&plan.category), pair)).or_insert_with(|| Self {
                date,
                category: &plan.category,
                teams,
                matches: Vec::new(),
            });
            let first_team = if key(tie.teams[0]) == keys[0] { Player::One } else { Player::Two };
            tie.matches.push(TieMatch { row, first_team });
        }
        ties.into_values().collect()
    }

    /// Each team's points so far.
    pub fn points(&self) -> [u32; 2] {
        Player::BOTH.map(|team| self.matches.iter().map(|played| played.points()[team]).sum())
    }

    pub fn matches_left(&self) -> usize {
        self.matches.iter().filter(|played| played.row.stage() != Stage::Finished).count()
    }

    /// Whether its score may change with an answer that the referee has yet to give.
    pub fn is_in_doubt(&self) -> bool {
        self.matches.iter().any(|played| played.row.versions().question().is_some())
    }
}

impl TieMatch<'_> {
    /// What it brings to each team, the tie's first team first.
    pub fn points(&self) -> [u32; 2] {
        self.first_team.own_first(self.row.points())
    }
}
