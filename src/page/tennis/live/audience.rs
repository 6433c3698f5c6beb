//! Follows a day for a board, with the spectators' account.

use std::collections::BTreeMap;

use super::access::Access;
use super::command::{Carrier, LiveCommand};
use super::connection::{self, Connection, News};
use super::message::{Message, Source, Topic};
use super::programme::Programme;
use super::scoreline::Scoreline;
use super::{LiveDesk, words};
use crate::page::lang::{Lang, Message as _};
use crate::page::model::{Context, PageEvent, Setting};
use crate::page::route::Route;
use crate::page::tennis::club_board::{Overview, Status};
use crate::tennis::umpire::MatchId;

/// The broker to which this device's user last agreed, so that a TV needs nobody after a reload.
const AGREED: Setting<String> = Setting::new("tennis.live.agreed", String::new());

/// A broker sends what it has kept in this order, and the programme has to come after the scores.
const FILTERS: [&str; 4] = ["online/#", "score/#", "day", "end"];

#[derive(Default)]
pub struct Audience {
    link: Link,
    connection: Option<Connection>,
    /// There is none in a day that has no desk.
    programme: Option<Programme>,
    /// They outlast a gap, so that the board never goes blank.
    scores: BTreeMap<Source, Scoreline>,
}

/// What the board's address says.
#[derive(Default, PartialEq, Eq)]
pub enum Link {
    /// It names no broker, so the board follows this device's desk.
    #[default]
    None,
    Damaged,
    /// The user has yet to agree to its host.
    Offered(Access),
    Followed,
    /// The day is over, and the board keeps its last scores.
    Ended,
}

/// What can be read.
impl Audience {
    pub fn link(&self) -> &Link {
        &self.link
    }

    pub fn is_remote(&self) -> bool {
        self.link != Link::None
    }

    pub fn connection(&self) -> Option<&Connection> {
        self.connection.as_ref()
    }

    /// What the broker has brought.
    pub fn overview(&self, now: u64) -> Overview {
        let furthest = self.furthest().into_iter().map(|(id, (_, line))| (id, line));
        self.programme.as_ref().unwrap_or(&Programme::default()).overview(furthest.collect(), now)
    }

    /// Why a board that follows a link has no match to show.
    pub fn lack(&self, lang: Lang) -> String {
        match (&self.link, self.connection().map(Connection::status)) {
            (Link::Offered(_), _) => words::offer(lang),
            (Link::Ended, _) => words::ended(lang),
            (_, None) => words::damaged_link(lang),
            (_, Some(connection::Status::Live)) => words::waiting(lang),
            (_, Some(connection::Status::Down(error))) => error.text(lang),
            (_, Some(_)) => words::connecting(lang),
        }
    }

    /// Marks the matches whose device has gone. Without a connection, nothing is known of that.
    pub fn mark_silent(&self, overview: &mut Overview) {
        if !self.connection().is_some_and(Connection::is_up) {
            return;
        }
        let furthest = self.furthest();
        let is_lost =
            |id: &MatchId| self.programme.as_ref().is_some_and(|it| it.silent.contains(id));
        for panel in &mut overview.courts {
            panel.is_silent = matches!(panel.status, Status::InPlay(_))
                && furthest
                    .get(&panel.id)
                    .map_or_else(|| is_lost(&panel.id), |&(is_online, _)| !is_online);
        }
    }

    /// Each match's score with the most events, of those that count, and whether its device is online.
    fn furthest(&self) -> BTreeMap<MatchId, (bool, &Scoreline)> {
        let counted = self.scores.iter().filter(|(source, line)| self.counts(source, line));
        let is_online =
            |source: &Source| self.connection().is_some_and(|it| it.is_online(&source.device));
        let mut scores: Vec<_> =
            counted.map(|(source, line)| (source.id, (is_online(source), line))).collect();
        scores.sort_by_key(|&(_, (is_online, line))| (line.events, line.at, is_online));
        let mut furthest = BTreeMap::new();
        furthest.extend(scores);
        furthest
    }

    /// With no desk to say which matches are on, each device stands for its latest one.
    fn counts(&self, source: &Source, line: &Scoreline) -> bool {
        let is_later =
            |(other, its): (&Source, &Scoreline)| other.device == source.device && its.at > line.at;
        match &self.programme {
            Some(programme) => !programme.ignore.contains(source),
            None => !self.scores.iter().any(is_later),
        }
    }
}

impl Audience {
    pub fn follow_page(&mut self, event: &PageEvent, cx: &mut Context<impl Carrier>) {
        match event {
            PageEvent::Entered(route) => self.follow_route(route, cx),
            PageEvent::Left => self.leave(cx),
            _ => {}
        }
    }

    fn follow_route(&mut self, route: &Route, cx: &mut Context<impl Carrier>) {
        self.leave(cx);
        self.link = match Access::from_board_link(route) {
            Some(access) => Link::Offered(access),
            None if route.param("broker").is_some() => Link::Damaged,
            None => Link::None,
        };
        if matches!(&self.link, Link::Offered(access) if access.broker.url() == cx.get(&AGREED)) {
            self.agree(cx);
        }
    }

    /// The board of a desk that is live listens too, to know which courts are silent.
    pub fn follow_desk(&mut self, day: &str, cx: &mut Context<impl Carrier>) {
        let wanted = LiveDesk::spectators_of(day, &cx.env);
        if wanted.as_ref() != self.connection().map(Connection::access) {
            self.leave(cx);
            self.connection = wanted.map(|access| Connection::open(access, &FILTERS, None, cx));
        }
    }

    fn leave(&mut self, cx: &mut Context<impl Carrier>) {
        if let Some(connection) = std::mem::take(self).connection {
            connection.close(cx);
        }
    }

    pub fn update(&mut self, command: LiveCommand, cx: &mut Context<impl Carrier>) {
        match (command, &mut self.connection) {
            (LiveCommand::Agree, _) => self.agree(cx),
            (LiveCommand::Retry, Some(connection)) => connection.retry(cx),
            (LiveCommand::Broker(event), Some(connection)) => {
                if let Some(News::Message(message)) = connection.update(event, cx) {
                    self.hear(message, cx);
                }
            }
            _ => {}
        }
    }

    fn agree(&mut self, cx: &mut Context<impl Carrier>) {
        if let Link::Offered(access) = &self.link {
            cx.set(&AGREED, &access.broker.url().to_owned());
            self.connection = Some(Connection::open(access.clone(), &FILTERS, None, cx));
            self.link = Link::Followed;
        }
    }

    fn hear(&mut self, message: Message, cx: &mut Context<impl Carrier>) {
        match message {
            Message::Score(source, line) => _ = self.scores.insert(source, *line),
            Message::Day(programme) => {
                // The desk speaks for each match whose score the broker has lost.
                if let Some(connection) = &self.connection {
                    self.scores.retain(|source, _| connection.holds(&Topic::Score(source.clone())));
                }
                self.programme = Some(programme);
            }
            Message::End if self.is_remote() => {
                if let Some(connection) = self.connection.take() {
                    connection.close(cx);
                }
                self.link = Link::Ended;
            }
            Message::End | Message::Log(..) | Message::Online => {}
        }
    }
}
