//! The messages under the board, worded for the present language and for the board as it is shown.

use super::model::Minesweeper;
use super::model::board::Direction;
use super::model::round::{Announcement, Round};
use super::narration::{self, Narrator, count};
use super::{explanation, words};
use crate::mines::{Origin, State};
use crate::page::model::Env;

pub struct Status {
    /// The level, and what kind of game this is.
    pub caption: String,
    /// The result, or the point that a replay has reached.
    pub headline: String,
    pub advice: String,
    pub figures: String,
    /// For screen readers alone.
    pub announcement: String,
}

impl Status {
    pub fn of(model: &Minesweeper, env: &Env) -> Self {
        let round = model.round();
        let is_turned = model.board().camera().is_turned();
        let narrator = Narrator { lang: env.lang, game: round.game(), is_turned };
        let advice = round.commentary().advice().filter(|_| round.replay().is_none());
        let ending = round.ending().filter(|_| round.replay().is_none());
        Self {
            caption: caption(narrator, round.is_no_guess(&env.settings)),
            headline: headline(narrator, round),
            advice: advice.map(|advice| explanation::advice(narrator, advice)).unwrap_or_default(),
            figures: ending
                .map(|ending| narration::figures(env.lang, ending.record, ending.bbbv))
                .unwrap_or_default(),
            announcement: announcement(narrator, round),
        }
    }

    /// Whether there is more to read than the caption.
    pub fn has_news(&self) -> bool {
        !self.headline.is_empty() || !self.advice.is_empty()
    }
}

fn caption(narrator: Narrator, is_no_guess: bool) -> String {
    let Narrator { lang, game, .. } = narrator;
    let mut caption = narration::board(lang, game.setup());
    caption += &if is_no_guess { words::no_guess(lang) } else { words::classic(lang) };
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
        (Some(replay), ..) if replay.is_playing() => String::new(),
        (Some(replay), ..) => words::replay_at(
            lang,
            count(lang, replay.game().moves().len()),
            count(lang, game.moves().len()),
            narration::time(lang, replay.game().ms()),
        ),
        (.., Some(fatal)) => words::lost(lang, narrator.place(fatal)),
        (_, Some(ending), _) if ending.is_best => words::won_best(lang),
        (_, Some(_), _) if game.was_undone() => words::won_unranked(lang),
        (_, Some(_), _) => words::won(lang),
        _ => String::new(),
    }
}

fn announcement(narrator: Narrator, round: &Round) -> String {
    let lang = narrator.lang;
    let (announcement, number) = round.commentary().announcement();
    let text = match announcement {
        Announcement::Nothing => return String::new(),
        Announcement::WholeBoard => narrator.survey(),
        Announcement::Move { action, opened } => narrator.outcome(action, opened),
        Announcement::Edge(Direction::Up) => words::top_edge(lang),
        Announcement::Edge(Direction::Down) => words::bottom_edge(lang),
        Announcement::Edge(Direction::Left) => words::left_edge(lang),
        Announcement::Edge(Direction::Right) => words::right_edge(lang),
        Announcement::Surroundings(cell) => {
            let narrator = Narrator { game: round.shown_game(), ..narrator };
            format!("{} {}", narrator.around(cell), narrator.survey())
        }
    };
    // A screen reader only speaks a text that changes, so every other one ends with a space.
    if number % 2 == 0 { text } else { text + "\u{a0}" }
}
