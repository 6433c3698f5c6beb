//! The tennis models in simulated tabs.

mod clock;
mod files;
mod forms;
mod list;
mod saving;
mod tabs;
mod versions;

use super::forms::{FormEdit, FormKind, NameField, SetupEdit};
use super::library::{MATCHES, Request};
use super::{Command, Umpire};
use crate::page::lang::{Lang, Message};
use crate::page::model::simulator::{Disk, Tab};
use crate::page::tennis::describe;
use crate::tennis::Player;
use crate::tennis::umpire::{Ending, Event, Match, Seat, Setup, State, Summary, log, record};

const COURT: &str = "#/tennis";
const LIST: &str = "#/tennis?view=matches";

/// What an umpire does and sees.
impl Tab<Umpire> {
    /// Starts a match of `name` against Bob.
    fn start_match(&mut self, name: &str) {
        self.go("#/tennis?view=new");
        for (side, name) in [(Player::One, name), (Player::Two, "Bob")] {
            let field = NameField::Person(Seat { side, partner: false });
            self.run(Command::EditSetup(SetupEdit::Name(field, name.into())));
        }
        self.run(Command::StartMatch);
    }

    fn go(&mut self, hash: &str) {
        self.enter(hash);
        self.settle();
    }

    fn score(&mut self, script: &str) {
        for entry in copy(0, script).log() {
            self.run(Command::Record(entry.1.clone()));
        }
    }

    fn fill(&mut self, kind: FormKind, edits: impl IntoIterator<Item = FormEdit>) {
        self.run(Command::OpenForm(kind));
        for edit in edits {
            self.run(Command::EditForm(edit));
        }
        self.run(Command::SubmitForm);
    }

    fn state(&self) -> &State {
        self.model.game().unwrap().state()
    }

    fn ask(&mut self, request: Request) {
        self.run(Command::Library(request));
    }

    fn import(&mut self, matches: &[&Match]) {
        self.ask(Request::Import(Ok(record::export(matches).concat())));
    }

    fn result(&self) -> String {
        describe::result(Lang::En, &Summary::of(self.model.game().unwrap()))
    }

    fn notice(&self) -> String {
        self.model.notice().map(|notice| notice.text(Lang::En)).unwrap_or_default()
    }

    fn listed(&self) -> Vec<String> {
        let matches = self.model.library().matches(self.model.open_matches()).unwrap_or_default();
        matches.iter().map(|listed| describe::result(Lang::En, &listed.summary)).collect()
    }
}

/// A device with one tab, in which Ann plays Bob.
fn on_court(script: &str) -> (Disk, Tab<Umpire>) {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, COURT);
    tab.start_match("Ann");
    tab.score(script);
    (disk, tab)
}

/// A copy of the match between Ann and Bob that was created at that time.
fn copy(created: u64, script: &str) -> Match {
    let game = log::tests::umpired("SET1-S:6", false, script);
    Match::from_log(Setup { created, ..game.setup().clone() }, game.log().to_vec()).unwrap()
}

/// A device that holds `count` finished matches, as the first release stored them.
fn with_finished_matches(count: u64) -> Disk {
    let disk = Disk::default();
    for number in 0..count {
        let mut game = copy(number, "1");
        game.play(0, Event::End(Ending::Stopped(None))).unwrap();
        disk.store(MATCHES, &format!("{number:04}"), &record::lines(&game));
    }
    disk
}

fn only_id(disk: &Disk) -> String {
    let [log] = disk.logs(MATCHES).try_into().unwrap();
    log.id
}

/// The result of each stored match, in the order in which they were stored.
fn stored(disk: &Disk) -> Vec<String> {
    let games = disk.logs(MATCHES).into_iter().map(|log| record::read_lines(&log.lines).unwrap());
    games.map(|game| describe::result(Lang::En, &Summary::of(&game))).collect()
}
