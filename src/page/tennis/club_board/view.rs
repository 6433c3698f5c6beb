//! Shows the club-house board.

use std::convert::Infallible;

use super::model::{ClubBoard, page_at};
use super::overview::{Overview, TieScore};
use super::panel::{Panel, Status};
use super::words;
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::browser::wake_lock::WakeLock;
use crate::page::host::{Controls, View};
use crate::page::lang::{Label, Lang};
use crate::page::model::Env;
use crate::page::tennis::describe;
use crate::page::tennis::desk::wording::dotted;
use crate::page::tennis::live::view::AudienceParts;
use crate::tennis::Player;

/// What a TV shows legibly at once. A phone scrolls instead.
const COURTS_AT_ONCE: usize = 12;
const TIES_AT_ONCE: usize = 3;

elements! {
    struct Parts {
        status: Element = "[role=status]",
        title: Element = "h1",
        ties: Rows<TieRow> = ("#board-ties", "#board-tie"),
        clock: Element = "#board-clock",
        courts: Rows<CourtRow> = ("#board-courts", "#board-court"),
        empty: Element = "#board-empty",
        empty_cause: Element = "#board-empty p",
        audience: AudienceParts = ":scope",
        footer: Element = "footer",
        next: Rows<NextRow> = ("#board-next", "#board-match"),
    }

    struct TieRow {
        root: Element = ":scope",
        teams: Vec<Element> = "span",
        points: Element = "b",
        category: Element = "small",
    }

    struct CourtRow {
        root: Element = ":scope",
        court: Element = "h2",
        event: Element = ".event",
        state: Element = ".state",
        sides: Vec<SideRow> = ".side",
    }

    struct SideRow {
        ball: Element = ".ball",
        tick: Element = ".icon",
        players: Vec<Element> = ".who b",
        team: Element = ".who small",
        sets: Rows<Element> = (".sets", "#board-set"),
        points: Element = ".points",
    }

    struct NextRow {
        when: Element = "b",
        who: Element = "span",
    }
}

pub struct ClubBoardView {
    parts: Parts,
    wake_lock: WakeLock,
}

impl View for ClubBoardView {
    type Model = ClubBoard;

    const LABELS: &[Label] = words::LABELS;

    fn markup() -> Element {
        let root = Element::from_markup(include_str!("board.html"));
        root.set_attribute("class", "tennis club-board");
        root
    }

    fn mount(root: Element, controls: &Controls<ClubBoard>) -> Self {
        let parts = Parts::from(root);
        parts.audience.listen(controls);
        Self { parts, wake_lock: WakeLock::new(|_| ()) }
    }

    fn render(&mut self, model: &ClubBoard, env: &Env) {
        let (parts, lang) = (&self.parts, env.lang);
        parts.clock.set_text(&(env.local_time)(env.wall_ms).time());
        parts.render(model.overview().unwrap_or(&Overview::default()), env.wall_ms, lang);

        let audience = model.audience();
        parts.audience.render(audience, lang);
        let lack = match model.overview() {
            Some(overview) if audience.is_remote() => {
                overview.courts.is_empty().then(|| audience.lack(lang))
            }
            Some(overview) => overview.courts.is_empty().then(|| words::no_match(lang)),
            None => model.is_day_damaged().then(|| words::unreadable(lang)),
        };
        parts.empty.set_shown(lack.is_some());
        parts.empty_cause.set_text(lack.as_deref().unwrap_or_default());
        let status = lack.or_else(|| Some(model.overview()?.status(lang)));
        parts.status.set_text(&status.unwrap_or_default());
        self.wake_lock.hold(env.is_current);
    }

    fn perform(&mut self, effect: Infallible, _: &ClubBoard, _: &Env) {
        match effect {}
    }
}

impl Parts {
    fn render(&self, overview: &Overview, now: u64, lang: Lang) {
        let Overview { name, ties, courts, next } = overview;
        self.title.set_text(&if name.is_empty() { words::title(lang) } else { name.clone() });

        let page = page_at(now, ties.len(), TIES_AT_ONCE);
        self.ties.set_shown(!ties.is_empty());
        self.ties.set_attribute("data-count", &page.len().to_string());
        self.ties.fill(ties.iter().enumerate(), |row, (index, tie)| {
            row.root.set_flag("data-waits", !page.contains(&index));
            row.render(tie, lang);
        });

        let page = page_at(now, courts.len(), COURTS_AT_ONCE);
        self.courts.set_shown(!courts.is_empty());
        self.courts.set_attribute("data-count", &page.len().to_string());
        self.courts.fill(courts.iter().enumerate(), |row, (index, panel)| {
            row.root.set_flag("data-waits", !page.contains(&index));
            row.render(panel, now, lang);
        });

        self.footer.set_shown(!next.is_empty());
        self.next.fill(next, |row, panel| row.render(panel, lang));
    }
}

impl TieRow {
    fn render(&self, tie: &TieScore, lang: Lang) {
        for (element, team) in self.teams.iter().zip(&tie.teams) {
            element.set_text(team);
        }
        self.points.set_text(&format!("{} – {}", tie.points[0], tie.points[1]));
        let doubt = if tie.is_provisional { words::provisional(lang) } else { String::new() };
        self.category.set_text(&dotted([&tie.category, &doubt]));
    }
}

impl CourtRow {
    fn render(&self, panel: &Panel, now: u64, lang: Lang) {
        self.court.set_text(&describe::court(&panel.names));
        self.court.set_shown(!panel.names.court.is_empty());
        self.event.set_text(&panel.names.event);
        self.state.set_text(&panel.status_text(now, lang));
        self.root.set_flag("data-doubles", panel.doubles);
        self.root.set_flag(
            "data-old",
            panel.play().is_some_and(|play| panel.is_silent || !play.is_live(now)),
        );

        // The style sheet sizes both sides alike, from the longest name and the number of columns.
        let names = Player::BOTH.map(|side| describe::members(lang, panel.lineup(), side));
        let longest = names.iter().flatten().map(|name| name.chars().count()).max().unwrap_or(1);
        let style = self.root.raw().style();
        _ = style.set_property("--letters", &longest.to_string());
        _ = style.set_property("--sets", &panel.sets.len().to_string());
        for (row, side) in self.sides.iter().zip(Player::BOTH) {
            row.render(panel, side, &names[side]);
        }
    }
}

impl SideRow {
    fn render(&self, panel: &Panel, side: Player, names: &[String]) {
        self.ball.set_shown(panel.play().is_some_and(|play| play.server == side));
        self.tick.set_shown(panel.winner() == Some(side));
        for (index, element) in self.players.iter().enumerate() {
            element.set_text(names.get(index).map_or("", String::as_str));
        }
        self.team.set_text(&panel.names.teams[side]);
        self.sets.fill(&panel.sets, |cell, games| {
            cell.set_text(&games[side].to_string());
            cell.set_flag("data-wide", games.iter().any(|&count| count > 9));
        });
        self.points.set_shown(panel.play().is_some());
        self.points.set_text(panel.play().map_or("", |play| &play.points[side]));
    }
}

impl NextRow {
    fn render(&self, panel: &Panel, lang: Lang) {
        let time = if let Status::Due(time) = panel.status { time } else { None };
        let time = time.map(|time| time.to_string()).unwrap_or_default();
        self.when.set_text(format!("{time} {}", describe::court(&panel.names)).trim());
        let sides = Player::BOTH.map(|side| describe::team(lang, panel.lineup(), side));
        self.who.set_text(&sides.join(" – "));
    }
}
