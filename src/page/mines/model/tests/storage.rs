use super::*;
use crate::page::mines::model::table::TableCommand;
use crate::page::model::StorageError;

const TINY: &str = "#/mines?rows=1&cols=4&m=g&start=0,1";
const SMALL_HEAD: &str = "1 4 5 4 classic 0,4 g00p";

fn playing_small(disk: &Disk) -> Player {
    let mut player = Player::open(disk, SMALL);
    player.dig(0, 4);
    player
}

fn win_small(player: &mut Player) {
    for (row, col) in SMALL_WIN {
        player.dig(row, col);
    }
}

fn columns(player: &Player) -> usize {
    player.tab.model.round().game().size().cols()
}

#[test]
fn a_reload_keeps_the_moves_and_the_time_since_the_last() {
    let mut player = playing_small(&Disk::default());
    player.flag(0, 0);
    player.tab.wait(2345);
    let mut player = player.reload();
    assert_eq!((player.face(0, 0), player.clock_ms()), (Face::Flag, 2345));
}

#[test]
fn the_clock_only_runs_while_the_board_is_in_view() {
    let mut player = playing_small(&Disk::default());
    player.tab.wait(1000);
    player.tab.set_hidden(true);
    player.tab.wait(60_000);
    player.tab.set_hidden(false);
    player.tab.wait(500);
    player.tab.leave();
    player.tab.wait(60_000);
    player.tab.enter("#/mines");
    assert_eq!(player.clock_ms(), 1500);
}

#[test]
fn a_link_sets_the_game_aside_with_its_clock_stopped() {
    let disk = Disk::default();
    let mut player = playing_small(&disk);
    player.tab.wait(700);
    player.tab.enter(TINY);
    assert_says(&player.notice(), "Your other game is kept");
    assert_eq!((&*player.tab.address, &*disk.setting("mines.playing")), ("#/mines", "on"));
    player.dig(0, 1);
    player.tab.wait(9000);

    let mut player = player.reload();
    assert_eq!(columns(&player), 4);
    player.tab.run(TableCommand::Resume.into());
    assert_eq!((columns(&player), player.clock_ms()), (5, 700));
    player.tab.run(TableCommand::Resume.into());
    assert_eq!((columns(&player), player.clock_ms()), (4, 9000));
    assert!(stored_wins(&disk).is_empty());
}

#[test]
fn a_second_link_still_offers_the_game_that_the_first_set_aside() {
    let mut player = playing_small(&Disk::default());
    player.tab.enter(TINY);
    player.tab.enter("#/mines?rows=9&cols=9&mines=10");
    assert_says(&player.notice(), "Your other game is kept");
}

#[test]
fn a_game_that_another_tab_gave_up_survives_a_reload() {
    let disk = Disk::default();
    let mut player = playing_small(&disk);
    Player::open(&disk, "#/mines").press("n");
    player.tab.settle();
    player.tab.wait(700);
    let mut player = player.reload();
    assert_eq!((columns(&player), player.clock_ms(), &*player.notice()), (5, 700, ""));
}

#[test]
fn a_game_left_for_a_new_one_is_lost_and_its_log_erased() {
    let disk = Disk::default();
    playing_small(&disk).press("n");
    assert_eq!((stored_wins(&disk), stored_moves(&disk)), (vec![false], vec![]));
    assert_eq!(disk.setting("mines.playing"), "");
}

#[test]
fn a_loss_stands_after_an_undo() {
    let disk = Disk::default();
    let mut player = playing_small(&disk);
    player.dig(0, 0);
    let mut player = player.reload();
    player.press("u");
    win_small(&mut player);
    assert_says(&player.status().headline, "You won, unranked");
    assert_eq!(stored_wins(&disk), [false]);
}

#[test]
fn two_tabs_that_move_at_once_keep_both_moves() {
    let disk = Disk::default();
    let mut first = playing_small(&disk);
    let mut second = Player::open(&disk, "#/mines");
    second.tab.is_deaf = true;
    first.flag(0, 0);
    second.flag(3, 0);
    first.tab.settle();
    assert_eq!(stored_moves(&disk), ["dig 0,4; flag 0,0; flag 3,0"]);
    assert_says(&second.notice(), "went on in another tab");
    assert_eq!([first.face(3, 0), second.face(0, 0)], [Face::Flag; 2]);
}

#[test]
fn a_game_set_aside_follows_another_tab_until_it_ends() {
    let disk = Disk::default();
    let mut first = playing_small(&disk);
    let mut second = Player::open(&disk, TINY);
    first.tab.settle();
    first.flag(0, 0);
    second.tab.settle();
    assert!(second.tab.model.table().can_resume());
    win_small(&mut first);
    second.tab.settle();
    assert!(!second.tab.model.table().can_resume());
}

#[test]
fn a_win_replaces_the_loss_of_a_tab_that_gave_up_with_no_moment_of_neither() {
    let disk = Disk::default();
    let mut player = playing_small(&disk);
    Player::open(&disk, "#/mines").press("n");
    for (row, col) in SMALL_WIN {
        player.click(1, row, col);
    }
    while player.tab.answer_storage() {
        assert_eq!(stored_wins(&disk).len(), 1);
    }
    assert_eq!(stored_wins(&disk), [true]);
}

#[test]
fn each_tab_keeps_its_own_game_across_a_reload() {
    let disk = Disk::default();
    let playing = playing_small(&disk);
    let mut lost = Player::open(&disk, TINY);
    lost.dig(0, 0);
    let blank = Player::open(&disk, EXPERT).reload();
    assert_eq!(columns(&blank), 30);
    assert_eq!(columns(&playing.reload()), 5);
}

