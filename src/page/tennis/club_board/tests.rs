use super::model::{ClubBoard, page_at};
use super::overview::Overview;
use super::panel::Panel;
use crate::page::lang::Lang;
use crate::page::model::Shelf;
use crate::page::model::simulator::{Disk, Tab};
use crate::page::tennis::describe;
use crate::page::tennis::model::library::AfterReceipt;
use crate::page::tennis::model::{Command, Umpire};
use crate::page::tennis::passing::ExchangeCommand;
use crate::page::tennis::passing::link::Links;
use crate::tennis::Player;
use crate::tennis::championship::tests::{
    SHEET, day_of, head, id, paper, played, receive, row, scheduling,
};
use crate::tennis::championship::{Change, Date, Day, record};
use crate::tennis::umpire::{Ending, Event};

const MINUTE: u64 = 60_000;

fn line(panel: &Panel, now: u64) -> String {
    let points = panel.play().map(|play| play.points.join("-")).unwrap_or_default();
    let (court, status) = (describe::court(&panel.names), panel.status_text(now, Lang::En));
    format!("{court}, {}, {:?} {points}, {status}", panel.names.event, panel.sets)
}

fn courts(day: &Day, now: u64) -> Vec<String> {
    Overview::of(day, now, None).courts.iter().map(|panel| line(panel, now)).collect()
}

#[test]
fn a_court_shows_its_match_in_play_then_the_result_for_a_while_then_the_next() {
    let mut day = day_of(SHEET);
    day.apply(Change::Call(id(1), Some(0))).unwrap();
    assert_eq!(
        courts(&day, 0),
        ["Court 1, Singles 1, [] , at 09:00", "Court 2, Singles 2, [] , on court"]
    );
    let next = Overview::of(&day, 0, None).next;
    assert_eq!(Vec::from_iter(next.iter().map(|panel| &panel.names.event)), ["Doubles"]);

    let slip = row(&day, 0).game().clone();
    receive(&mut day, &played(&slip, "1"));
    assert_eq!(courts(&day, 2 * MINUTE + 500)[0], "Court 1, Singles 1, [] 1-0, 2 min");
    assert_eq!(courts(&day, 72 * MINUTE + 500)[0], "Court 1, Singles 1, [] 1-0, 1 h 12 ago");

    receive(&mut day, &played(&slip, "11"));
    assert_eq!(courts(&day, 9 * MINUTE)[0], "Court 1, Singles 1, [[2, 0]] , finished");
    assert_eq!(courts(&day, 11 * MINUTE)[0], "Court 1, Doubles, [] , at 11:00");

    day.apply(paper(2, &[[6, 4]], Some(Ending::Retirement(Player::One)))).unwrap();
    assert_eq!(courts(&day, 11 * MINUTE)[0], "Court 1, Doubles, [[6, 4]] , retirement");
    let status = Overview::of(&day, 0, None).status(Lang::En);
    assert_eq!(status, "1 match on court. Lyon 2: 1, Lille: 2.");
}

#[test]
fn courts_are_in_the_order_of_their_numbers_and_only_today_shows() {
    let day = day_of(
        "Date,Court,Player 1,Player 2\n2027-01-14,10,A,B\n2027-01-14,,C,D\n2027-01-14,court 2,E,F\n\
         2027-01-14,2,G,H\n2027-01-14,Central,I,J\n2027-01-15,1,K,L",
    );
    let shown = |today| {
        let courts = Overview::of(&day, 0, Date::new(2027, 1, today)).courts;
        courts.into_iter().map(|panel| panel.names.court).collect::<Vec<_>>()
    };
    assert_eq!(shown(14), ["Central", "court 2", "10", ""]);
    assert_eq!(shown(15), ["1"]);
    assert_eq!(shown(13), ["Central", "1", "court 2", "10", ""]);
}

#[test]
fn too_many_courts_take_turns_on_even_pages() {
    assert_eq!([0, 10_000, 20_000].map(|now| page_at(now, 13, 12)), [0..6, 6..13, 0..6]);
    assert_eq!([0, 12].map(|count| page_at(10_000, count, 12)), [0..0, 0..12]);
}

#[test]
fn the_board_follows_a_match_that_is_umpired_on_this_device_and_its_score_ages() {
    let disk = Disk::default();
    disk.store(
        Shelf("tennis.days"),
        "day",
        &[record::head_line(&head()), record::line(&scheduling(SHEET))],
    );
    let mut board: Tab<ClubBoard> = Tab::open(&disk, "#/tennis/board");
    let first_court = |board: &mut Tab<ClubBoard>| {
        let now = board.env().wall_ms;
        line(&board.model.overview().unwrap().courts[0], now)
    };
    assert_eq!(first_court(&mut board), "Court 1, Singles 1, [] , at 09:00");

    let link = Links::of(row(&day_of(SHEET), 0).game()).unwrap().whole;
    let mut umpire: Tab<Umpire> = Tab::open(&disk, &link);
    umpire.run(ExchangeCommand::Accept(AfterReceipt::Open).into());
    umpire.run(Command::Record(Event::Point(Player::Two)));
    board.settle();
    assert_eq!(first_court(&mut board), "Court 1, Singles 1, [] 0-1, 0 min");
    board.wait(6 * 60_000);
    assert_eq!(first_court(&mut board), "Court 1, Singles 1, [] 0-1, 6 min ago");
}
