//! The screen as its user meets it, in a simulated tab.

use super::*;
use crate::page::geometry::Point;
use crate::page::lang::Message;
use crate::page::mines::analysis::status::Status;
use crate::page::mines::model::Minesweeper;
use crate::page::mines::model::board::Surface;
use crate::page::mines::model::dialogs::ExchangeCommand;
use crate::page::mines::model::look::Mark;
use crate::page::model::Key;
use crate::page::model::simulator::{Disk, Tab};

const ONE_TWO_ONE: &str = "5x3x3\nHHHHH\nHHHHH\nH121H";

fn open(disk: &Disk) -> Tab<Analysis> {
    let mut tab = Tab::open(disk, "#/mines/analysis");
    tab.run(BoardCommand::Measured(Surface { size: Point::new(600.0, 900.0), ratio: 1.0 }).into());
    tab
}

fn with(text: &str) -> Tab<Analysis> {
    let mut tab = open(&Disk::default());
    tab.run(Command::Open(Ok(text.into())));
    tab
}

fn says(tab: &Tab<Analysis>) -> String {
    let Status { headline, detail, .. } = Status::of(&tab.model, Lang::En);
    format!("{headline} {detail}").trim().to_owned()
}

fn mouse(tab: &mut Tab<Analysis>, phase: Phase, buttons: u16, row: usize, col: usize) {
    let at = tab.model.board().camera().frame().rect(Cell::new(row, col)).centre();
    let device = Device::Mouse { buttons, ctrl: false };
    tab.run(BoardCommand::Pointer(PointerInput { phase, device, at }).into());
}

fn look(tab: &Tab<Analysis>, row: usize, col: usize) -> Look {
    tab.model.look(Cell::new(row, col), false)
}

#[test]
fn a_pasted_position_gets_its_odds_at_once_and_a_hint_on_request() {
    let mut tab = with("6x1x2\nH1HHHH");
    assert_eq!(says(&tab), "No cell is certainly safe. Cells with no figure: 33% each.");
    assert_eq!(look(&tab, 0, 0).odds, Some(50));
    tab.run(Command::ToggleOdds);
    assert_eq!(look(&tab, 0, 0).odds, None);

    tab.run(Command::Open(Ok("3x2x2\nHHH\n121".into())));
    assert_eq!(says(&tab), "1 cell is safe. 2 mines are certain.");
    tab.run(Command::Hint);
    assert!(says(&tab).contains("1-2-1"), "{}", says(&tab));
    assert_eq!(look(&tab, 0, 1).mark, Some(Mark::Safe));
}

#[test]
fn a_flag_is_never_trusted() {
    let mut tab = with("3x2x2\nHFH\n121");
    tab.run(Command::Hint);
    assert!(says(&tab).starts_with("Wrong flag: row 1, column 2."), "{}", says(&tab));
}

#[test]
fn an_impossible_position_points_at_the_contradiction() {
    for (text, expected) in [
        ("3x1x1\nHH2", "The 2 (row 1, column 3) has only 1 hidden neighbour."),
        ("2x1x0\n01", "The 1 (row 1, column 2) has no hidden neighbour."),
        ("4x1x1\n1H0H", "the 2 lit numbers together: 1 (row 1, column 1), 0 (row 1, column 3)."),
        ("3x1x2\nH1H", "a total of 2 mines. The nearest total that fits is 1."),
    ] {
        let status = says(&with(text));
        assert!(
            status.starts_with("This position is impossible.") && status.ends_with(expected),
            "{status}"
        );
    }
    let tab = with("5x1x1\n1H0H0");
    assert_eq!(
        [0, 2, 4].map(|col| look(&tab, 0, col).mark),
        [Some(Mark::Lit), Some(Mark::Lit), None]
    );
}

