//! The points so far, any of which can be chosen and corrected.

use crate::page::browser::dom::{Element, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::{Lang, Message};
use crate::page::tennis::model::forms::{FormEdit, FormKind, MatchForm, Outcome, PointsForm};
use crate::page::tennis::model::{Command, Umpire};
use crate::page::tennis::{describe, words};
use crate::tennis::Player;
use crate::tennis::umpire::{GameRecord, How, State};

elements! {
    pub struct PointsList {
        guide: Element = "#points-guide",
        games: Rows<GameRow> = ("#points-games", "#points-game"),
        choices: Element = "#point-choices",
        give: Choice = "#give-point",
        remove: Choice = "#remove-point",
        refusal: Element = "#point-refusal",
        cause: Element = "#point-refusal p",
        set_score: Element = "#point-refusal button",
    }

    struct GameRow {
        heading: Element = "h3",
        points: Rows<PointButton> = ("div", "#points-point"),
    }

    struct PointButton {
        button: Element = ":scope",
        score: Element = "b",
        winner: Element = "span",
        how: Element = "small",
    }

    struct Choice {
        button: Element = ":scope",
        action: Element = "b",
        result: Element = "span",
    }
}

impl PointsList {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        controls.on(&*self.games, "click", |_, event| {
            let position = Element::closest(event, "button")?.value().parse().ok()?;
            Some(Command::EditForm(FormEdit::Point(position)))
        });
        for (choice, removes) in [(&self.give, false), (&self.remove, true)] {
            controls.on(&choice.button, "click", move |model, _| {
                let Some(MatchForm::Points(form)) = model.form() else { return None };
                let chosen = form.chosen()?;
                let outcome = if removes { &chosen.removed } else { &chosen.given_away };
                Some(Command::Record(outcome.event.clone()))
            });
        }
        controls.on_click(&self.set_score, || Command::OpenForm(FormKind::Score));
    }

    pub fn render(&self, form: &PointsForm, state: &State, lang: Lang) {
        let [one, two] = Player::BOTH.map(|side| describe::team(lang, state, side));
        self.guide.set_text(&words::reading_order(lang, one, two));
        let position = form.chosen().map(|chosen| chosen.point.position);
        self.games.fill(state.games.all().iter().rev(), |row, game| {
            row.render(game, position, state, lang);
        });

        self.choices.set_shown(position.is_some());
        let Some(chosen) = form.chosen() else { return };
        let other_side = describe::team(lang, state, chosen.point.winner.other());
        self.give.render(&words::give_to(lang, other_side), &chosen.given_away, lang);
        self.remove.render(&words::remove_point(lang), &chosen.removed, lang);
        let error = chosen.given_away.score.as_ref().and(chosen.removed.score.as_ref()).err();
        self.refusal.set_shown(error.is_some());
        self.cause.set_text(&match error {
            Some(error) if chosen.point.how.is_rally() => error.text(lang),
            _ => words::is_a_penalty(lang),
        });
    }
}

impl GameRow {
    fn render(&self, game: &GameRecord, chosen: Option<usize>, state: &State, lang: Lang) {
        let [one, two] = game.start.games();
        let server = game.points.first().map(|point| describe::person(lang, state, point.server));
        let games = format!("{one}-{two}");
        self.heading.set_text(&words::game_heading(
            lang,
            game.set() + 1,
            games,
            server.unwrap_or_default(),
        ));
        self.points.fill(Vec::from_iter(game.scores()), |place, (point, after)| {
            place.button.set_value(&point.position.to_string());
            place.button.set_pressed(chosen == Some(point.position));
            place.button.set_attribute("data-player", &point.winner.number().to_string());
            let score = if after.points_played() == 0 {
                words::game_won(lang)
            } else {
                after.points_text().join("-")
            };
            place.score.set_text(&score);
            place.winner.set_text(&describe::team(lang, state, point.winner));
            place.how.set_text(&match point.how {
                How::Rally => String::new(),
                How::Ace => words::ace(lang),
                How::DoubleFault => words::double_fault_button(lang).to_lowercase(),
                How::CodeViolation | How::TimeViolation => words::point_penalty(lang),
                How::GamePenalty => words::game_penalty(lang),
            });
        });
    }
}

impl Choice {
    fn render(&self, action: &str, outcome: &Outcome, lang: Lang) {
        self.button.set_enabled(outcome.score.is_ok());
        self.action.set_text(action);
        self.result.set_text(&match &outcome.score {
            Ok(score) => words::score_becomes(lang, score.text(Player::One)),
            Err(_) => words::not_possible(lang),
        });
    }
}
