//! The desk in simulated tabs.

mod copies;
mod days;
mod loading;

use super::{Action, ArchiveCommand, Command, Desk, LoaderCommand, Panel, ViewEffect};
use crate::page::lang::{Lang, Message};
use crate::page::model::simulator::{Disk, Tab};
use crate::page::tennis::desk::wording;
use crate::page::tennis::passing::ReceiverCommand;
use crate::page::tennis::passing::link::Links;
use crate::tennis::championship::tests::{SHEET, played};
use crate::tennis::championship::{DateOrder, Day, Row};
use crate::tennis::umpire::Match;

const DESK: &str = "#/tennis/desk";

/// What a referee does and sees.
impl Tab<Desk> {
    fn paste(&mut self, text: &str) {
        self.run(LoaderCommand::Text(text.into(), DateOrder::DayFirst).into());
    }

    fn load_sheet(&mut self, text: &str) {
        self.paste(text);
        self.run(LoaderCommand::Submit.into());
    }

    fn act(&mut self, index: usize, action: Action) {
        self.run(Command::Row(self.row(index).id(), action));
    }

    fn scan(&mut self, game: &Match) {
        self.run(ReceiverCommand::Open.into());
        self.run(ReceiverCommand::Text(Links::of(game).unwrap().whole).into());
    }

    fn day(&self) -> &Day {
        self.model.day().unwrap()
    }

    fn row(&self, index: usize) -> &Row {
        self.day().rows().nth(index).unwrap()
    }

    fn slip(&self, index: usize) -> Match {
        self.row(index).game().clone()
    }

    fn status(&self) -> String {
        wording::status(Lang::En, self.day()).replace('\u{a0}', "")
    }

    fn notice(&self) -> String {
        let text = self.model.notice().and_then(|notice| notice.text(Lang::En, self.model.day()));
        text.unwrap_or_default().replace('\u{a0}', "")
    }

    fn has_opened(&mut self, panel: Panel) -> bool {
        std::mem::take(&mut self.view_effects).contains(&ViewEffect::Open(panel))
    }
}

/// A device whose desk has loaded [`SHEET`].
fn desk() -> (Disk, Tab<Desk>) {
    let disk = Disk::default();
    let mut tab = Tab::<Desk>::open(&disk, DESK);
    tab.load_sheet(SHEET);
    (disk, tab)
}
