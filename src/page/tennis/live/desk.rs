//! Brings the courts' logs to the desk, and tells the boards what the desk makes of them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::access::{Access, Stored};
use super::command::{Carrier, LiveCommand};
use super::connection::{Connection, News};
use super::message::{self, Message, Source, Topic};
use super::programme::{Billing, Programme};
use super::scoreline::Scoreline;
use super::station::{Report, Station};
use crate::page::model::{Context, Env, Setting};
use crate::page::tennis::club_board::{Overview, Panel, today};
use crate::page::tennis::desk::{CurrentDay, Follower};
use crate::tennis::championship::{Day, Row, Stage, Version};
use crate::tennis::umpire::{Match, MatchId, Relation};

const BROADCAST: Setting<Option<Stored<Broadcast>>> = Setting::new("tennis.live.desk", None);

pub struct LiveDesk {
    station: Station,
    /// The last log from each device, by match.
    logs: BTreeMap<MatchId, BTreeMap<Source, Match>>,
    /// The edition of the day that the programme was last made from.
    edition: usize,
}

/// The one day of this device that is live.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Broadcast {
    /// The id under which the day is stored.
    day: String,
    officials: Access,
    spectators: Access,
}

/// What can be read.
impl LiveDesk {
    pub fn station(&self) -> &Station {
        &self.station
    }

    /// What the desk's hand-outs carry.
    pub fn access(&self) -> Option<&Access> {
        self.station.connection().map(Connection::access)
    }

    /// Whether the devices that were sending this match have all gone.
    pub fn is_silent(&self, row: &Row) -> bool {
        let Some(connection) = self.station.connection().filter(|it| it.is_up()) else {
            return false;
        };
        let mut senders = self.senders(row).peekable();
        row.stage() == Stage::OnCourt
            && senders.peek().is_some()
            && !senders.any(|source| connection.is_online(&source.device))
    }

    /// How a board on this device can listen to the day that is stored under that id.
    pub(super) fn spectators_of(day: &str, env: &Env) -> Option<Access> {
        Broadcast::of(day, env).map(|broadcast| broadcast.spectators)
    }

    /// The devices whose log is the one that counts.
    fn senders(&self, row: &Row) -> impl Iterator<Item = &Source> {
        let logs = self.logs.get(&row.id()).into_iter().flatten();
        logs.filter(|(_, log)| relation(log, row) == Some(Relation::Same)).map(|(source, _)| source)
    }

    fn programme(&self, day: &Day, connection: &Connection, env: &Env) -> Programme {
        let is_sent = |row: &Row| {
            row.stage() == Stage::OnCourt
                && self.senders(row).any(|source| connection.holds(&Topic::Score(source.clone())))
        };
        let billing = |panel: &Panel| {
            let row = day.row(panel.id)?;
            let line = Scoreline::of_row(row);
            Some(Billing {
                id: row.id(),
                line: if is_sent(row) { line.without_score() } else { line },
            })
        };
        let silent = day.rows().filter(|row| self.is_silent(row) && !is_sent(row));
        let Overview { name, ties, courts, next } = Overview::of(day, env.wall_ms, today(env));
        Programme {
            name,
            ties,
            courts: courts.iter().filter_map(billing).collect(),
            next: next.iter().filter_map(billing).collect(),
            ignore: self.overruled(day),
            silent: silent.map(Row::id).collect(),
        }
    }

    /// A copy that is only behind may still catch up, unless the match is over.
    fn overruled(&self, day: &Day) -> BTreeSet<Source> {
        let counts = |log: &Match| match day.row(log.id()) {
            Some(row) if row.stage() == Stage::Finished => {
                relation(log, row) == Some(Relation::Same)
            }
            Some(row) => log.log().is_empty() || relation(log, row) != Some(Relation::Diverges),
            None => false,
        };
        let logs = self.logs.values().flatten();
        logs.filter(|(_, log)| !counts(log)).map(|(source, _)| source.clone()).collect()
    }
}

impl LiveDesk {
    pub fn new(cx: &Context<impl Carrier>) -> Self {
        Self { station: Station::new(cx), logs: BTreeMap::new(), edition: 0 }
    }

    /// Returns whether the desk may have anything new to show.
    pub fn update(
        &mut self,
        command: LiveCommand,
        current: &mut CurrentDay,
        cx: &mut Context<impl Carrier + Follower>,
    ) -> bool {
        match self.station.update(command, cx) {
            Some(Report::Ready(officials, spectators)) => {
                let broadcast = Broadcast { day: current.log().id.clone(), officials, spectators };
                cx.set(&BROADCAST, &Some(broadcast.into()));
            }
            Some(Report::News(News::Message(Message::Log(source, log)))) => {
                current.receive(&log, cx);
                self.logs.entry(source.id).or_default().insert(source, *log);
                self.station.flush_soon(cx);
            }
            // The end that is heard is that of another tab of this desk.
            Some(Report::Stop | Report::News(News::Message(Message::End))) => self.end(cx),
            Some(Report::News(News::Connected)) => self.station.flush_soon(cx),
            Some(Report::News(News::Message(Message::Score(..) | Message::Day(_)))) => {
                return false;
            }
            Some(Report::Flush) => {
                self.send_programme(current, cx);
                return false;
            }
            Some(Report::News(_)) | None => {}
        }
        true
    }

    /// Is connected for as long as the day that is live is the current one.
    pub fn follow(&mut self, current: &CurrentDay, cx: &mut Context<impl Carrier>) {
        let wanted = current.day().and_then(|_| Broadcast::of(&current.log().id, &cx.env));
        if wanted.as_ref().map(|broadcast| &broadcast.officials) != self.access() {
            self.logs.clear();
            self.station.tune_out(Connection::close, cx);
            if let Some(Broadcast { officials, spectators, .. }) = wanted {
                let open = |cx: &mut _| Connection::open(officials, &["#"], None, cx);
                self.station.tune_in(Some(spectators), cx, open);
            }
        }
        if self.access().is_some() && self.edition != current.edition() {
            self.edition = current.edition();
            self.station.flush_soon(cx);
        }
    }

    /// Ends the current day's live scores, on every device and on the broker.
    pub fn end(&mut self, cx: &mut Context<impl Carrier>) {
        if self.access().is_some() {
            self.station.tune_out(Connection::end, cx);
            self.logs.clear();
            cx.set(&BROADCAST, &None);
        }
    }

    fn send_programme(
        &mut self,
        current: &mut CurrentDay,
        cx: &mut Context<impl Carrier + Follower>,
    ) {
        // A match that was out of the day when its log came may be back in it.
        for log in self.logs.values().flat_map(BTreeMap::values) {
            current.receive(log, cx);
        }
        let sources = current.day().zip(self.station.connection());
        let programme = sources.map(|(day, connection)| self.programme(day, connection, &cx.env));
        if let Some((programme, connection)) = programme.zip(self.station.connection_mut()) {
            connection.keep(&Topic::Day, message::to_json(programme), cx);
        }
    }
}

impl Broadcast {
    fn of(day: &str, env: &Env) -> Option<Self> {
        let stored = env.settings.get(&BROADCAST);
        stored.map(|stored| stored.content).filter(|broadcast| broadcast.day == day)
    }
}

/// How `log` stands to the one that counts in `row`. There is none if a result from paper does.
fn relation(log: &Match, row: &Row) -> Option<Relation> {
    log.relation_to(row.versions().counted().and_then(Version::log)?)
}
