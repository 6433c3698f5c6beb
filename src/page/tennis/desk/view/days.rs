//! The dialog that lists this device's other days.

use super::dates::Dates;
use crate::page::browser::dom::{Dialog, Element, Rows, elements};
use crate::page::host::Controls;
use crate::page::lang::Message;
use crate::page::model::Env;
use crate::page::tennis::desk::model::{Archive, ArchiveCommand, Desk, StoredDay};
use crate::page::tennis::desk::{wording, words};
use crate::tennis::championship::Date;

elements! {
    pub struct DaysDialog {
        pub dialog: Dialog = ":scope",
        none: Element = "#no-other-day",
        days: Rows<DayCard> = ("ul", "#stored-day"),
    }

    struct DayCard {
        name: Element = "strong",
        details: Element = ".note",
        open: Element = ".open",
        delete: Element = ".delete",
    }
}

impl DaysDialog {
    pub fn listen(&self, controls: &Controls<Desk>) {
        let days = self.days.clone();
        controls.on(&*self.days, "click", move |_, event| {
            let index = days.index_of(event)?;
            let card = days.rows().get(index)?.clone();
            let open = card.open.holds(event).then_some(ArchiveCommand::Open(index));
            Some(open.or(card.delete.holds(event).then_some(ArchiveCommand::Delete(index)))?.into())
        });
    }

    pub fn render(&self, archive: &Archive, dates: &Dates, env: &Env) {
        self.none.set_shown(archive.others().is_empty());
        self.days.fill(archive.others(), |card, stored| card.render(stored, dates, env));
    }
}

impl DayCard {
    fn render(&self, stored: &StoredDay, dates: &Dates, env: &Env) {
        let lang = env.lang;
        let name = wording::day_name(lang, stored.outline.as_ref().map_or("", |day| &day.name));
        self.name.set_text(&name);
        self.details.set_text(&match &stored.outline {
            Ok(day) => {
                let created = (env.local_time)(day.created);
                let date = day.date.or(Date::new(created.year, created.month, created.day));
                let progress = words::matches_finished(lang, day.matches, day.finished);
                wording::dotted([dates.spell(date, lang), progress])
            }
            Err(damage) => damage.text(lang),
        });
        self.delete.set_shown(stored.can_be_deleted());
        self.delete.set_attribute("aria-label", &words::delete_day(lang, name));
    }
}
