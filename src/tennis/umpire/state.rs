//! Where a match stands, and how each event moves it on.

use super::{
    Clock, Conduct, Ending, Event, Games, Happening, How, Incident, MatchError, Names, Orders,
    Pause, Penalty, PointRecord, Rules, Seat, ServerCorrection, Setup, Since, TimePenalty,
    TimeViolation, Timer, Toss, Violation,
};
use crate::tennis::{Format, Player, Prize, Score, Standing};

/// Everything that undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub score: Score,
    pub names: Names,
    pub doubles: bool,
    /// A match that began in version 1 has none until they are corrected.
    pub rules: Option<Rules>,
    pub toss: Option<Toss>,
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
    pub games: Games,
    pub conduct: Conduct,
    pub orders: Orders,
    /// How many entries have been played.
    position: usize,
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
    /// The prize is the most that a penalty gave the opponent.
    Incident {
        what: Happening,
        player: Option<Seat>,
        prize: Option<Prize>,
    },
}

impl State {
    /// `format` is the set-up's, unless it has been corrected since.
    pub(super) fn new(setup: &Setup, format: Format) -> Self {
        Self {
            score: Score::new(format, setup.first_server),
            names: setup.names.clone(),
            doubles: setup.doubles,
            rules: setup.rules,
            toss: None,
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
            games: Games::default(),
            conduct: Conduct::default(),
            orders: Orders::default(),
            position: 0,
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

    /// There is no set receiver on a deciding point, where the receiving side chooses, except in
    /// mixed doubles.
    pub fn receiver(&self) -> Option<Seat> {
        if !self.score.is_deciding_point() {
            return Some(self.seat(self.orders.receiver(&self.score)));
        }
        let server = self.server();
        self.is_mixed().then_some(Seat { side: server.side.other(), ..server })
    }

    /// It is unknown while the receiving side has to choose.
    pub fn serves_from_right(&self) -> Option<bool> {
        let receiver = self.receiver()?;
        Some(if self.doubles {
            receiver.partner == self.orders.partner_in_right_court[receiver.side]
        } else {
            self.score.points_played().is_multiple_of(2)
        })
    }

    pub fn is_mixed(&self) -> bool {
        self.doubles && self.rules.is_some_and(|rules| rules.mixed)
    }

    /// Whether each pair is in its first game of the set, or since the score was set by hand.
    pub fn pairs_may_choose(&self) -> bool {
        let first_turn =
            if self.score_set_at.0 == self.score.sets().len() { self.score_set_at.1 } else { 0 };
        self.doubles && !self.is_over() && self.score.service_turn() < first_turn + 2
    }

    /// Plays one event at its time, or fails and changes nothing.
    pub(super) fn apply(&mut self, at: u64, event: &Event) -> Result<(), MatchError> {
        self.check_allowed(event)?;
        if event.is_play() {
            // Scoring is never blocked: a point played during a suspension ends it.
            self.suspended = false;
            self.run_clock(at);
            self.timer = None;
            self.changing_ends = false;
        }
        match event.incident() {
            Some(incident) => self.apply_incident(&incident, at),
            None => self.apply_other(event, at)?,
        }
        // Version 1's penalties end a suspension, so that its matches keep their durations.
        let has_scored = matches!(self.call, Call::Incident { prize: Some(_), .. });
        if matches!(event, Event::Violation(_)) && has_scored {
            self.suspended = false;
            self.run_clock(at);
        }
        if !self.is_over() && (self.ending.is_some() || self.score.winner().is_some()) {
            self.clock.stop(at);
            self.ended = Some(at);
            self.timer = None;
            self.changing_ends = false;
            self.suspended = false;
        }
        self.position += 1;
        Ok(())
    }

    fn check_allowed(&self, event: &Event) -> Result<(), MatchError> {
        match event {
            // A wrong name, format, score or time is often noticed only on the scorecard.
            Event::Rename(names) => {
                return names.fit().then_some(()).ok_or(MatchError::NameTooLong);
            }
            Event::CorrectScore(_) => return Ok(()),
            _ if event.rewrites_the_past() => return Ok(()),
            _ if self.is_over() => return Err(MatchError::Over),
            Event::Toss(_) if self.started.is_some() => return Err(MatchError::TossTooLate),
            _ => {}
        }
        let Some(incident) = event.incident() else { return Ok(()) };
        match incident.what {
            Happening::End(Ending::Walkover(_)) if self.started.is_some() => {
                Err(MatchError::Started)
            }
            Happening::Time(TimeViolation { offender, penalty: TimePenalty::Fault })
                if offender != self.score.server() =>
            {
                Err(MatchError::WrongSide)
            }
            _ => incident.check(),
        }
    }

    fn apply_other(&mut self, event: &Event, at: u64) -> Result<(), MatchError> {
        let server = self.score.server();
        match *event {
            Event::Point(winner) => self.rally(winner, How::Rally, at),
            Event::Ace => self.rally(server, How::Ace, at),
            Event::Fault if self.second_serve => self.rally(server.other(), How::DoubleFault, at),
            Event::Fault => {
                self.second_serve = true;
                self.call = Call::Fault;
            }
            Event::Let => self.call = Call::Let,
            Event::Replay => {
                self.second_serve = false;
                self.call = Call::Replay;
            }
            Event::Pause(pause) => self.timer = Some(Timer { pause, since: at }),
            Event::Resume => {
                self.suspended = false;
                if self.started.is_some() {
                    self.clock.run(at);
                }
                self.timer = None;
                self.call = Call::Play;
            }
            Event::Toss(toss) => {
                self.toss = Some(toss);
                self.score.set_server(toss.first_server);
                self.on_left = toss.on_left;
                self.orders = toss.orders;
                self.call = Call::Play;
            }
            Event::OtherServer => self.orders.swap_servers(server),
            Event::OtherReceiver => self.orders.swap_receivers(server.other()),
            Event::Server(server) => {
                self.correct_server(ServerCorrection { server, since: Since::Now });
            }
            Event::CorrectServer(correction) => self.correct_server(correction),
            Event::SwapEnds => self.on_left = self.on_left.other(),
            Event::Rename(ref names) => self.names = Names::clone(names),
            Event::SetScore(ref standing, server) => {
                standing.reached_from(&self.score)?;
                // As with its penalties, version 1 ends a suspension here.
                self.suspended = false;
                self.set_score(standing, server, at)?;
            }
            Event::CorrectScore(ref correction) => {
                self.set_score(&correction.standing, correction.server, at)?;
                self.on_left = correction.on_left;
            }
            // The course of the match has already applied the rest of these three.
            Event::Amend(amendment) => {
                self.games.mark_amended(amendment.position);
                if !self.is_over() && !self.suspended {
                    self.call = Call::Play;
                }
            }
            Event::Rules(ref correction) => {
                if correction.from_now && correction.format != self.score.format() {
                    self.go_on_in(correction.format)?;
                }
                self.rules = Some(correction.rules);
            }
            Event::Times(_) => {}
            // These are incidents, and the log resolves undo and redo.
            Event::Violation(_) | Event::Suspend | Event::End(_) | Event::Incident(_) => {}
            Event::Undo | Event::Redo => {}
        }
        Ok(())
    }

    fn apply_incident(&mut self, &Incident { what, player, .. }: &Incident, at: u64) {
        let player = player.map(|seat| self.seat(seat));
        let doubles = self.doubles;
        let offenders = what.side().into_iter().flat_map(|side| Seat::all_of(side, doubles));
        let offenders = offenders.filter(|&seat| player.is_none_or(|player| player == seat));
        let mut prize = None;
        match what {
            Happening::Code(violation) => {
                offenders.for_each(|seat| self.conduct.note_violation(seat, violation.penalty));
                prize = self.penalise(violation, at);
            }
            Happening::Time(violation) => {
                offenders.for_each(|seat| self.conduct.note_time_violation(seat));
                prize = self.penalise_for_time(violation, at);
            }
            Happening::Medical => self.timer = Some(Timer { pause: Pause::Medical, since: at }),
            Happening::Toilet => self.timer = Some(Timer { pause: Pause::Toilet, since: at }),
            Happening::Suspension(_) => {
                self.clock.stop(at);
                self.suspended = true;
                self.timer = None;
            }
            Happening::End(ending) => self.ending = Some(ending),
        }
        if prize.is_some() {
            self.run_clock(at);
        }
        self.call = Call::Incident { what, player, prize };
    }

    /// Starts the match, and its clock unless play is suspended or over.
    fn run_clock(&mut self, at: u64) {
        self.started.get_or_insert(at);
        if !self.suspended && !self.is_over() {
            self.clock.run(at);
        }
    }

    fn rally(&mut self, winner: Player, how: How, at: u64) {
        if let Some(prize) = self.award(winner, how, at) {
            self.call = Call::Won(winner, prize);
        }
    }

    fn penalise(
        &mut self,
        Violation { offender, penalty, .. }: Violation,
        at: u64,
    ) -> Option<Prize> {
        let mut award = |how| self.award(offender.other(), how, at);
        match penalty {
            Penalty::Warning => None,
            Penalty::Point => award(How::CodeViolation),
            Penalty::ThreePoints => (0..3).filter_map(|_| award(How::CodeViolation)).max(),
            Penalty::Game => award(How::GamePenalty),
            Penalty::Default => {
                self.ending = Some(Ending::Default(offender));
                None
            }
        }
    }

    fn penalise_for_time(&mut self, violation: TimeViolation, at: u64) -> Option<Prize> {
        match violation.penalty {
            TimePenalty::Warning => None,
            TimePenalty::Fault if !self.second_serve => {
                self.second_serve = true;
                None
            }
            TimePenalty::Fault | TimePenalty::Point => {
                self.award(violation.offender.other(), How::TimeViolation, at)
            }
        }
    }

    /// Scores and records a point, then changes ends and starts a rest as needed.
    fn award(&mut self, winner: Player, how: How, at: u64) -> Option<Prize> {
        self.score.at_stake(winner)?;
        let point = PointRecord {
            position: self.position,
            at,
            seconds: self.clock.seconds(at),
            server: self.server(),
            winner,
            how,
            is_second_serve: self.second_serve,
            is_game_point: Player::BOTH.map(|side| self.score.at_stake(side) > Some(Prize::Point)),
            is_amended: false,
        };
        self.games.add(&self.score, point);
        let prize = how.award(&mut self.score, winner)?;
        self.second_serve = false;
        if prize > Prize::Point {
            self.games.close(&self.score);
        }
        if self.must_change_ends(prize) {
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

    fn must_change_ends(&self, prize: Prize) -> bool {
        let is_coman = self.rules.is_some_and(|rules| rules.coman) && self.score.in_tie_break();
        if is_coman && prize == Prize::Point {
            self.score.points_played() % 4 == 1
        } else {
            self.score.change_ends()
        }
    }

    /// Points played stand, but a fault served by the wrong side does not.
    fn correct_server(&mut self, ServerCorrection { server, since }: ServerCorrection) {
        let swaps_sides = server.side != self.score.server();
        self.second_serve &= !swaps_sides;
        self.score.set_server(server.side);
        let swaps_partners = self.server() != self.seat(server);
        if swaps_partners {
            self.orders.swap_servers(server.side);
        }
        self.games.correct_servers(since, |recorded| {
            let side = if swaps_sides { recorded.side.other() } else { recorded.side };
            Seat { side, partner: recorded.partner ^ (swaps_partners && side == server.side) }
        });
        if !self.suspended && !self.is_over() {
            self.call = Call::Play;
        }
    }

    fn set_score(&mut self, standing: &Standing, server: Seat, at: u64) -> Result<(), MatchError> {
        let score = standing.reached_from(&self.score)?;
        match (self.ending, score.winner()) {
            (Some(_), Some(_)) => return Err(MatchError::Over),
            (None, None) => self.ended = None,
            _ => {}
        }
        self.score = score;
        self.games.note_score_set_by_hand();
        self.score_set_at = (self.score.sets().len(), self.score.service_turn());
        self.correct_server(ServerCorrection { server, since: Since::Now });
        self.run_clock(at);
        self.timer = None;
        self.changing_ends = false;
        self.second_serve = false;
        if let Some(winner) = self.score.winner() {
            self.call = Call::Won(winner, Prize::Match);
        }
        Ok(())
    }

    fn go_on_in(&mut self, format: Format) -> Result<(), MatchError> {
        let score = self.score.carried_to(format).filter(|_| !self.is_over());
        self.score = score.ok_or(MatchError::FormatDisagrees)?;
        self.games.carry_open_game_to(format);
        Ok(())
    }

    fn seat(&self, seat: Seat) -> Seat {
        Seat { partner: seat.partner && self.doubles, ..seat }
    }
}

#[cfg(test)]
mod tests;
