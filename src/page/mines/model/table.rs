//! Which game is on the board: starting one, setting one aside, and keeping each stored.

use super::Context;
use super::link;
use super::notice::Notice;
use super::preferences::{self, FLAGGING, FROM_CUSTOM, HARD, LEVEL, NO_OPENING, NoGuessObstacle};
use super::round::{Mode, Round};
use super::storage::{Games, GamesEvent, GamesNews, Loaded, RecordBook, RecordsEvent, Turn};
use crate::mines::{Cell, Game, Level, Origin, Records, Setup, State};
use crate::page::model::{PageEvent, Redraw, Setting, StorageError};
use crate::page::route::Route;

/// The home screen offers to resume while it is on, and an update of the app waits.
const PLAYING: Setting<bool> = Setting::new("mines.playing", false);

pub struct Table {
    round: Round,
    /// The player's own game, while the round is a visit to one from the records.
    own_game: Option<Game>,
    games: Games,
    records: RecordBook,
    /// The address to follow once the stored games are read.
    pending_route: Option<Route>,
    /// Why the screen last said that something is not saved.
    failure: Option<StorageError>,
}

#[derive(Clone, Copy)]
pub enum TableCommand {
    Start(Level),
    /// Starts another game of the same level.
    Restart,
    /// Starts the same board again.
    Retry,
    /// Starts a game of its own from the position that a replay shows.
    PlayOn,
    /// Swaps the game on the board with one that was set aside.
    Resume,
    ToggleNoGuess,
    ToggleHard,
    SetFlagging(bool),
    SetOpening(bool),
}

impl Table {
    pub fn open(cx: &mut Context) -> Self {
        Self {
            round: Round::new(Games::undealt(cx.get(&LEVEL), cx), cx),
            own_game: None,
            games: Games::open(cx),
            records: RecordBook::default(),
            pending_route: None,
            failure: None,
        }
    }

