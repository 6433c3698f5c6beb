//! The form for a board of any size.

use super::fields::Fields;
use crate::page::browser::dom::{Dialog, Element, Field, Radios, elements};
use crate::page::lang::Lang;
use crate::page::mines::model::dialogs::{CustomCommand, CustomForm, Entry, Laying};
use crate::page::mines::view::Controls;

elements! {
    pub struct CustomDialog {
        pub dialog: Dialog = ":scope",
        rows: Field = "#m-rows",
        cols: Field = "#m-cols",
        mines: Field = "#m-mines",
        chance: Field = "#m-p",
        no_guess: Field = "#m-no-guess",
        laying: Radios<Laying> = "[name=m-laying]",
        only_by_count: Vec<Element> = "#m-mines-field, #m-no-guess-field",
        only_by_chance: Element = "#m-p-field",
    }
}

impl CustomDialog {
    pub fn install(&self, controls: &Controls) {
        self.fields().install(controls, |entry, text| CustomCommand::Edit(entry, text).into());
        controls.on_choice(&self.laying, |laying| CustomCommand::SetLaying(laying).into());
        controls.on_input(&self.no_guess, |no_guess| {
            Some(CustomCommand::SetNoGuess(no_guess.is_checked()).into())
        });
        controls.on(&*self.dialog, "submit", |_, _| Some(CustomCommand::Submit.into()));
    }

    pub fn render(&self, custom: &CustomForm, lang: Lang) {
        self.fields().render(custom.form(), lang);
        self.laying.choose(Some(&custom.laying()));
        self.no_guess.set_checked(custom.is_no_guess());
        self.no_guess.set_error(custom.obstacle(), lang);
        for element in &self.only_by_count {
            element.set_shown(custom.laying() == Laying::Count);
        }
        self.only_by_chance.set_shown(custom.laying() == Laying::Chance);
    }

    pub fn fields(&self) -> Fields<'_> {
        Fields(vec![
            (Entry::Rows, &self.rows),
            (Entry::Cols, &self.cols),
            (Entry::Mines, &self.mines),
            (Entry::Chance, &self.chance),
        ])
    }
}