#[test]
fn rows_without_a_header_wait_for_the_number_of_mines() {
    let mut tab = with("HHH\n121");
    assert!(says(&tab).starts_with("Give the number of mines"));
    tab.run(Command::EditMines("7".into()));
    assert!(tab.model.mines_field().1.unwrap().text(Lang::En).contains("0 and 6"));
    tab.run(Command::EditMines(" 2".into()));
    assert_eq!(
        (says(&tab).as_str(), tab.model.mines_field()),
        ("1 cell is safe. 2 mines are certain.", (" 2", None))
    );
}

#[test]
fn a_text_that_is_no_position_names_its_cause_and_loses_nothing() {
    let mut tab = with(ONE_TWO_ONE);
    let too_wide = format!("101x1x1\n{}", "H".repeat(101));
    for (text, expected) in [
        ("3x2x1\nH1H\nH1", "Line 3 has 2 cells"),
        ("*..", "a whole board"),
        (&too_wide, "stop at 100 rows"),
    ] {
        tab.run(Command::Open(Ok(text.into())));
        let error = tab.model.source_error().unwrap().text(Lang::En);
        assert!(error.contains(expected), "{error}");
    }
    assert_eq!(tab.model.sketch().to_text(), ONE_TWO_ONE);
}

#[test]
fn clicks_and_drags_paint_and_each_is_one_step_of_undo() {
    let mut tab = with("4x2x1\nHHHH\nHHHH");
    for (buttons, col) in [(1, 0), (1, 1), (1, 1), (2, 3)] {
        mouse(&mut tab, Phase::Down, buttons, 0, col);
        mouse(&mut tab, Phase::Up, 0, 0, col);
    }
    tab.run(Command::SetBrush(Face::Open(0)));
    mouse(&mut tab, Phase::Down, 1, 1, 0);
    mouse(&mut tab, Phase::Move, 1, 1, 3);
    mouse(&mut tab, Phase::Up, 0, 1, 3);
    assert_eq!(tab.model.sketch().to_text(), "4x2x1\n1HHF\n0000");
    tab.run(Command::Undo);
    assert_eq!(tab.model.sketch().to_text(), "4x2x1\n1HHF\nHHHH");
}

#[test]
fn keys_write_a_position_as_a_text_on_any_layout() {
    let mut tab = with("3x2x2\nHHH\nHHH");
    let azerty_two = Key { name: "é".into(), position: "Digit2".into(), shift: false };
    for key in ["f", " ", " ", "1"].map(Key::named).into_iter().chain([azerty_two, Key::named("1")])
    {
        tab.run(keys::command(&key).unwrap());
    }
    assert_eq!(tab.model.sketch().to_text(), "3x2x2\nFHH\n121");
}

#[test]
fn a_late_answer_about_an_earlier_position_is_never_shown() {
    let mut tab = with(ONE_TWO_ONE);
    tab.send(Command::Hint);
    tab.run(Command::EditMines(String::new()));
    assert_eq!((tab.model.study().hint(), tab.model.study().finding()), (None, &Finding::Pending));
}

#[test]
fn a_position_is_resized_saved_and_kept_across_a_reload() {
    let mut tab = with(ONE_TWO_ONE);
    tab.run(Command::EditSize(Entry::Cols, "101".into()));
    tab.run(Command::Resize);
    assert!(tab.model.size_form().error(Entry::Cols).is_some());
    tab.run(Command::EditSize(Entry::Cols, "3".into()));
    tab.run(Command::Resize);
    let mut tab = tab.reload();
    tab.run(Command::Save);
    assert_eq!(tab.files[0].text, "3x3x3\nHHH\nHHH\nH12\n");
}

#[test]
fn the_games_import_sends_a_position_here_and_still_refuses_a_wrong_layout() {
    let disk = Disk::default();
    let mut game = Tab::<Minesweeper>::open(&disk, "#/mines");
    game.run(ExchangeCommand::Import(Ok("3x1x2\nM1H".into())).into());
    assert_eq!(game.address, "#/mines");
    game.run(ExchangeCommand::Import(Ok(ONE_TWO_ONE.into())).into());
    assert_eq!(game.address, "#/mines/analysis");
    assert_eq!(open(&disk).model.sketch().to_text(), ONE_TWO_ONE);
}
