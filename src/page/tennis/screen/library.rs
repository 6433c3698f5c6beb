//! The matches on this device, each kept stored as it is played.

use std::collections::HashMap;
use std::rc::Rc;

use crate::page::browser::database::StorageError;
use crate::page::browser::journal::{Journal, News, Saving};
use crate::page::browser::logs::{self, Log};
use crate::page::browser::tasks::spawn;
use crate::page::browser::{Callback, random, settings};
use crate::tennis::umpire::record::{self, RecordError};
use crate::tennis::umpire::{Arrival, Entry, Event, Match, MatchError, MatchId};

const SHELF: &str = "tennis";
/// The id of the match that was last shown.
const OPEN: &str = "tennis.open";
/// The id of the match in progress, which is another while a finished one is reviewed.
const PLAYING: &str = "tennis.playing";

pub struct Library {
    /// The latest first.
    pub matches: Vec<Kept>,
    /// Records that this release cannot read. They are never written to.
    pub unreadable: Vec<(Log, RecordError)>,
    /// Since the page was loaded, the latest last.
    pub deleted: Vec<Match>,
    open: String,
    playing: String,
    notify: Callback<(String, News)>,
}

pub struct Kept {
    pub id: String,
    pub game: Match,
    store: Store,
}

enum Store {
    /// Only listed so far, with its lines as they were read.
    Read(Vec<String>),
    Live(Journal),
}

/// What came of another tab's writing to a match.
pub enum Clash {
    /// This tab had nothing unsaved, and has simply caught up.
    None,
    Merged,
    /// The two cannot be put together, so this tab's version is now a match of its own.
    Forked,
}

impl Library {
    pub fn new(notify: Callback<(String, News)>) -> Self {
        Self {
            matches: Vec::new(),
            unreadable: Vec::new(),
            deleted: Vec::new(),
            open: String::new(),
            playing: String::new(),
            notify,
        }
    }

    /// The match in progress and the one last shown; if neither is known, the last one stored.
    /// Storage that cannot be read is reported at the first write, with export at hand.
    pub async fn read_current() -> Vec<Log> {
        let mut logs = Vec::new();
        for id in [PLAYING, OPEN].into_iter().filter_map(settings::get) {
            logs.extend(logs::read(SHELF, id).await.ok().filter(|log| !log.lines.is_empty()));
        }
        if settings::get(OPEN).is_none() {
            logs.extend(Self::read_all().await.ok().and_then(|mut all| all.pop()));
        }
        logs
    }

    pub async fn read_all() -> Result<Vec<Log>, StorageError> {
        logs::read_shelf(SHELF).await
    }

    /// Opens what [`Library::read_current`] found, each in turn.
    pub fn resume(&mut self, current: Vec<Log>) {
        for log in current {
            let id = log.id.clone();
            self.take_in(log);
            self.select(&id);
        }
    }

    /// Takes in what [`Library::read_all`] found. Live matches are already up to date.
    pub fn refresh(&mut self, stored: Vec<Log>) {
        self.matches.retain(|kept| kept.journal().is_some());
        self.unreadable.clear();
        stored.into_iter().for_each(|log| self.take_in(log));
    }

    pub fn open(&self) -> Option<&Match> {
        self.game(&self.open)
    }

    /// What spectators should see: the match in progress, else the last one shown.
    pub fn on_court(&self) -> Option<&Match> {
        self.game(&self.playing).or_else(|| self.open())
    }

    /// Returns from a review to the match in progress, if there is one.
    pub fn select_playing(&mut self) {
        if !self.playing.is_empty() {
            self.select(&self.playing.clone());
        }
    }

    pub fn select(&mut self, id: &str) {
        self.open = id.to_owned();
        if let Some(index) = self.position(id) {
            self.make_live(index);
        }
        self.remember();
    }

    /// Stores a match that is new to this device, and returns its id.
    pub fn add(&mut self, game: Match) -> String {
        let id = random::id();
        let journal = self.journal(Log::new(SHELF, id.clone()));
        record::lines(&game).into_iter().for_each(|line| journal.append(line));
        self.insert(Kept { id: id.clone(), game, store: Store::Live(journal) });
        id
    }

    pub fn delete(&mut self, id: &str) {
        let Some(index) = self.position(id) else { return };
        let Kept { id, game, .. } = self.matches.remove(index);
        self.deleted.push(game);
        self.remember();
        spawn(async move { _ = logs::remove(SHELF, id).await });
    }

    pub fn play(&mut self, now: u64, event: Event) -> Result<(), MatchError> {
        let index = self.position(&self.open).ok_or(MatchError::Over)?;
        self.matches[index].play(Entry(now, event))?;
        self.remember();
        Ok(())
    }

