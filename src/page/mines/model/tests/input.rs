use super::*;
use crate::page::mines::model::ViewEffect;
use crate::page::mines::model::board::{Direction, Focus, Reach};
use crate::page::mines::model::round::{Mode, ReviewCommand, RoundCommand};

const TALL: &str = "#/mines?rows=200&cols=60&mines=500";

fn tap(player: &mut Player, row: usize, col: usize) {
    let at = player.centre_of(row, col);
    player.finger(Phase::Down, at);
    player.finger(Phase::Up, at);
}

/// Moves a finger 200 pixels up, at two a millisecond.
fn flick(player: &mut Player) {
    player.finger(Phase::Down, Point::new(200.0, 500.0));
    for y in [400.0, 300.0] {
        player.tab.wait(50);
        assert_eq!(player.finger(Phase::Move, Point::new(200.0, y)), Redraw::Canvas);
    }
    player.finger(Phase::Up, Point::new(200.0, 300.0));
}

#[test]
fn a_long_press_does_what_a_tap_does_not() {
    let mut player = Player::alone(SMALL);
    let at = player.centre_of(0, 0);
    player.finger(Phase::Down, at);
    player.tab.wait(400);
    player.finger(Phase::Up, at);
    assert_eq!(player.face(0, 0), Face::Flag);
    assert!(player.tab.view_effects.contains(&ViewEffect::Vibrate));
}

#[test]
fn a_flick_slides_on_unless_motion_is_reduced() {
    for (is_reduced, expected) in [(false, 700.0), (true, 200.0)] {
        let mut player = Player::alone(TALL);
        player.tab.env().prefers_reduced_motion = is_reduced;
        let before = player.centre_of(0, 0).y;
        flick(&mut player);
        while player.tab.model.board().viewport().is_sliding() {
            player.tab.wait(16);
            player.tab.send(BoardCommand::Slide.into());
        }
        assert_eq!(before - player.centre_of(0, 0).y, expected);
    }
}

#[test]
fn a_tap_only_stops_a_sliding_board() {
    let mut player = Player::alone(TALL);
    flick(&mut player);
    tap(&mut player, 105, 30);
    assert_eq!(player.face(105, 30), Face::Hidden);
    tap(&mut player, 105, 30);
    assert_eq!(player.face(105, 30), Face::Open(0));
}

#[test]
fn a_stray_tap_after_the_fatal_one_leaves_the_result_in_view() {
    let mut player = Player::alone(SMALL);
    tap(&mut player, 0, 0);
    player.tab.wait(200);
    tap(&mut player, 1, 0);
    assert!(!player.tab.model.round().commentary().is_put_away());
    player.tab.wait(400);
    tap(&mut player, 1, 0);
    assert!(player.tab.model.round().commentary().is_put_away());
}

#[test]
fn an_arrow_brings_the_focus_at_once_and_then_only_needs_the_canvas() {
    let mut player = Player::alone(SMALL);
    let left = || BoardCommand::Walk(Direction::Left, Reach::OneCell).into();
    assert_eq!(player.tab.send(left()), Redraw::Everything);
    assert_eq!(player.tab.view_effects, [ViewEffect::FocusBoard]);
    let focused = BoardCommand::Focused(Cell::new(0, 3), Focus::Unmarked);
    assert_eq!(player.tab.send(focused.into()), Redraw::Canvas);
    assert_eq!(player.tab.send(left()), Redraw::CanvasFirst);
    assert_eq!(player.tab.model.board().cursor().ring(), Some(Cell::new(0, 2)));
}

#[test]
fn an_edge_is_announced_each_time() {
    let mut player = Player::alone(SMALL);
    player.press("ArrowUp");
    let first = player.status().announcement;
    player.press("ArrowUp");
    let second = player.status().announcement;
    assert_eq!([first.trim(), second.trim()], ["Top edge."; 2]);
    assert_ne!(first, second);
}

#[test]
fn the_clock_ticks_each_second_with_no_frame() {
    let mut player = Player::alone(SMALL);
    player.dig(0, 4);
    player.tab.wait(3500);
    assert_eq!(player.tab.view_effects, [ViewEffect::ShowTime; 3]);
    assert_eq!(player.tab.send(RoundCommand::Tick.into()), Redraw::Nothing);
}

#[test]
fn a_replay_cuts_long_thoughts_and_gives_the_focus_back() {
    let mut player = Player::alone(SMALL);
    player.dig(0, 4);
    player.tab.wait(60_000);
    player.dig(2, 0);
    player.dig(3, 0);
    player.tab.run(RoundCommand::OpenReplay.into());
    assert_eq!(player.face(2, 0), Face::Hidden);
    player.tab.wait(1500);
    assert_says(&player.status().headline, "move 3 of 3");
    player.tab.run(ReviewCommand::Seek(0).into());
    assert_eq!(player.face(0, 4), Face::Hidden);

    player.tab.view_effects.clear();
    player.press("Escape");
    assert_eq!(player.tab.model.round().mode(), Mode::Lost);
    assert_eq!(player.tab.view_effects, [ViewEffect::FocusBoard]);
}

#[test]
fn large_counts_are_grouped() {
    let mut player = Player::alone("#/mines?rows=1000&cols=2&mines=0");
    assert_says(&player.status().caption, "1,000 × 2");
    assert_says(&player.status().announcement, "1,000 rows");
    let mut player = Player::alone("#/mines?rows=100&cols=100&mines=2000");
    player.press("Enter");
    player.press("s");
    assert_says(&player.status().announcement, "2,000 mines left. 7,");
}
