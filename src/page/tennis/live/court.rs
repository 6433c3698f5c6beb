//! Sends an umpire's matches. It only ever reads them, so the network cannot delay or change one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::access::{Access, Id, Stored};
use super::command::{Carrier, LiveCommand};
use super::connection::{Connection, LIFETIME_SECONDS, News};
use super::message::{self, Message, Source, Topic};
use super::scoreline::Scoreline;
use super::station::{Report, Station};
use crate::page::model::{Context, Selection, Setting};
use crate::page::tennis::model::library::{MATCHES, OpenMatches};
use crate::tennis::pass;
use crate::tennis::umpire::{Match, MatchId, record};

const DUTY: Setting<Option<Stored<Duty>>> = Setting::new("tennis.live.court", None);

/// A result at the desk changes only with the referee, so a wrong tap on match point gets this
/// long to be undone.
const RESULT_DELAY_MS: u64 = 5000;

pub struct LiveCourt {
    station: Station,
    duty: Option<Duty>,
    /// How far each stored log had gone when it was last sent: its length, and its revision's time.
    sent: BTreeMap<String, (usize, Option<u64>)>,
    /// The matches whose score has left. A log takes time to compress, and follows the next frame.
    logs_to_send: BTreeMap<MatchId, Match>,
}

/// This device's part in a day, which outlasts a reload.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Duty {
    officials: Access,
    /// There is none if the day is a desk's.
    spectators: Option<Access>,
    device: Id,
    /// The id under which each of its matches is stored.
    matches: BTreeMap<MatchId, String>,
    /// When it last took a match, in milliseconds since 1970.
    at: u64,
}

impl LiveCourt {
    pub fn new(cx: &mut Context<impl Carrier>) -> Self {
        let mut court = Self {
            station: Station::new(cx),
            duty: None,
            sent: BTreeMap::new(),
            logs_to_send: BTreeMap::new(),
        };
        // A tablet that never heard its day end does not call that broker for ever.
        let earliest = cx.env.wall_ms.saturating_sub(u64::from(LIFETIME_SECONDS) * 1000);
        match cx.get(&DUTY) {
            Some(duty) if duty.content.at >= earliest => court.take_up(duty.content, cx),
            Some(_) => cx.set(&DUTY, &None),
            None => {}
        }
        court
    }

    pub fn station(&self) -> &Station {
        &self.station
    }

    /// Whether the match on court is one of those that are sent.
    pub fn is_sending(&self, open: &OpenMatches) -> bool {
        let sent = |game: &Match| Some(self.duty.as_ref()?.matches.contains_key(&game.id()));
        open.shown().and_then(sent).unwrap_or(false)
    }

    /// Joins the day of a slip, to whose host the umpire has agreed.
    pub fn join(&mut self, officials: Access, cx: &mut Context<impl Carrier>) {
        match self.duty.clone() {
            Some(duty) if duty.officials == officials => {}
            _ => self.begin(officials, None, cx),
        }
    }

    /// Stops sending, and leaves the scores where they are.
    pub fn leave(&mut self, cx: &mut Context<impl Carrier>) {
        self.station.tune_out(Connection::close, cx);
        self.duty = None;
        cx.set(&DUTY, &None);
    }

    pub fn update(
        &mut self,
        command: LiveCommand,
        open: &OpenMatches,
        cx: &mut Context<impl Carrier>,
    ) {
        if let LiveCommand::Stored(logs) = command {
            // An open match may have gone further than the disk.
            for log in logs.iter().flatten().filter(|log| open.get(&log.id).is_none()) {
                if let Ok(game) = record::read_lines(&log.lines) {
                    self.send(&log.id, &game, cx);
                }
            }
            return;
        }
        match self.station.update(command, cx) {
            Some(Report::Ready(officials, spectators)) => {
                self.begin(officials, Some(spectators), cx);
            }
            Some(Report::News(News::Connected)) => self.send_all_again(cx),
            Some(Report::News(News::Message(Message::End))) => {
                self.station.tune_out(Connection::clear, cx);
                self.leave(cx);
            }
            Some(Report::Stop) => {
                if self.station.spectators().is_some() {
                    self.station.tune_out(Connection::end, cx);
                }
                self.leave(cx);
            }
            Some(Report::Flush) => self.send_logs(cx),
            Some(Report::News(_)) | None => {}
        }
    }

