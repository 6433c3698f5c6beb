//! The matches that this tab plays or shows, each kept stored as it grows.

use std::collections::BTreeMap;

use super::{Keeper, MATCHES};
use crate::page::lang::{Lang, Message};
use crate::page::model::{
    Context, JournalEvent, Journals, Log, Model, Overtaken, PageEvent, Saving, Selection,
    StorageError,
};
use crate::page::tennis::model::notice::Notice;
use crate::page::tennis::model::settings::{CARRIED, PLAYING, SHOWN};
use crate::page::tennis::words;
use crate::tennis::umpire::record::{self, RecordError};
use crate::tennis::umpire::{Event, Match, MatchError, Relation};

/// Reads the match in progress and then the one last shown; if neither is known, the last stored.
pub fn read_current<M: Model>(
    cx: &mut Context<M>,
    then: fn(Result<Vec<Log>, StorageError>) -> M::Command,
) {
    let mut ids = vec![cx.get(&PLAYING), cx.get(&SHOWN)];
    ids.retain(|id| !id.is_empty());
    ids.dedup();
    MATCHES.select(if ids.is_empty() { Selection::Last } else { Selection::Ids(ids) }, cx, then);
}

/// Matches are known by the id under which they are stored.
pub struct OpenMatches {
    /// The shown match, the one in progress, and any that is not saved yet.
    games: BTreeMap<String, Match>,
    journals: Journals,
    shown: String,
    /// It is another than `shown` while a finished match is reviewed.
    playing: String,
    /// Whether the database answered when the page loaded, so that a reload may bring it back.
    had_storage: bool,
    is_reloading: bool,
}

/// Why a match exists in this page alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    Failed(StorageError),
    Removed,
}

/// What can be read.
impl OpenMatches {
    pub fn get(&self, id: &str) -> Option<&Match> {
        self.games.get(id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Match)> {
        self.games.iter().map(|(id, game)| (id.as_str(), game))
    }

    pub fn shown(&self) -> Option<&Match> {
        self.get(&self.shown)
    }

    /// What spectators should see: the match in progress, else the one last shown.
    pub fn on_court(&self) -> Option<(&String, &Match)> {
        self.games.get_key_value(&self.playing).or_else(|| self.games.get_key_value(&self.shown))
    }

    pub fn is_playing(&self, id: &str) -> bool {
        self.playing == id
    }

    pub fn saving(&self, id: &str) -> Saving {
        self.journals.saving(id).unwrap_or(Saving::Done)
    }

    pub fn saving_of_shown(&self) -> Saving {
        self.saving(&self.shown)
    }

    /// The match of that id, if this page holds more of it than is known to be stored.
    pub fn get_unsaved(&self, id: &str) -> Option<&Match> {
        self.get(id).filter(|_| self.saving(id) != Saving::Done)
    }

    pub fn unsaved_matches(&self) -> Vec<&Match> {
        self.games.keys().filter_map(|id| self.get_unsaved(id)).collect()
    }

    pub fn failure(&self) -> Option<StorageError> {
        self.journals.failure()
    }

    pub fn warning(&self) -> Option<Unsaved> {
        let is_any_removed = self.games.keys().any(|id| self.saving(id) == Saving::Removed);
        self.failure().map(Unsaved::Failed).or(is_any_removed.then_some(Unsaved::Removed))
    }

    /// An installed iOS app can lose its database until the page is reloaded.
    pub fn may_reload_help(&self) -> bool {
        self.had_storage
            && matches!(self.failure(), Some(StorageError::Blocked | StorageError::Newer))
    }

    pub fn would_leaving_lose_points(&self) -> bool {
        self.failure().is_some() && !self.is_reloading
    }
}

impl OpenMatches {
    pub fn new(cx: &mut Context<impl Keeper>) -> Self {
        Self {
            games: BTreeMap::new(),
            journals: Journals::new(MATCHES, cx),
            shown: cx.get(&SHOWN),
            playing: cx.get(&PLAYING),
            had_storage: false,
            is_reloading: false,
        }
    }

