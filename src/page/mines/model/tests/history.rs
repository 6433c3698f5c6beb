use super::*;
use crate::mines::{Kind, Level, Size, State};
use crate::page::lang::Lang;
use crate::page::mines::model::dialogs::{BackupCommand, DialogCommand, DialogName, ScoresCommand};
use crate::page::mines::model::round::{Mode, ReviewCommand, RoundCommand};
use crate::page::mines::model::storage::REPLAYS;
use crate::page::mines::model::table::TableCommand;
use crate::page::model::StorageError;

const SAMPLE: &str = include_str!("../../../../../tests/fixtures/mines-history-1.json");

/// Wins [`SMALL`] in `seconds`, and leaves it on the board.
fn win(player: &mut Player, seconds: u32) {
    player.tab.enter(SMALL);
    for (row, col) in SMALL_WIN {
        player.dig(row, col);
        player.tab.wait(seconds * 250);
    }
}

/// The ids of the games, in the order in which they ended, with whether each has a replay.
fn listed(player: &mut Player) -> Vec<(String, bool)> {
    player.tab.run(DialogCommand::Open(DialogName::Records).into());
    let book = player.tab.model.table().record_book();
    let games = book.all().in_order().into_iter();
    games.map(|(id, record)| (id.to_owned(), book.has_replay(id, record))).collect()
}

fn open_past(player: &mut Player, index: usize) {
    let (id, _) = listed(player).remove(index);
    player.tab.run(ScoresCommand::Open(id).into());
}

fn export(player: &mut Player) -> String {
    player.tab.run(BackupCommand::Export.into());
    player.tab.files.pop().unwrap().text
}

fn import(player: &mut Player, text: &str) -> String {
    player.tab.run(BackupCommand::Import(Ok(text.into())).into());
    player.tab.model.dialogs().backup().outcome().unwrap().text(Lang::En)
}

fn mode(player: &Player) -> Mode {
    player.tab.model.round().mode()
}

#[test]
fn a_past_game_opens_over_the_one_in_progress_and_changes_nothing() {
    let disk = Disk::default();
    let mut player = Player::open(&disk, "#/mines");
    win(&mut player, 4);
    player.tab.enter(EXPERT);
    player.dig(8, 15);
    player.tab.wait(700);
    let mut player = player.reload();

    open_past(&mut player, 0);
    player.tab.wait(60_000);
    player.tab.run(ReviewCommand::Seek(5).into());
    assert_eq!((mode(&player), player.face(3, 3)), (Mode::Replay, Face::Open(1)));
    assert_eq!(disk.setting("mines.playing"), "on");
    player.tab.run(RoundCommand::Stop.into());
    assert_eq!((mode(&player), player.clock_ms()), (Mode::Playing, 700));
    assert_eq!(player.tab.model.board().camera().places(), Cell::new(16, 30));
    assert_eq!((stored_wins(&disk), stored_moves(&disk).len()), (vec![true], 1));
}

#[test]
fn a_game_started_from_a_past_one_sets_the_one_in_progress_aside() {
    for command in [TableCommand::Retry, TableCommand::Restart] {
        let disk = Disk::default();
        let mut player = Player::open(&disk, "#/mines");
        win(&mut player, 4);
        player.tab.enter(EXPERT);
        player.dig(8, 15);
        open_past(&mut player, 0);
        player.tab.run(command.into());
        assert_eq!((mode(&player), stored_wins(&disk)), (Mode::Ready, vec![true]));
        player.tab.run(TableCommand::Resume.into());
        assert_eq!(player.face(8, 15), Face::Open(0));
    }
}

#[test]
fn a_game_that_was_left_replays_with_no_clock_running() {
    let mut player = Player::alone(SMALL);
    player.dig(0, 4);
    player.press("n");
    open_past(&mut player, 0);
    player.tab.wait(5000);
    assert_eq!((mode(&player), player.clock_ms()), (Mode::Replay, 0));
}

#[test]
fn a_loss_keeps_the_replay_of_its_record_whatever_follows_an_undo() {
    let mut player = Player::alone(SMALL);
    player.dig(0, 4);
    player.dig(0, 0);
    player.press("u");
    player.dig(2, 0);
    player.press("n");
    open_past(&mut player, 0);
    let game = player.tab.model.round().game();
    assert_eq!((game.state(), game.moves().len()), (State::Lost, 2));
}

#[test]
fn the_replay_follows_a_win_that_replaces_another_tabs_loss() {
    let disk = Disk::default();
    let mut player = Player::open(&disk, SMALL);
    player.dig(0, 4);
    let mut stale = Player::open(&disk, "#/mines");
    stale.tab.is_deaf = true;
    Player::open(&disk, "#/mines").press("n");
    for (row, col) in SMALL_WIN {
        player.dig(row, col);
    }
    stale.press("n");
    open_past(&mut stale, 0);
    assert_eq!(stale.tab.model.round().game().state(), State::Won);
}

#[test]
fn old_replays_go_but_for_the_best_five_and_every_record_stays() {
    let disk = Disk::default();
    let mut player = Player::open(&disk, "#/mines");
    for seconds in [9, 1, 2, 3, 4, 5] {
        win(&mut player, seconds);
    }
    for _ in 0..200 {
        player.press("r");
        player.dig(0, 0);
    }
    let kept: Vec<_> = listed(&mut player).into_iter().map(|(_, has_replay)| has_replay).collect();
    assert_eq!((kept.len(), kept[0], disk.logs(REPLAYS).len()), (206, false, 205));
}

