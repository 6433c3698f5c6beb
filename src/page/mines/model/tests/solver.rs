use super::*;
use crate::mines::testing::{dig, played};
use crate::mines::{Setup, State};
use crate::page::lang::Lang;
use crate::page::mines::model::look::Mark;
use crate::page::mines::model::round::RoundCommand;
use crate::page::mines::model::{Command, link};
use crate::page::model::{Context, Effect, Model};

pub fn on_field(text: &str) -> Player {
    Player::alone(&link::write(&Setup::given(text.parse().unwrap())).unwrap())
}

#[track_caller]
fn check_hint(field: &str, digs: &[(usize, usize)], flags: &[usize], expected: &str) {
    let mut player = on_field(field);
    for &(row, col) in digs {
        player.dig(row, col);
    }
    for &col in flags {
        player.flag(0, col);
    }
    player.press("h");
    assert_says(&player.status().advice, expected);
}

#[test]
fn a_hint_gives_the_cell_and_the_reason() {
    check_hint("..*.*.", &[(0, 0)], &[], "Mine: row 1, column 3. The 1 (row 1, column 2) has just");
    check_hint(".*..*", &[(0, 0), (0, 2)], &[1], "Safe: row 1, column 4. The 1 (row");
    check_hint(".*..*", &[(0, 0), (0, 2)], &[1, 3], "Wrong flag: row 1, column 4.");
    check_hint("*...", &[(0, 1)], &[], "Safe: row 1, column 4. Count the mines: only 1 is left");
    let bottom = [(1, 0), (1, 1), (1, 2)];
    let wall = "This is a 1-2-1. The middle number needs two of its three cells";
    check_hint("*.*\n...", &bottom, &[], wall);
    check_hint(".*..*\n.....", &bottom[..2], &[], "This is a 1-1. The 1 (row 2, column 1) still");
    check_hint("*..", &[(0, 1)], &[], "Nothing is certain");
}

#[test]
fn a_hint_marks_its_cells_and_takes_the_cursor() {
    let mut player = on_field("..*.*.");
    player.dig(0, 0);
    player.press("h");
    let mark = |col| player.tab.model.round().look(Cell::new(0, col), false).mark;
    assert_eq!([mark(0), mark(1), mark(2)], [None, Some(Mark::Lit), Some(Mark::Mine)]);
    player.press("f");
    assert_eq!(player.face(0, 2), Face::Flag);
    assert!(player.tab.model.round().game().was_helped());
}

#[test]
fn a_verdict_tells_a_guess_from_a_mistake() {
    for (field, expected) in [
        ("*..", "forced guess, and no cell was safer: the risk was 50%"),
        ("*.....*", "the risk was 50%, against 25% at row 1, column 4"),
        ("*...", "A mistake: the risk was 50%, and row 1, column 4 was"),
    ] {
        let mut player = on_field(field);
        player.dig(0, 1);
        player.dig(0, 0);
        assert_says(&player.status().advice, expected);
    }
}

#[test]
fn a_hint_follows_the_language_and_a_turn_of_the_phone() {
    let mut player = Player::alone(EXPERT);
    player.dig(2, 20);
    player.press("h");
    let Cell { row, col } = player.tab.model.board().cursor().cell();
    assert_says(&player.status().advice, &format!(": row {}, column {}.", row + 1, col + 1));
    player.resize(390.0, 720.0);
    player.tab.env().lang = Lang::Fr;
    assert_says(&player.status().advice, &format!(": ligne {}, colonne {}.", col + 1, row + 1));
}

#[test]
fn a_loss_gives_its_proof_and_its_pace() {
    let mut player = on_field("..*.*...............");
    player.dig(0, 0);
    player.tab.wait(2000);
    player.dig(0, 2);
    assert_says(&player.status().advice, "was a mine. The 1 (row 1, column 2) has just as many");
    assert_says(&player.status().figures, "3BV\u{a0}1/3");
    assert_says(&player.status().figures, "on pace for 6.000");
}

#[test]
fn a_verdict_follows_a_turn_of_the_phone() {
    let mut player = Player::alone(EXPERT);
    player.dig(2, 20);
    let field = player.tab.model.round().game().setup().field.clone();
    let mine = field.size().cells().find(|&cell| field.has_mine(cell)).unwrap();
    player.dig(mine.row, mine.col);
    let round = player.tab.model.round();
    let lit = field.size().cells().find(|&cell| round.look(cell, false).mark == Some(Mark::Lit));
    player.resize(390.0, 720.0);
    let turned = |Cell { row, col }| format!("row {}, column {}", col + 1, row + 1);
    assert_says(&player.status().headline, &turned(mine));
    assert_says(&player.status().advice, &turned(lit.unwrap()));
}

