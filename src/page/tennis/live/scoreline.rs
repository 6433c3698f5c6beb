//! What spectators may know of a match. Overlays rely on its JSON (docs/live.md).

use serde::{Deserialize, Serialize};

use crate::page::tennis::club_board::{Panel, Play, Status};
use crate::page::tennis::desk::wording::set_cells;
use crate::tennis::Player;
use crate::tennis::championship::{Row, Stage, TimeOfDay};
use crate::tennis::umpire::{Clock, END_OF_TIME, Ending, Match, MatchId, Names};

/// More than any format has, and any way of writing a point.
const MAX_SETS: usize = 15;
const MAX_POINT_LENGTH: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoreline {
    /// The entries of the log, undo included.
    pub events: usize,
    /// When the last was recorded, by the umpire's clock.
    pub at: u64,
    court: String,
    event: String,
    sides: [Side; 2],
    sets: Vec<[u32; 2]>,
    points: [String; 2],
    server: Number,
    winner: Option<Number>,
    #[serde(default)]
    state: State,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    /// The time played, at `at`.
    #[serde(default)]
    seconds: u32,
    /// When a match that is still to play is due.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    time: Option<TimeOfDay>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Side {
    team: String,
    players: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Due,
    /// The players are on court, and have not begun.
    Called,
    #[default]
    Playing,
    Suspended,
    Over,
}

/// A side, written as 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
struct Number(Player);

impl Scoreline {
    pub fn of(game: &Match) -> Self {
        let (state, names) = (game.state(), &game.state().names);
        let side = |side: Player| Side {
            team: names.teams[side].clone(),
            players: names.players[side][..1 + usize::from(state.doubles)].to_vec(),
        };
        Self {
            events: game.log().len(),
            at: game.last_time(),
            court: names.court.clone(),
            event: names.event.clone(),
            sides: Player::BOTH.map(side),
            sets: set_cells(&state.score, state.is_over()),
            points: state.score.points_text(),
            server: Number(state.score.server()),
            winner: state.winner().map(Number),
            state: match state.started {
                _ if state.is_over() => State::Over,
                _ if state.suspended => State::Suspended,
                Some(_) => State::Playing,
                None => State::Called,
            },
            ending: state.ending,
            seconds: state.clock.seconds(game.last_time()),
            time: None,
        }
    }

    /// What counts at the desk, which may be a result from paper.
    pub fn of_row(row: &Row) -> Self {
        let line = Self::of(row.game());
        match (row.stage(), row.score()) {
            (Stage::ToPlay, _) => Self { state: State::Due, time: row.plan().time, ..line },
            (Stage::Finished, Some(score)) => Self {
                state: State::Over,
                sets: set_cells(score, true),
                winner: row.winner().map(Number),
                ending: row.ending(),
                ..line
            },
            _ => line,
        }
    }

    /// The players alone, which stay the same from one point to the next.
    pub fn without_score(self) -> Self {
        Self {
            events: 0,
            at: 0,
            sets: Vec::new(),
            points: Default::default(),
            server: Number(Player::One),
            state: State::Called,
            seconds: 0,
            ..self
        }
    }

    pub fn with_names_of(self, other: &Self) -> Self {
        let Self { court, event, sides, .. } = other.clone();
        Self { court, event, sides, ..self }
    }

    pub fn is_over(&self) -> bool {
        self.state == State::Over || self.winner.is_some()
    }

    pub fn is_on_court(&self) -> bool {
        !self.is_over() && self.state != State::Due
    }

    pub fn fits(&self) -> bool {
        let sides = self.sides.iter().flat_map(|side| side.players.iter().chain([&side.team]));
        sides.chain([&self.court, &self.event]).all(|name| is_a_name(name))
            && self.sides.iter().all(|side| (1..=2).contains(&side.players.len()))
            && self.points.iter().all(|point| point.len() <= MAX_POINT_LENGTH)
            && self.sets.len() <= MAX_SETS
            && self.at < END_OF_TIME
    }

    pub fn names(&self) -> Names {
        let pair =
            |side: &Side| [0, 1].map(|seat| side.players.get(seat).cloned().unwrap_or_default());
        Names {
            players: self.sides.each_ref().map(pair),
            teams: self.sides.each_ref().map(|side| side.team.clone()),
            court: self.court.clone(),
            event: self.event.clone(),
            umpire: String::new(),
        }
    }

    pub fn panel(&self, id: MatchId) -> Panel {
        let is_suspended = self.state == State::Suspended;
        let status = match self.state {
            _ if self.is_over() => {
                Status::Over { winner: self.winner.map(|Number(side)| side), ending: self.ending }
            }
            State::Due => Status::Due(self.time),
            State::Called => Status::Called,
            _ => Status::InPlay(Play {
                points: self.points.clone(),
                server: self.server.0,
                scored_at: self.at,
                clock: Clock::showing(self.seconds, (!is_suspended).then_some(self.at)),
                is_suspended,
            }),
        };
        let has_score = !matches!(status, Status::Due(_) | Status::Called);
        let doubles = self.sides.iter().any(|side| side.players.len() > 1);
        Panel {
            id,
            names: self.names(),
            doubles,
            sets: if has_score { self.sets.clone() } else { Vec::new() },
            status,
            is_silent: false,
        }
    }
}

pub fn is_a_name(text: &str) -> bool {
    text.chars().count() <= Names::MAX_LENGTH
}

impl From<Number> for u8 {
    fn from(Number(side): Number) -> Self {
        side.number()
    }
}

impl TryFrom<u8> for Number {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let side = Player::BOTH.into_iter().find(|side| side.number() == number);
        side.map(Self).ok_or("a side is 1 or 2")
    }
}