#[test]
fn a_stored_replay_opens_and_a_damaged_one_says_so() {
    let sample = include_str!("../../../../../tests/fixtures/mines-replay-1.json");
    let lines: Vec<String> = serde_json::from_str(sample).unwrap();
    let disk = Disk::default();
    for (id, log) in [("a", &*lines[0]), ("b", "1 4 5")] {
        disk.store(RECORDS, id, &lines[1..]);
        disk.store(REPLAYS, id, &[log, &lines[1]]);
    }
    let mut player = Player::open(&disk, "#/mines");
    open_past(&mut player, 1);
    let error = player.tab.model.dialogs().scores().error().unwrap();
    assert_says(&error.text(Lang::En), "cannot be read");
    open_past(&mut player, 0);
    assert_eq!(player.tab.model.round().game().ms(), 4100);
}

#[test]
fn an_export_imports_back_whole_and_with_no_doubles() {
    let (here, there) = (Disk::default(), Disk::default());
    let mut player = Player::open(&here, "#/mines");
    assert_eq!(import(&mut player, SAMPLE), "3 games added.");
    assert_eq!(export(&mut player), SAMPLE);
    win(&mut player, 2);
    let file = export(&mut player);

    let mut other = Player::open(&there, "#/mines");
    import(&mut other, SAMPLE);
    assert_eq!(import(&mut other, &file), "1 game added. 3 were already here.");
    assert_eq!(import(&mut other, &file), "0 games added. 4 were already here.");
    for shelf in [RECORDS, REPLAYS] {
        assert_eq!(there.logs(shelf), here.logs(shelf));
    }
    assert_eq!(listed(&mut other), listed(&mut player));
}

#[test]
fn an_import_mends_a_damaged_record_and_leaves_a_newer_one_alone() {
    let disk = Disk::default();
    disk.store(RECORDS, "1a2ab4c8e00-5d1c03aa", &["1 16 30"]);
    disk.store(RECORDS, "1a2ab4f1c20-0b77e410", &["9 a later format"]);
    let mut player = Player::open(&disk, "#/mines");
    assert_eq!(import(&mut player, SAMPLE), "2 games added. 1 was already here.");
    assert_says(&disk.lines(RECORDS, "1a2ab4c8e00-5d1c03aa")[0], "won 83412");
    assert_eq!(disk.lines(RECORDS, "1a2ab4f1c20-0b77e410"), ["9 a later format"]);
}

#[test]
fn an_import_that_is_refused_or_not_stored_says_so() {
    let disk = Disk::default();
    let mut player = Player::open(&disk, "#/mines");
    assert_says(&import(&mut player, &SAMPLE.replace("dig 3,3", "dig")), "Game 3 of this file");
    disk.fail(Some(StorageError::Full));
    assert_says(&import(&mut player, SAMPLE), "storage is full");
    assert_eq!(listed(&mut player), []);
}

#[test]
fn without_storage_a_game_of_this_visit_still_replays_and_exports() {
    let disk = Disk::default();
    disk.fail(Some(StorageError::Blocked));
    let mut player = Player::open(&disk, "#/mines");
    win(&mut player, 2);
    assert_says(&export(&mut player), "2000 dig 3,3");
    assert!(player.tab.model.dialogs().backup().outcome().unwrap().is_failure());
    open_past(&mut player, 0);
    assert_eq!(mode(&player), Mode::Replay);
}

#[test]
fn the_table_has_a_row_a_game_with_numbers_that_a_spreadsheet_reads() {
    let mut player = Player::alone("#/mines");
    import(&mut player, SAMPLE);
    player.tab.env().lang = Lang::Fr;
    player.tab.run(BackupCommand::ExportCsv.into());
    let text = player.tab.files[0].text.replace('"', "");
    let rows: Vec<_> = text.lines().collect();
    assert_eq!(rows.len(), 4);
    assert!(rows[0].ends_with(";Secondes;3BV ouvert;3BV/s;Clics;Efficacité (%)"), "{}", rows[0]);
    assert_eq!(
        rows[1],
        "05/06/2026;06:00;Expert;16;30;99;sans hasard;gagnée;83,412;171;2,05;224;76"
    );
}

#[test]
fn a_streak_follows_the_order_in_which_games_ended() {
    let disk = Disk::default();
    let mut player = Player::open(&disk, SMALL);
    player.dig(0, 4);
    player.tab.wait(1000);
    win(&mut player, 1);
    player.tab.run(TableCommand::Resume.into());
    player.dig(0, 0);
    let player = player.reload();
    let level = Level { size: Size::new(4, 5).unwrap(), mines: crate::mines::Mines::Count(4) };
    let statistics = player.tab.model.table().records().statistics(level, Kind::Assisted);
    assert_eq!((statistics.played, statistics.won, statistics.streak), (2, 1, 0));
}

#[test]
fn a_hint_does_not_hide_a_game_that_is_then_left() {
    let disk = Disk::default();
    let mut player = Player::open(&disk, EXPERT);
    player.dig(8, 15);
    player.press("h");
    player.press("n");
    assert_says(&disk.logs(RECORDS)[0].lines[0], "no-guess lost");
}
