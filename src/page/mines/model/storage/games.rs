//! The logs of the game on the board and of the games set aside.

use std::collections::VecDeque;

use super::{GAMES, RETRY_MS, RecordBook};
use crate::mines::lines::{Recovered, game_lines, recover_game};
use crate::mines::{Game, Level, Line, Move, State};
use crate::page::mines::model::Context;
use crate::page::mines::model::notice::UnreadableCount;
use crate::page::mines::model::round::final_record;
use crate::page::model::{
    Change, JournalEvent, Journals, Log, Overtaken, PageEvent, Setting, StorageError, Timer,
};

/// The id of the game on the board, or [`NO_LOG`].
const CURRENT: Setting<Option<String>> = Setting::per_tab("mines.game", None);
/// Stands for a board whose mines are not laid yet.
const NO_LOG: &str = "-";

/// The ids of the games that this tab has set aside, between spaces.
const ASIDE: Setting<String> = Setting::per_tab("mines.aside", String::new());
/// The moves made before the mines are laid, between semicolons. Such a game has no log yet.
const EARLY_MOVES: Setting<String> = Setting::per_tab("mines.early-moves", String::new());

const READ_AGAIN: Timer = Timer("read the games again");

/// A game that is not in progress may still be on another tab's board, so its log is left alone
/// for this long after it began.
const OTHER_TAB_MS: u64 = 24 * 3_600_000;

pub struct Games {
    journals: Journals,
    is_loading: bool,
    /// The game on the board has a log from the moment that it has a field.
    current: Option<Current>,
    /// The games that wait, with their ids, the next to resume last.
    aside: VecDeque<(String, Game)>,
    unreadable: UnreadableCount,
    read_failure: Option<StorageError>,
}

struct Current {
    id: String,
    /// How many of the game's moves its journal has been given.
    logged: usize,
}

/// When a game that is set aside comes back, among the others.
#[derive(Clone, Copy)]
pub enum Turn {
    Next,
    Last,
}

pub enum GamesEvent {
    Read(Result<Vec<Log>, StorageError>),
    ReadAgain,
    Journal(JournalEvent),
    /// A damaged log was cut short. Its journal finds out for itself if that failed.
    Repaired,
}

/// What storage has to tell about the games.
pub enum GamesNews {
    Loaded(Loaded),
    /// Another tab played the game on the board. This is the game with the moves of both.
    WentOn {
        game: Game,
        has_own_moves: bool,
    },
    /// The log of the game on the board cannot be continued.
    BecameUnreadable,
    AsideChanged,
}

#[derive(Default)]
pub struct Loaded {
    /// The game to put on the board.
    pub current: Option<Game>,
    /// How many moves were cut from damaged logs.
    pub lost_moves: usize,
}

impl Games {
    pub fn open(cx: &mut Context) -> Self {
        read_all(cx);
        Self {
            journals: Journals::new(GAMES, cx),
            is_loading: true,
            current: None,
            aside: VecDeque::new(),
            unreadable: UnreadableCount::default(),
            read_failure: None,
        }
    }

    pub fn is_loading(&self) -> bool {
        self.is_loading
    }

    pub fn current_id(&self) -> Option<&str> {
        self.current.as_ref().map(|current| current.id.as_str())
    }

    pub fn has_aside(&self) -> bool {
        !self.aside.is_empty()
    }

    /// The state of each game that waits.
    pub fn states_aside(&self) -> impl Iterator<Item = State> {
        self.aside.iter().map(|(_, game)| game.state())
    }

    /// The board of that level as this tab left it, before its mines were laid.
    pub fn undealt(level: Level, cx: &Context) -> Game {
        let mut game = Game::undealt(level);
        for played in cx.get(&EARLY_MOVES).split(';').filter_map(Move::from_line) {
            game.play(played);
        }
        game
    }

    pub fn unreadable(&self) -> UnreadableCount {
        self.unreadable
    }

    pub fn failure(&self) -> Option<StorageError> {
        self.journals.failure().or(self.read_failure)
    }

    /// Stores what is new in the game on the board. After its first save, a move is one short line.
    pub fn save(&mut self, game: &Game, cx: &mut Context) {
        let moves = game.moves();
        if let Some(current) = &mut self.current {
            for played in &moves[current.logged..] {
                self.journals.append(&current.id, played.to_line(), cx);
            }
            current.logged = moves.len();
        } else if game.is_dealt() {
            let id = cx.new_id();
            self.journals.create(Log { id: id.clone(), lines: game_lines(game) }, cx);
            self.make_current(id, game);
        }
        cx.set(&CURRENT, &Some(self.current_id().unwrap_or(NO_LOG).to_owned()));
        let early = if game.is_dealt() { &[] } else { moves };
        cx.set(&EARLY_MOVES, &early.iter().map(Move::to_line).collect::<Vec<_>>().join(";"));
        // Until the games are read, the list is the only trace of those that wait.
        if self.read_failure.is_none() {
            let ids: Vec<_> = self.aside.iter().map(|(id, _)| id.as_str()).collect();
            cx.set(&ASIDE, &ids.join(" "));
        }
    }

    /// Stops storing the game on the board, and returns its id if it had a log.
    pub fn close_current(&mut self) -> Option<String> {
        let Current { id, .. } = self.current.take()?;
        self.journals.close(&id);
        Some(id)
    }

    /// Keeps `game`, which was on the board, to be resumed.
    pub fn set_aside(&mut self, game: Game, turn: Turn) {
        let Some(Current { id, .. }) = self.current.take() else { return };
        match turn {
            Turn::Next => self.aside.push_back((id, game)),
            Turn::Last => self.aside.push_front((id, game)),
        }
    }

