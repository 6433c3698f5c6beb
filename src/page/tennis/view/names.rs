//! People in forms: the fields for their names, and the places that are captioned with them.

use crate::page::browser::dom::{Element, Field, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::describe::{self, Lineup};
use crate::page::tennis::model::forms::{NameField, NamesForm, Side};
use crate::page::tennis::model::{Command, Umpire};
use crate::page::tennis::words;

elements! {
    pub struct NameInputs {
        inputs: Vec<Field> = "[data-name]",
    }

    pub struct Captions {
        doubles_only: Vec<Element> = "[data-doubles]",
        sides: Vec<Element> = "[data-side]",
        seats: Vec<Element> = "[data-seat]",
        headings: Vec<Element> = "[data-side-heading]",
    }
}

impl NameInputs {
    pub fn listen(&self, controls: &Controls<Umpire>, edit: fn(NameField, String) -> Command) {
        for (field, input) in self.all() {
            controls.on_input(input, move |input| Some(edit(field, input.value())));
        }
    }

    pub fn render(&self, form: &NamesForm, lang: Lang) {
        for (field, input) in self.all() {
            input.set_value(form.typed(field));
            input.set_error(form.error(field).as_ref(), lang);
        }
    }

    pub fn input(&self, wanted: NameField) -> Option<&Field> {
        self.all().find(|(field, _)| *field == wanted).map(|(_, input)| input)
    }

    fn all(&self) -> impl Iterator<Item = (NameField, &Field)> {
        self.inputs
            .iter()
            .filter_map(|input| Some((input.attribute("data-name")?.parse().ok()?, input)))
    }
}

impl Captions {
    pub fn render(&self, lineup: Lineup, lang: Lang) {
        for element in &self.doubles_only {
            element.set_shown(lineup.doubles);
        }
        for place in &self.sides {
            if let Some(Ok(Side(side))) = place.attribute("data-side").map(|side| side.parse()) {
                let is_unnamed_pair =
                    lineup.doubles && lineup.names.players[side].concat().is_empty();
                place.set_text(&if is_unnamed_pair {
                    words::pair(lang, side.number())
                } else {
                    describe::team(lang, lineup, side)
                });
            }
        }
        for place in &self.seats {
            if let Some(Ok(seat)) = place.attribute("data-seat").map(|seat| seat.parse()) {
                place.set_text(&describe::person(lang, lineup, seat));
            }
        }
        for place in &self.headings {
            let number = place.attribute("data-side-heading").unwrap_or_default();
            place.set_text(&if lineup.doubles {
                words::pair(lang, number)
            } else {
                words::player(lang, number, "")
            });
        }
    }
}
