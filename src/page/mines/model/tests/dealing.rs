use super::*;
use crate::mines::{Origin, needs_no_guess};
use crate::page::mines::model::round::RoundCommand;
use crate::page::mines::model::table::TableCommand;

#[test]
fn a_field_dealt_during_the_press_is_played_by_the_release() {
    let mut player = Player::alone(EXPERT);
    assert_eq!(player.mouse(Phase::Down, 1, 3, 4), Redraw::Canvas);
    player.tab.settle();
    assert_eq!(player.mouse(Phase::Up, 0, 3, 4), Redraw::CanvasFirst);
    assert_eq!(player.face(3, 4), Face::Open(0));
    assert_eq!(player.tab.jobs, ["mines.deal"]);
    let setup = player.tab.model.round().game().setup();
    assert!(setup.origin == Origin::NoGuess && needs_no_guess(&setup.field, Cell::new(3, 4)));
}

#[test]
fn the_field_starts_where_the_button_is_released() {
    let mut player = Player::alone(EXPERT);
    player.mouse(Phase::Down, 1, 8, 15);
    player.mouse(Phase::Move, 1, 5, 5);
    player.mouse(Phase::Move, 1, 2, 3);
    player.mouse(Phase::Up, 0, 2, 3);
    player.tab.settle();
    assert_eq!(player.tab.model.round().game().setup().start, Some(Cell::new(2, 3)));
    assert_eq!(player.tab.jobs.len(), 2, "the cell on the way gets no search");
}

#[test]
fn moves_made_during_the_search_are_played_in_order() {
    let disk = Disk::default();
    let mut player = Player::open(&disk, EXPERT);
    player.click(2, 15, 29);
    player.click(1, 0, 0);
    player.click(2, 15, 0);
    player.click(1, 0, 1);
    assert_eq!(player.face(0, 0), Face::Hidden);
    player.tab.settle();
    assert_eq!(stored_moves(&disk), ["flag 15,29; dig 0,0; flag 15,0; dig 0,1"]);
}

#[test]
fn only_a_slow_search_is_mentioned() {
    let mut player = Player::alone(EXPERT);
    player.click(1, 0, 0);
    assert_eq!(player.status().advice, "");
    player.tab.send(RoundCommand::DealIsSlow.into());
    assert_says(&player.status().advice, "Looking for a board");
    player.tab.settle();
    player.tab.wait(1000);
    assert_eq!(player.status().advice, "");
}

#[test]
fn a_new_game_drops_the_search_of_the_last() {
    let mut player = Player::alone(EXPERT);
    player.click(1, 0, 0);
    player.press("n");
    assert!(!player.tab.model.round().game().is_dealt());
}

#[test]
fn an_ordinary_board_is_offered_where_no_search_succeeds() {
    let mut player = Player::alone("#/mines?rows=2&cols=3&mines=1");
    player.tab.run(TableCommand::ToggleNoGuess.into());
    player.dig(0, 0);
    assert_says(&player.notice(), "No board without guesses was found");
    player.click(1, 1, 2);
    player.tab.send(RoundCommand::DealOrdinary.into());
    assert!(!player.tab.answer_job(), "the search from the other cell is cancelled");
    assert_eq!((player.face(0, 0), player.notice()), (Face::Open(0), String::new()));
    assert_says(&player.status().caption, "classic");
}

#[test]
fn a_hard_board_is_dealt_on_request_and_has_records_of_its_own() {
    let disk = Disk::default();
    let mut player = Player::open(&disk, EXPERT);
    player.tab.run(TableCommand::ToggleNoGuess.into());
    player.tab.run(TableCommand::ToggleHard.into());
    assert_says(&player.status().caption, "Expert · no guessing · hard");
    player.dig(8, 15);
    let mut player = player.reload();
    assert_eq!(player.tab.model.round().game().setup().origin, Origin::Hard);
    player.tab.run(TableCommand::ToggleHard.into());
    assert_says(&disk.logs(RECORDS)[0].lines[0], "2 16 30 99 hard lost");
    assert_says(&player.status().caption, "Expert · no guessing. Dig");
}
