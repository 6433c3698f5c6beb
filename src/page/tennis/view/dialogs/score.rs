//! The dialog that sets the score by hand.

use crate::page::browser::dom::{Element, Radios, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::model::forms::{FormEdit, ScoreEdit, ScoreForm, Side};
use crate::page::tennis::model::{Command, Umpire};
use crate::page::tennis::{describe, words};
use crate::tennis::Player;
use crate::tennis::umpire::{Seat, State};

elements! {
    pub struct ScoreInputs {
        sets: Rows<ScoreColumn> = ("#score-sets", "#score-set"),
        points: ScoreColumn = "#score-points",
        error: Element = "#score-error",
        server: Radios<Seat> = "[name=then]",
        on_left: Radios<Side> = "[name=now-left]",
    }

    struct ScoreColumn {
        root: Element = ":scope",
        heading: Element = "span",
        inputs: Vec<Element> = "input",
    }
}

impl ScoreInputs {
    pub fn listen(&self, controls: &Controls<Umpire>) {
        let edit = |edit| Command::EditForm(FormEdit::Score(edit));
        let sets = self.sets.clone();
        controls.on(&*self.sets, "input", move |_, event| {
            let index = sets.index_of(event)?;
            Some(edit(ScoreEdit::Games(index, sets.rows()[index].read())))
        });
        let points = self.points.clone();
        controls.on_input(&self.points.root, move |_| Some(edit(ScoreEdit::Points(points.read()))));
        controls.on_choice(&self.server, move |seat| edit(ScoreEdit::Server(seat)));
        controls.on_choice(&self.on_left, move |Side(side)| edit(ScoreEdit::OnLeft(side)));
    }

    pub fn render(&self, form: &ScoreForm, state: &State, lang: Lang) {
        let team = |side| describe::team(lang, state, side);
        self.sets.fill(form.sets().iter().enumerate(), |column, (index, games)| {
            column.heading.set_text(&words::set_number(lang, index + 1));
            column.render(games, |side| words::games_in_set(lang, team(side), index + 1));
        });
        self.points.render(form.points(), |side| words::points_of(lang, team(side)));
        self.error.set_message(form.error(), lang);
        self.server.choose(Some(&form.server()));
        self.on_left.choose(Some(&Side(form.on_left())));
    }
}

impl ScoreColumn {
    fn read(&self) -> [String; 2] {
        [self.inputs[0].value(), self.inputs[1].value()]
    }

    fn render(&self, typed: &[String; 2], label: impl Fn(Player) -> String) {
        for (input, side) in self.inputs.iter().zip(Player::BOTH) {
            input.set_value(&typed[side]);
            input.set_attribute("aria-label", &label(side));
        }
    }
}
