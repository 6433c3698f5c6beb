//! What outlasts the page: a log for each game that can be resumed, and a line for each one played.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use super::Minesweeper;
use crate::mines::lines::{read_game, read_record};
use crate::mines::{Action, Game, Line, Move, Record, Records, State};
use crate::page::browser::database::StorageError;
use crate::page::browser::journal::{Journal, News, Saving};
use crate::page::browser::logs::{self, Log};
use crate::page::browser::{clock, random, settings};
use crate::page::mines::narration::Said;
use crate::page::mines::words;
use crate::page::route::Route;
use crate::page::screen::Host;

const GAMES: &str = "mines";
/// A record is stored under its game's id.
const RECORDS: &str = "mines.records";
/// The id of the game on the board.
const CURRENT: &str = "mines.game";

type Stored<T> = Result<T, StorageError>;

pub struct Store {
    /// Until the games are read: the address to follow then.
    pub waiting: Option<Route>,
    /// Games in progress that are not on the board, the next to resume last.
    pub aside: Vec<(Game, Rc<Journal>)>,
    pub records: Records,
    /// How many games, and how many records, are kept but cannot be read.
    unreadable: [usize; 2],
    failure: Option<StorageError>,
}

impl Store {
    pub fn open(host: &Host<Minesweeper>) -> Self {
        host.when(logs::read_shelf(GAMES), Minesweeper::load_games);
        let (aside, records) = (Vec::new(), Records::default());
        Self { waiting: Some(Route::default()), aside, records, unreadable: [0; 2], failure: None }
    }
}

/// Reading.
impl Minesweeper {
    fn load_games(&mut self, stored: Stored<Vec<Log>>) {
        self.store.failure = stored.as_ref().err().copied();
        let (wanted, mut current) = (settings::get(CURRENT), None);
        for log in stored.unwrap_or_default() {
            let Ok(game) = read_game(&log.lines) else {
                self.store.unreadable[0] += 1;
                continue;
            };
            if Some(&log.id) == wanted.as_ref() {
                current = Some((game, self.journal_of(log)));
            } else if game.state() == State::Playing {
                self.store.aside.push((game, self.journal_of(log)));
            } else {
                self.write(log.id, last_record(&game), true);
            }
        }
        match current.or_else(|| self.store.aside.pop()) {
            Some((game, journal)) => self.adopt(game, Some(journal)),
            None => self.adopt(Game::undealt(self.game.setup().level), None),
        }
        if !self.store.aside.is_empty() {
            self.notice = Said::new(&words::set_aside);
        }
        if let Some(route) = self.store.waiting.take().filter(|_| self.host.is_shown()) {
            self.follow_link(&route);
        }
        self.report_unreadable();
        self.read_records();
    }

    /// Other tabs may have added some.
    pub(super) fn read_records(&self) {
        self.host.when(logs::read_shelf(RECORDS), Self::load_records);
    }

    fn load_records(&mut self, stored: Stored<Vec<Log>>) {
        let mut unreadable = 0;
        for Log { id, lines, .. } in stored.unwrap_or_default() {
            match read_record(&lines) {
                Ok(record) => self.store.records.add_stored(&id, record),
                Err(_) => unreadable += 1,
            }
        }
        if std::mem::replace(&mut self.store.unreadable[1], unreadable) < unreadable {
            self.report_unreadable();
        }
    }

    fn report_unreadable(&mut self) {
        let count: usize = self.store.unreadable.iter().sum();
        if count > 0 {
            self.notice = Said::new(&|lang| words::unreadable(lang, count));
        }
    }

    fn journal_of(&self, log: Log) -> Rc<Journal> {
        let (hear, had_failed) = (self.host.callback(Self::hear), Cell::new(false));
        Rc::new_cyclic(|this: &Weak<Journal>| {
            let this = this.clone();
            let listener = move |news| {
                let Some(journal) = this.upgrade() else { return };
                let failed = matches!(journal.saving(), Saving::Failed(_));
                // A move that is saved as usual changes nothing in view, and is not worth a frame.
                if had_failed.replace(failed) || failed || !matches!(news, News::Saving) {
                    hear((journal, news));
                }
            };
            Journal::new(log, Rc::new(listener))
        })
    }

