//! People in forms: the fields for their names, and the places that are captioned with them.

use crate::page::browser::dom::{Element, Field, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::describe::{self, Lineup};
use crate::page::tennis::model::forms::{NameField, NamesForm, Side};
use crate::page::tennis::model::{Command, Umpire};
use crate::tennis::umpire::Seat;

elements! {
    pub struct NameInputs {
        players: Vec<Field> = "[id$='-1a'], [id$='-2a']",
        partners: Vec<Field> = "[id$='-1b'], [id$='-2b']",
        court: Field = "[id$='-court']",
    }

    pub struct Captions {
        doubles_only: Vec<Element> = "[data-doubles]",
        sides: Vec<Element> = "[data-side]",
        seats: Vec<Element> = "[data-seat]",
    }
}

impl NameInputs {
    pub fn listen(&self, controls: &Controls<Umpire>, edit: fn(NameField, String) -> Command) {
        for field in NameField::all() {
            controls.on_input(self.input(field), move |input| Some(edit(field, input.value())));
        }
    }

    pub fn render(&self, form: &NamesForm, lang: Lang) {
        for field in NameField::all() {
            self.input(field).set_value(form.typed(field));
            self.input(field).set_error(form.error(field).as_ref(), lang);
        }
    }

    pub fn focus(&self, field: NameField) {
        self.input(field).focus();
    }

    fn input(&self, field: NameField) -> &Field {
        match field {
            NameField::Person(Seat { side, partner: false }) => &self.players[side as usize],
            NameField::Person(Seat { side, partner: true }) => &self.partners[side as usize],
            NameField::Court => &self.court,
        }
    }
}

impl Captions {
    pub fn render(&self, lineup: Lineup, lang: Lang) {
        for element in &self.doubles_only {
            element.set_shown(lineup.doubles);
        }
        for place in &self.sides {
            if let Some(Ok(Side(side))) = place.attribute("data-side").map(|side| side.parse()) {
                place.set_text(&describe::team(lang, lineup, side));
            }
        }
        for place in &self.seats {
            if let Some(Ok(seat)) = place.attribute("data-seat").map(|seat| seat.parse()) {
                place.set_text(&describe::person(lang, lineup, seat));
            }
        }
    }
}
