//! One game on the board, with all that ends when another takes its place.
//!
//! A round's timers are never stopped. Each checks, when it fires, that it still has work to do.

mod clock;
mod coach;
mod command;
mod commentary;
mod dealer;
mod ending;
mod jobs;
mod overlay;
mod play;
mod replay;
mod review;
mod risks;
mod solver;

use coach::{Coach, Step, can_help};
pub use command::{Cue, Mode, RoundCommand};
pub use commentary::{Advice, Announcement, Commentary};
pub use ending::{Ending, final_record};
pub use jobs::JOBS;
pub use overlay::{Overlay, letters, subject};
use play::{Outcome, Play};
pub use replay::{Replay, Speed};
pub use review::{Review, ReviewCommand};
pub use risks::Risks;
pub use solver::Unsolved;
use solver::{Answer, Finding};

use super::look::{Look, Mark, Tile};
use super::notice::Notice;
use super::preferences::{HARD, wants_no_guess};
use super::{Context, ViewEffect};
use crate::mines::{Action, Cell, Face, Game, Level, Origin, Record, Records, State};
use crate::page::model::{Env, Redraw, Settings};

pub struct Round {
    play: Play,
    coach: Coach,
    commentary: Commentary,
    ending: Option<Ending>,
    review: Option<Review>,
    cue: Option<Cue>,
    /// Whether the game comes from the records. Its clock never runs, even if it was left unfinished.
    is_past: bool,
}

impl Round {
    pub(super) fn new(game: Game, cx: &mut Context) -> Self {
        cx.cancel_job();
        Self {
            coach: Coach::new(&game),
            play: Play::new(game),
            commentary: Commentary::default(),
            ending: None,
            review: None,
            cue: Some(Cue::NewGame),
            is_past: false,
        }
    }

