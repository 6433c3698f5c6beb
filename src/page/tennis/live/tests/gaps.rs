//! Everything catches up by itself, and nothing is rolled back.

use proptest::prelude::*;

use super::*;
use crate::tennis::championship::{Choice, Question, Stage};

#[test]
fn the_desk_and_the_board_follow_each_court_to_its_result() {
    let mut club = Club::new();
    assert_eq!(club.shown(), ["Ann at 09:00", "Dora at 09:00"]);
    club.hand_over(0);
    club.hand_over(1);
    club.score(0, "112");
    assert_eq!(club.shown(), ["Ann 2-1", "Dora on court"]);
    assert_eq!(club.row(0).stage(), Stage::OnCourt);

    club.score(0, "11111");
    club.score(1, "22u");
    assert_eq!(club.shown(), ["Ann ended 7-1", "Dora 0-1"]);
    assert_eq!(club.entries_at_desk(0), club.courts[0].model.game().unwrap().log());
    let overview = club.board.model.overview().unwrap();
    assert_eq!((overview.ties[0].points, overview.next.len()), ([1, 0], 1));
}

#[test]
fn a_point_costs_a_spectator_one_small_message() {
    let mut club = Club::new();
    club.hand_over(0);
    club.score(0, "1");
    let before = club.broker.history().len();
    club.score(0, "2");
    let mut news = club.broker.history().split_off(before);
    news.retain(|(topic, _)| !topic.contains("/log/"));
    let [(topic, payload)] = news.try_into().unwrap();
    assert!(topic.len() + payload.len() < 500, "{topic} {payload}");
}

#[test]
fn a_court_that_loses_its_signal_is_shown_as_silent_and_then_catches_up() {
    let mut club = Club::new();
    club.hand_over(0);
    club.score(0, "1");
    let mut local_board = Tab::<ClubBoard>::open(&club.desk_disk, "#/tennis/board");
    club.tablets[0].set_offline(true);
    club.score(0, "11");
    local_board.settle();
    assert_eq!(club.shown()[0], "Ann 1-0, silent");
    assert_eq!(shown(&local_board)[0], "Ann 1-0, silent");
    assert!(club.desk.model.live().is_silent(club.row(0)));
    assert!(matches!(club.status_of(0), Some(Status::Down(_))));

    club.tablets[0].set_offline(false);
    club.settle();
    assert_eq!(club.shown()[0], "Ann 3-0");
    assert!(!club.desk.model.live().is_silent(club.row(0)));
}

#[test]
fn a_match_that_ended_offline_arrives_after_another_and_a_reload() {
    let mut club = Club::new();
    club.hand_over(0);
    club.tablets[0].set_offline(true);
    club.score(0, "1111111");
    let (slip, mut court) = (club.slip(1), club.courts.remove(0));
    court.enter(&slip);
    court.run(ExchangeCommand::Accept(AfterReceipt::Open).into());
    score(&mut court, "2");
    club.courts.push(court.reload());
    club.tablets[0].set_offline(false);
    club.settle();
    assert_eq!(club.row(0).winner(), Some(Player::One));
    assert_eq!(club.shown(), ["Ann ended 7-0", "Dora 0-1"]);
}

#[test]
fn after_an_empty_restart_the_desk_speaks_for_a_court_that_is_away() {
    let mut club = Club::new();
    club.hand_over(0);
    club.hand_over(1);
    club.score(0, "11");
    club.score(1, "2");
    club.tablets[0].set_offline(true);
    club.broker.restart();
    club.score(1, "2");
    assert_eq!(club.shown(), ["Ann 2-0, silent", "Dora 0-2"]);
}

#[test]
fn the_board_follows_the_courts_while_the_desk_is_away() {
    let mut club = Club::new();
    club.desk_disk.set_offline(true);
    club.hand_over(0);
    club.score(0, "1111111");
    assert_eq!(club.shown()[0], "Ann ended 7-0");
    club.hand_over(2);
    club.score(1, "1");
    assert_eq!(club.shown(), ["Ann 15-0", "Dora at 09:00"]);
    assert!(club.board.model.overview().unwrap().next.is_empty());

    club.desk_disk.set_offline(false);
    club.desk = club.desk.reload();
    assert_eq!([0, 2].map(|row| club.row(row).stage()), [Stage::Finished, Stage::OnCourt]);
}

