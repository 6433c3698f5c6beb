//! What a match's slip says.

use super::words;
use crate::page::lang::Lang;
use crate::page::tennis::describe;
use crate::page::tennis::desk::wording::{self, dotted};
use crate::page::tennis::live::Access;
use crate::page::tennis::passing::link::Links;
use crate::tennis::Player;
use crate::tennis::championship::{Day, Row};

pub struct Slip {
    /// "09:30 · Court 3".
    pub when: String,
    pub event: String,
    /// The day's name and the date.
    pub occasion: String,
    pub players: [String; 2],
    pub teams: [String; 2],
    /// The heading of each pair of boxes for the score.
    pub sets: Vec<String>,
    pub format: String,
    pub umpire: String,
    /// The address that its QR code holds, from the `#` on.
    pub hash: String,
}

impl Slip {
    pub fn of(row: &Row, day: &Day, access: Option<&Access>, date: String, lang: Lang) -> Self {
        let (plan, names, format) = (row.plan(), row.names(), row.format());
        let time = plan.time.map(|time| time.to_string()).unwrap_or_default();
        let heading = |index| {
            let is_tie_break = format.rule(index).is_only_tie_break();
            if is_tie_break { words::tie_break(lang) } else { words::set(lang, index + 1) }
        };
        Self {
            when: dotted([time, describe::court(names)]),
            event: wording::occasion(lang, plan, &names.event),
            occasion: dotted([day.settings().name.clone(), date]),
            players: Player::BOTH.map(|side| describe::team(lang, row.game().state(), side)),
            teams: names.teams.clone(),
            sets: (0..format.best_of as usize).map(heading).collect(),
            format: describe::format(lang, format),
            umpire: names.umpire.clone(),
            hash: Links::handed_out(row.game(), access)
                .map(|links| links.whole)
                .unwrap_or_default(),
        }
    }
}
