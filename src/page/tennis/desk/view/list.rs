//! The ties, and the table of the day's matches.

use super::dates::Dates;
use super::plan::PlanCells;
use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::model::Env;
use crate::page::tennis::desk::model::{Action, Command, Desk, Filter};
use crate::page::tennis::desk::{wording, words};
use crate::page::tennis::{describe, live};
use crate::tennis::Player;
use crate::tennis::championship::{Day, Row, Stage, Tie};

/// A shorter list is taken in at a glance, and needs no search.
const ROWS_WITHOUT_SEARCH: usize = 12;

elements! {
    pub struct ListParts {
        root: Element = ":scope",
        ties: Rows<TieCard> = ("#ties", "#tie"),
        awaiting: Element = "#awaiting",
        awaiting_count: Element = "#awaiting span",
        decide: Element = "#awaiting button",
        search: Element = "#find-match",
        none_found: Element = "#none-found",
        on_court: StageGroup = "[data-stage=on-court]",
        to_play: StageGroup = "[data-stage=to-play]",
        finished: StageGroup = "[data-stage=finished]",
    }

    struct TieCard {
        button: Element = "button",
        teams: Vec<Element> = ".team",
        tally: Element = ".tally",
        details: Element = "small",
    }

    struct StageGroup {
        root: Element = ":scope",
        title: Element = "h2",
        rows: Rows<MatchRow> = ("tbody", "#desk-row"),
    }

    struct MatchRow {
        root: Element = ":scope",
        plan: PlanCells = ":scope",
        sets: Rows<Pair> = (".sets", "#set-cell"),
        points: Pair = ".points",
        ending: Element = ".score > small",
        age: Element = ".todo small",
        next: Element = ".next",
        menu: Element = "[data-act=menu]",
    }

    /// A number for each side, one above the other.
    struct Pair {
        root: Element = ":scope",
        sides: Vec<Element> = "b",
    }
}

pub struct DayList {
    parts: ListParts,
    /// What the rows were last filled from. Filling a thousand at each key would slow typing.
    shown: Option<(usize, Filter, Lang)>,
}

impl DayList {
    pub fn mount(parts: ListParts, controls: &Controls<Desk>) -> Self {
        controls.on_input(&parts.search, |input| Some(Command::Search(input.value())));
        controls.on(&parts.decide, "click", |model, _| {
            let row = model.day()?.rows().find(|row| row.versions().question().is_some())?;
            Some(Command::Row(row.id(), Action::Versions))
        });
        let ties = parts.ties.clone();
        controls.on(&*parts.ties, "click", move |model, event| {
            let first = model.day()?.ties().get(ties.index_of(event)?)?.matches.first()?.row.id();
            Some(Command::ToggleTie(first))
        });
        for (group, stage) in parts.stages() {
            let rows = group.rows.clone();
            controls.on(&*group.rows, "click", move |model, event| {
                let action = Element::closest(event, "[data-act]")?.attribute("data-act")?;
                let row = *model.filter().rows(model.day()?, stage).get(rows.index_of(event)?)?;
                Some(Command::Row(row.id(), action.parse().ok()?))
            });
        }
        Self { parts, shown: None }
    }

    pub fn render(&mut self, model: &Desk, dates: &Dates, env: &Env) {
        let day =
            model.day().filter(|day| day.row_count() > 0 && model.loader().preview().is_none());
        self.parts.root.set_shown(day.is_some());
        let Some(day) = day else { return };
        let source = Some((model.current().edition(), model.filter().clone(), env.lang));
        if self.shown != source {
            self.shown = source;
            self.parts.fill(day, model.filter(), dates, env.lang);
        }
        let on_court = model.filter().rows(day, Stage::OnCourt);
        self.parts.on_court.rows.fill(on_court, |line, row| {
            let (age, is_silent) = (age(row, env), model.live().is_silent(row));
            line.age.set_flag("data-silent", is_silent);
            line.age.set_text(&if is_silent {
                live::words::silent_since(env.lang, age)
            } else {
                age
            });
        });
    }
}