#[test]
fn a_second_tablet_takes_over_and_the_first_cannot_roll_the_match_back() {
    let mut club = Club::new();
    club.hand_over(0);
    club.score(0, "11");
    club.tablets[0].set_offline(true);
    club.hand_over(0);
    assert_eq!(club.shown()[0], "Ann 2-0");
    club.score(1, "22");
    club.tablets[0].set_offline(false);
    club.settle();
    assert_eq!(club.shown()[0], "Ann 2-2");
    assert_eq!((club.entries_at_desk(0).len(), club.row(0).versions().question()), (4, None));
}

#[test]
fn after_a_divergence_the_board_shows_the_copy_that_the_referee_chooses() {
    let mut club = Club::new();
    club.hand_over(0);
    club.hand_over(0);
    club.score(0, "1");
    club.score(1, "222");
    assert_eq!(club.row(0).versions().question(), Some(Question::Diverged));
    assert_eq!(club.shown()[0], "Ann 0-3");

    club.desk.run(desk::Command::Row(club.row(0).id(), Action::Versions));
    club.desk.run(desk::Command::Choose(Choice::Log(0)));
    club.score(0, "1");
    assert_eq!(club.shown()[0], "Ann 2-0");
}

#[test]
fn a_match_point_that_is_undone_at_once_never_reaches_the_desk() {
    let mut club = Club::new();
    club.hand_over(0);
    score(&mut club.courts[0], "1111111");
    club.courts[0].wait(2000);
    club.desk.settle();
    club.score(0, "u2");
    assert_eq!((club.row(0).versions().question(), &*club.shown()[0]), (None, "Ann 6-1"));
}

#[test]
fn a_result_changes_only_once_the_referee_agrees() {
    let mut club = Club::new();
    club.hand_over(0);
    club.score(0, "1111111");
    club.score(0, "u2");
    assert_eq!(club.row(0).versions().question(), Some(Question::ChangedAfterEnd));
    assert_eq!(club.shown()[0], "Ann ended 7-0");
    assert!(club.board.model.overview().unwrap().ties[0].is_provisional);

    club.desk.run(desk::Command::Row(club.row(0).id(), Action::Versions));
    club.desk.run(desk::Command::Choose(Choice::Log(0)));
    club.settle();
    assert_eq!(club.shown()[0], "Ann 6-1");
}

#[test]
fn what_the_broker_refuses_is_sent_again() {
    let mut club = Club::new();
    club.hand_over(0);
    club.broker.set_account("officials", BrokerAccount { may_write: false, ..OFFICIALS });
    club.score(0, "11");
    assert_eq!((club.status_of(0), club.entries_at_desk(0).len()), (Some(Status::Refused), 0));

    club.broker.set_account("officials", OFFICIALS);
    club.courts[0].wait(5000);
    club.settle();
    assert_eq!((club.status_of(0), club.entries_at_desk(0).len()), (Some(Status::Live), 2));
}

proptest! {
    #![proptest_config(crate::testing::seeded(12))]

    #[test]
    fn whatever_the_gaps_every_device_ends_with_the_same_score(
        steps in proptest::collection::vec((0..7, 0..2usize), 1..14),
    ) {
        let mut club = Club::new();
        for court in [0, 1] {
            club.hand_over(court);
            club.score(court, "1");
        }
        for (step, court) in steps {
            match step {
                0 => club.tablets[court].set_offline(true),
                1 => club.tablets[court].set_offline(false),
                2 => club.desk_disk.set_offline(court == 0),
                3 => club.broker.restart(),
                4 => {
                    let reloaded = club.courts.remove(court).reload();
                    club.courts.insert(court, reloaded);
                }
                _ => score(&mut club.courts[court], "21"),
            }
            club.settle();
        }
        for disk in club.tablets.iter().chain([&club.desk_disk]) {
            disk.set_offline(false);
        }
        club.settle();
        for (index, (court, shown)) in club.courts.iter().zip(club.shown()).enumerate() {
            let game = court.model.game().unwrap();
            prop_assert_eq!(club.entries_at_desk(index), game.log());
            prop_assert!(shown.ends_with(&game.state().score.points_text().join("-")), "{}", shown);
        }
    }
}