    /// Opens a game from the records in its replay.
    pub(super) fn of_past(game: Game, cx: &mut Context) -> Self {
        let mut round = Self { is_past: true, ..Self::new(game, cx) };
        round.open_review(cx);
        round.steer_review(ReviewCommand::PlayOrPause, cx);
        round.cue = Some(Cue::NewGame);
        round
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    /// The game that the board shows, which is an earlier state of it during a replay.
    pub fn shown_game(&self) -> &Game {
        shown_game(&self.play, self.review())
    }

    pub fn level(&self) -> Level {
        self.game().setup().level
    }

    pub fn mode(&self) -> Mode {
        match self.game().state() {
            _ if self.review.is_some() => Mode::Replay,
            _ if self.coach.is_playing() => Mode::Watch,
            State::Ready => Mode::Ready,
            State::Playing => Mode::Playing,
            State::Won => Mode::Won,
            State::Lost => Mode::Lost,
        }
    }

    /// What the clock shows.
    pub fn ms(&self, env: &Env) -> u32 {
        self.play.clock().ms(env.monotonic_ms).unwrap_or(self.shown_game().ms())
    }

    pub fn commentary(&self) -> &Commentary {
        &self.commentary
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.review().map(Review::replay)
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn shows_odds(&self) -> bool {
        self.coach.overlay().shows_odds()
    }

    /// While the odds are on, the risk in percent of the hidden cells that show none.
    pub fn common_risk(&self) -> Option<u8> {
        self.coach.overlay().common_risk()
    }

    /// What is true of this board, or will be once it is dealt.
    pub fn is_no_guess(&self, settings: &Settings) -> bool {
        match self.game().setup().origin {
            Origin::Undealt => wants_no_guess(self.level(), settings),
            Origin::NoGuess | Origin::Hard => true,
            Origin::Classic => false,
            Origin::Given => self.coach.is_proved() && !self.game().began_off_start(),
        }
    }

    /// As [`Self::is_no_guess`].
    pub fn is_hard(&self, settings: &Settings) -> bool {
        match self.game().setup().origin {
            Origin::Undealt => self.is_no_guess(settings) && settings.get(&HARD),
            origin => origin == Origin::Hard,
        }
    }

    /// The first dig that got no no-guess field, while the banner offers an ordinary one.
    pub fn refused_dig(&self) -> Option<Cell> {
        match self.commentary.notice()? {
            Notice::NoField { first, .. } => Some(*first),
            _ => None,
        }
    }

    pub fn look(&self, cell: Cell, is_pressed: bool) -> Look {
        let tile = match Tile::of(self.shown_game(), cell) {
            Tile::Hidden | Tile::Start if is_pressed => Tile::Pressed,
            tile => tile,
        };
        let (overlay, replayed) = (self.coach.overlay(), self.replay().and_then(Replay::last_cell));
        let look = overlay.look(cell, tile);
        // The last move is not lit beside a proof, where it would pass for one of its numbers.
        let is_lit = replayed == Some(cell) && !overlay.has_marks();
        if is_lit { Look { mark: Some(Mark::Replayed), ..look } } else { look }
    }

    pub(super) fn update(&mut self, command: RoundCommand, cx: &mut Context) -> Redraw {
        match command {
            RoundCommand::Undo => self.act(Action::Undo, cx),
            RoundCommand::Hint => self.hint(cx),
            RoundCommand::ToggleOdds => self.toggle_odds(cx),
            RoundCommand::DealOrdinary => self.deal_ordinary(cx),
            RoundCommand::OpenReview if self.game().is_over() => self.open_review(cx),
            RoundCommand::OpenReplay if self.game().is_over() => {
                self.open_review(cx);
                self.steer_review(ReviewCommand::PlayOrPause, cx);
            }
            RoundCommand::Review(command) => self.steer_review(command, cx),
            RoundCommand::Stop => self.stop(),
            RoundCommand::Escape => {
                self.stop();
                self.commentary.set_put_away(true);
            }
            RoundCommand::PutMessagesAway => self.commentary.set_put_away(true),
            RoundCommand::DismissNotice => self.commentary.set_notice(None),
            RoundCommand::Answered(answer) => return self.receive(*answer, cx),
            RoundCommand::Tick => {
                self.play.clock().tick(cx);
                return Redraw::Nothing;
            }
            RoundCommand::DealIsSlow if self.waiting_dig().is_some() => {
                self.commentary.advise(Advice::Searching);
            }
            RoundCommand::SolverStep if self.coach.is_playing() => self.play_step(cx),
            RoundCommand::DealIsSlow
            | RoundCommand::SolverStep
            | RoundCommand::OpenReview
            | RoundCommand::OpenReplay => {
                return Redraw::Nothing;
            }
        }
        Redraw::Everything
    }

    /// Follows every command, to run the clock and to keep the worker busy.
    pub(super) fn catch_up(&mut self, cx: &mut Context) {
        if !self.is_past {
            self.play.keep_time(cx);
        }
        let shown = shown_game(&self.play, self.review.as_ref());
        self.coach.catch_up(self.play.game(), shown, cx);
    }

    /// Returns the record of a game that has just ended.
    pub(super) fn conclude(&mut self, earlier: &Records, env: &Env) -> Option<Record> {
        if !self.game().is_over() || self.ending.is_some() {
            return None;
        }
        self.commentary.announce(Announcement::Nothing);
        Some(self.ending.insert(Ending::new(self.play.game(), earlier, env)).record)
    }

    pub(super) fn final_record(&self, env: &Env) -> Option<Record> {
        self.ending().map(|ending| ending.record).or_else(|| final_record(self.game(), env))
    }

    pub(super) fn into_game(self) -> Game {
        self.play.into_game()
    }

    pub(super) fn take_cue(&mut self) -> Option<Cue> {
        self.cue.take()
    }

    pub(super) fn waiting_dig(&self) -> Option<Cell> {
        self.play.waiting_dig()
    }

    /// Plays a move of the player's own, which stops the solver's play.
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        if self.review.is_none() {
            self.coach.set_playing(false);
            self.apply(action, cx);
        }
    }

    /// Counts the game as assisted.
    pub(super) fn note_help(&mut self, cx: &mut Context) {
        if self.review.is_none() {
            self.apply(Action::Help, cx);
        }
    }

    pub(super) fn deal_ahead(&mut self, first: Cell, settings: &Settings) {
        self.play.deal_ahead(first, self.coach.solver(), settings);
    }

    /// Lets the solver play on, in a lost game from before the fatal dig. On a board with no marked
    /// start it begins at `cursor`.
    pub(super) fn watch(&mut self, cursor: Cell, cx: &mut Context) {
        self.stop();
        if self.game().state() == State::Won || !can_help(self.play.game(), &mut self.commentary) {
            return;
        }
        self.note_help(cx);
        self.apply(Action::Undo, cx);
        self.coach.set_playing(true);
        if self.game().state() == State::Ready && self.waiting_dig().is_none() {
            self.open(self.game().setup().start.unwrap_or(cursor), cx);
        }
        self.play_step(cx);
    }

    /// Ends whatever plays by itself.
    pub(super) fn stop(&mut self) {
        if self.review.take().is_some() {
            self.coach.jump_to(self.play.game());
            self.commentary.clear_advice();
        }
        self.coach.set_playing(false);
    }

    pub(super) fn pause(&mut self, cx: &Context) {
        self.play.pause(cx.env.monotonic_ms);
    }

    pub(super) fn put_off_tick(&self, cx: &mut Context) {
        self.play.clock().put_off_tick(cx);
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.commentary.set_notice(Some(notice));
    }

    pub(super) fn announce(&mut self, announcement: Announcement) {
        self.commentary.announce(announcement);
    }

    /// Hides or shows the result of a finished game, which covers part of a small board.
    pub(super) fn toggle_result(&mut self, now: f64) {
        if self.ending().is_some_and(|ending| !ending.is_fresh(now)) {
            self.commentary.set_put_away(!self.commentary.is_put_away());
        }
    }

    fn apply(&mut self, action: Action, cx: &mut Context) {
        let outcome = self.play.act(action, self.coach.solver(), cx);
        self.follow(outcome);
    }

    fn follow(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Unchanged => return,
            Outcome::NoField { first, cause } => {
                self.coach.set_playing(false);
                self.notify(Notice::NoField { first, cause });
            }
            Outcome::Moved { action, opened } => {
                if self.game().is_dealt() && self.refused_dig().is_some() {
                    self.commentary.set_notice(None);
                }
                self.ending = None;
                self.commentary.announce(Announcement::Move { action, opened });
                self.commentary.set_put_away(false);
                self.coach.follow_move(action, self.play.game());
            }
        }
        self.commentary.clear_advice();
    }