impl ListParts {
    fn stages(&self) -> impl Iterator<Item = (&StageGroup, Stage)> {
        [&self.on_court, &self.to_play, &self.finished].into_iter().zip(Stage::ALL)
    }

    fn fill(&self, day: &Day, filter: &Filter, dates: &Dates, lang: Lang) {
        let has_one_date = day.date().is_some();
        let telling = |date: Option<_>| date.filter(|_| !has_one_date);
        self.ties.fill(day.ties(), |card, tie| {
            card.render(&tie, &dates.spell(telling(tie.date), lang), lang);
            card.button.set_pressed(filter.is_on(&tie));
        });
        let awaiting = day.rows().filter(|row| row.versions().question().is_some()).count();
        self.awaiting.set_shown(awaiting > 0);
        self.awaiting_count.set_text(&words::awaiting(lang, awaiting));
        self.decide.set_text(&words::decide(lang));
        self.search.set_shown(day.row_count() > ROWS_WITHOUT_SEARCH || !filter.search().is_empty());
        self.search.set_value(filter.search());

        let mut found = 0;
        for (group, stage) in self.stages() {
            let rows = filter.rows(day, stage);
            found += rows.len();
            group.root.set_shown(!rows.is_empty());
            group.title.set_text(&wording::stage(lang, stage, rows.len()));
            let mut heading = dates.headings(lang);
            group
                .rows
                .fill(rows, |line, row| line.render(row, &heading(telling(row.plan().date)), lang));
        }
        self.none_found.set_shown(found == 0);
    }
}

impl TieCard {
    fn render(&self, tie: &Tie, date: &str, lang: Lang) {
        for (name, team) in self.teams.iter().zip(tie.teams) {
            name.set_text(team);
        }
        let [first, second] = tie.points();
        self.tally.set_text(&format!("{first} – {second}"));
        let progress = wording::tie_progress(lang, tie);
        self.details.set_text(&wording::dotted([date, tie.category, &progress]));
    }
}

impl MatchRow {
    fn render(&self, row: &Row, date: &str, lang: Lang) {
        self.root.set_flag("data-question", row.versions().question().is_some());
        self.plan.render(row.plan(), row.game().state().into(), date, lang);
        self.plan.mark_winner(row.winner());

        let is_over = row.stage() == Stage::Finished;
        let sets = row.score().map(|score| wording::set_cells(score, is_over)).unwrap_or_default();
        self.sets.fill(sets, |pair, games| pair.render(&games.map(|count| count.to_string())));
        let in_play = row.score().filter(|_| !is_over);
        self.points.root.set_shown(in_play.is_some());
        self.points.render(&in_play.map(|score| score.points_text()).unwrap_or_default());
        self.ending.set_text(&wording::remark(lang, row));

        let next = Action::next_for(row);
        self.next.set_shown(next.is_some());
        self.next.set_attribute("data-act", &next.unwrap_or(Action::Menu).to_string());
        self.next.set_text(&match next {
            Some(Action::Versions) => words::decide(lang),
            Some(Action::Scorecard) => words::scorecard(lang),
            _ => words::hand_over(lang),
        });
        let opponents = Player::BOTH.map(|side| describe::team(lang, row.game().state(), side));
        self.menu.set_attribute("aria-label", &words::actions_for(lang, opponents.join(" – ")));
    }
}

impl Pair {
    fn render(&self, texts: &[String; 2]) {
        for (side, text) in self.sides.iter().zip(texts) {
            side.set_text(text);
        }
    }
}

fn age(row: &Row, env: &Env) -> String {
    match (row.scored_at(), row.called()) {
        (Some(at), _) => wording::age(env.lang, at, env.wall_ms),
        (None, Some(at)) => words::since(env.lang, (env.local_time)(at).time()),
        (None, None) => String::new(),
    }
}
