//! Starting games, and playing moves on them.

use std::rc::Rc;

use super::dealer::Dealer;
use super::{Minesweeper, Switch, store};
use crate::mines::{
    Action, Cell, Face, Field, Game, Level, Line, Mines, Move, Origin, Record, Setup, solver_takes,
};
use crate::page::browser::journal::Journal;
use crate::page::browser::{address, random, settings};
use crate::page::lang::Lang;
use crate::page::mines::narration::{self, Said};
use crate::page::mines::words;

const LEVEL: &str = "mines.level";

/// Worked out once, when a game ends.
pub struct Ending {
    pub record: Record,
    /// Of the whole board.
    pub bbbv: u32,
    pub is_best: bool,
}

pub fn last_level() -> Level {
    settings::get(LEVEL).and_then(|line| Level::from_line(&line)).unwrap_or(Level::STANDARD[0])
}

/// The message that says why `level` has no no-guess boards, if it has none.
pub fn no_guess_obstacle(level: Level) -> Option<fn(Lang) -> String> {
    match level.mines {
        Mines::Chance(_) => Some(words::needs_count),
        Mines::Count(_) => (!solver_takes(level.size)).then_some(words::solver_limit),
    }
}

pub fn wants_no_guess(level: Level) -> bool {
    match level.standard_index() {
        Some(_) => !Switch::CLASSIC.is_on(),
        None => Switch::CUSTOM_NO_GUESS.is_on() && no_guess_obstacle(level).is_none(),
    }
}

pub fn prefer_no_guess(level: Level, wanted: bool) {
    match level.standard_index() {
        Some(_) => Switch::CLASSIC.set(!wanted),
        None => Switch::CUSTOM_NO_GUESS.set(wanted),
    }
}

/// Starting.
impl Minesweeper {
    pub(super) fn new_game(&mut self, level: Level) {
        self.abandon();
        self.begin(Game::undealt(level));
    }

    pub(super) fn restart(&mut self) {
        self.hurry();
        self.new_game(self.game.setup().level);
    }

    pub(super) fn retry(&mut self) {
        self.retry_from(0);
    }

    /// Starts the same board again, after the first `count` moves of this game.
    pub(super) fn retry_from(&mut self, count: usize) {
        if self.game.is_dealt() {
            let mut game = Game::new(Setup { origin: Origin::Given, ..self.game.setup().clone() });
            self.game.moves().iter().take(count).for_each(|&played| _ = game.play(played));
            self.abandon();
            self.begin(game);
        }
    }

    /// A game from outside never ends the one in progress.
    pub(super) fn open_beside(&mut self, game: Game) {
        let kept = self.set_aside();
        self.begin(game);
        if kept {
            self.notice = Said::new(&words::set_aside);
        }
    }

    pub(super) fn toggle_no_guess(&mut self) {
        let level = self.game.setup().level;
        if let Some(obstacle) = no_guess_obstacle(level) {
            self.notice = Said::new(&obstacle);
        } else {
            prefer_no_guess(level, !self.is_no_guess());
            self.restart();
        }
    }

    /// What is true of this board, or will be once it is dealt.
    pub(super) fn is_no_guess(&self) -> bool {
        match self.game.setup().origin {
            Origin::Undealt => wants_no_guess(self.game.setup().level),
            Origin::NoGuess => true,
            Origin::Classic => false,
            Origin::Given => self.helper.proved && !self.game.began_off_start(),
        }
    }

    fn begin(&mut self, game: Game) {
        settings::set(LEVEL, &game.setup().level.to_line());
        Switch::FLAGGING.set(false);
        if self.host.is_shown() {
            address::replace("#/mines");
        }
        self.adopt(game, None);
        self.start_journal();
    }

    /// Makes `game` the one on the board.
    pub(super) fn adopt(&mut self, game: Game, journal: Option<Rc<Journal>>) {
        let last = game.moves().iter().rev().find_map(|played| played.action.cell());
        let same = Some(self.cursor).filter(|_| game.size() == self.game.size());
        self.cursor = last.or(game.setup().start).or(same).unwrap_or(game.size().centre());
        self.flick = None;
        self.camera.set_board(game.size());
        self.camera.centre_on(self.cursor);
        self.grid.follow(false);
        self.clock.stop();
        (self.game, self.journal, self.replay) = (game, journal, None);
        self.notice = Said::default();
        self.note_current();
        self.dealer = Dealer::default();
        self.reset_helper();
        self.spoken = None;
        self.settle();
    }
}

/// Moving.
impl Minesweeper {
    /// A move of the player's own.
    pub(super) fn act(&mut self, action: Action) {
        if self.replay.is_none() && !matches!(action, Action::Flag(cell) if self.is_number(cell)) {
            self.cursor = action.cell().unwrap_or(self.cursor);
            // A tap leaves the focus on the board, where it has to stay with the ring.
            if self.ring().is_some() {
                self.grid.follow(false);
            }
            self.helper.stop_watching();
            self.play(action);
        }
    }

    /// Plays `action`, once there is a field to play it on.
    pub(super) fn play(&mut self, action: Action) {
        let level = self.game.setup().level;
        match action {
            _ if !self.dealer.held.is_empty() => self.dealer.held.push(action),
            Action::Dig(cell) if !self.game.is_dealt() && self.game.face(cell) == Face::Hidden => {
                if wants_no_guess(level) {
                    self.deal_no_guess(cell);
                } else {
                    self.deal_classic(cell);
                }
            }
            _ => self.commit(Move { ms: self.clock.ms().unwrap_or(0), action }),
        }
    }

    pub(super) fn deal_classic(&mut self, first: Cell) {
        let opening = !Switch::NO_OPENING.is_on();
        let field = self.game.setup().level.deal(first, opening, &mut random::generator());
        self.deal(field, first, Origin::Classic);
    }

    pub(super) fn deal(&mut self, field: Field, first: Cell, origin: Origin) {
        self.game.deal(field, first, origin);
        self.start_journal();
        self.commit(Move { ms: 0, action: Action::Dig(first) });
    }

    pub(super) fn commit(&mut self, played: Move) {
        let hidden = self.game.safe_left();
        if !self.game.play(played) {
            return;
        }
        if let (Some(journal), Some(played)) = (&self.journal, self.game.moves().last()) {
            journal.append(played.to_line());
        }
        if !matches!(played.action, Action::Help | Action::Pause) {
            let opened = hidden - self.game.safe_left();
            self.speak(narration::outcome(self.lang(), &self.game, played.action, opened));
            self.helper.moved(&self.game, played.action);
            self.settle();
        }
    }

    /// Draws the consequences of a new position.
    fn settle(&mut self) {
        (self.ending, self.hushed) = (None, false);
        if self.game.is_over() {
            let (record, bbbv) = self.game.record(store::minute());
            let is_best = self.store.records.is_best(record);
            self.ending = Some(Ending { record, bbbv, is_best });
            self.speak(String::new());
            self.keep_record(record);
        }
        self.consult_again();
    }
}
