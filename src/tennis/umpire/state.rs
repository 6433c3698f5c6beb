//! Where a match stands, and how each event moves it on.

use super::doubles::Orders;
use super::statistics::{GameRecord, Statistics};
use super::{
    Clock, Ending, Entry, Event, MatchError, Names, Pause, Penalty, Seat, Setup, Timer, Violation,
    balls,
};
use crate::tennis::{Player, Prize, Score};

/// Everything that undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub score: Score,
    pub names: Names,
    pub doubles: bool,
    /// Who is on the umpire's left.
    pub on_left: Player,
    /// It is true from the point that calls for a change until the next ball is struck.
    pub changing_ends: bool,
    pub second_serve: bool,
    pub call: Call,
    pub timer: Option<Timer>,
    pub suspended: bool,
    pub ending: Option<Ending>,
    /// The times of the first ball and of the end.
    pub started: Option<u64>,
    pub ended: Option<u64>,
    pub clock: Clock,
    pub statistics: Statistics,
    /// Each side's worst penalty so far.
    pub worst_penalty: [Option<Penalty>; 2],
    orders: Orders,
    /// The number of sets and the service turn at which the score was last set by hand.
    score_set_at: (usize, u32),
}

/// What the umpire has to announce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// The umpire names the server, at the start or after a stop.
    Play,
    Won(Player, Prize),
    Fault,
    Let,
    Replay,
    /// The prize is the most that the penalty gave the opponent.
    Violation(Violation, Option<Prize>),
    Suspended,
    Ended(Ending),
}

impl State {
    pub fn new(setup: &Setup) -> Self {
        Self {
            score: Score::new(setup.format, setup.first_server),
            names: setup.names.clone(),
            doubles: setup.doubles,
            on_left: setup.on_left,
            changing_ends: false,
            second_serve: false,
            call: Call::Play,
            timer: None,
            suspended: false,
            ending: None,
            started: None,
            ended: None,
            clock: Clock::default(),
            statistics: Statistics::default(),
            worst_penalty: [None; 2],
            orders: Orders::default(),
            score_set_at: (0, 0),
        }
    }

    pub fn is_over(&self) -> bool {
        self.ended.is_some()
    }

    pub fn winner(&self) -> Option<Player> {
        self.score.winner().or_else(|| Some(self.ending?.loser()?.other()))
    }

    pub fn server(&self) -> Seat {
        self.seat(self.orders.server(&self.score))
    }

    /// There is no set receiver on a deciding point, where the receiving side chooses.
    pub fn receiver(&self) -> Option<Seat> {
        (!self.score.is_deciding_point()).then(|| self.seat(self.orders.receiver(&self.score)))
    }

    /// Whether each pair is in its first game of the set, or since the score was set by hand.
    pub fn pairs_may_choose(&self) -> bool {
        let first_turn =
            if self.score_set_at.0 == self.score.sets().len() { self.score_set_at.1 } else { 0 };
        self.doubles && !self.is_over() && self.score.service_turn() < first_turn + 2
    }

    /// It is true from the end of the old balls' last game until the next point is played.
    pub fn needs_new_balls(&self) -> bool {
        !self.is_over() && self.score.points_played() == 0 && balls::are_new(&self.score)
    }

    /// Plays one entry, or fails and changes nothing.
    pub(super) fn apply(&mut self, &Entry(at, ref event): &Entry) -> Result<(), MatchError> {
        self.check_allowed(event)?;
        if event.is_play() {
            self.run_clock(at);
            self.timer = None;
            self.changing_ends = false;
        }
        let server = self.score.server();
        match *event {
            Event::Point(winner) => self.rally(winner, at),
            Event::Ace => {
                self.statistics.sides[server].aces += 1;
                self.rally(server, at);
            }
            Event::Fault if self.second_serve => {
                self.statistics.sides[server].double_faults += 1;
                self.rally(server.other(), at);
            }
            Event::Fault => {
                self.second_serve = true;
                self.call = Call::Fault;
            }
            Event::Let => self.call = Call::Let,
            Event::Replay => {
                self.second_serve = false;
                self.call = Call::Replay;
            }
            Event::Violation(violation) => self.penalise(violation, at),
            Event::Pause(pause) => self.timer = Some(Timer { pause, since: at }),
            Event::Suspend => {
                self.clock.stop(at);
                self.suspended = true;
                self.timer = None;
                self.call = Call::Suspended;
            }
            Event::Resume => {
                if self.started.is_some() {
                    self.clock.run(at);
                }
                self.suspended = false;
                self.call = Call::Play;
            }
            Event::End(ending) => {
                self.ending = Some(ending);
                self.call = Call::Ended(ending);
            }
            Event::OtherServer => self.orders.swap_servers(server),
            Event::OtherReceiver => self.orders.swap_receivers(server.other()),
            Event::Server(seat) => self.correct_server(seat),
            Event::SwapEnds => self.on_left = self.on_left.other(),
            Event::Rename(ref names) => self.names = Names::clone(names),
            Event::SetScore(ref standing, seat) => {
                self.set_score(standing.reached_from(&self.score)?, seat, at);
            }
            // The log resolves these before they get here.
            Event::Undo | Event::Redo => {}
        }
        if !self.is_over() && (self.ending.is_some() || self.score.winner().is_some()) {
            self.clock.stop(at);
            self.ended = Some(at);
            self.timer = None;
            self.changing_ends = false;
            self.suspended = false;
        }
        Ok(())
    }