    pub fn is_loading(&self) -> bool {
        self.games.is_loading()
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub(super) fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    pub fn records(&self) -> &Records {
        self.records.all()
    }

    pub fn record_book(&self) -> &RecordBook {
        &self.records
    }

    pub fn can_resume(&self) -> bool {
        self.games.has_aside()
    }

    /// Why a move or a record is not stored yet.
    pub fn storage_failure(&self) -> Option<StorageError> {
        self.failure
    }

    pub(super) fn update(&mut self, command: TableCommand, cx: &mut Context) -> Redraw {
        match command {
            TableCommand::Start(level) => {
                cx.set(&FROM_CUSTOM, &false);
                self.start(level, cx);
            }
            TableCommand::Restart => {
                self.start(self.round.level(), cx);
                return Redraw::CanvasFirst;
            }
            TableCommand::Retry => self.retry_from(0, cx),
            TableCommand::PlayOn => {
                if let Some(replay) = self.round.replay().filter(|replay| !replay.game().is_over())
                {
                    self.retry_from(replay.step(), cx);
                }
            }
            TableCommand::Resume => self.resume(cx),
            TableCommand::ToggleNoGuess => self.toggle_no_guess(cx),
            TableCommand::ToggleHard => self.toggle_hard(cx),
            TableCommand::SetFlagging(on) => cx.set(&FLAGGING, &on),
            TableCommand::SetOpening(on) => cx.set(&NO_OPENING, &!on),
        }
        Redraw::Everything
    }

    /// Follows every command: it stores the moves that were played, and the record of a game that
    /// has ended.
    pub(super) fn catch_up(&mut self, cx: &mut Context) -> Redraw {
        self.round.catch_up(cx);
        let record = self.round.conclude(self.records.all(), &cx.env);
        let game = self.own_game.as_ref().unwrap_or(self.round.game());
        self.games.save(game, cx);
        if let Some(record) = record.filter(|_| self.own_game.is_none())
            && let Some(id) = self.games.current_id()
        {
            self.records.add(id, game, record, cx);
        }
        let is_playing =
            self.games.states_aside().chain([game.state()]).any(|state| state == State::Playing);
        cx.set(&PLAYING, &is_playing);

        let failure = self.games.failure().or(self.records.failure());
        let has_changed = std::mem::replace(&mut self.failure, failure) != failure;
        if has_changed { Redraw::Everything } else { Redraw::Nothing }
    }

    pub(super) fn start(&mut self, level: Level, cx: &mut Context) {
        self.replace_game(Game::undealt(level), cx);
    }

    /// Shows a game from the records. The player's own comes back when its replay is closed.
    pub(super) fn visit(&mut self, game: Game, cx: &mut Context) {
        self.round.pause(cx);
        let shown = std::mem::replace(&mut self.round, Round::of_past(game, cx));
        self.own_game.get_or_insert(shown.into_game());
    }

    pub(super) fn end_closed_visit(&mut self, cx: &mut Context) {
        if self.round.replay().is_none() {
            self.end_visit(cx);
        }
    }

    /// A game from a link, a file or the lesson never ends the one in progress.
    pub(super) fn open_beside(&mut self, game: Game, cx: &mut Context) {
        self.end_visit(cx);
        // The same link, opened twice, has nothing to keep.
        let is_same =
            self.round.game().moves().is_empty() && self.round.game().setup() == game.setup();
        if is_same {
            self.give_up(cx);
        }
        let is_kept = !is_same && self.keep_or_give_up(cx);
        let previous = self.begin(game, cx);
        if is_kept {
            self.games.set_aside(previous, Turn::Next);
        }
        if self.can_resume() {
            self.round.notify(Notice::SetAside);
        }
    }

    /// From a point of a replay, the solver plays a game of its own. `cursor` is its first dig on a
    /// board that marks none.
    pub(super) fn watch(&mut self, cursor: Cell, cx: &mut Context) {
        let shown = self.round.shown_game();
        if self.round.mode() == Mode::Replay && (!shown.is_over() || self.own_game.is_some()) {
            self.retry_from(shown.moves().len(), cx);
        }
        self.round.watch(cursor, cx);
    }

    /// Other tabs may have added some.
    pub(super) fn read_records(&self, cx: &mut Context) {
        RecordBook::read(cx);
    }

    pub(super) fn follow_page(&mut self, event: PageEvent, cx: &mut Context) {
        self.games.follow_page(&event, cx);
        match event {
            PageEvent::Entered(route) if self.is_loading() => self.pending_route = Some(route),
            PageEvent::Entered(route) => self.follow_link(&route, cx),
            PageEvent::Left => {
                self.pending_route = None;
                self.round.stop();
            }
            _ => {}
        }
    }

    pub(super) fn follow_games(&mut self, event: GamesEvent, cx: &mut Context) -> Redraw {
        let Some(news) = self.games.update(event, &mut self.records, cx) else {
            return Redraw::Nothing;
        };
        match news {
            GamesNews::Loaded(loaded) => self.show_loaded(loaded, cx),
            GamesNews::AsideChanged => {}
            GamesNews::WentOn { game, .. } if self.own_game.is_some() => self.own_game = Some(game),
            GamesNews::WentOn { game, has_own_moves } => {
                let notice = self.round.commentary().notice().cloned();
                self.round = Round::new(game, cx);
                if let Some(notice) = has_own_moves.then_some(Notice::OtherTab).or(notice) {
                    self.round.notify(notice);
                }
            }
            GamesNews::BecameUnreadable => {
                self.end_visit(cx);
                self.begin(Game::undealt(self.round.level()), cx);
                self.report_unreadable();
            }
        }
        Redraw::Everything
    }

    pub(super) fn follow_records(&mut self, event: RecordsEvent, cx: &mut Context) -> Redraw {
        let unreadable = self.records.unreadable().total();
        let redraw = self.records.update(event, cx);
        if self.records.unreadable().total() > unreadable {
            self.report_unreadable();
        }
        redraw
    }

    fn show_loaded(&mut self, Loaded { current, lost_moves }: Loaded, cx: &mut Context) {
        if let Some(game) = current {
            self.put_on_board(game, cx);
        }
        // From here on the level is this tab's own.
        cx.set(&LEVEL, &self.round.level());
        if self.games.states_aside().any(|state| state != State::Lost) {
            self.round.notify(Notice::SetAside);
        }
        if let Some(route) = self.pending_route.take() {
            self.follow_link(&route, cx);
        }
        self.report_unreadable();
        if lost_moves > 0 {
            self.round.notify(Notice::Recovered { lost_moves });
        }
        self.read_records(cx);
    }

    fn follow_link(&mut self, route: &Route, cx: &mut Context) {
        match link::read(cx.env.lang, route) {
            Ok(None) => {}
            Ok(Some(link)) => self.open_beside(link.into_game(), cx),
            // The address stays until the next game, so that it can be mended.
            Err(error) => self.round.notify(Notice::BrokenLink(error)),
        }
    }

    /// Starts the same board again, after the first `count` steps of this game.
    fn retry_from(&mut self, count: usize, cx: &mut Context) {
        let old = self.round.game();
        if old.is_dealt() {
            let mut game = Game::new(Setup { origin: Origin::Given, ..old.setup().clone() });
            for played in old.steps().take(count) {
                game.play(played);
            }
            self.replace_game(game, cx);
        }
    }

    /// Ends the player's game for `game`, unless it is in progress and out of sight behind a visit.
    fn replace_game(&mut self, game: Game, cx: &mut Context) {
        if self.own_game.as_ref().is_some_and(|own| own.state() == State::Playing) {
            return self.open_beside(game, cx);
        }
        self.end_visit(cx);
        self.give_up(cx);
        self.begin(game, cx);
    }

    fn end_visit(&mut self, cx: &mut Context) {
        if let Some(game) = self.own_game.take() {
            self.round = Round::new(game, cx);
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        let Some((id, game)) = self.games.take_aside() else { return };
        self.end_visit(cx);
        let is_kept = self.keep_or_give_up(cx);
        let previous = self.put_on_board(game, cx);
        if is_kept {
            self.games.set_aside(previous, Turn::Last);
        }
        self.games.make_current(id, self.round.game());
    }

    /// Gets the game ready to leave the board. Returns whether it is kept: it is, if it has a
    /// field on which play can begin, go on, or go on after an undo.
    fn keep_or_give_up(&mut self, cx: &mut Context) -> bool {
        let is_kept = self.round.game().is_dealt() && self.round.game().state() != State::Won;
        if is_kept {
            self.round.pause(cx);
            self.games.save(self.round.game(), cx);
        } else {
            self.give_up(cx);
        }
        is_kept
    }

    fn toggle_no_guess(&mut self, cx: &mut Context) {
        let level = self.round.level();
        if let Some(obstacle) = NoGuessObstacle::of(level) {
            self.round.notify(Notice::NoGuessImpossible(obstacle));
        } else {
            preferences::prefer_no_guess(level, !self.round.is_no_guess(&cx.env.settings), cx);
            self.start(level, cx);
        }
    }

    /// A hard board is a no-guess one, so asking for it asks for both.
    fn toggle_hard(&mut self, cx: &mut Context) {
        let level = self.round.level();
        if let Some(obstacle) = NoGuessObstacle::of(level) {
            self.round.notify(Notice::NoGuessImpossible(obstacle));
        } else {
            cx.set(&HARD, &!self.round.is_hard(&cx.env.settings));
            preferences::prefer_no_guess(level, true, cx);
            self.start(level, cx);
        }
    }

    /// Ends the game on the board, which counts as lost if it was under way.
    fn give_up(&mut self, cx: &mut Context) {
        if let Some(id) = self.games.close_current() {
            self.records.retire(&id, self.round.game(), self.round.final_record(&cx.env), cx);
        }
    }

    /// Puts a new game on the board, and returns the one that was there.
    fn begin(&mut self, game: Game, cx: &mut Context) -> Game {
        cx.replace_address("#/mines");
        self.put_on_board(game, cx)
    }

    /// Returns the game that was there.
    fn put_on_board(&mut self, game: Game, cx: &mut Context) -> Game {
        cx.set(&LEVEL, &game.setup().level);
        std::mem::replace(&mut self.round, Round::new(game, cx)).into_game()
    }

    fn report_unreadable(&mut self) {
        let unreadable = self.games.unreadable().and(self.records.unreadable());
        if unreadable.total() > 0 {
            self.round.notify(Notice::Unreadable(unreadable));
        }
    }
}
