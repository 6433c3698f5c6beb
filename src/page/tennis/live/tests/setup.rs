//! Going live, and never doing so unasked.

use super::*;
use crate::page::lang::Message;
use crate::page::tennis::live::access::{Address, AddressError};
use crate::page::tennis::live::check::Role;
use crate::page::tennis::live::form::Field;
use crate::page::tennis::model::forms::{NameField, SetupEdit};
use crate::page::tennis::passing::ReceiverCommand;
use crate::tennis::umpire::Seat;

fn start_match(court: &mut Tab<Umpire>, name: &str) {
    court.enter("#/tennis?view=new");
    for (side, name) in [(Player::One, name), (Player::Two, "Bob")] {
        let field = NameField::Person(Seat { side, partner: false });
        court.run(Command::EditSetup(SetupEdit::Name(field, name.into())));
    }
    court.run(Command::StartMatch);
}

#[test]
fn an_address_is_read_as_people_type_it_and_its_host_cannot_be_disguised() {
    for (typed, read) in [
        (" WSS://a.example:8884/mqtt\n", Ok("wss://a.example:8884/mqtt")),
        ("a.example:8884/mqtt", Ok("wss://a.example:8884/mqtt")),
        ("https://a.example", Ok("wss://a.example")),
        ("http://[::1]:9001", Ok("ws://[::1]:9001")),
        (" ", Err(AddressError::Empty)),
        ("mqtts://a.example:8883", Err(AddressError::NotWebSocket)),
        ("wss://a.example@b.example", Err(AddressError::Malformed)),
        ("wss://a.example\\.b.example", Err(AddressError::Malformed)),
        ("wss://\u{430}.example", Err(AddressError::Malformed)),
        ("wss://a.example:99999", Err(AddressError::Malformed)),
        ("wss:///a.example", Err(AddressError::Malformed)),
        (&"a".repeat(100), Err(AddressError::TooLong)),
    ] {
        assert_eq!(
            typed.parse::<Address>().as_ref().map(Address::url).map_err(|error| *error),
            read,
            "{typed}"
        );
    }
}

#[test]
fn the_test_names_what_is_wrong_beside_its_field() {
    let [officials, spectators] = [Role::Officials, Role::Spectators].map(Field::Account);
    for (user, account, field, cause) in [
        (
            "officials",
            BrokerAccount { password: "other", ..OFFICIALS },
            officials,
            "Wrong user name",
        ),
        (
            "spectators",
            BrokerAccount { password: "other", ..SPECTATORS },
            spectators,
            "Wrong user name",
        ),
        (
            "officials",
            BrokerAccount { may_write: false, ..OFFICIALS },
            officials,
            "not allowed to publish",
        ),
        (
            "officials",
            BrokerAccount { reads: SPECTATORS.reads, ..OFFICIALS },
            officials,
            "not allowed to read",
        ),
        (
            "spectators",
            BrokerAccount { reads: &[], ..SPECTATORS },
            spectators,
            "not allowed to read",
        ),
        (
            "spectators",
            BrokerAccount { reads: OFFICIALS.reads, ..SPECTATORS },
            spectators,
            "can read the logs",
        ),
        ("spectators", BrokerAccount { may_write: true, ..SPECTATORS }, spectators, "can publish"),
        ("nobody", OFFICIALS, Field::Address, "unreachable"),
    ] {
        let broker = broker();
        broker.set_account(user, account);
        let disk = Disk::reaching(&broker);
        disk.set_offline(field == Field::Address);
        let mut desk = loaded_desk(&disk);
        submit(&mut desk, entries());
        desk.wait(15_000);
        let error = desk.model.live().station().form().error_of(field).unwrap().text(Lang::En);
        assert!(error.contains(cause), "{error}");
        assert!(!desk.is_using_network() && desk.model.live().access().is_none());
    }
}

#[test]
fn nothing_connects_before_its_user_has_agreed() {
    let mut club = Club::new();
    let disk = Disk::reaching(&club.broker);
    assert!(!loaded_desk(&disk).is_using_network());
    assert!(!Tab::<ClubBoard>::open(&disk, "#/tennis/board").is_using_network());

    let link = club.desk.model.live().station().spectators().unwrap().board_link();
    let mut board = Tab::<ClubBoard>::open(&disk, &link);
    assert!(!board.is_using_network());
    board.run(LiveCommand::Agree.into());
    let mut board = board.reload();
    assert_eq!(shown(&board).len(), 2);
    board.enter(&link.replace("broker.example", "other.example"));
    assert!(!board.is_using_network());
    board.enter(&link.replace("day=", "day=%23"));
    assert!(board.model.audience().lack(Lang::En).contains("damaged"));

    let mut court = Tab::<Umpire>::open(&disk, &club.slip(0));
    assert!(!court.is_using_network());
    court.run(ExchangeCommand::SetLive(false).into());
    court.run(ExchangeCommand::Accept(AfterReceipt::Open).into());
    assert!(court.model.game().is_some() && !court.is_using_network());
}

#[test]
fn a_pasted_slip_connects_its_umpire_for_the_desks_matches_alone_and_for_two_days() {
    let mut club = Club::new();
    let (slip, disk) = (club.slip(0), Disk::reaching(&club.broker));
    let mut court = Tab::<Umpire>::open(&disk, "#/tennis");
    let (start, end) = slip.split_at(40);
    court.run(ReceiverCommand::Open.into());
    court.run(
        ReceiverCommand::Text(format!("Yours: https://club.example/{start}\n> {end} Thanks"))
            .into(),
    );
    court.run(ExchangeCommand::Accept(AfterReceipt::Open).into());
    start_match(&mut court, "Zoe");
    score(&mut court, "1");
    let history = club.broker.history();
    let is_sent =
        |name| history.iter().any(|(topic, text)| topic.contains("/score/") && text.contains(name));
    assert_eq!(["Ann", "Zoe"].map(is_sent), [true, false]);
    assert!(!court.model.live().is_sending(court.model.open_matches()));

    let mut duty: serde_json::Value =
        serde_json::from_str(&disk.setting("tennis.live.court")).unwrap();
    duty["at"] = (court.env().wall_ms - 49 * 60 * 60 * 1000).into();
    disk.set_setting("tennis.live.court", &duty.to_string());
    assert!(!court.reload().is_using_network());
    assert_eq!(disk.setting("tennis.live.court"), "");
}

#[test]
fn a_lone_umpire_puts_each_match_in_turn_on_a_tv() {
    let broker = broker();
    let mut court = Tab::<Umpire>::open(&Disk::reaching(&broker), "#/tennis");
    start_match(&mut court, "Ann");
    submit(&mut court, entries());
    score(&mut court, "11");
    assert!(court.model.live().is_sending(court.model.open_matches()));
    let access = court.model.live().station().spectators().unwrap().clone();
    let mut board = follow(&broker, &access);
    assert_eq!(shown(&board), ["Ann 30-0"]);

    court.wait(5000);
    start_match(&mut court, "Zoe");
    score(&mut court, "2");
    board.settle();
    assert_eq!(shown(&board), ["Zoe 0-15"]);

    court.run(LiveCommand::Stop.into());
    assert!(!broker.retained().keys().any(|topic| topic.contains(access.day.as_str())));
}
