//! The cells that say when and where a match is played, and by whom.

use crate::page::browser::dom::{Element, elements};
use crate::page::lang::Lang;
use crate::page::tennis::describe::{self, Lineup};
use crate::page::tennis::desk::{wording, words};
use crate::tennis::Player;
use crate::tennis::championship::ScheduledMatch;
use crate::tennis::umpire::Names;

elements! {
    pub struct PlanCells {
        root: Element = ":scope",
        date: Element = ".when b",
        time: Element = ".when span",
        court: Element = ".where",
        occasion: Element = ".what span",
        remark: Element = ".what small",
        sides: Vec<SideLine> = ".who p",
    }

    struct SideLine {
        root: Element = ":scope",
        players: Element = "span",
        team: Element = "small",
    }
}

impl PlanCells {
    pub fn render(&self, plan: &ScheduledMatch, lineup: Lineup, date: &str, lang: Lang) {
        let Names { event, teams, umpire, .. } = lineup.names;
        self.root.set_flag("data-dated", !date.is_empty());
        self.date.set_text(date);
        self.time.set_text(&plan.time.map(String::from).unwrap_or_default());
        self.court.set_text(&describe::court(lineup.names));
        self.occasion.set_text(&wording::occasion(lang, plan, event));
        self.remark.set_text(&match umpire.as_str() {
            "" => String::new(),
            name => words::umpired_by(lang, name),
        });
        for (line, side) in self.sides.iter().zip(Player::BOTH) {
            line.players.set_text(&describe::team(lang, lineup, side));
            line.team.set_text(&teams[side]);
        }
    }

    pub fn mark_winner(&self, winner: Option<Player>) {
        for (line, side) in self.sides.iter().zip(Player::BOTH) {
            line.root.set_flag("data-winner", winner == Some(side));
        }
    }
}
