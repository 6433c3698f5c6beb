use super::*;
use crate::page::mines::model::hand::{CellSide, Delay, HandCommand};
use crate::page::mines::model::table::TableCommand;

fn hold(player: &mut Player, row: usize, col: usize, ms: u32) {
    let at = player.centre_of(row, col);
    player.finger(Phase::Down, at);
    player.tab.wait(ms);
    player.finger(Phase::Up, at);
}

#[test]
fn every_press_is_a_tap_or_a_long_press_by_the_delay_that_was_chosen() {
    for delay in [150, 350, 700] {
        let mut player = Player::alone(SMALL);
        player.tab.run(HandCommand::LongPress(Delay(delay)).into());
        let mut player = player.reload();
        hold(&mut player, 2, 0, delay - 1);
        hold(&mut player, 3, 0, delay);
        assert_eq!([player.face(2, 0), player.face(3, 0)], [Face::Open(2), Face::Flag]);
    }
}

#[test]
fn a_long_press_whose_timer_is_late_flags_once() {
    let mut player = Player::alone(SMALL);
    let at = player.centre_of(0, 0);
    player.finger(Phase::Down, at);
    player.tab.env().monotonic_ms += 400.0;
    player.finger(Phase::Up, at);
    player.tab.wait(1000);
    assert_eq!(player.face(0, 0), Face::Flag);
}

#[test]
fn flag_mode_lasts_and_each_games_first_tap_digs() {
    let mut player = Player::alone("#/mines?rows=9&cols=9&mines=70");
    player.tab.run(TableCommand::SetFlagging(true).into());
    for _ in 0..2 {
        hold(&mut player, 4, 4, 50);
        hold(&mut player, 0, 0, 50);
        assert_eq!([player.face(4, 4), player.face(0, 0)], [Face::Open(0), Face::Flag]);
        player.press("n");
    }
}

#[test]
fn in_flag_mode_a_tap_during_the_deal_is_no_second_dig() {
    let mut player = Player::alone(EXPERT);
    player.tab.run(TableCommand::SetFlagging(true).into());
    player.click(1, 0, 0);
    player.click(1, 15, 29);
    player.tab.settle();
    let last = player.tab.model.round().game().moves().last().unwrap();
    assert_eq!(last.to_line(), "0 flag 15,29");
}

#[test]
fn the_cell_size_is_remembered_and_ends_a_zoom() {
    let side = |player: &Player| player.tab.model.board().camera().frame().side;
    let mut player = Player::alone(EXPERT);
    player.press("+");
    player.tab.run(HandCommand::CellSide(Some(CellSide(24))).into());
    assert_eq!(side(&player), 24.0);
    let mut player = player.reload();
    assert_eq!(side(&player), 24.0);
    player.tab.run(HandCommand::CellSide(None).into());
    assert_eq!(side(&player), 33.0);
}
