//! A desk, courts and boards in simulated tabs, around a simulated broker.

mod gaps;
mod guards;
mod setup;

use super::access::Account;
use super::connection::Status;
use super::form::Entries;
use super::{Access, LiveCommand};
use crate::page::lang::Lang;
use crate::page::model::Model;
use crate::page::model::simulator::{Broker, BrokerAccount, Disk, Tab};
use crate::page::tennis::club_board::ClubBoard;
use crate::page::tennis::desk::model::{self as desk, Action, Desk, LoaderCommand};
use crate::page::tennis::model::library::AfterReceipt;
use crate::page::tennis::model::{Command, Umpire};
use crate::page::tennis::passing::ExchangeCommand;
use crate::tennis::championship::tests::SHEET;
use crate::tennis::championship::{DateOrder, Row};
use crate::tennis::umpire::Event;
use crate::tennis::{Player, umpire};

const OFFICIALS: BrokerAccount =
    BrokerAccount { password: "0fficial-secret", may_write: true, reads: &["flip-set-mine/#"] };

const SPECTATORS: BrokerAccount = BrokerAccount {
    password: "watch & see",
    may_write: false,
    reads: &[
        "flip-set-mine/+/score/#",
        "flip-set-mine/+/online/#",
        "flip-set-mine/+/day",
        "flip-set-mine/+/end",
    ],
};

/// A day that is live, with a spectator who follows it.
struct Club {
    broker: Broker,
    desk_disk: Disk,
    desk: Tab<Desk>,
    board: Tab<ClubBoard>,
    courts: Vec<Tab<Umpire>>,
    tablets: Vec<Disk>,
}

impl Club {
    fn new() -> Self {
        let broker = broker();
        let desk_disk = Disk::reaching(&broker);
        let mut desk = loaded_desk(&desk_disk);
        submit(&mut desk, entries());
        let board = follow(&broker, desk.model.live().station().spectators().unwrap());
        let mut club = Self { broker, desk_disk, desk, board, courts: vec![], tablets: vec![] };
        club.settle();
        club
    }

    /// Lets every message arrive, and everything that it causes.
    fn settle(&mut self) {
        for _ in 0..2 {
            for court in &mut self.courts {
                court.settle();
                court.wait(3000);
            }
            self.desk.settle();
            self.desk.wait(1000);
            self.board.settle();
        }
    }

    fn row(&self, index: usize) -> &Row {
        self.desk.model.day().unwrap().rows().nth(index).unwrap()
    }

    fn slip(&mut self, row: usize) -> String {
        self.desk.run(desk::Command::Row(self.row(row).id(), Action::HandOver));
        let parcel = self.desk.model.handover().popup().content().unwrap();
        parcel.links.clone().unwrap().whole
    }

    /// Gives that row's match to a new tablet.
    fn hand_over(&mut self, row: usize) {
        let tablet = Disk::reaching(&self.broker);
        let mut court = Tab::<Umpire>::open(&tablet, &self.slip(row));
        court.run(ExchangeCommand::Accept(AfterReceipt::Open).into());
        self.courts.push(court);
        self.tablets.push(tablet);
        self.settle();
    }

    fn score(&mut self, court: usize, script: &str) {
        score(&mut self.courts[court], script);
        self.settle();
    }

    /// What the board shows. A board that is opened afresh has to show the same.
    fn shown(&self) -> Vec<String> {
        let latecomer =
            follow(&self.broker, self.desk.model.live().station().spectators().unwrap());
        assert_eq!(shown(&latecomer), shown(&self.board));
        shown(&self.board)
    }

    fn entries_at_desk(&self, row: usize) -> &[umpire::Entry] {
        self.row(row).game().log()
    }

    fn status_of(&self, court: usize) -> Option<Status> {
        Some(self.courts[court].model.live().station().connection()?.status())
    }

    /// The whole name of the first topic of the day that the broker keeps with `part` in it.
    fn topic(&self, part: &str) -> String {
        let day = self.desk.model.live().access().unwrap().day.as_str();
        let mut topics = self.broker.retained().into_keys();
        topics.find(|topic| topic.contains(day) && topic.contains(part)).unwrap()
    }
}

fn broker() -> Broker {
    let broker = Broker::default();
    broker.set_account("officials", OFFICIALS);
    broker.set_account("spectators", SPECTATORS);
    broker
}

fn entries() -> Entries {
    let account =
        |user: &str, password: &str| Account { user: user.into(), password: password.into() };
    Entries {
        address: "wss://broker.example:8884/mqtt".into(),
        officials: account("officials", OFFICIALS.password),
        spectators: account("spectators", SPECTATORS.password),
    }
}

/// Its singles are a tie-break to seven points.
fn loaded_desk(disk: &Disk) -> Tab<Desk> {
    let mut desk = Tab::<Desk>::open(disk, "#/tennis/desk");
    desk.run(LoaderCommand::Text(SHEET.replace("TB2", "TB7"), DateOrder::DayFirst).into());
    desk.run(LoaderCommand::Submit.into());
    desk
}

fn submit<M: Model<Command: From<LiveCommand>>>(tab: &mut Tab<M>, entries: Entries) {
    tab.run(LiveCommand::Edit(entries).into());
    tab.run(LiveCommand::Submit.into());
}

fn follow(broker: &Broker, access: &Access) -> Tab<ClubBoard> {
    let mut board = Tab::<ClubBoard>::open(&Disk::reaching(broker), &access.board_link());
    board.run(LiveCommand::Agree.into());
    board
}

/// `1` and `2` are points, and `u` is an undo.
fn score(court: &mut Tab<Umpire>, script: &str) {
    for step in script.chars() {
        court.run(Command::Record(match step {
            '1' => Event::Point(Player::One),
            '2' => Event::Point(Player::Two),
            _ => Event::Undo,
        }));
    }
}

/// Each court's first player, and the points, the result or the status.
fn shown(board: &Tab<ClubBoard>) -> Vec<String> {
    let courts = board.model.overview().unwrap().courts.iter().map(|panel| {
        let score = match (panel.play(), panel.sets.first()) {
            (Some(play), _) => play.points.join("-"),
            (None, Some([one, two])) => format!("ended {one}-{two}"),
            (None, None) => panel.status_text(0, Lang::En),
        };
        let silence = if panel.is_silent { ", silent" } else { "" };
        format!("{} {score}{silence}", panel.names.players[0][0])
    });
    courts.collect()
}