    /// Sends whatever has changed in the open matches.
    pub fn follow(&mut self, open: &OpenMatches, cx: &mut Context<impl Carrier>) {
        let Some(duty) = &mut self.duty else { return };
        // In a desk's day, a match that no desk has handed out is the umpire's own business.
        if let Some((id, game)) = open.on_court()
            && (duty.spectators.is_some() || game.revision().is_some())
            && duty.matches.get(&game.id()).map_or(!game.state().is_over(), |known| known != id)
        {
            duty.matches.insert(game.id(), id.clone());
            duty.at = cx.env.wall_ms;
            cx.set(&DUTY, &Some(duty.clone().into()));
            self.sent.remove(id);
        }
        for (id, game) in open.iter() {
            self.send(id, game, cx);
        }
    }

    fn begin(
        &mut self,
        officials: Access,
        spectators: Option<Access>,
        cx: &mut Context<impl Carrier>,
    ) {
        let (device, at) = (Id::random(&mut cx.rng), cx.env.wall_ms);
        let duty = Duty { officials, spectators, device, matches: BTreeMap::new(), at };
        cx.set(&DUTY, &Some(duty.clone().into()));
        self.take_up(duty, cx);
    }

    fn take_up(&mut self, duty: Duty, cx: &mut Context<impl Carrier>) {
        self.station.tune_in(duty.spectators.clone(), cx, |cx| {
            Connection::open(duty.officials.clone(), &["end"], Some(duty.device.clone()), cx)
        });
        self.logs_to_send.clear();
        self.duty = Some(duty);
    }

    /// A match may have ended during the gap, and be closed by now.
    fn send_all_again(&mut self, cx: &mut Context<impl Carrier>) {
        self.sent.clear();
        let ids = self.duty.iter().flat_map(|duty| duty.matches.values().cloned()).collect();
        MATCHES.select(Selection::Ids(ids), cx, |logs| LiveCommand::Stored(logs).into());
    }

    fn send(&mut self, id: &str, game: &Match, cx: &mut Context<impl Carrier>) {
        let (Some(duty), Some(connection)) = (&self.duty, self.station.connection_mut()) else {
            return;
        };
        let progress = (game.log().len(), game.revision().map(|revision| revision.at));
        if connection.is_up()
            && duty.matches.get(&game.id()).is_some_and(|known| known == id)
            && self.sent.insert(id.to_owned(), progress) != Some(progress)
        {
            connection.keep(
                &Topic::Score(duty.source(game)),
                message::to_json(Scoreline::of(game)),
                cx,
            );
            // Only a desk reads logs.
            if duty.spectators.is_none() {
                self.logs_to_send.insert(game.id(), game.clone());
                self.station.flush_soon(cx);
            }
        }
    }

    fn send_logs(&mut self, cx: &mut Context<impl Carrier>) {
        let (Some(duty), Some(connection)) = (&self.duty, self.station.connection_mut()) else {
            return;
        };
        let is_due = |_: &MatchId, game: &mut Match| {
            game.state().ended.is_none_or(|ended| cx.env.wall_ms.abs_diff(ended) >= RESULT_DELAY_MS)
        };
        for (_, game) in self.logs_to_send.extract_if(.., is_due).collect::<Vec<_>>() {
            // A log that is too long for a code reaches the desk as a file.
            if let Ok(code) = pass::encode(&game) {
                connection.keep(&Topic::Log(duty.source(&game)), code, cx);
            }
        }
        if !self.logs_to_send.is_empty() {
            self.station.flush_soon(cx);
        }
    }
}

impl Duty {
    fn source(&self, game: &Match) -> Source {
        Source { id: game.id(), device: self.device.clone() }
    }
}
