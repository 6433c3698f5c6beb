//! A match of version 1, which a tab of the first release may still be scoring.

use super::*;
use crate::tennis::umpire::Happening;

fn toilet_break() -> Event {
    log::tests::incident(Happening::Toilet, Some(Seat { side: Player::One, partner: false }))
}

/// A device on which the first release has stored these points, and a tab that plays them on.
fn resumed(script: &str) -> (Disk, Tab<Umpire>) {
    let disk = Disk::default();
    disk.store(MATCHES, "0", &record::lines(&copy(0, script)));
    let tab = Tab::open(&disk, COURT);
    (disk, tab)
}

fn old_lines(disk: &Disk) -> Vec<String> {
    disk.logs(MATCHES).remove(0).lines
}

#[test]
fn points_go_on_in_the_old_log_and_a_new_kind_of_event_moves_the_match_to_a_new_one() {
    let (disk, mut tab) = resumed("12");
    tab.score("1");
    let before = old_lines(&disk);
    assert_eq!((only_id(&disk).as_str(), before.len()), ("0", 4));

    tab.run(Command::Record(toilet_break()));
    tab.score("1");
    assert_eq!(old_lines(&disk), before);
    assert!(disk.logs(MATCHES)[1].lines[0].contains(r#""version":2"#));
    let mut tab = tab.reload();
    assert_eq!(tab.model.game().unwrap().id(), copy(0, "").id());
    tab.go(LIST);
    assert_eq!(tab.listed(), ["Ann – Bob 0-0 (40-15)"]);

    tab.ask(Request::Delete(disk.logs(MATCHES).remove(1).id));
    assert_eq!((tab.listed(), stored(&disk)), (vec![], vec![]));
    tab.ask(Request::Undelete);
    assert_eq!(tab.listed(), ["Ann – Bob 0-0 (40-15)"]);
}

#[test]
fn what_the_first_release_scores_after_the_move_is_kept_as_another_version() {
    let (disk, mut tab) = resumed("12");
    tab.run(Command::Record(toilet_break()));
    disk.store(MATCHES, "0", &record::lines(&copy(0, "122")));
    tab.go(LIST);
    assert_eq!(tab.listed(), ["Ann – Bob 0-0 (15-15)", "Ann – Bob 0-0 (15-30)"]);
}

#[test]
fn an_import_puts_no_new_kind_of_event_under_an_old_head() {
    let (disk, mut tab) = resumed("1");
    let mut moved = copy(0, "12");
    moved.play(0, toilet_break()).unwrap();
    tab.go(LIST);
    for _ in 0..2 {
        moved.play(0, Event::Point(Player::Two)).unwrap();
        tab.import(&[&moved]);
        assert_eq!(tab.listed().len(), 1);
    }
    assert_eq!(old_lines(&disk), record::lines(&copy(0, "12")));
    assert_eq!(stored(&disk), ["Ann – Bob 0-0 (15-15)", "Ann – Bob 0-0 (15-40)"]);
}
