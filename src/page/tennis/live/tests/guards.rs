//! What comes from a broker is not trusted, and the officials' password goes to officials alone.

use serde_json::{Value, json};

use super::*;
use crate::page::tennis::desk::model::ArchiveCommand;
use crate::page::tennis::live::message::Message;
use crate::page::tennis::model::library::Request;

#[test]
fn a_score_has_the_fields_that_overlays_rely_on_and_no_note() {
    let mut club = Club::new();
    club.hand_over(2);
    club.score(0, "1111112");
    let payload = club.broker.retained().remove(&club.topic("/score/")).unwrap();
    let at = club.courts[0].model.game().unwrap().last_time();
    let expected = json!({
        "version": 1, "events": 7, "at": at, "court": "1", "event": "Doubles",
        "sides": [
            { "team": "Lyon 2", "players": ["Ann", "Cleo"] },
            { "team": "Lille", "players": ["Bea", "Dora"] },
        ],
        "sets": [[1, 0]], "points": ["30", "15"], "server": 2, "winner": null,
        "state": "playing", "seconds": 0,
    });
    assert_eq!(serde_json::from_str::<Value>(&payload).unwrap(), expected);
}

#[test]
fn rubbish_is_dropped_and_counted() {
    let mut club = Club::new();
    club.hand_over(0);
    club.score(0, "12");
    let (topic, before) = (club.topic("/score/"), club.shown());
    let sound: Value = serde_json::from_str(&club.broker.retained()[&topic]).unwrap();
    let with = |field: &str, value: Value| {
        let mut score = sound.clone();
        score["events"] = json!(99);
        score[field] = value;
        score.to_string()
    };
    let rubbish = [
        "{".to_owned(),
        "[]".to_owned(),
        "[".repeat(7000),
        "x".repeat(600_000),
        with("version", json!(2)),
        with("at", json!(u64::MAX)),
        with("server", json!(3)),
        with("court", json!("x".repeat(61))),
        with("sets", json!(vec![[6, 0]; 100])),
        with("points", json!(["a very long point", ""])),
        with("sides", json!([{ "team": "", "players": [] }, { "team": "", "players": [] }])),
        with("padding", json!("x".repeat(9000))),
    ];
    for payload in &rubbish {
        club.broker.publish(&format!("{topic}0"), payload);
    }
    club.broker.publish(&club.topic("/day"), "{}");
    // A whole log, but of another match than its topic names.
    let log = club.topic("/log/");
    let elsewhere = log.replace(&club.row(0).id().to_string(), &club.row(1).id().to_string());
    club.broker.publish(&elsewhere, &club.broker.retained()[&log]);
    club.settle();

    assert_eq!(club.shown(), before);
    let dropped =
        [club.board.model.audience().connection(), club.desk.model.live().station().connection()];
    assert_eq!(dropped.map(|connection| connection.unwrap().dropped()), [13, 14]);
}

#[test]
fn only_the_desks_hand_outs_carry_the_officials_password() {
    let mut club = Club::new();
    let slip = club.slip(2);
    let key = club.desk.model.live().access().unwrap().key();
    assert!(slip.contains(&key));
    assert!("https://club.example/flip-set-mine/".len() + slip.len() <= 500, "{slip}");

    club.hand_over(0);
    club.score(0, "1111111");
    let mut texts =
        vec![club.slip(0), club.desk.model.live().station().spectators().unwrap().board_link()];
    club.desk.run(desk::Command::SaveResults);
    club.desk.run(ArchiveCommand::BackUp.into());
    let court = &mut club.courts[0];
    court.run(Command::Library(Request::ExportAll));
    court.run(Command::Library(Request::ExportResults));
    court.run(ExchangeCommand::PassShown.into());
    texts.push(
        court.model.exchange().handover().popup().content().unwrap().links.clone().unwrap().whole,
    );
    texts.extend(court.files.iter().chain(&club.desk.files).map(|file| file.text.clone()));
    assert_eq!(texts.len(), 7);
    texts.extend(club.broker.history().into_iter().map(|(_, payload)| payload));
    for text in texts {
        assert!(!text.contains(OFFICIALS.password) && !text.contains(&key), "{text}");
    }
}

#[test]
fn ending_the_day_stops_every_device_and_clears_the_broker() {
    for end in [LiveCommand::Stop.into(), ArchiveCommand::Begin.into()] {
        let mut club = Club::new();
        club.hand_over(0);
        club.score(0, "1111111");
        let day = club.topic("/day").replace("/day", "/");
        club.desk.run(end);
        club.settle();
        assert_eq!(club.broker.retained().keys().find(|topic| topic.starts_with(&day)), None);
        assert_eq!(shown(&club.board)[0], "Ann ended 7-0");
        assert!(!club.board.is_using_network());
        assert!(!club.desk.reload().is_using_network());
        assert!(!club.courts.remove(0).reload().is_using_network());
    }
}

/// Each line is a name, a space, and what version 1 stored or sent under that name.
#[test]
fn what_version_1_stored_and_sent_is_still_read() {
    let fixture = include_str!("../../../../../tests/fixtures/tennis-live-v1.txt");
    let (broker, lines) = (broker(), fixture.lines().filter_map(|line| line.split_once(' ')));
    let disk = Disk::reaching(&broker);
    let mut slip = None;
    for (name, text) in lines {
        if let Some(topic) = name.splitn(3, '/').nth(2) {
            assert!(Message::read(topic, text).is_some(), "{name}");
            broker.publish(name, text);
        } else if name == "slip" {
            slip = Some(text);
        } else {
            disk.set_setting(name, text);
        }
    }
    let court = Tab::<Umpire>::open(&disk, slip.unwrap());
    let offered = court.model.exchange().offer().content().unwrap().access.clone().unwrap();
    assert_eq!(offered.account, entries().officials);
    assert_eq!(court.model.live().station().connection().unwrap().access(), &offered);

    let desk = Tab::<Desk>::open(&disk, "#/tennis/desk");
    let station = desk.model.live().station();
    assert_eq!(desk.model.live().access(), Some(&offered));
    assert_eq!(station.form().entries().address, entries().address);
    let board = Tab::<ClubBoard>::open(&disk, &station.spectators().unwrap().board_link());
    assert_eq!(shown(&board), ["Ann 2-1", "Dora at 09:00"]);
}