#[test]
fn the_odds_wait_for_the_first_dig_and_state_the_common_figure_once() {
    let mut player = Player::alone(EXPERT);
    player.press("o");
    assert_says(&player.status().advice, "Odds come after the first dig. Dig anywhere");
    player.dig(8, 15);
    assert!(!player.tab.model.round().game().was_helped());

    let mut player = on_field("*.....*");
    player.dig(0, 1);
    player.press("o");
    assert_eq!(player.status().common_risk, "Cells with no figure: 25% each.");
    let is_drawn = |col| !player.tab.model.round().look(Cell::new(0, col), false).has_common_odds;
    assert_eq!([0, 2, 3, 6].map(is_drawn), [true, true, false, false]);
}

#[test]
fn a_flag_on_a_number_and_an_undo_are_announced() {
    let mut player = on_field("..*.*.");
    player.dig(0, 0);
    player.press("f");
    assert_says(&player.status().announcement, "This cell is open: it takes no flag.");
    player.dig(0, 2);
    player.press("u");
    assert_says(&player.status().announcement, "The fatal click is undone.");
}

#[test]
fn one_question_runs_at_a_time_and_a_move_drops_the_hint() {
    let mut player = Player::alone(SMALL);
    player.dig(0, 4);
    player.tab.jobs.clear();
    player.tab.send(RoundCommand::Hint.into());
    player.tab.send(RoundCommand::ToggleOdds.into());
    player.click(2, 0, 0);
    player.click(2, 3, 0);
    assert_eq!(player.tab.jobs, ["mines.hint"]);
    player.tab.settle();
    assert_eq!(player.tab.jobs, ["mines.hint", "mines.odds"]);
    assert_eq!(player.status().advice, "");
    assert_eq!(player.tab.model.round().look(Cell::new(1, 0), false).mark, Some(Mark::Safe));
}

/// Sends `command` past the simulator, and returns the jobs that it starts.
fn intercept(player: &mut Player, command: Command) -> Vec<Effect<Minesweeper>> {
    let mut cx = Context::new(player.tab.env().clone(), rand_pcg::Pcg32::new(1, 1));
    player.tab.model.update(command, &mut cx);
    let effects = cx.take_effects().into_iter();
    effects.filter(|effect| matches!(effect, Effect::StartJob { .. })).collect()
}

#[test]
fn the_solver_is_never_told_the_layout() {
    let request = |field, command: RoundCommand| {
        let mut player = on_field(field);
        player.dig(0, 1);
        match intercept(&mut player, command.into()).pop() {
            Some(Effect::StartJob { request, .. }) => request,
            _ => panic!("no job"),
        }
    };
    assert_ne!(played("*...", &[dig(0, 1)]).setup(), played("..*.", &[dig(0, 1)]).setup());
    assert_eq!(request("*...", RoundCommand::Hint), request("..*.", RoundCommand::Hint));
    assert_eq!(
        request("*...", RoundCommand::ToggleOdds),
        request("..*.", RoundCommand::ToggleOdds)
    );
}

#[test]
fn a_failed_job_is_reported_and_not_asked_again() {
    let mut player = Player::alone(SMALL);
    player.dig(0, 4);
    let Some(Effect::StartJob { then, .. }) = intercept(&mut player, Command::Watch).pop() else {
        panic!("no job");
    };
    player.tab.jobs.clear();
    player.tab.run(then(None));
    player.tab.wait(5000);
    assert_says(&player.status().advice, "The solver stopped on an error.");
    assert!(player.tab.jobs.is_empty());
}

#[test]
fn a_shared_board_is_no_guess_only_if_it_is_proved() {
    assert_says(&Player::alone(SMALL).status().caption, "no guessing");
    assert_says(&on_field("...*\n....").status().caption, "classic");
}

#[test]
fn the_solver_wins_a_new_board_but_stops_for_a_move_or_a_hidden_tab() {
    let mut player = Player::alone(EXPERT);
    let count_moves = |player: &Player| player.tab.model.round().game().clicks();
    let interruptions: [fn(&mut Player); 2] =
        [|player| player.dig(8, 15), |player| player.tab.set_hidden(true)];
    for interrupt in interruptions {
        player.tab.run(Command::Watch);
        player.tab.wait(1200);
        interrupt(&mut player);
        let moves = count_moves(&player);
        player.tab.wait(5000);
        assert_eq!(count_moves(&player), moves);
    }
    player.tab.set_hidden(false);
    player.tab.run(Command::Watch);
    player.tab.wait(500_000);
    assert_eq!(player.tab.model.round().game().state(), State::Won);
}