    /// Opens what [`read_current`] found, and tells why if some of it cannot be opened. Storage
    /// that cannot be read is reported at the first write, with export at hand.
    pub fn load(
        &mut self,
        stored: Result<Vec<Log>, StorageError>,
        cx: &mut Context<impl Keeper>,
    ) -> Option<RecordError> {
        self.inherit_carried(cx);
        let stored = stored.ok()?;
        self.had_storage = true;
        let mut unreadable = None;
        for log in stored {
            let id = log.id.clone();
            match record::read_lines(&log.lines) {
                Ok(game) => self.adopt(log, game),
                Err(error) => unreadable = Some(error),
            }
            if self.shown.is_empty() {
                self.shown = id;
            }
        }
        if self.shown().is_none() && self.get(&self.playing).is_some() {
            self.shown = self.playing.clone();
        }
        self.remember(cx);
        unreadable
    }

    /// Stores a match that is new to this device, and shows it.
    pub fn start(&mut self, game: Match, cx: &mut Context<impl Keeper>) {
        let id = self.store_new(game, cx);
        self.show(&id, cx);
    }

    /// Keeps in this page a copy that could not be stored, and returns the id of the match that
    /// holds it. Its journal goes on trying.
    pub fn hold(&mut self, copy: Match, cx: &mut Context<impl Keeper>) -> String {
        let kin = self.games.iter().find_map(|(id, kept)| {
            let relation = copy.relation_to(kept).filter(|&found| found != Relation::Diverges)?;
            Some((id.clone(), relation == Relation::Extends, kept))
        });
        match kin {
            Some((id, false, _)) => id,
            Some((id, true, kept)) if kept.setup() == copy.setup() => {
                for line in record::further_lines(kept, &copy) {
                    self.journals.append(&id, line, cx);
                }
                self.games.insert(id.clone(), copy);
                id
            }
            _ => self.store_new(copy, cx),
        }
    }

    /// Shows a match that has just been read from `log`.
    pub fn resume(&mut self, log: Log, game: Match, cx: &mut Context<impl Keeper>) {
        let id = log.id.clone();
        self.adopt(log, game);
        self.show(&id, cx);
    }

    /// Makes a match the one in progress again, unless another has taken its place.
    pub fn resume_if_idle(&mut self, log: Log, cx: &mut Context<impl Keeper>) {
        if self.playing.is_empty()
            && let Ok(game) = record::read_lines(&log.lines)
        {
            self.resume(log, game, cx);
        }
    }

    pub fn show(&mut self, id: &str, cx: &mut Context<impl Keeper>) {
        self.shown = id.to_owned();
        self.remember(cx);
    }

    /// Returns from a review to the match in progress, if there is one.
    pub fn show_playing(&mut self, cx: &mut Context<impl Keeper>) {
        if self.get(&self.playing).is_some() {
            self.show(&self.playing.clone(), cx);
        }
    }

    /// Lets go of a match that has been deleted.
    pub fn close(&mut self, id: &str, cx: &mut Context<impl Keeper>) {
        self.games.remove(id);
        self.journals.close(id);
        self.remember(cx);
    }

    /// Records `event` in the shown match.
    pub fn play(
        &mut self,
        now: u64,
        event: Event,
        cx: &mut Context<impl Keeper>,
    ) -> Result<(), MatchError> {
        let game = self.games.get_mut(&self.shown).ok_or(MatchError::Over)?;
        let was_of_version_1 = game.setup().is_of_version_1();
        game.play(now, event)?;
        if was_of_version_1 && !game.setup().is_of_version_1() {
            // A tab of the first release may still be scoring the old log, which stays as it is.
            self.move_to_new_log(&self.shown.clone(), cx);
        } else if let Some(entry) = game.log().last() {
            self.journals.append(&self.shown, record::line(entry), cx);
        }
        self.is_reloading = false;
        self.remember(cx);
        Ok(())
    }

    /// Catches up with lines that an import has added.
    pub fn read_again(&mut self, id: &str, cx: &mut Context<impl Keeper>) {
        self.journals.read_again(id, cx);
    }

    pub fn store_removed(&mut self, cx: &mut Context<impl Keeper>) {
        self.journals.store_removed(cx);
    }

    pub fn follow_page(&mut self, event: &PageEvent, cx: &mut Context<impl Keeper>) {
        self.journals.follow_page(event, cx);
    }

