//! Several tabs and windows on one device.

use proptest::prelude::*;

use super::*;
use crate::page::model::Saving;
use crate::page::tennis::model::Notice;
use crate::page::tennis::model::spectators::Spectators;

fn deaf_tab(disk: &Disk) -> Tab<Umpire> {
    let mut tab = Tab::open(disk, COURT);
    tab.is_deaf = true;
    tab
}

#[test]
fn each_tab_keeps_its_own_match_through_a_reload() {
    let (disk, mut first) = on_court("");
    let mut second = Tab::<Umpire>::open(&disk, COURT);
    second.start_match("Cleo");
    first.score("1");
    let mut first = first.reload();
    first.score("1");
    assert_eq!(first.result(), "Ann – Bob 0-0 (30-0)");
    assert_eq!(second.reload().result(), "Cleo – Bob 0-0");
}

#[test]
fn two_tabs_on_one_match_follow_each_other_in_silence() {
    let (disk, mut first) = on_court("");
    let mut second = Tab::<Umpire>::open(&disk, COURT);
    first.score("11");
    second.settle();
    second.score("2");
    first.settle();
    for tab in [first, second] {
        assert_eq!((tab.result().as_str(), tab.model.notice()), ("Ann – Bob 0-0 (30-15)", None));
    }
}

#[test]
fn a_stale_tabs_point_goes_after_the_other_tabs() {
    let (disk, mut first) = on_court("");
    let mut stale = deaf_tab(&disk);
    first.score("11");
    stale.score("2");
    assert_eq!(stale.model.notice(), Some(&Notice::Merged));
    assert_eq!(stored(&disk), ["Ann – Bob 0-0 (30-15)"]);
}

#[test]
fn a_stale_tabs_undo_forks_the_match_and_each_tab_goes_on_with_its_own() {
    let (disk, mut first) = on_court("1");
    let mut stale = deaf_tab(&disk);
    first.score("2");
    stale.wait(1);
    stale.run(Command::Record(Event::Undo));
    assert_eq!(stale.model.notice(), Some(&Notice::Forked));
    let mut stale = stale.reload();
    stale.score("2");
    first.score("1");
    assert_eq!(stored(&disk), ["Ann – Bob 0-0 (30-15)", "Ann – Bob 0-0 (0-15)"]);
}

#[test]
fn the_spectators_see_the_match_in_play_and_not_one_under_review() {
    let (disk, mut umpire) = on_court("AAAAAA");
    let finished = only_id(&disk);
    umpire.wait(1);
    umpire.start_match("Cleo");
    let mut board = Tab::<Spectators>::open(&disk, "#/tennis/display");
    umpire.score("2");
    umpire.ask(Request::Open(finished));
    board.settle();
    assert_eq!(umpire.result(), "Ann d. Bob 6-0");
    let shown = describe::result(Lang::En, &Summary::of(board.model.game().unwrap()));
    assert_eq!(shown, "Cleo – Bob 0-0 (0-15)");
}

#[test]
fn the_spectators_stay_with_one_match_until_it_is_deleted() {
    let (disk, mut first) = on_court("1");
    let id = only_id(&disk);
    let mut board = Tab::<Spectators>::open(&disk, "#/tennis/display");
    let mut second = Tab::<Umpire>::open(&disk, "#/tennis?view=new");
    let mut shown_after = |tab: &mut Tab<Umpire>| {
        tab.settle();
        board.settle();
        board.model.game().map(|game| describe::result(Lang::En, &Summary::of(game)))
    };
    first.score("1");
    assert_eq!(shown_after(&mut first).unwrap(), "Ann – Bob 0-0 (30-0)");
    second.start_match("Cleo");
    second.score("2");
    shown_after(&mut second);
    assert_eq!(shown_after(&mut first).unwrap(), "Ann – Bob 0-0 (30-0)");
    second.score("2");
    assert_eq!(shown_after(&mut second).unwrap(), "Ann – Bob 0-0 (30-0)");
    first.ask(Request::Delete(id));
    assert_eq!(shown_after(&mut first), None);
}

#[test]
fn the_spectators_are_told_of_a_retirement() {
    let (_, mut tab) = on_court("1");
    tab.run(Command::Record(Event::End(Ending::Retirement(Player::One))));
    let headline = describe::headline(Lang::En, tab.model.game().unwrap());
    assert_eq!(headline, "Bob wins the match. Retirement, Ann.");
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn three_tabs_keep_every_point_however_they_interleave(
        steps in prop::collection::vec((0..3usize, 0..4u8), 0..80),
    ) {
        let (disk, first) = on_court("");
        let mut tabs = [first, Tab::open(&disk, COURT), Tab::open(&disk, COURT)];
        for &(tab, step) in &steps {
            match step {
                // A let is equal to any other of the same millisecond, and never ends the match.
                0 => _ = tabs[tab].send(Command::Record(Event::Let)),
                1 => _ = tabs[tab].answer_channel(),
                _ => _ = tabs[tab].answer_storage(),
            }
        }
        for _ in 0..2 {
            tabs.iter_mut().for_each(Tab::settle);
        }
        let played = steps.iter().filter(|(_, step)| *step == 0).count();
        prop_assert_eq!(disk.lines(MATCHES, &only_id(&disk)).len(), 1 + played);
        for tab in &tabs {
            prop_assert_eq!(tab.model.game().unwrap().log().len(), played);
            prop_assert_eq!(tab.model.open_matches().saving_of_shown(), Saving::Done);
        }
    }
}