    /// Plays this tab's `unsaved` lines after what another tab has `stored`.
    pub fn catch_up(&mut self, id: &str, stored: &[String], unsaved: &[String]) -> Clash {
        let Some(index) = self.position(id) else { return Clash::None };
        let entries: Vec<_> = unsaved.iter().filter_map(|line| record::read_line(line)).collect();
        let theirs = record::read_lines(stored).ok();
        let Some(merged) = theirs.and_then(|theirs| theirs.followed_by(&entries)) else {
            let ours = self.matches.remove(index).game;
            let copy = self.add(ours);
            if self.open == id {
                self.select(&copy);
            }
            return Clash::Forked;
        };
        self.matches[index].advance_to(merged, entries.len());
        self.remember();
        if entries.is_empty() { Clash::None } else { Clash::Merged }
    }

    /// Takes in copies from a file, and returns how many of them brought something new.
    pub fn receive(&mut self, copies: impl Iterator<Item = Match>) -> usize {
        let mut by_match: HashMap<MatchId, Vec<String>> = HashMap::new();
        for kept in &self.matches {
            by_match.entry(kept.game.id()).or_default().push(kept.id.clone());
        }
        let mut new = 0;
        for copy in copies {
            let ids = by_match.entry(copy.id()).or_default();
            let indices = ids.iter().filter_map(|id| self.position(id));
            match Arrival::of(&copy, indices.map(|index| (index, &self.matches[index].game))) {
                Arrival::Known => continue,
                Arrival::New | Arrival::Diverges => ids.push(self.add(copy)),
                Arrival::Extends(index) => {
                    let further = copy.log().len() - self.matches[index].game.log().len();
                    self.make_live(index);
                    self.matches[index].advance_to(copy, further);
                }
            }
            new += 1;
        }
        new
    }

    /// Of the open match.
    pub fn saving(&self) -> Saving {
        self.position(&self.open).map_or(Saving::Done, |index| self.matches[index].saving())
    }

    /// Why any match is not stored.
    pub fn failure(&self) -> Option<StorageError> {
        self.matches.iter().find_map(Kept::failure)
    }

    fn make_live(&mut self, index: usize) {
        let Kept { id, store, .. } = &mut self.matches[index];
        if let Store::Read(lines) = store {
            let log = Log { lines: std::mem::take(lines), ..Log::new(SHELF, id.clone()) };
            self.matches[index].store = Store::Live(self.journal(log));
        }
    }

    fn take_in(&mut self, log: Log) {
        if self.position(&log.id).is_some()
            || self.unreadable.iter().any(|(other, _)| other.id == log.id)
        {
            return;
        }
        match record::read_lines(&log.lines) {
            Ok(game) => self.insert(Kept { id: log.id, game, store: Store::Read(log.lines) }),
            Err(error) => self.unreadable.push((log, error)),
        }
    }

    fn insert(&mut self, kept: Kept) {
        let created = |kept: &Kept| kept.game.setup().created;
        let index = self.matches.partition_point(|other| created(other) > created(&kept));
        self.matches.insert(index, kept);
    }

    fn position(&self, id: &str) -> Option<usize> {
        self.matches.iter().position(|kept| kept.id == id)
    }

    fn journal(&self, log: Log) -> Journal {
        let (id, notify) = (log.id.clone(), self.notify.clone());
        Journal::new(log, Rc::new(move |news| notify((id.clone(), news))))
    }

    fn game(&self, id: &str) -> Option<&Match> {
        Some(&self.matches[self.position(id)?].game)
    }

    fn is_in_progress(&self, id: &str) -> bool {
        self.game(id).is_some_and(|game| !game.state().is_over())
    }

    fn remember(&mut self) {
        if self.is_in_progress(&self.open) {
            self.playing = self.open.clone();
        } else if !self.is_in_progress(&self.playing) {
            self.playing.clear();
        }
        settings::set(OPEN, &self.open);
        settings::set(PLAYING, &self.playing);
    }
}

impl Kept {
    pub fn failure(&self) -> Option<StorageError> {
        if let Saving::Failed(error) = self.saving() { Some(error) } else { None }
    }

    fn saving(&self) -> Saving {
        self.journal().map_or(Saving::Done, Journal::saving)
    }

    fn journal(&self) -> Option<&Journal> {
        if let Store::Live(journal) = &self.store { Some(journal) } else { None }
    }

    /// Takes `game` for the match, and stores its last `unsaved` entries.
    fn advance_to(&mut self, game: Match, unsaved: usize) {
        if let Some(journal) = self.journal() {
            for entry in &game.log()[game.log().len() - unsaved..] {
                journal.append(record::line(entry));
            }
        }
        self.game = game;
    }

    fn play(&mut self, Entry(now, event): Entry) -> Result<(), MatchError> {
        self.game.play(now, event)?;
        if let (Some(journal), Some(entry)) = (self.journal(), self.game.log().last()) {
            journal.append(record::line(entry));
        }
        Ok(())
    }
}