    fn hear(&mut self, (from, news): (Rc<Journal>, News)) {
        let News::Overtaken { stored, unsaved } = news else { return };
        let game = read_game(&stored).ok();
        if let Some(at) =
            self.store.aside.iter().position(|(_, journal)| Rc::ptr_eq(journal, &from))
        {
            match game.filter(|game| !game.is_over()) {
                Some(game) => self.store.aside[at].0 = game,
                None => drop(self.store.aside.remove(at)),
            }
        } else if let Some(journal) = self.journal.take_if(|journal| Rc::ptr_eq(journal, &from)) {
            let Some(game) = game else {
                self.store.unreadable[0] += 1;
                self.restart();
                return self.report_unreadable();
            };
            let notice = std::mem::take(&mut self.notice);
            self.adopt(game, Some(journal));
            unsaved.iter().filter_map(|line| Move::from_line(line)).for_each(|m| self.commit(m));
            self.notice = if unsaved.is_empty() { notice } else { Said::new(&words::other_tab) };
        }
    }

    pub(super) fn storage_failure(&self) -> Option<StorageError> {
        match self.journal.as_deref().map(Journal::saving) {
            Some(Saving::Failed(error)) => Some(error),
            _ => self.store.failure,
        }
    }
}

/// Writing.
impl Minesweeper {
    /// Stores the game so far, if it has a field. From then on a move is one short line.
    pub(super) fn start_journal(&mut self) {
        if self.game.is_dealt() {
            let journal = self.journal_of(Log::new(GAMES, random::id()));
            journal.append(self.game.setup().to_line());
            self.game.moves().iter().for_each(|played| journal.append(played.to_line()));
            self.journal = Some(journal);
            self.note_current();
        }
    }

    pub(super) fn note_current(&self) {
        settings::set(CURRENT, &self.journal.as_deref().map(Journal::id).unwrap_or_default());
    }

    pub(super) fn keep_record(&mut self, record: Record) {
        if let Some(id) = self.journal.as_deref().map(Journal::id) {
            self.write(id, Some(record), false);
        }
    }

    /// Gives up the game on the board, which counts as lost if it was under way.
    pub(super) fn abandon(&mut self) {
        if let Some(journal) = self.journal.take() {
            let record = self.ending.as_ref().map(|ending| ending.record);
            self.write(journal.id(), record.or_else(|| last_record(&self.game)), true);
        }
    }

    /// Takes the game off the board. Returns whether it is kept, being in progress.
    pub(super) fn set_aside(&mut self) -> bool {
        if let Some(ms) = self.clock.ms() {
            self.commit(Move { ms, action: Action::Pause });
        }
        let Some(journal) = self.journal.take_if(|_| self.game.state() == State::Playing) else {
            self.abandon();
            return false;
        };
        let stand_in = Game::undealt(self.game.setup().level);
        self.store.aside.push((std::mem::replace(&mut self.game, stand_in), journal));
        true
    }

    /// The game that leaves the board goes to the back of the line.
    pub(super) fn resume(&mut self) {
        if let Some((game, journal)) = self.store.aside.pop() {
            if self.set_aside() {
                self.store.aside.rotate_right(1);
            }
            self.adopt(game, Some(journal));
        }
    }

    /// Adds a game's record, and only then erases its moves if asked to.
    fn write(&mut self, id: String, record: Option<Record>, erase: bool) {
        let record = record.map(|record| self.store.records.add(&id, record));
        let lines = record.iter().map(Record::to_line).collect();
        let written = async move {
            let log = Log { shelf: RECORDS, id, lines };
            add_record(&log, record).await?;
            if erase { logs::remove(GAMES, log.id).await } else { Ok(()) }
        };
        self.host.when(written, |screen, written| screen.store.failure = written.err());
    }
}

/// A record that is already stored stands, unless this one replaces it.
async fn add_record(log: &Log, record: Option<Record>) -> Stored<()> {
    let mut added = logs::append(log, 0).await;
    if let (Some(record), Err(StorageError::Taken)) = (record, added) {
        let stored = logs::read(RECORDS, log.id.clone()).await?.lines;
        if stored
            .first()
            .and_then(|line| Record::from_line(line))
            .is_some_and(|old| record.replaces(old))
        {
            logs::remove(RECORDS, log.id.clone()).await?;
            added = logs::append(log, 0).await;
        }
    }
    match added {
        Ok(_) | Err(StorageError::Taken) => Ok(()),
        Err(error) => Err(error),
    }
}

/// A game that never began leaves none.
fn last_record(game: &Game) -> Option<Record> {
    (game.state() != State::Ready).then(|| game.record(minute()).0)
}

pub fn minute() -> u32 {
    (clock::wall() / 60_000) as u32
}