    fn check_allowed(&self, event: &Event) -> Result<(), MatchError> {
        match event {
            // Names can change after the end, since a misspelling is often noticed on the sheet.
            Event::Rename(names) => names.fit().then_some(()).ok_or(MatchError::NameTooLong),
            _ if self.is_over() => Err(MatchError::Over),
            Event::End(Ending::Walkover(_)) if self.started.is_some() => Err(MatchError::Started),
            _ => Ok(()),
        }
    }

    /// Starts or resumes play. Scoring is never blocked: a point played during a suspension ends it.
    fn run_clock(&mut self, at: u64) {
        self.started.get_or_insert(at);
        self.clock.run(at);
        self.suspended = false;
    }

    fn rally(&mut self, winner: Player, at: u64) {
        self.statistics.count_rally(&self.score, winner);
        if let Some(prize) = self.point(winner, at) {
            self.call = Call::Won(winner, prize);
        }
    }

    fn penalise(&mut self, violation: Violation, at: u64) {
        let Violation { offender, penalty, .. } = violation;
        let winner = offender.other();
        self.worst_penalty[offender] = self.worst_penalty[offender].max(Some(penalty));
        let prize = match penalty {
            Penalty::Warning => None,
            Penalty::Point => self.point(winner, at),
            Penalty::ThreePoints => (0..3).filter_map(|_| self.point(winner, at)).max(),
            Penalty::Game => {
                self.advance(winner, at, |score, winner| Some(score.award_game(winner)))
            }
            Penalty::Default => {
                self.ending = Some(Ending::Default(offender));
                None
            }
        };
        if prize.is_some() {
            self.run_clock(at);
        }
        self.call = Call::Violation(violation, prize);
    }

    fn point(&mut self, winner: Player, at: u64) -> Option<Prize> {
        let prize = self.advance(winner, at, Score::point)?;
        self.statistics.sides[winner].points += 1;
        Some(prize)
    }

    /// Scores with `step`, then records the game, changes ends and starts a rest as needed.
    fn advance(
        &mut self,
        winner: Player,
        at: u64,
        step: fn(&mut Score, Player) -> Option<Prize>,
    ) -> Option<Prize> {
        let set = self.score.sets().len() - 1;
        let is_break = !self.score.in_tie_break() && winner != self.score.server();
        let prize = step(&mut self.score, winner)?;
        self.second_serve = false;
        if prize > Prize::Point {
            self.statistics.games.push(GameRecord { set, after: self.score.sets()[set], is_break });
        }
        if self.score.change_ends() {
            self.on_left = self.on_left.other();
            // Penalties can call for two changes with no ball between, which make none.
            self.changing_ends ^= true;
        }
        let rests = self.score.change_ends() && self.score.games().iter().sum::<u32>() > 1;
        if prize == Prize::Set || (prize == Prize::Game && rests) {
            let pause = if prize == Prize::Set { Pause::SetBreak } else { Pause::Changeover };
            self.timer = Some(Timer { pause, since: at });
        }
        Some(prize)
    }

    /// Points played stand, but a fault served by the wrong side does not.
    fn correct_server(&mut self, seat: Seat) {
        self.second_serve &= seat.side == self.score.server();
        self.score.set_server(seat.side);
        if self.server() != self.seat(seat) {
            self.orders.swap_servers(seat.side);
        }
        self.call = Call::Play;
    }

    fn set_score(&mut self, score: Score, server: Seat, at: u64) {
        self.statistics.restart_from(&score);
        self.score_set_at = (score.sets().len(), score.service_turn());
        self.score = score;
        self.correct_server(server);
        self.run_clock(at);
        self.timer = None;
        self.changing_ends = false;
        self.second_serve = false;
        if let Some(winner) = self.score.winner() {
            self.call = Call::Won(winner, Prize::Match);
        }
    }

    fn seat(&self, seat: Seat) -> Seat {
        Seat { partner: seat.partner && self.doubles, ..seat }
    }
}

#[cfg(test)]
mod tests;
