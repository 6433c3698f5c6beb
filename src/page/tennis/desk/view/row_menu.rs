//! The menu of one match, which offers only what applies to it.

use crate::page::browser::dom::{Dialog, Element, elements};
use crate::page::host::Controls;
use crate::page::lang::Lang;
use crate::page::tennis::describe;
use crate::page::tennis::desk::model::{Action, Command, Desk};
use crate::page::tennis::desk::wording;
use crate::page::tennis::passing::Caption;
use crate::tennis::championship::Row;

elements! {
    pub struct RowMenu {
        pub dialog: Dialog = ":scope",
        title: Element = "h2",
        details: Element = ".note",
        buttons: Vec<Element> = "[data-act]",
    }
}

impl RowMenu {
    pub fn listen(&self, controls: &Controls<Desk>) {
        controls.on(&*self.dialog, "click", |model, event| {
            let action = action_of(&Element::closest(event, "[data-act]")?)?;
            Some(Command::Row(model.selected()?.id(), action))
        });
    }

    pub fn render(&self, row: Option<&Row>, lang: Lang) {
        let Some(row) = row else { return self.dialog.close() };
        let Caption { sides, occasion, .. } = Caption::of(row.game(), lang);
        self.title.set_text(&sides.join(" – "));
        self.details.set_text(&wording::dotted([occasion, describe::format(lang, row.format())]));
        for button in &self.buttons {
            button.set_shown(action_of(button).is_some_and(|action| action.applies_to(row)));
        }
    }
}

fn action_of(button: &Element) -> Option<Action> {
    button.attribute("data-act")?.parse().ok()
}