    pub fn follow_journal(
        &mut self,
        event: JournalEvent,
        cx: &mut Context<impl Keeper>,
    ) -> Option<Notice> {
        let overtaken = self.journals.update(event, cx);
        // Other tabs' writes are also heard while the current matches are still being read.
        if self.games.is_empty() {
            return None;
        }
        let notice = overtaken.and_then(|overtaken| self.catch_up(&overtaken, cx));
        if !cx.get(&CARRIED).is_empty() && self.unsaved_matches().is_empty() {
            cx.set(&CARRIED, &String::new());
        }
        self.remember(cx);
        notice
    }

    /// Reloads the page with the unsaved matches. The answer to `if_refused` has to be
    /// [`OpenMatches::cancel_reload`].
    pub fn reload<M: Keeper>(&mut self, if_refused: M::Command, cx: &mut Context<M>) {
        let unsaved = self.games.keys().filter(|id| self.get_unsaved(id).is_some());
        let carried: Vec<_> =
            unsaved.filter_map(|id| Some((id, self.journals.lines(id)?))).collect();
        let text = serde_json::to_string(&carried).expect("strings always have a JSON form");
        cx.reload_with(&CARRIED, &text, if_refused);
        self.is_reloading = true;
    }

    pub fn cancel_reload(&mut self) {
        self.is_reloading = false;
    }

    fn inherit_carried(&mut self, cx: &mut Context<impl Keeper>) {
        let carried: Vec<(String, Vec<String>)> =
            serde_json::from_str(&cx.get(&CARRIED)).unwrap_or_default();
        for (id, lines) in carried {
            if let Ok(game) = record::read_lines(&lines) {
                self.games.insert(id.clone(), game);
                self.journals.inherit(Log { id, lines }, cx);
            }
        }
    }

    /// A match that is open already may hold more than `log` does, and stays as it is.
    fn adopt(&mut self, log: Log, game: Match) {
        if !self.games.contains_key(&log.id) {
            self.games.insert(log.id.clone(), game);
            self.journals.resume(log);
        }
    }

    fn store_new(&mut self, game: Match, cx: &mut Context<impl Keeper>) -> String {
        let id = cx.new_id();
        self.journals.create(Log { id: id.clone(), lines: record::lines(&game) }, cx);
        self.games.insert(id.clone(), game);
        id
    }

    /// Plays this tab's unsaved lines after what another tab has stored.
    fn catch_up(
        &mut self,
        Overtaken { stored, unsaved }: &Overtaken,
        cx: &mut Context<impl Keeper>,
    ) -> Option<Notice> {
        let entries: Vec<_> = unsaved.iter().filter_map(|line| record::read_line(line)).collect();
        let theirs = record::read_lines(&stored.lines).ok();
        let Some(merged) = theirs.and_then(|theirs| theirs.followed_by(&entries)) else {
            self.move_to_new_log(&stored.id, cx);
            return Some(Notice::Forked);
        };
        for entry in &merged.log()[merged.log().len() - entries.len()..] {
            self.journals.append(&stored.id, record::line(entry), cx);
        }
        self.games.insert(stored.id.clone(), merged);
        (!entries.is_empty()).then_some(Notice::Merged)
    }

    /// Leaves the log of that id to other tabs, and goes on with this tab's version in a new one.
    fn move_to_new_log(&mut self, id: &str, cx: &mut Context<impl Keeper>) {
        let Some(ours) = self.games.remove(id) else { return };
        self.journals.close(id);
        let new_id = self.store_new(ours, cx);
        for current in [&mut self.shown, &mut self.playing] {
            if current == id {
                current.clone_from(&new_id);
            }
        }
    }

    /// Stores which matches are current, and lets go of the others once they are saved.
    fn remember(&mut self, cx: &mut Context<impl Keeper>) {
        let is_in_progress = |id| self.get(id).is_some_and(|game| !game.state().is_over());
        let playing = [&self.shown, &self.playing].into_iter().find(|id| is_in_progress(id));
        self.playing = playing.cloned().unwrap_or_default();
        cx.set(&SHOWN, &self.shown);
        cx.set(&PLAYING, &self.playing);
        self.games.retain(|id, _| {
            let is_unsaved =
                matches!(self.journals.saving(id), Some(Saving::Pending | Saving::Failed(_)));
            let is_needed = is_unsaved || *id == self.shown || *id == self.playing;
            if !is_needed {
                self.journals.close(id);
            }
            is_needed
        });
    }
}

impl Message for Unsaved {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Failed(error) => words::keep_open(lang, error.text(lang)),
            Self::Removed => words::removed(lang),
        }
    }
}