    /// Gives the next game to resume, with its id.
    pub fn take_aside(&mut self) -> Option<(String, Game)> {
        self.aside.pop_back()
    }

    /// Makes the log `id`, which has all the moves of `game`, that of the game on the board.
    pub fn make_current(&mut self, id: String, game: &Game) {
        self.current = Some(Current { id, logged: game.moves().len() });
    }

    pub fn follow_page(&mut self, event: &PageEvent, cx: &mut Context) {
        self.journals.follow_page(event, cx);
    }

    pub fn update(
        &mut self,
        event: GamesEvent,
        records: &mut RecordBook,
        cx: &mut Context,
    ) -> Option<GamesNews> {
        match event {
            GamesEvent::Read(Ok(logs)) => Some(GamesNews::Loaded(self.load(logs, records, cx))),
            GamesEvent::Read(Err(error)) => {
                self.read_failure = Some(error);
                cx.start_timer(READ_AGAIN, RETRY_MS, GamesEvent::ReadAgain.into());
                std::mem::take(&mut self.is_loading).then(|| GamesNews::Loaded(Loaded::default()))
            }
            GamesEvent::ReadAgain => {
                read_all(cx);
                None
            }
            GamesEvent::Journal(event) => {
                let overtaken = self.journals.update(event, cx)?;
                Some(self.merge(overtaken, cx))
            }
            GamesEvent::Repaired => None,
        }
    }

    /// A read that only succeeds on a later try leaves the board to the game that is on it.
    fn load(&mut self, logs: Vec<Log>, records: &mut RecordBook, cx: &mut Context) -> Loaded {
        let is_first_read = std::mem::take(&mut self.is_loading);
        let (wanted, listed) = (cx.get(&CURRENT), cx.get(&ASIDE));
        let mut loaded = Loaded::default();
        self.read_failure = None;
        for log in logs {
            let id = log.id.clone();
            if self.journals.saving(&id).is_some() || records.is_retiring(&id) {
                continue;
            }
            let Recovered { game, lost_lines } = match recover_game(&log.lines) {
                Ok(recovered) => recovered,
                Err(cause) => {
                    self.unreadable.add(cause);
                    continue;
                }
            };
            let is_current = is_first_read && wanted.as_ref() == Some(&id);
            let is_listed = listed.split(' ').any(|other| other == id);
            let waits = match game.state() {
                State::Playing => true,
                State::Ready => is_listed,
                State::Lost => is_listed && !is_old(&id, cx),
                State::Won => false,
            };
            if !is_current && lost_lines == 0 && !waits {
                tidy_away(&id, &game, records, cx);
                continue;
            }
            loaded.lost_moves += lost_lines;
            self.resume_log(log, lost_lines, cx);
            if is_current {
                self.make_current(id, &game);
                loaded.current = Some(game);
            } else {
                self.aside.push_back((id, game));
            }
        }
        if is_first_read
            && wanted.is_none()
            && let Some((id, game)) = self.take_aside()
        {
            self.make_current(id, &game);
            loaded.current = Some(game);
        }
        loaded
    }

    /// Goes on with `log`. Its last `lost_lines` are erased, since no move could follow them.
    fn resume_log(&mut self, mut log: Log, lost_lines: usize, cx: &mut Context) {
        if lost_lines > 0 {
            log.lines.truncate(log.lines.len() - lost_lines);
            GAMES.write(Change::replace(log.clone()), cx, |_| GamesEvent::Repaired.into());
        }
        self.journals.resume(log);
    }

    /// Plays this tab's unsaved moves after those that another tab stored first.
    fn merge(&mut self, Overtaken { stored, unsaved }: Overtaken, cx: &mut Context) -> GamesNews {
        let id = stored.id.clone();
        let is_current = self.current_id() == Some(&id);
        let Recovered { mut game, lost_lines } = match recover_game(&stored.lines) {
            Ok(recovered) => recovered,
            Err(cause) => {
                self.unreadable.add(cause);
                self.forget(&id);
                return if is_current {
                    GamesNews::BecameUnreadable
                } else {
                    GamesNews::AsideChanged
                };
            }
        };
        if lost_lines > 0 {
            self.resume_log(stored, lost_lines, cx);
        }
        for played in unsaved.iter().filter_map(|line| Move::from_line(line)) {
            if game.play(played) {
                self.journals.append(&id, Move { ms: game.ms(), ..played }.to_line(), cx);
            }
        }
        if is_current {
            self.make_current(id, &game);
            return GamesNews::WentOn { game, has_own_moves: !unsaved.is_empty() };
        }
        match self.aside.iter_mut().find(|(other, _)| *other == id) {
            Some((_, kept)) if !game.is_over() => *kept = game,
            _ => self.forget(&id),
        }
        GamesNews::AsideChanged
    }

    fn forget(&mut self, id: &str) {
        self.journals.close(id);
        self.current.take_if(|current| current.id == id);
        self.aside.retain(|(other, _)| other != id);
    }
}

fn read_all(cx: &mut Context) {
    GAMES.read_all(cx, |logs| GamesEvent::Read(logs).into());
}

/// Sees to a log that is neither on the board nor waiting, such as one that a closed tab left.
fn tidy_away(id: &str, game: &Game, records: &mut RecordBook, cx: &mut Context) {
    let record = final_record(game, &cx.env);
    if is_old(id, cx) {
        records.retire(id, game, record, cx);
    } else if let Some(record) = record {
        records.add(id, game, record, cx);
    }
}

fn is_old(id: &str, cx: &Context) -> bool {
    let began = id.split_once('-').and_then(|(ms, _)| u64::from_str_radix(ms, 16).ok());
    began.is_none_or(|began| cx.env.wall_ms.abs_diff(began) > OTHER_TAB_MS)
}
