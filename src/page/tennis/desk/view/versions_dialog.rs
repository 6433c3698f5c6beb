//! The dialog in which the referee says which version of a match counts.

use crate::page::browser::dom::{Dialog, Element, Rows, elements};
use crate::page::host::Controls;
use crate::page::model::Env;
use crate::page::tennis::describe;
use crate::page::tennis::desk::model::{Command, Desk};
use crate::page::tennis::desk::{wording, words};
use crate::tennis::championship::{Row, Version};

elements! {
    pub struct VersionsDialog {
        pub dialog: Dialog = ":scope",
        cause: Element = "#versions-cause",
        versions: Rows<VersionCard> = ("ul", "#version"),
    }

    struct VersionCard {
        result: Element = "strong",
        details: Element = ".note",
        counts: Element = ".counts",
        choose: Element = "button",
    }
}

impl VersionsDialog {
    pub fn listen(&self, controls: &Controls<Desk>) {
        let cards = self.versions.clone();
        controls.on(&*self.versions, "click", move |model, event| {
            Element::closest(event, "button")?;
            let (choice, _) = *model.selected()?.versions().all().get(cards.index_of(event)?)?;
            Some(Command::Choose(choice))
        });
    }

    pub fn render(&self, row: Option<&Row>, env: &Env) {
        let Some(row) = row else { return self.dialog.close() };
        let (versions, lang) = (row.versions(), env.lang);
        self.cause.set_text(&wording::question(lang, versions.question()));
        self.versions.fill(versions.all(), |card, (choice, version)| {
            let counts = versions.choice() == Some(choice);
            // A line must not break within a set's score.
            card.result.set_text(&wording::version(lang, row, version).replace('-', "\u{2011}"));
            card.details.set_text(&details(row, version, env));
            card.counts.set_shown(counts);
            card.choose.set_text(&if counts {
                words::keep_this(lang)
            } else {
                words::take_this(lang)
            });
        });
    }
}

fn details(row: &Row, version: Version, env: &Env) -> String {
    let Some(game) = version.log() else { return words::paper_details(env.lang) };
    let progress = describe::progress(env.lang, &row.summary_of(version));
    words::log_details(
        env.lang,
        progress,
        game.log().len(),
        (env.local_time)(game.last_time()).time(),
    )
}
