//! The messages under the board, worded for the present language and for the board as it is shown.

use super::model::Minesweeper;
use super::model::board::Direction;
use super::model::round::{Announcement, Ending, Round};
use super::narration::{self, Narrator, count};
use super::{explanation, words};
use crate::mines::{Origin, State};
use crate::page::lang::Lang;
use crate::page::model::{Env, Settings};

pub struct Status {
    /// The level, and what kind of game this is.
    pub caption: String,
    /// The result, or the point that a replay has reached.
    pub headline: String,
    pub advice: String,
    /// While the odds are on, the risk of the cells that show none.
    pub common_risk: String,
    pub figures: String,
    /// For screen readers alone.
    pub announcement: String,
}

impl Status {
    pub fn of(model: &Minesweeper, env: &Env) -> Self {
        let round = model.round();
        let is_turned = model.board().camera().is_turned();
        let narrator = Narrator { lang: env.lang, game: round.shown_game(), is_turned };
        let advice = round.commentary().advice();
        let ending = round.ending().filter(|_| round.replay().is_none());
        Self {
            caption: caption(Narrator { game: round.game(), ..narrator }, round, &env.settings),
            headline: headline(narrator, round),
            advice: advice.map(|advice| explanation::advice(narrator, advice)).unwrap_or_default(),
            common_risk: (round.common_risk().map(|risk| words::common_risk(env.lang, risk)))
                .unwrap_or_default(),
            figures: ending.map(|ending| figures(env.lang, ending)).unwrap_or_default(),
            announcement: advice
                .map(|advice| explanation::legend(narrator, advice))
                .unwrap_or_default()
                + &announcement(narrator, round),
        }
    }

    /// Whether there is more to read than the caption.
    pub fn has_news(&self) -> bool {
        !self.headline.is_empty() || !self.advice.is_empty() || !self.common_risk.is_empty()
    }
}

fn caption(narrator: Narrator, round: &Round, settings: &Settings) -> String {
    let Narrator { lang, game, .. } = narrator;
    let mut caption = narration::board(lang, game.setup());
    caption +=
        &if round.is_no_guess(settings) { words::no_guess(lang) } else { words::classic(lang) };
    if round.is_hard(settings) {
        caption += &words::hard(lang);
    }
    if game.was_undone() {
        caption += &words::unranked(lang);
    } else if game.was_helped() {
        caption += &words::assisted(lang);
    } else if game.setup().origin == Origin::Given {
        caption += &words::known(lang);
    }
    if game.state() == State::Ready {
        caption += ". ";
        caption += &narrator.invitation();
    }
    caption
}

fn headline(narrator: Narrator, round: &Round) -> String {
    let Narrator { lang, game, .. } = narrator;
    match (round.replay(), round.ending(), game.fatal()) {
        // A screen reader could not keep up with a replay that plays.
        (Some(replay), ..) if replay.is_playing() => words::replaying(lang),
        (Some(replay), ..) => words::replay_at(
            lang,
            count(lang, replay.step()),
            count(lang, replay.last_step()),
            narration::time(lang, replay.game().ms()),
        ),
        (.., Some(fatal)) => words::lost(lang, narrator.place(fatal)),
        (_, Some(ending), _) if ending.is_best => words::won_best(lang),
        (_, Some(_), _) if game.was_undone() => words::won_unranked(lang),
        (_, Some(_), _) => words::won(lang),
        _ => String::new(),
    }
}

fn figures(lang: Lang, &Ending { record, bbbv, .. }: &Ending) -> String {
    narration::figures(lang, record, bbbv)
        + &narration::pace(lang, record, bbbv).unwrap_or_default()
}

fn announcement(narrator: Narrator, round: &Round) -> String {
    let lang = narrator.lang;
    let (announcement, number) = round.commentary().announcement();
    let text = match announcement {
        Announcement::Nothing => return String::new(),
        Announcement::WholeBoard => narrator.survey(),
        Announcement::Move { action, opened } => narrator.outcome(action, opened),
        Announcement::AlreadyOpen(cell) => {
            format!("{} {}", words::already_open(lang), narrator.around(cell))
        }
        Announcement::Edge(Direction::Up) => words::top_edge(lang),
        Announcement::Edge(Direction::Down) => words::bottom_edge(lang),
        Announcement::Edge(Direction::Left) => words::left_edge(lang),
        Announcement::Edge(Direction::Right) => words::right_edge(lang),
        Announcement::Surroundings(cell) => {
            format!("{} {}", narrator.around(cell), narrator.survey())
        }
    };
    // A screen reader only speaks a text that changes, so every other one ends with a space.
    if number % 2 == 0 { text } else { text + "\u{a0}" }
}