#[test]
fn another_tab_leaves_a_lost_game_for_its_undo_and_erases_it_days_later() {
    let disk = Disk::default();
    let other = Player::open(&disk, "#/mines");
    let mut lost = playing_small(&disk);
    lost.dig(0, 0);
    let mut other = other.reload();
    assert_says(&lost.reload().status().headline, "You lost");

    other.tab.env().wall_ms += 2 * 24 * 3_600_000;
    other.reload();
    assert_eq!((stored_wins(&disk), stored_moves(&disk)), (vec![false], vec![]));
}

#[test]
fn a_failure_shows_until_the_record_is_stored_and_the_log_erased() {
    let disk = Disk::default();
    let mut player = playing_small(&disk);
    disk.fail(Some(StorageError::Full));
    player.press("n");
    player.tab.enter(TINY);
    player.dig(0, 0);
    player.press("n");
    player.tab.wait(10_000);
    assert_eq!(player.tab.model.table().storage_failure(), Some(StorageError::Full));
    assert_eq!(stored_moves(&disk), ["dig 0,4"]);
    disk.fail(None);
    player.tab.wait(2000);
    assert_eq!(player.tab.model.table().storage_failure(), None);
    assert_eq!((stored_wins(&disk), stored_moves(&disk)), (vec![false; 2], vec![]));
}

#[test]
fn a_failed_move_is_stored_again_by_itself() {
    let disk = Disk::default();
    let mut player = playing_small(&disk);
    disk.fail(Some(StorageError::Full));
    player.flag(0, 0);
    assert_eq!(player.tab.model.table().storage_failure(), Some(StorageError::Full));
    disk.fail(None);
    player.tab.wait(2000);
    assert_eq!(player.tab.model.table().storage_failure(), None);
    assert_eq!(stored_moves(&disk), ["dig 0,4; flag 0,0"]);
}

#[test]
fn games_that_could_not_be_read_at_first_wait_behind_the_new_one() {
    let disk = Disk::default();
    disk.store(GAMES, "a", &[SMALL_HEAD, "0 dig 0,4"]);
    disk.fail(Some(StorageError::Blocked));
    let mut player = Player::open(&disk, TINY);
    player.dig(0, 1);
    assert_eq!(player.tab.model.table().storage_failure(), Some(StorageError::Blocked));
    disk.fail(None);
    player.tab.wait(2000);
    assert_eq!((player.tab.model.table().storage_failure(), columns(&player)), (None, 4));
    player.tab.run(TableCommand::Resume.into());
    assert_eq!(player.face(0, 4), Face::Open(0));
}

#[test]
fn a_damaged_log_goes_on_from_its_last_good_move() {
    let disk = Disk::default();
    disk.store(GAMES, "a", &[SMALL_HEAD, "0 dig 0,4", "900 flag 0,0", "1200 fl"]);
    let mut player = Player::open(&disk, "#/mines");
    assert_says(&player.notice(), "was damaged. It goes on from 1 move earlier.");
    player.flag(3, 0);
    assert_eq!(stored_moves(&disk), ["dig 0,4; flag 0,0; flag 3,0"]);
    assert_eq!(player.reload().notice(), "");
}

#[test]
fn a_log_whose_first_move_is_damaged_still_gives_its_board() {
    let disk = Disk::default();
    disk.store(GAMES, "a", &[SMALL_HEAD, "0 d"]);
    let mut player = Player::open(&disk, "#/mines");
    assert_says(&player.notice(), "was damaged");
    assert_eq!(columns(&player), 5);
}

#[test]
fn a_newer_log_is_kept_and_never_called_damaged() {
    let disk = Disk::default();
    disk.store(GAMES, "a", &["9 a later format", "a later move"]);
    let mut player = Player::open(&disk, "#/mines");
    assert_eq!(
        player.notice(),
        "1 saved game cannot be read. It comes from a newer version of this app. Nothing was erased."
    );
    disk.store(RECORDS, "b", &["1 9 9"]);
    assert_says(&player.reload().notice(), "2 saved games cannot be read. 1 is damaged. 1 comes");
    assert_eq!(disk.lines(GAMES, "a").len(), 2);
}

#[test]
fn a_link_keeps_a_board_not_yet_dug_and_a_loss_that_waits_for_its_undo() {
    let disk = Disk::default();
    let mut player = playing_small(&disk);
    player.dig(0, 0);
    player.tab.enter(TINY);
    assert_says(&player.notice(), "Your other game is kept");
    player.tab.enter(TINY);
    player.tab.enter(EXPERT);
    assert_eq!(disk.setting("mines.playing"), "");

    let mut player = player.reload();
    let mut resumed = Vec::new();
    for _ in 0..4 {
        player.tab.run(TableCommand::Resume.into());
        resumed.push(columns(&player));
    }
    resumed.sort_unstable();
    assert_eq!(resumed, [4, 4, 5, 5]);
    if columns(&player) == 4 {
        player.tab.run(TableCommand::Resume.into());
    }
    player.press("u");
    win_small(&mut player);
    assert_says(&player.status().headline, "You won, unranked");
}

#[test]
fn flags_planted_before_the_first_dig_survive_a_reload_but_not_a_new_game() {
    let disk = Disk::default();
    let mut player = Player::open(&disk, EXPERT);
    player.flag(0, 0);
    let mut player = player.reload();
    assert_eq!((player.face(0, 0), stored_moves(&disk)), (Face::Flag, vec![]));
    player.press("n");
    assert_eq!(player.reload().face(0, 0), Face::Hidden);
}
