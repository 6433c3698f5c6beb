use super::solver::on_field;
use super::*;
use crate::mines::{Kind, State};
use crate::page::lang::Lang;
use crate::page::mines::explanation::moments::{self, Entry};
use crate::page::mines::model::look::Mark;
use crate::page::mines::model::round::{Mode, ReviewCommand, RoundCommand};
use crate::page::mines::model::table::TableCommand;

/// Won after a pause before a 1-2-1, a needless guess, and a flag that served no chord.
fn reviewed_win() -> Player {
    let mut player = on_field("...\n...\n*.*\n...\n.*.");
    player.dig(0, 0);
    player.tab.wait(2000);
    player.tab.set_hidden(true);
    player.tab.set_hidden(false);
    player.tab.wait(2100);
    player.dig(4, 0);
    player.flag(2, 0);
    for (row, col) in [(2, 1), (3, 0), (3, 1), (3, 2), (4, 2)] {
        player.dig(row, col);
    }
    player.press("v");
    player
}

fn list(player: &Player) -> Vec<String> {
    let entries = player.tab.model.round().review().unwrap().moments().iter();
    let entries = entries.map(|moment| Entry::of(Lang::En, moment));
    entries
        .map(|entry| {
            format!("{} {}: {}", entry.time, entry.title, entry.detail).replace('\u{a0}', " ")
        })
        .collect()
}

fn mark(player: &Player, row: usize, col: usize) -> Option<Mark> {
    player.tab.model.round().look(Cell::new(row, col), false).mark
}

#[test]
fn a_review_lists_the_moments_and_opens_each_with_its_proof() {
    let mut player = reviewed_win();
    assert_eq!(
        list(&player),
        [
            "0:00 Paused 4.1 s: A 1-2-1 was there",
            "0:04 Guessed at 17%: 1 cell was provably safe",
            " 1 wasted click: 1 unused flag",
        ]
    );
    assert_says(&player.status().headline, "move 1 of 8");
    assert_says(&player.status().advice, "Safe: row 3, column 2. This is a 1-2-1.");
    assert_eq!([mark(&player, 1, 1), mark(&player, 2, 1)], [Some(Mark::Lit), Some(Mark::Safe)]);

    player.tab.run(ReviewCommand::Choose(1).into());
    assert_says(&player.status().advice, "You opened row 5, column 1. A mistake: the risk was 17%");
    assert_eq!(mark(&player, 4, 0), Some(Mark::Risked));
    player.tab.run(ReviewCommand::Choose(2).into());
    assert_eq!([mark(&player, 2, 0), mark(&player, 4, 0)], [Some(Mark::Lit), None]);
}

#[test]
fn hints_and_odds_are_about_the_position_shown_and_leave_the_game_alone() {
    let mut player = reviewed_win();
    player.tab.run(ReviewCommand::Seek(1).into());
    assert_eq!((player.status().advice, mark(&player, 2, 1)), (String::new(), None));
    player.press("h");
    assert_says(&player.status().advice, "This is a 1-2-1.");
    player.press("o");
    assert_says(&player.status().common_risk, "17%");
    player.tab.run(ReviewCommand::Seek(2).into());
    assert_eq!(player.tab.model.round().look(Cell::new(3, 0), false).odds, Some(33));
    assert!(!player.tab.model.round().game().was_helped());
}

#[test]
fn a_moment_can_be_played_on_from_unranked() {
    let mut player = reviewed_win();
    player.tab.run(TableCommand::PlayOn.into());
    let game = player.tab.model.round().game();
    assert_eq!((game.state(), game.kind(), game.clicks()), (State::Playing, Kind::Assisted, 1));
}

#[test]
fn a_loss_opens_on_its_fatal_move_and_gets_its_verdict_back() {
    let mut player = on_field("*..");
    player.dig(0, 1);
    player.tab.wait(3000);
    player.dig(0, 0);
    player.press("v");
    assert_eq!(
        list(&player),
        [
            "0:00 Paused 3.0 s: No cell was provably safe",
            "0:03 Fatal guess at 50%: Forced: no cell was safe"
        ]
    );
    assert_says(&player.status().advice, "You hit a mine at row 1, column 1. It was a forced");
    player.press("Escape");
    assert!(player.status().advice.starts_with("It was a forced guess"));
    assert_eq!(player.tab.model.round().mode(), Mode::Lost);
}

#[test]
fn a_clean_game_has_nothing_to_report_and_one_in_progress_no_review() {
    let mut player = on_field("..*.*");
    player.dig(0, 0);
    player.press("v");
    assert_eq!(player.tab.model.round().mode(), Mode::Playing);

    let mut player = on_field("..*");
    player.dig(0, 0);
    player.press("v");
    assert_says(
        &moments::note(Lang::En, player.tab.model.round().review().unwrap()),
        "Nothing to report",
    );
}

#[test]
fn a_faster_replay_waits_less() {
    let mut player = reviewed_win();
    player.press("Escape");
    player.tab.run(RoundCommand::OpenReplay.into());
    player.tab.run(ReviewCommand::ChangeSpeed.into());
    player.tab.run(ReviewCommand::Seek(0).into());
    player.press("Enter");
    player.tab.wait(749);
    assert_eq!(player.face(4, 0), Face::Hidden);
    player.tab.wait(1);
    assert_eq!(player.face(4, 0), Face::Open(1));
}