    fn deal_ordinary(&mut self, cx: &mut Context) {
        if let Some(first) = self.refused_dig() {
            let outcome = self.play.dig_ordinary(first, self.coach.solver(), cx);
            self.follow(outcome);
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        if let Some(review) = &mut self.review {
            review.make_way_for_hint();
        }
        if self.coach.hint(shown_game(&self.play, self.review.as_ref()), &mut self.commentary) {
            self.note_help(cx);
        }
    }

    fn toggle_odds(&mut self, cx: &mut Context) {
        if self
            .coach
            .toggle_odds(shown_game(&self.play, self.review.as_ref()), &mut self.commentary)
        {
            self.note_help(cx);
        }
    }

    fn receive(&mut self, answer: Answer, cx: &mut Context) -> Redraw {
        if !self.coach.solver().finish() {
            return Redraw::Nothing;
        }
        match answer {
            Answer::Deal(start, field) => {
                let outcome = self.play.receive_field(start, field, self.coach.solver());
                self.follow(outcome);
                let is_for_later = matches!(outcome, Outcome::Unchanged);
                if is_for_later { Redraw::Nothing } else { Redraw::CanvasFirst }
            }
            Answer::Report(report) => {
                if let Some(index) = self.review.as_mut().and_then(|review| review.receive(report))
                {
                    self.steer_review(ReviewCommand::Choose(index), cx);
                }
                Redraw::Everything
            }
            Answer::Finding(finding) => {
                if let Finding::Hint(Ok(hint)) = &finding {
                    self.cue = subject(hint).map(Cue::Hint);
                }
                self.coach.show(finding, &mut self.commentary, cx);
                Redraw::Everything
            }
        }
    }

    fn play_step(&mut self, cx: &mut Context) {
        let Step { to_flag, to_open } = self.coach.take_step();
        for cell in to_flag {
            if self.game().face(cell) == Face::Hidden {
                self.apply(Action::Flag(cell), cx);
            }
        }
        for cell in to_open {
            self.open(cell, cx);
        }
        self.coach.end_step(self.play.game(), cx);
    }

    /// Digs `cell` for the solver, even from under a flag.
    fn open(&mut self, cell: Cell, cx: &mut Context) {
        if self.game().face(cell) == Face::Flag {
            self.apply(Action::Flag(cell), cx);
        }
        if self.game().face(cell) == Face::Hidden {
            self.apply(Action::Dig(cell), cx);
        }
    }

    fn open_review(&mut self, cx: &mut Context) {
        self.review = Some(Review::new(self.play.game(), &mut self.coach));
        self.commentary.announce(Announcement::Nothing);
        cx.tell_view(ViewEffect::FocusReplaySlider);
    }

    fn steer_review(&mut self, command: ReviewCommand, cx: &mut Context) {
        if let Some(review) = &mut self.review
            && let Some(cell) = review.update(command, &mut self.coach, &mut self.commentary, cx)
        {
            let cue = if review.chosen().is_some() { Cue::Moment } else { Cue::Replayed };
            self.cue = Some(cue(cell));
        }
    }
}

/// It borrows only two parts of a round, so that the others can change meanwhile.
fn shown_game<'a>(play: &'a Play, review: Option<&'a Review>) -> &'a Game {
    review.map_or(play.game(), |review| review.replay().game())
}
